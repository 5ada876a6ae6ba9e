"""Fields for a record that is not in play, derived from its types."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.records.codec import change_at, encode, patched
from chaselib.core.records.editing import Path, StateSlot, slot_at
from chasewidgets.features.group.pieces import Pieces
from chasewidgets.features.play.editor import SlotForm
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import details, fields, row
from chasewidgets.ui.markup import Child, el


class RecordForm(SlotForm):
    """Shows `record`, which its owner sets before each view, and hands each change to `keep`."""

    kept = ("slips",)

    def __init__(
        self, pieces: Pieces[Any, Any], keep: Callable[[Any], object] = lambda _: None
    ) -> None:
        super().__init__()
        self.record: Any = None
        self._pieces, self._keep = pieces, keep
        self._awaited: dict[str, str] = {}

    @property
    def slips(self) -> dict[str, str]:
        """Entries that are in error. Good ones are in the record, which its owner keeps."""
        shown = self._fields.items()
        return self._awaited | {str(path): field.text for path, (_, field) in shown if field.error}

    @slips.setter
    def slips(self, entries: dict[str, str]) -> None:
        self._awaited = dict(entries)

    def some(self, paths: Iterable[str], labels: Mapping[str, str] | None = None) -> Child:
        """The fields at these dotted paths."""
        slots = {path: self._slot(path) for path in paths}
        return [self._show(slot, (), (labels or {}).get(path)) for path, slot in slots.items()]

    def rest(self, shown: Iterable[str]) -> Child:
        """Every field but those at the paths already `shown`."""
        follows = self._pieces.follows.items()
        filled = [now for full, now in follows if hasattr(self.record, full.partition(".")[0])]
        skipped = [tuple(path.split(".")) for path in (*shown, *filled)]
        return fields(self._inside(slot_at(self.record), skipped))

    def sheet(self) -> Child:
        """A person's numbers: the few that matter first, their weapons, and the rest on request."""
        stats, arms = self._pieces.key_stats, self._pieces.arms
        rest = details("The rest of the sheet", self.rest((*stats, *arms, "name", "player")))
        return fields(self.some(stats)), fields(self.some(arms)), rest

    def _slot(self, path: str) -> StateSlot:
        *above, name = path.split(".")
        return next(s for s in slot_at(self.record, tuple(above)).children() if s.path[-1] == name)

    def _inside(self, holder: StateSlot, skipped: Iterable[Path]) -> Child:
        return [
            self._show(slot, skipped)
            for slot in holder.children()
            if slot.path not in skipped and slot.path[-1] not in self._pieces.passing
        ]

    def _show(self, slot: StateSlot, skipped: Iterable[Path], label: str | None = None) -> Child:
        item = slot.shape.item
        if slot.shape.is_record:
            return _group(slot.label, fields(self._inside(slot, skipped)))
        if item is None:
            return self._labelled(slot, label)
        if item.options is not None:
            return _group(slot.label, self._chips(slot))
        return item.base is type(self._pieces.weapon) and self._weapons(slot)

    def _labelled(self, slot: StateSlot, label: str | None) -> Child:
        field = self._field(replace(slot, trail=(label,)) if label else slot)
        if field and (slip := self._awaited.pop(str(slot.path), None)) is not None:
            field.enter(slip)
        return field

    def _weapons(self, slot: StateSlot) -> Child:
        def one(index: int, weapon: StateSlot) -> Child:
            others = slot.value[:index] + slot.value[index + 1 :]
            drop = partial(self.put, slot.path, others)
            remove = button("Remove", drop, look="quiet", name=f"Remove {weapon.label}")
            name = self._labelled(weapon.children()[0], "Weapon name")
            return el(
                "div.card", fields(name, self._inside(weapon, [(*weapon.path, "name")]), remove)
            )

        add = partial(self.put, slot.path, (*slot.value, self._pieces.weapon))
        held = [one(*pair) for pair in enumerate(slot.children())]
        return _group(slot.label, held, row(button("Add a weapon", add)))

    def put(self, path: Path, value: object, override: bool = False) -> None:
        change = change_at(path, encode(value))
        if follower := self._pieces.follows.get(".".join(map(str, path))):
            change[follower] = value
        record = patched(self.record, change)
        self._keep(record)
        self.record = record


def _group(label: str, *body: Child) -> Child:
    return el("div.stack.cluster", el("span.label", label), body, role="group", aria_label=label)
