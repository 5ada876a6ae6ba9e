"""Choosing among the vehicles and people of a chase, which change as it runs."""

from collections.abc import Callable, Iterable
from typing import Any, Self

from chaselib.core.records.names import by_name
from chasewidgets.ui.fields import Choice


class Menu(Choice[str]):
    """Its value is an id. `nobody` labels a first option, whose value is empty."""

    def __init__(
        self, label: str, nobody: str = "", *, on_change: Callable[[], object] | None = None
    ) -> None:
        super().__init__(label, {nobody: ""}, on_change=on_change)
        self._nobody = [(nobody, "")] if nobody else []

    def of(self, things: Iterable[Any]) -> Self:
        self.offer(by_name([*self._nobody, *((thing.name, thing.id) for thing in things)]))
        return self
