"""The drawer in which a GM ends any game's chase for a reason of their own."""

from collections.abc import Callable
from typing import Any

from chaselib.core.endings import CALLED, MAX_REASON, Winner
from chaselib.core.game import Game
from chasewidgets.ui.controls import form
from chasewidgets.ui.fields import Choice, Text
from chasewidgets.ui.layout import muted, stack
from chasewidgets.ui.markup import Node

_WINNERS: dict[str, Winner] = {
    "Neither side": None,
    "The quarry": "quarry",
    "The pursuer": "pursuer",
}


class EndingForm(Node):
    def __init__(self, game: Game[Any, Any], take: Callable[[str, Any], object]) -> None:
        self._game, self._take = game, take
        self.reason = Text("How it ends", placeholder="They strike a deal", limit=MAX_REASON)
        self.winner = Choice[Winner]("Who comes off best", _WINNERS)

    def view(self) -> Node:
        return stack(
            muted("End the chase here, for any reason that the story gives. Undo takes it back."),
            form("End the chase", self._end, self.reason, self.winner),
        )

    def _end(self) -> None:
        reason = self.reason.value or CALLED
        self._take("End the chase", self._game.end(reason, self.winner.value))
        self.reason.value = ""
