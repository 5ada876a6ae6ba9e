"""The ruling switches, read from the settings' own type so that none is missed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from chaselib.core.shapes import fields_of
from chaselib.lattice.settings import DEFAULTS, Settings
from chasewidgets.parts.fields import Choice
from chasewidgets.parts.layout import details, fields
from chasewidgets.parts.markup import Node


class Switch(NamedTuple):
    field: str
    label: str
    ruling: str
    readings: dict[str, Any]

    def set_to(self, reading: str) -> Settings:
        return replace(DEFAULTS, **{self.field: self.readings[reading]})


def _switches() -> Iterable[Switch]:
    for field, shape in fields_of(Settings).items():
        values: Iterable[Any] = shape.options or ()
        if field == "exploit_gain" and shape.bounds:
            values = range(shape.bounds.low, shape.bounds.high + 1)
        if values and shape.label:
            readings = {str(value).replace("-", " ").capitalize(): value for value in values}
            yield Switch(field, shape.label.text, shape.label.ruling, readings)


SWITCHES = tuple(_switches())
GUNFIRE = ("vehicle_defense", "weapon_damage")
DRIVING_SWITCHES = tuple(switch for switch in SWITCHES if switch.field not in GUNFIRE)


class Switchboard(Node):
    """A fold with a menu for each switch."""

    def __init__(self, switches: Iterable[Switch]) -> None:
        self._menus: dict[str, Choice[Any]] = {
            each.field: Choice(each.label, each.readings, getattr(DEFAULTS, each.field))
            for each in switches
        }

    def applied_to(self, settings: Settings) -> Settings:
        return replace(settings, **{field: menu.value for field, menu in self._menus.items()})

    def view(self) -> Node:
        return details("Ruling switches", fields(self._menus.values()))
