"""States to JSON values and back, whole or as the difference from an earlier state.

A difference names only what changed: a record's fields by name, a tuple's items by index.
A tuple that changed length is a splice: where, how many items went, and those that came.
"""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import Any, TypeAlias, TypeVar

from chaselib.core.errors import InputError, whole_number
from chaselib.core.records.checks import Checked, Cleaner, assembled, cleaner
from chaselib.core.records.schema import Bounds
from chaselib.core.records.shapes import Shape, fields_of

T = TypeVar("T")
Reader: TypeAlias = Callable[[Any, Any], Any]
"""Takes JSON data and the value that it changes, or None, and returns the checked value."""

_SPLICE = {"at", "drop", "add"}


class _NestedError(InputError):
    """A fault inside a record, with the way to it."""

    def __init__(self, reason: str, trail: tuple[str, ...]) -> None:
        super().__init__(reason, trail)
        self.reason, self.trail = reason, trail

    def __str__(self) -> str:
        return f"{self.reason} It is in {' › '.join(self.trail)}."


def _within(place: str, error: InputError) -> InputError:
    if isinstance(error, _NestedError):
        return _NestedError(error.reason, (place, *error.trail))
    return _NestedError(str(error), (place,))


def encode(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    if not dataclasses.is_dataclass(value):
        return value
    # Only empty defaults are left out: a later change to a real default must not alter a save.
    return {
        field.name: encode(held)
        for field in dataclasses.fields(value)
        if (held := getattr(value, field.name)) or held != field.default
    }


def difference(old: Any, new: Any) -> Any:
    if isinstance(new, tuple | list) and isinstance(old, tuple | list):
        if len(old) != len(new):
            return _splice(old, new)
        pairs = [(str(n), *pair) for n, pair in enumerate(zip(old, new, strict=True))]
    elif dataclasses.is_dataclass(new) and type(old) is type(new):
        names = (field.name for field in dataclasses.fields(new))
        pairs = [(name, getattr(old, name), getattr(new, name)) for name in names]
    else:
        return encode(new)
    return {key: difference(was, now) for key, was, now in pairs if was is not now and was != now}


def change_at(path: Sequence[str | int], data: Any) -> Any:
    """The difference that sets one value, deep in a record."""
    for key in reversed(path):
        data = {str(key): data}
    return data


def _splice(old: Sequence[Any], new: Sequence[Any]) -> Any:
    head = _in_common(old, new)
    tail = _in_common(old[head:][::-1], new[head:][::-1])
    if not head + tail:
        return encode(new)
    return {"at": head, "drop": len(old) - head - tail, "add": encode(new[head : len(new) - tail])}


def _in_common(old: Sequence[Any], new: Sequence[Any]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    unlike = (n for n, (was, now) in pairs if was is not now and was != now)
    return next(unlike, min(len(old), len(new)))


def decode(record: type[T], data: object) -> T:
    kind: type = record
    value: T = _record_reader(kind)(data, None)
    return value


def patched(old: T, change: object) -> T:
    """`old` with a difference applied. Whatever did not change is shared with `old`."""
    record: type = type(old)
    value: T = _record_reader(record)(change, old)
    return value


def _reader(name: str, shape: Shape) -> Reader:
    clean = cleaner(name, shape, saved=True)
    if shape.item is not None:
        read = _tuple_reader(name, clean, shape.item, shape.bounds)
    elif shape.is_record:
        read = _record_reader(shape.base)
    elif shape.base is str and not (shape.bounds or shape.options):  # Most of a save is its log.
        return lambda data, _: data if type(data) is str and data.isascii() else clean(data)
    else:
        return lambda data, _: clean(data)
    return (lambda data, old: None if data is None else read(data, old)) if shape.optional else read


@cache
def _record_reader(record: type) -> Reader:
    readers = {name: _reader(name, shape) for name, shape in fields_of(record).items()}
    fields, missing = dataclasses.fields(record), dataclasses.MISSING
    required = {f.name for f in fields if f.default is missing and f.default_factory is missing}
    defaults = {f.name: f.default for f in fields if f.default is not missing}
    # Each field is checked as it is read, so a record with no further rule is put together as is.
    checks = getattr(record, "__post_init__", Checked.__post_init__)
    plain = checks is Checked.__post_init__ and len(required) + len(defaults) == len(fields)
    nested = {name for name, shape in fields_of(record).items() if shape.is_record}
    plain &= "__slots__" not in vars(record)

    def make(values: dict[str, Any]) -> Any:
        return assembled(record, defaults | values) if plain else record(**values)

    def read(data: Any, old: Any) -> Any:
        if type(data) is not dict:
            raise InputError(f"{record.__name__} must be an object, not {data!r:.40}.")
        if not data.keys() <= readers.keys():
            unknown = min(data.keys() - readers.keys())
            raise InputError(f"{record.__name__} has no field called {unknown!r:.40}.")
        if old is None:
            if not required <= data.keys():
                raise InputError(f"{record.__name__} lacks its {min(required - data.keys())}.")
            return make(_fields(readers, nested, data))
        values = {name: getattr(old, name) for name in readers}
        for name, held in data.items():
            values[name] = readers[name](held, values[name])
        return make(values)

    return read


def _fields(
    readers: Mapping[str, Reader], nested: set[str], data: dict[str, Any]
) -> dict[str, Any]:
    values = {}
    for name, held in data.items():
        try:
            values[name] = readers[name](held, None)
        except InputError as error:
            raise (_within(name, error) if name in nested else error) from None
    return values


def _items(name: str, read: Reader, data: list[Any]) -> tuple[Any, ...]:
    items: list[Any] = []
    try:
        items.extend(read(item, None) for item in data)
    except InputError as error:
        raise _within(f"{name} {len(items) + 1}", error) from None
    return tuple(items)


def _tuple_reader(name: str, clean: Cleaner, item_shape: Shape, bounds: Bounds | None) -> Reader:
    read_item, numbers = _reader(name, item_shape), item_shape.base is int

    def read(data: Any, old: Any) -> Any:
        if type(data) is list:
            if numbers:
                return clean(tuple(data))
            items = _items(name, read_item, data)
            return items if not bounds or bounds.low <= len(items) <= bounds.high else clean(items)
        if type(data) is not dict or old is None:
            raise InputError(f"{name} must be a list, not {data!r:.40}.")
        if data.keys() == _SPLICE and type(data["add"]) is list:
            at = whole_number(f"The place in {name}", data["at"], 0, len(old))
            end = at + whole_number(f"What {name} drops", data["drop"], 0, len(old) - at)
            return clean((*old[:at], *[read_item(item, None) for item in data["add"]], *old[end:]))
        held = {str(n): item for n, item in enumerate(old)}
        for key, change in data.items():
            if key not in held:
                raise InputError(f"{name} has no item {key!r:.40}.")
            held[key] = read_item(change, held[key])
        return tuple(held.values())

    return read
