"""The characters and reusable opponents of one game, kept in the browser for every panel."""

from collections.abc import Callable
from typing import Any

from chaselib.core.game import Game
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.party.casting import casting_for
from chasewidgets.parts.party.characters import Characters
from chasewidgets.parts.reference import Rulings

PAGE = "gm/party"


class Party(Characters):
    """A character keeps its id in a chase. An opponent is copied, as often as wanted."""

    def __init__(
        self, panel: Panel, game: Game[Any, Any], on_change: Callable[[], object] = lambda: None
    ) -> None:
        self.casting = casting_for(game.key)
        ruling = self.casting.ruling
        self.mark = ruling and Rulings.of(game).mark(ruling)
        super().__init__(panel, game.key, type(self.casting.blank), on_change)
