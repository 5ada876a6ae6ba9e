"""Forms derived from a record's types, and the "edit any value" form among them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from chaselib.core.errors import InputError, Refusal
from chaselib.core.gm.edits import edit
from chaselib.core.records.checks import cleaner
from chaselib.core.records.editing import Path, StateSlot, option_label, slot_at
from chasewidgets.features.play.session import Session
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Decimal, Field, Number, Text, Toggle
from chasewidgets.ui.layout import fields, muted, row, rule_link
from chasewidgets.ui.markup import Child, Node, el

Check: TypeAlias = Callable[[Any, Any, bool], object]

_UNBOUNDED = 999_999
_GAUGE = 100  # Scores that run this high, such as health, are often changed by typing -3.


def field_for(slot: StateSlot) -> Field[Any] | None:
    shape = slot.shape
    if shape.options is not None:
        options = {option_label(option): option for option in shape.options.values()}
        return Choice(
            slot.label, {"Not set": None} | options if shape.optional else options, slot.value
        )
    if shape.base is bool:
        return Toggle(slot.label, bool(slot.value))
    if shape.base is int and not shape.optional:
        low, high = (
            (shape.bounds.low, shape.bounds.high) if shape.bounds else (-_UNBOUNDED, _UNBOUNDED)
        )
        number = Number(slot.label, slot.value, low, high)
        number.keypad, number.runs_out = low >= 0 and high < _GAUGE, low == 0
        return number
    if shape.base in (int, float):
        decimal = Decimal(slot.label, slot.value, whole=shape.base is int, optional=shape.optional)
        decimal.check = cleaner(slot.label, shape, saved=True)
        return decimal
    if shape.base is str:
        return Text(slot.label, slot.value or "", limit=shape.bounds.high if shape.bounds else 1000)
    return None


class SlotForm:
    """The controls for a record's slots. Each finished entry goes to `put`, which may refuse it."""

    def __init__(self) -> None:
        self._fields: dict[Path, tuple[StateSlot, Field[Any]]] = {}
        self._refused: dict[Path, Refusal] = {}

    def put(self, path: Path, value: object, override: bool = False) -> None:
        raise NotImplementedError

    def _field(self, slot: StateSlot) -> Field[Any] | None:
        """The slot's field, showing the value in force unless something is being typed in it."""
        was, old = self._fields.get(slot.path, (None, None))
        if was and was.value == slot.value:
            return old
        if field := field_for(slot):
            field.applies(partial(self._apply, slot, field))
            self._fields[slot.path] = slot, field
            if old and old.typing:
                field.type_in(old.text)
        return field

    def _chips(self, slot: StateSlot) -> Child:
        """A list of options. Those that each fill a `slot` of their own get a menu for each."""
        item: Any = slot.shape.item
        options = list(item.options.values())
        if not hasattr(options[0], "slot"):
            return row(self._chip(slot, option) for option in options)
        bays = dict.fromkeys(option.slot for option in options)
        return fields(
            self._bay(slot, [each for each in options if each.slot is bay]) for bay in bays
        )

    def _bay(self, slot: StateSlot, options: list[Any]) -> Node:
        menu = Choice[Any](options[0].slot.label, {"Empty": None} | {o.label: o for o in options})
        menu.value = next((each for each in slot.value if each in options), None)
        others = tuple(each for each in slot.value if each not in options)
        menu.applies(lambda: self.put(slot.path, (*others, menu.value) if menu.value else others))
        return menu

    def _chip(self, slot: StateSlot, option: str) -> Node:
        """Adds an option, or takes one away: some, such as injuries, may be held many times."""
        items, count = list(slot.value), slot.value.count(option)
        if count:
            items.remove(option)
        else:
            items.append(option)
        press = partial(self.put, slot.path, tuple(items))
        label = f"{option_label(option)} ×{count}" if count > 1 else option_label(option)
        return button(label, press, pressed=bool(count), name=f"{slot.label}: {label}")

    def _apply(self, slot: StateSlot, field: Field[Any], override: bool = False) -> None:
        value = None if slot.shape.optional and field.value == "" else field.value
        try:
            if value != slot.value:
                self.put(slot.path, value, override)
        except InputError as error:
            field.error = str(error)
        except Refusal as refusal:
            field.error, self._refused[slot.path] = refusal.reason, refusal
        else:
            self._fields.pop(slot.path, None)  # What is in force may differ, as a namesake's does.


