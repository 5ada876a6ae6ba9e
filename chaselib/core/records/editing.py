"""Each value within a record, by its path and by the words that a GM knows it by."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeAlias

from chaselib.core.records.shapes import Shape, fields_of
from chaselib.core.text.words import Word

Path: TypeAlias = tuple[str | int, ...]


@dataclass(frozen=True)
class StateSlot:
    """A place in a state, with what it holds and the words a GM knows it by."""

    path: Path
    trail: tuple[str, ...]
    shape: Shape
    value: Any

    @property
    def label(self) -> str:
        return self.trail[-1] if self.trail else "Chase"

    def worded(self, value: object) -> str:
        """A value of this slot as a menu would show it."""
        is_key = self.shape.options is not None and isinstance(value, str)
        return option_label(value) if is_key else in_words(value)

    def children(self) -> list["StateSlot"]:
        if self.value is None:
            return []
        if self.shape.item is not None:
            return [
                self._child(n, _item_name(item, n), self.shape.item, item)
                for n, item in enumerate(self.value)
            ]
        if not self.shape.is_record:
            return []
        return [
            self._child(name, _field_name(name, shape), shape, getattr(self.value, name))
            for name, shape in fields_of(self.shape.base).items()
            if not shape.internal
        ]

    def _child(self, key: str | int, label: str, shape: Shape, value: object) -> "StateSlot":
        return StateSlot((*self.path, key), (*self.trail, label), shape, value)


def slot_at(state: object, path: Path = ()) -> StateSlot:
    """The slot at `path`, or the nearest above it that still exists."""
    slot = StateSlot((), (), Shape(type(state)), state)
    for key in path:
        child = next((child for child in slot.children() if child.path[-1] == key), None)
        if child is None or child.value is None:
            break
        slot = child
    return slot


def read(record: object, dotted: str) -> Any:
    """The value at a path such as "build.model.health"."""
    return attrgetter(dotted)(record)


def differences(one: StateSlot, other: StateSlot) -> list[tuple[StateSlot, StateSlot]]:
    """Each pair of values that differ, within two records of one kind."""
    if one.value == other.value:
        return []
    if not one.shape.is_record or None in (one.value, other.value):
        return [(one, other)]
    pairs = zip(one.children(), other.children(), strict=True)
    return [found for pair in pairs for found in differences(*pair)]


def option_label(option: Any) -> str:
    words: str = option.label if isinstance(option, Word) else option.replace("-", " ") or "none"
    return words[0].upper() + words[1:]


def in_words(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(in_words, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str | int | float):
        return str(value)
    return "none" if value is None else _item_name(value, 0)


def _field_name(name: str, shape: Shape) -> str:
    return shape.label.text if shape.label else name.replace("_", " ").capitalize()


def _item_name(item: object, index: int) -> str:
    if isinstance(item, str | int | float):
        return f"Number {index + 1}"
    if type(item).__str__ is not object.__str__:
        return str(item)
    return str(getattr(item, "name", f"{type(item).__name__} {index + 1}"))
