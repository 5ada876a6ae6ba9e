"""The "edit any value" form, derived from the state's types."""

from __future__ import annotations

from functools import partial
from math import isfinite
from typing import Any

from chaselib.core.editing import Path, Slot, edit, slot_at
from chaselib.core.errors import InputError
from chaselib.core.words import Word
from chasewidgets.parts.controls import button, form
from chasewidgets.parts.fields import Choice, Field, Number, Text, Toggle
from chasewidgets.parts.layout import row, stack
from chasewidgets.parts.markup import Child, Node, el
from chasewidgets.parts.session import Session

_UNBOUNDED = 999_999


class _Decimal(Field[float | None]):
    """A number that may have a fraction, or may be left blank."""

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot.label, slot.value, None)
        self._shape = slot.shape
        self._entry = "" if slot.value is None else str(slot.value)

    def parse(self, text: str) -> float | None:
        if self._shape.optional and not text.strip():
            return None
        whole = self._shape.base is int
        try:
            number = int(text) if whole else float(text)
        except ValueError:
            number = None
        if number is None or not isfinite(number):
            raise InputError(f"{self.label} must be a {'whole ' * whole}number.")
        return number

    def view(self) -> Node:
        blank = "none" if self._shape.optional else None
        box = self._input("input", type="number", step="any", value=self.text, placeholder=blank)
        return self._framed(box, "div.field.number")


def _option_label(option: str) -> str:
    words = option.label if isinstance(option, Word) else option.replace("-", " ") or "none"
    return words[0].upper() + words[1:]


def _field(slot: Slot) -> Field[Any] | None:
    shape = slot.shape
    if shape.options is not None:
        options = {_option_label(option): option for option in shape.options.values()}
        return Choice(
            slot.label, {"Not set": None} | options if shape.optional else options, slot.value
        )
    if shape.base is bool:
        return Toggle(slot.label, bool(slot.value))
    if shape.base is int and not shape.optional:
        low, high = (
            (shape.bounds.low, shape.bounds.high) if shape.bounds else (-_UNBOUNDED, _UNBOUNDED)
        )
        return Number(slot.label, slot.value, low, high)
    if shape.base in (int, float):
        return _Decimal(slot)
    if shape.base is str:
        return Text(slot.label, slot.value or "", limit=shape.bounds.high if shape.bounds else 1000)
    return None


class Editor(Node):
    """Shows one record at a time, never above `top`. Saving it is one step of the history."""

    def __init__(self, session: Session[Any, Any], top: Path = ()) -> None:
        self._session, self._top = session, top
        self.path = top
        self._shown: tuple[Path, object] | None = None
        self._fields: list[tuple[Slot, Field[Any]]] = []

    def view(self) -> Node:
        here = slot_at(self._session.state, self.path)
        if self._shown != (here.path, here.value):
            self._shown = here.path, here.value
            self._fields = [(slot, field) for slot in here.children() if (field := _field(slot))]
        inputs = [self._marked(slot, field) for slot, field in self._fields]
        groups = (self._group(slot) for slot in here.children() if not _field(slot))
        return stack(
            self._trail(here),
            form("Save changes", self._save, inputs) if inputs else None,
            groups,
            self._removal(here),
        )

    def _marked(self, slot: Slot, field: Field[Any]) -> Child:
        label = slot.shape.label
        if label is None or not label.ruling:
            return field
        return el("div.field.marked", field, self._session.rulings.mark(label.ruling))

    def _trail(self, here: Slot) -> Child:
        stops = (
            slot_at(self._session.state, here.path[:n])
            for n in range(len(self._top), len(here.path))
        )
        above = [(self._opener(stop, "quiet"), "›") for stop in stops if stop.shape.is_record]
        return row(above, el("b", here.label)) if above else None

    def _opener(self, slot: Slot, look: Any = "plain") -> Node:
        return button(slot.label, partial(setattr, self, "path", slot.path), look=look)

    def _group(self, slot: Slot) -> Child:
        item = slot.shape.item
        if item is not None and item.options is not None:
            members: Child = [self._member(slot, option) for option in item.options.values()]
        elif item is not None and item.is_record:
            members = [self._opener(child) for child in slot.children()]
        else:
            members = [self._opener(slot)] if slot.value else []
        return members and el("div.field", el("span.label", slot.label), row(members))

    def _member(self, slot: Slot, option: object) -> Node:
        """Adds an option, or takes one away: some, such as injuries, may be held many times."""
        items, count = list(slot.value), slot.value.count(option)
        if count:
            items.remove(option)
        else:
            items.append(option)
        press = partial(self._record, {slot.path: tuple(items)})
        label = f"{option} ×{count}" if count > 1 else str(option)
        return button(label, press, pressed=bool(count), name=f"{slot.label}: {label}")

    def _removal(self, here: Slot) -> Child:
        if here.path and isinstance(index := here.path[-1], int):
            items = slot_at(self._session.state, here.path[:-1]).value
            change = {here.path[:-1]: items[:index] + items[index + 1 :]}
        elif here.shape.optional:
            change = {here.path: None}
        else:
            return None

        def remove() -> None:
            self._record(change)
            self.path = here.path[: -2 if isinstance(here.path[-1], int) else -1]

        return row(button(f"Remove {here.label}", remove, look="danger"))

    def _save(self) -> None:
        values = {slot.path: field.value for slot, field in self._fields}
        blank = (
            slot.path for slot, field in self._fields if slot.shape.optional and field.value == ""
        )
        self._record(values | dict.fromkeys(blank))

    def _record(self, values: dict[Path, Any]) -> None:
        outcome = edit(self._session.state, values)
        if not outcome.events:
            raise InputError("Nothing was changed.")
        self._session.record("Edit", outcome)
