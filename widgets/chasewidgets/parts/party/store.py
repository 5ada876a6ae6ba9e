"""The characters and reusable opponents of one game, kept in the browser for every panel."""

from collections.abc import Callable
from typing import Any

from chaselib.core.game import Game
from chaselib.core.parcels import Parcel
from chasewidgets.parts.collection import Collection
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.party.casting import casting_for
from chasewidgets.parts.reference import Rulings

PAGE = "gm/party"


class Party(Collection[Any]):
    """Each is the game's own record of a person, stored under its id.

    A character keeps that id in a chase. An opponent is copied, as often as wanted.
    """

    def __init__(
        self, panel: Panel, game: Game[Any, Any], on_change: Callable[[], object] = lambda: None
    ) -> None:
        self.casting = casting_for(game.key)
        self.parcel = Parcel[Any]("character", game.key, type(self.casting.blank))
        ruling = self.casting.ruling
        self.mark = ruling and Rulings.of(game).mark(ruling)
        super().__init__(panel, f"{game.key}-party", self.parcel, on_change)

    @property
    def characters(self) -> list[Any]:
        return [person for person in self.records.values() if person.player]

    @property
    def opponents(self) -> list[Any]:
        return [person for person in self.records.values() if not person.player]
