"""The switch between games, for a page that serves them all."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

import chaselib
from chaselib.core.game import Game
from chaselib.registry import LISTED
from chasewidgets.ui.fields import Choice
from chasewidgets.ui.markup import Node, el

T = TypeVar("T")


class _Switch(Choice[str]):
    """The page around it remembers what is chosen here."""

    def view(self) -> Node:
        return el("div.field", super().view(), data_chosen_game=self.value)


class PerGame(dict[str, T]):
    """What a page holds for each game, by key, made when first wanted. `switch` picks one."""

    def __init__(
        self,
        make: Callable[[Game[Any, Any]], T],
        key: str = "",
        look: Literal["menu", "tabs"] = "menu",
    ) -> None:
        names = {listing.name: each for each, listing in LISTED.items()}
        self._make, self.switch = make, _Switch("Game", names, key or None, look=look)

    def __missing__(self, key: str) -> T:
        return self.setdefault(key, self._make(chaselib.game(key)))

    @property
    def chosen(self) -> T:
        return self[self.switch.value]

    def follow(self, document: object) -> None:
        self.switch.value = self.named_in(document)

    def named_in(self, document: object) -> str:
        """The game that an address's query, a link or a file names, or else the chosen one."""
        key = document.get("game") if isinstance(document, Mapping) else None
        return str(key) if key in chaselib.GAMES else self.switch.value
