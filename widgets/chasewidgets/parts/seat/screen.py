"""The chase for a whole room to watch."""

from typing import Any

from chaselib.core.game import Game
from chaselib.core.play import State
from chaselib.core.secrecy import Sight
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.seat.card import drawn
from chasewidgets.parts.seat.news import last_roll, read_aloud, whose_turn


def big_screen(game: Game[State, Any], sight: Sight[State]) -> Child:
    shared = drawn(game, sight)
    dice = last_roll(sight.news, {each.name for each in game.people(sight.state)})
    when = f"{sight.name} · {game.round_name.capitalize()} {game.round(sight.state)}"
    return el(
        "div.tv",
        el("div.tv-head", el("b", whose_turn(game, sight)), el("span", when)),
        el("div.tv-board", shared.picture),
        el("div.tv-progress", shared.progress),
        el("div.tv-news", read_aloud(sight.news), dice, shared.log),
        el("div.tv-roster", shared.roster),
        data_game=game.key,
    )
