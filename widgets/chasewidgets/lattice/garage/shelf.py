"""The vehicles that a reader has built, kept in the browser for every panel to use."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from chaselib.core.codec import decode, encode
from chaselib.core.errors import InputError
from chaselib.lattice.data.builds import Build
from chasewidgets.parts.collection import Collection
from chasewidgets.parts.panel import Panel

VERSION = 1


class _Packing:
    def document(self, value: Build) -> dict[str, Any]:
        return {"version": VERSION, "build": encode(value)}

    def read(self, document: Any) -> Build:
        if document.get("version") != VERSION:
            raise InputError("It was saved by a newer chaselib.")
        return decode(Build, document.get("build"))


class GarageShelf(Collection[Build]):
    """Each build is stored under its name."""

    def __init__(self, panel: Panel, on_change: Callable[[], object] = lambda: None) -> None:
        super().__init__(panel, "lattice-garage", _Packing(), on_change)
