"""A study on the page. It takes seconds, so a reader is never made to wait for it."""

from __future__ import annotations

import os
from collections.abc import Mapping

from chasewidgets.lattice.strategy.findings import STUDIES
from chasewidgets.ui.layout import meter
from chasewidgets.ui.markup import Child, Node
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.show import HOST_VARIABLE, Widget, show


class LiveStudy(Panel):
    name = "lattice-study"

    def __init__(self, key: str) -> None:
        super().__init__()
        self._key = key
        self._latest: float | Node = 0.0

    def opened(self, query: Mapping[str, str]) -> None:
        self.start_job("study", STUDIES[self._key], on_value=self._receive)

    def view(self) -> Child:
        if isinstance(self._latest, Node):
            return self._latest
        return meter("Working it out…", self._latest, 1, f"{self._latest:.0%}")

    def _receive(self, latest: float | Node) -> None:
        self._latest = latest


def study(key: str) -> Child | Widget:
    """The site solves it once, as it is built. A kernel solves it after the page has opened."""
    if os.environ.get(HOST_VARIABLE) != "site":
        return show(LiveStudy, key=key)
    *_, found = STUDIES[key]()
    return found
