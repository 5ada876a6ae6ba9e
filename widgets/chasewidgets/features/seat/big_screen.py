"""The chase for a whole room to watch."""

from typing import Any

from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.awaiting import Awaited
from chaselib.core.gm.secrecy import Sight
from chasewidgets.features.play.status import awaited_in, status
from chasewidgets.features.seat.card import drawn
from chasewidgets.features.seat.news import last_roll, read_aloud
from chasewidgets.ui.layout import callout
from chasewidgets.ui.markup import Child, el

NO_VIEW = callout(
    "The chase cannot be shown just now, through a fault in chaselib. The GM’s table still works.",
    tone="bad",
)


def big_screen(
    game: Game[State, Any], sight: Sight[State] | None, awaited: Awaited | None = None
) -> Child:
    if sight is None:
        return NO_VIEW
    shared = drawn(game, sight)
    dice = last_roll(sight.news, {each.id for each in game.people(sight.state)})
    when = f"{sight.name} · {game.round_name.capitalize()} {game.round(sight.state)}"
    return el(
        "div.tv",
        el(
            "div.tv-head",
            el("b", status(game, sight.state, awaited or awaited_in(game, sight))),
            el("span", when),
        ),
        el("div.tv-board", shared.picture),
        el("div.tv-progress", shared.progress),
        el("div.tv-news", read_aloud(sight.news), dice, shared.log),
        el("div.tv-roster", shared.roster),
        data_game=game.key,
    )