class Editor(SlotForm, Node):
    """Shows one record at a time, never above `top`. Each finished entry is a step of the history.

    `check` is a game's `check_edit`, and `shows` picks the values that are offered.
    """

    kept = ("place",)

    def __init__(
        self,
        session: Session[Any, Any],
        check: Check,
        top: Path = (),
        shows: Callable[[StateSlot], bool] = bool,
    ) -> None:
        self._session, self._check, self._top, self._shows = session, check, top, shows
        self.open(top)

    def open(self, path: Path) -> None:
        self.path, self._fields, self._refused = path, {}, {}

    @property
    def place(self) -> list[str | int]:
        return list(self.path)

    @place.setter
    def place(self, path: list[str | int]) -> None:
        self.open(tuple(path))

    def view(self) -> Node:
        here = slot_at(self._session.state, self.path)
        slots = [slot for slot in here.children() if self._shows(slot)]
        self._fields = {slot.path: (slot, field) for slot in slots if (field := self._field(slot))}
        return el(
            "div.stack",
            self._trail(here),
            bool(self._fields) and muted("Changes apply at once. Undo takes one back."),
            fields(self._marked(slot, field) for slot, field in self._fields.values()),
            (self._group(slot) for slot in slots if slot.path not in self._fields),
            self._removal(here),
            data_reveal=here.path,
        )

    def _marked(self, slot: StateSlot, field: Field[Any]) -> Child:
        label, notes = slot.shape.label, list[Child]()
        if label and label.ruling and not self._is_by_the_book(slot):
            notes.append(self._session.rulings.mark(label.ruling))
        if (refusal := self._refused.get(slot.path)) and field.error == refusal.reason:
            allow = partial(self._apply, slot, field, override=True)
            notes.append(row(button("Allow anyway", allow, look="quiet"), rule_link(refusal.rule)))
        spec = "div.field.marked" if notes else "div.unmarked"
        return el(spec, field, notes, data_key=slot.path[-1])

    def _is_by_the_book(self, slot: StateSlot) -> bool:
        """A number of the game's own is a house rule only once it has been changed."""
        if not slot.shape.house:
            return False
        record = slot_at(self._session.state, slot.path[:-1]).shape.base
        return bool(slot.value == getattr(record, str(slot.path[-1]), None))

    def _trail(self, here: StateSlot) -> Child:
        stops = (
            slot_at(self._session.state, here.path[:n])
            for n in range(len(self._top), len(here.path))
        )
        above = [(self._opener(stop, "quiet"), "›") for stop in stops if stop.shape.is_record]
        return row(above, el("b", here.label)) if above else None

    def _opener(self, slot: StateSlot, look: Any = "plain") -> Node:
        return button(slot.label, partial(self.open, slot.path), look=look)

    def _group(self, slot: StateSlot) -> Child:
        item = slot.shape.item
        if item is not None and item.options is not None:
            members: Child = self._chips(slot)
        elif item is not None and item.is_record:
            members = [self._opener(child) for child in slot.children()]
        else:
            members = [self._opener(slot)] if slot.value else []
        return members and el("div.field", el("span.label", slot.label), row(members))

    def _removal(self, here: StateSlot) -> Child:
        if here.path and isinstance(index := here.path[-1], int):
            items = slot_at(self._session.state, here.path[:-1]).value
            change = here.path[:-1], items[:index] + items[index + 1 :]
        elif here.shape.optional:
            change = here.path, None
        else:
            return None

        def remove() -> None:
            self.put(*change)
            self.open(here.path[: -2 if isinstance(here.path[-1], int) else -1])

        return row(button(f"Remove {here.label}", remove, look="danger"))

    def put(self, path: Path, value: object, override: bool = False) -> None:
        outcome = edit(self._session.state, {path: value})
        if outcome.events:
            self._check(self._session.state, outcome.state, override)
            self._session.change("Edit", outcome, evident=True)
