"""The stored people of one game, and no more: the front page reads them, and imports little."""

from collections.abc import Callable
from typing import Any

from chaselib.core.parcels import Parcel
from chasewidgets.parts.collection import Collection
from chasewidgets.parts.panel import Panel


def character_parcel(game: str, record: type) -> Parcel[Any]:
    return Parcel("character", game, record)


class Characters(Collection[Any]):
    """Each is a `record`, the game's own for a person, stored under its id."""

    def __init__(
        self, panel: Panel, game: str, record: type, on_change: Callable[[], object]
    ) -> None:
        self.parcel = character_parcel(game, record)
        super().__init__(panel, f"{game}-party", self.parcel, on_change)

    @property
    def characters(self) -> list[Any]:
        return [person for person in self.records.values() if person.player]

    @property
    def opponents(self) -> list[Any]:
        return [person for person in self.records.values() if not person.player]
