"""The fields that describe a build. A change that the rules forbid is undone, with the reason."""

from __future__ import annotations

from typing import Any

from chaselib.core.errors import InputError
from chaselib.lattice.data.builds import STOCK, Build, Facing, Model
from chaselib.lattice.data.modifications import MODIFICATIONS, Mod, Slot
from chasewidgets.ui.fields import Choice, Field, Number, Toggle
from chasewidgets.ui.layout import columns, fields
from chasewidgets.ui.markup import Child

_HOMEBREW = "Homebrew vehicle"
_STOCK = {model.name: model for model in STOCK.values()}


class BuildForm:
    def __init__(self, build: Build) -> None:
        read = self._read
        self.base = Choice("Start from", [*_STOCK, _HOMEBREW], on_change=read)
        self.speed_rating = Number("Speed Rating", 2, 0, 12, on_change=read)
        self.health = Number("Structural Health", 30, 1, 999, on_change=read)
        self.armor = Number("Armor", 1, 0, 12, on_change=read)
        self.cover = Toggle("Enclosed", value=True, on_change=read)
        self.slots = {
            slot: Choice[Mod | None](slot.label, _options(slot), on_change=read) for slot in Slot
        }
        self.black_market = Toggle("Black-market tune", on_change=read)
        self.facing = Choice[Facing]("The gun faces", Facing, on_change=read)
        self.show(build)

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "base": self.base,
            "speed_rating": self.speed_rating,
            "health": self.health,
            "armor": self.armor,
            "cover": self.cover,
            **{slot.replace("-", "_"): menu for slot, menu in self.slots.items()},
            "black_market": self.black_market,
            "facing": self.facing,
        }

    def show(self, build: Build) -> None:
        self.build, model = build, build.model
        self.base.value = model.name if model in _STOCK.values() else _HOMEBREW
        self.speed_rating.value, self.health.value = model.speed_rating, model.health
        self.armor.value, self.cover.value = model.armor, model.cover
        self.black_market.value, self.facing.value = build.black_market, build.facing
        for slot, menu in self.slots.items():
            menu.value = next((m for m in build.mods if MODIFICATIONS[m].slot is slot), None)

    def view(self) -> Child:
        has = self.build.has
        numbers = self.speed_rating, self.health, self.armor, self.cover
        return (
            fields(self.base, numbers if self.base.value == _HOMEBREW else None),
            columns(self.slots.values()),
            fields(
                has(Mod.PERFORMANCE_TUNE) and self.black_market,
                (has(Mod.FIXED_HARDPOINT) or has(Mod.SWIVEL_HARDPOINT)) and self.facing,
            ),
        )

    def _read(self) -> None:
        model = _STOCK.get(self.base.value) or Model(
            _HOMEBREW,
            self.speed_rating.value,
            self.health.value,
            self.armor.value,
            self.cover.value,
        )
        mods = tuple(menu.value for menu in self.slots.values() if menu.value)
        black_market = self.black_market.value and Mod.PERFORMANCE_TUNE in mods
        try:
            self.build = Build(model, mods, black_market, self.facing.value)
        except InputError as clash:
            self.show(self.build)
            raise InputError(f"{clash} Your build is as it was.") from None


def _options(slot: Slot) -> dict[str, Mod | None]:
    return {"Empty": None} | {
        each.name: mod for mod, each in MODIFICATIONS.items() if each.slot is slot
    }
