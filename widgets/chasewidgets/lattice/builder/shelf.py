"""The group's vehicles, as the garage and the toys know them: a name and a build."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from chaselib.core.errors import InputError
from chaselib.core.gm.harm import Kept
from chaselib.core.records.codec import decode
from chaselib.core.records.names import by_name
from chaselib.lattice.data.builds import Build
from chaselib.lattice.data.track import Side
from chaselib.lattice.state.vehicles import Vehicle, new_vehicle
from chasewidgets.features.group.stored import Sheets
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.collection import Collection
from chasewidgets.ui.storage.shelf import new_id


class BuildsPacking(Sheets):
    """A build that is stored bare, under its name, is read as a vehicle with that for its id."""

    def __init__(self) -> None:
        super().__init__("lattice", vehicle=Vehicle)

    def read(self, key: str, head: Any) -> Kept:
        if "format" in head:
            return super().read(key, head)
        if head.get("version") != 1:
            raise InputError("It was saved by a newer chaselib.")
        return Kept(new_vehicle(key, decode(Build, head.get("build")), Side.QUARRY, (), key))


class GarageShelf(Collection[Kept]):
    def __init__(self, panel: Panel, on_change: Callable[[], object] = lambda: None) -> None:
        super().__init__(panel, "lattice-garage", BuildsPacking(), on_change)

    @property
    def named(self) -> dict[str, Kept]:
        return by_name((each.name, each) for each in self.records.values())

    @property
    def builds(self) -> dict[str, Build]:
        return {name: each.sheet.build for name, each in self.named.items()}

    def park(self, name: str, build: Build) -> None:
        """A vehicle that has the name already is rebuilt, and keeps its damage."""
        old = self.named.get(name)
        if old:
            sheet = replace(old.sheet, build=build, health=build.model.health)
            self.overwrite(old.id, replace(old, sheet=sheet), "rebuilt")
        else:
            self.save({(key := new_id()): Kept(new_vehicle(key, build, Side.QUARRY, (), name))})
