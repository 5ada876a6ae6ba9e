"""What play waits for: the one value from which the table, the TV and each phone word a status."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm import choices, prep


class Awaited(NamedTuple):
    """`people` has the ids of those who owe it. For an approval, they are those who asked."""

    kind: Literal["declaration", "turn", "roll", "decision", "approval", "gm", "ending", "over"]
    people: tuple[str, ...] = ()


def awaited(
    game: Game[State, Any],
    state: State,
    seated: Collection[str] = (),
    declared: Collection[str] = (),
) -> Awaited:
    """With no action in hand. Those who have `declared` in secret owe nothing more."""
    if verdict := game.verdict(state):
        return Awaited("over" if verdict.confirmed else "gm" if prep.due(game, state) else "ending")
    if declarers := game.declarers(state):
        owing = tuple(key for key in declarers if key not in declared)
        return Awaited("declaration", owing) if owing else Awaited("approval", declarers)
    if not (up := game.up(state)):
        return Awaited("gm")
    players = choices.players(game, state, seated)
    if up[0] in players or game.opposition_is_up(state, players):
        return Awaited("turn", up[:1])
    # A non-player has done all that they may, until a player aboard or nearby has chosen.
    return Awaited("turn", next(((key,) for key in up if key in players), up[:1]))
