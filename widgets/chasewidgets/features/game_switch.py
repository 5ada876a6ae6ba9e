"""For a page that serves every game: the switch between them, and where each one's table is."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

import chaselib
from chaselib.core.game import Game
from chasewidgets.ui.fields import Choice

T = TypeVar("T")

# Spelled out, so that a page imports only the games that its reader turns to.
NAMES = {
    "Iron Lattice": "lattice",
    "Static Veil": "veil",
    "The grid game": "grid",
    "Persona": "persona",
}


class PerGame(dict[str, T]):
    """What a page holds for each game, by key, made when first wanted. `switch` picks one."""

    def __init__(
        self,
        make: Callable[[Game[Any, Any]], T],
        key: str = "",
        look: Literal["menu", "tabs"] = "menu",
    ) -> None:
        self._make, self.switch = make, Choice[str]("Game", NAMES, key or None, look=look)

    def __missing__(self, key: str) -> T:
        return self.setdefault(key, self._make(chaselib.game(key)))

    def make_all(self) -> list[T]:
        return [self[key] for key in chaselib.GAMES]

    @property
    def chosen(self) -> T:
        return self[self.switch.value]

    def named_in(self, document: object) -> str:
        """The game that an address's query, a link or a file names, or else the chosen one."""
        key = document.get("game") if isinstance(document, Mapping) else None
        return str(key) if key in chaselib.GAMES else self.switch.value


def table_page(key: str) -> str:
    return "gm/table" if key == "lattice" else f"{key}/table"
