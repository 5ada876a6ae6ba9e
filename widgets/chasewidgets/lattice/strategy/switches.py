"""The ruling switches, read from the settings' own type so that none is missed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from chaselib.core.gm import house
from chaselib.core.records.editing import option_label
from chaselib.core.records.shapes import fields_of
from chaselib.lattice.game import GAME
from chaselib.lattice.settings import DEFAULTS, Settings
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.ui.fields import Choice
from chasewidgets.ui.layout import details, fields, stack
from chasewidgets.ui.markup import Child, Node
from chasewidgets.ui.panel import Panel


class Switch(NamedTuple):
    field: str
    label: str
    ruling: str
    readings: dict[str, Any]


class Reading(NamedTuple):
    """One switch set one way, and the rest left alone."""

    switch: Switch
    name: str

    def __str__(self) -> str:
        return f"{self.switch.label}: {self.name}"

    @property
    def settings(self) -> Settings:
        return replace(DEFAULTS, **{self.switch.field: self.switch.readings[self.name]})

    def linked(self) -> Child:
        return Rulings.of(GAME).link_to(self.switch.ruling, self.switch.label), f": {self.name}"


def departures(switches: Iterable[Switch]) -> list[Reading]:
    """Every reading but those that the book teaches."""
    readings = (Reading(switch, name) for switch in switches for name in switch.readings)
    return [reading for reading in readings if reading.settings != DEFAULTS]


def _switches() -> Iterable[Switch]:
    for field, shape in fields_of(Settings).items():
        values: Iterable[Any] = shape.options or ()
        if field == "exploit_gain" and shape.bounds:
            values = range(shape.bounds.low, shape.bounds.high + 1)
        if values and shape.label:
            readings = {option_label(str(value)): value for value in values}
            yield Switch(field, shape.label.text, shape.label.ruling, readings)


SWITCHES = tuple(_switches())
GUNFIRE_SWITCHES = tuple(s for s in SWITCHES if s.field in ("vehicle_defense", "weapon_damage"))
DRIVING_SWITCHES = tuple(switch for switch in SWITCHES if switch not in GUNFIRE_SWITCHES)


class Switchboard(Node):
    """A fold with a menu for each switch. They start from the group's rules."""

    def __init__(self, panel: Panel, switches: Iterable[Switch]) -> None:
        self._rules, self._followed = GroupRules(panel, GAME, self._follow), DEFAULTS
        self.menus: dict[str, Choice[Any]] = {
            each.field: Choice(each.label, each.readings, getattr(DEFAULTS, each.field))
            for each in switches
        }

    def applied_to(self, settings: Settings) -> Settings:
        ours: Settings = house.rules_over(GAME, settings, self._rules.settings)
        return replace(ours, **{field: menu.value for field, menu in self.menus.items()})

    def view(self) -> Node:
        return stack(details("Ruling switches", fields(self.menus.values())), self._rules)

    def _follow(self) -> None:
        was, self._followed = self._followed, self._rules.settings
        for field, menu in self.menus.items():
            if (now := getattr(self._followed, field)) != getattr(was, field):
                menu.offer(
                    menu.options
                    if now in menu.options.values()
                    else menu.options | {"Your group’s": now}
                )
                menu.value = now
