"""The rulings that can change who wins, for a group to go through and switch before play."""

from functools import partial
from typing import Any

import chaselib
from chaselib.core.gm.edits import edit
from chaselib.core.records.editing import Path, StateSlot, slot_at
from chaselib.core.reference import Ruling
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.play.editor import SlotForm
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import details, fields, muted
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

_AT_A_GLANCE = 2


class _Switches(SlotForm):
    """Each change goes straight into the group's rules."""

    def __init__(self, ours: GroupRules[Any]) -> None:
        super().__init__()
        self._ours = ours

    def of(self, ruling: Ruling) -> Child:
        slots = (each for each in slot_at(self._ours.settings).children() if _settles(each, ruling))
        found = [field for field in map(self._field, slots) if field]
        return (
            details("Change it", fields(found)) if found[_AT_A_GLANCE:] else found and fields(found)
        )

    def put(self, path: Path, value: object, override: bool = False) -> None:
        self._ours.save(edit(self._ours.settings, {path: value}).state)


def _settles(slot: StateSlot, ruling: Ruling) -> bool:
    return slot.shape.label is not None and slot.shape.label.ruling == ruling.key


class Checklist(Panel):
    kept = ("_agreed",)

    def __init__(self, game: str) -> None:
        super().__init__()
        self.game, self.name, rules = game, f"{game}-checklist", chaselib.game(game)
        self._rulings, self._ours = Rulings.of(rules), GroupRules(self, rules)
        self._decisive = [each for each in rules.rulings.values() if each.decisive]
        self._switches = _Switches(self._ours)
        self._agreed: list[str] = []

    def view(self) -> Child:
        return (
            el("ol.checklist", map(self._item, self._decisive)),
            muted(f"You have ticked {len(self._agreed)} of {len(self._decisive)}."),
            self._ours.credit(),
        )

    def _item(self, ruling: Ruling) -> Child:
        is_agreed = ruling.key in self._agreed
        tick = button(
            "✓",
            partial(self._tick, ruling.key),
            pressed=is_agreed,
            name=f"We have settled this: {ruling.name}",
        )
        name = el("b", self._rulings.link_to(ruling.key, ruling.name))
        words = el("p", name, ". ", ruling.we_chose)
        return el("li", tick, el("div", words, self._switches.of(ruling)))

    def _tick(self, key: str) -> None:
        self._agreed = sorted({*self._agreed} ^ {key})
