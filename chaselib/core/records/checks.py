"""Catching a bad value by its type hint, whether it is given in Python or read from a file."""

import dataclasses
import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import inf, isfinite
from numbers import Real
from operator import attrgetter
from typing import Any, Protocol, TypeAlias, TypeVar, cast

from chaselib.core.errors import InputError, described, kind_name, span, whole_number
from chaselib.core.records.schema import Roomy
from chaselib.core.records.shapes import Shape, fields_of
from chaselib.core.text.words import Word, hyphenated

T = TypeVar("T")
Cleaner: TypeAlias = Callable[[Any], Any]

_Checks: TypeAlias = dict[str, tuple[type | None, Cleaner | None]]
_KIND_NAMES: dict[type, str] = {str: "text", bool: "True or False"}
_blank, _fill = object.__new__, object.__setattr__
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")


class _Reuse(Protocol):
    def __get__(self, record: None, kind: type[T]) -> Callable[..., T]: ...


class Checked:
    """A frozen dataclass that refuses a bad field, and tidies typed words and lists."""

    reused = cast(_Reuse, classmethod(cast(Any, lru_cache(maxsize=4096)(type.__call__))))
    """The same as calling the class, for a small record that play makes again and again."""

    def __post_init__(self) -> None:
        record: type = type(self)
        # Python 3.11 reads a field three times faster from a dict that shares no keys.
        _fill(self, "__dict__", values := {**vars(self)})
        # Every step of play copies these records, so a clean value must cost no call.
        for field, default, safe_type, clean in _fields(record):
            value = values[field]
            if value is not default and type(value) is not safe_type:
                values[field] = clean(value)


class Keyed:
    """A frozen dataclass that is often a cache's key, and so works out its hash only once."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # Set on each class, or `dataclass` writes its own. A known hash runs no Python at all.
        setattr(cls, "__hash__", property(attrgetter("_hash")))  # noqa: B010

    def _hash(self) -> int:
        kind: type = type(self)
        found = hash(_reader(kind)(self))
        vars(self)["_hash"] = found.__index__
        return found

    def __getstate__(self) -> dict[str, Any]:
        """Text has another hash in another process."""
        return {name: value for name, value in vars(self).items() if name != "_hash"}


@cache
def _reader(record: type) -> Callable[[object], object]:
    return attrgetter(*(field.name for field in dataclasses.fields(record)))


def assembled(kind: type[T], fields: dict[str, Any]) -> T:
    """A frozen record that takes over this dict, unchecked. It is quicker than `__init__`."""
    record = _blank(kind)
    _fill(record, "__dict__", fields)
    return record


def altered(record: T, /, **changes: Any) -> T:
    """A quick `dataclasses.replace` for the rules' own use, many times in each action.

    It checks the changed fields alone, and does not run `__post_init__`.
    """
    kind: type = type(record)
    values, checks = record.__dict__.copy(), _checks(kind)
    while len(values) > len(checks):  # What it has cached comes last, and is out of date.
        values.popitem()
    for name, value in changes.items():
        safe_type, clean = checks[name]
        values[name] = value if clean is None or type(value) is safe_type else clean(value)
    copy: T = _blank(kind)
    _fill(copy, "__dict__", values)
    return copy


class _Alter(Protocol):
    def __call__(self, record: T, /, **changes: Any) -> T: ...


@lru_cache(maxsize=4096)
def _first_equal(record: object) -> object:
    return record


def _altered_once(record: object, /, **changes: Any) -> object:
    return _first_equal(altered(record, **changes))


altered_again = cast(_Alter, lru_cache(maxsize=4096, typed=True)(_altered_once))
"""`altered`, for a `Keyed` record. Equal results are the same object, which is quick to compare."""


@cache
def _checks(record: type) -> _Checks:
    """The rules write their bookkeeping at every step, and are trusted with all but its text."""
    checked: _Checks = {field.name: (None, None) for field in dataclasses.fields(record)}
    for field, _, safe_type, clean in _fields(record):
        shape = fields_of(record)[field]
        if not shape.internal or (shape.base is str and not shape.options):
            checked[field] = safe_type, clean
    return checked


def customized(record: T, /, **changes: Any) -> T:
    """`dataclasses.replace`, for changes that a user names."""
    held: Any = record
    if unknown := changes.keys() - (fields := fields_of(held.__class__)).keys():
        kind, wanted = type(record).__name__, ", ".join(fields)
        raise InputError(f"A {kind} has no field {min(unknown)!r:.40}. Choose from: {wanted}.")
    copy: T = dataclasses.replace(held, **changes)
    return copy


def one_of_kind(name: str, kind: type[T], value: object) -> T:
    if isinstance(value, kind):
        return value
    wanted = _KIND_NAMES.get(kind, f"a {kind_name(kind)}")
    raise InputError(f"{name} must be {wanted}, not {described(value)}.")


def list_of(name: str, value: object) -> tuple[Any, ...]:
    if isinstance(value, tuple | list):
        return tuple(value)
    raise InputError(f"{name} must be a tuple or a list, not {value!r:.40}.")


@cache
def _fields(record: type) -> tuple[tuple[str, object, type | None, Cleaner], ...]:
    """Each field to check, with its default, its `_safe_type` and what cleans it."""
    defaults = {field.name: field.default for field in dataclasses.fields(record)}
    return tuple(
        (field, defaults[field], _safe_type(shape), cleaner(f"{record.__name__}.{field}", shape))
        for field, shape in fields_of(record).items()
        if shape.base is not int or shape.bounds  # Else its rule sets the limits.
    )


def _safe_type(shape: Shape) -> type | None:
    """The type, if there is one, whose every value suits this shape."""
    if shape.options is not None:
        kind = type(next(iter(shape.options.values())))
        return kind if issubclass(kind, Word) else None
    return shape.base if shape.bounds is None and shape.item is None else None


def cleaner(name: str, shape: Shape, *, saved: bool = False) -> Cleaner:
    """What refuses a bad value of this shape, and tidies a good one. A save has tighter limits."""
    clean = _required_cleaner(name, shape, saved)
    return (lambda value: None if value is None else clean(value)) if shape.optional else clean


def _required_cleaner(name: str, shape: Shape, saved: bool) -> Cleaner:
    low, high = (shape.bounds.low, shape.bounds.high) if shape.bounds else (-inf, inf)
    if not saved and (shape.item or isinstance(shape.bounds, Roomy)):
        high = inf
    if shape.item is not None:
        each = cleaner(f"Each of {name}", shape.item, saved=saved)
        return partial(_items, name, low if saved else 0, high, {_safe_type(shape.item)}, each)
    if shape.options is not None:
        return partial(_option, name, shape.options)
    if shape.base is str:
        return partial(clean_text, name, low, high)
    if shape.base in (int, float):
        return partial(_number if shape.base is int else _decimal, name, low, high)
    return partial(one_of_kind, name, shape.base)


def _items(
    name: str, low: float, high: float, safe: set[type | None], clean: Cleaner, value: object
) -> tuple[Any, ...]:
    items = value if type(value) is tuple else list_of(name, value)
    if not low <= len(items) <= high:
        raise InputError(f"{name} must hold {low} to {high} items, not {len(items):,}.")
    return items if safe.issuperset(map(type, items)) else tuple([clean(each) for each in items])


def _option(name: str, options: dict[str, Any], value: object) -> Any:
    if isinstance(value, str) and value in options:
        return options[value]
    sample = next(iter(options.values()))
    if isinstance(sample, Word):
        return type(sample)(str(value))
    if hyphenated(value) in options:
        return options[hyphenated(value)]
    raise InputError(f"{name} must be one of {', '.join(options)}, not {value!r:.40}.")


def _number(name: str, low: float, high: float, value: object) -> int:
    if type(value) is int and low <= value <= high:
        return value
    return whole_number(name, value, low, high)


def _decimal(name: str, low: float, high: float, value: object) -> float:
    huge = type(value) is int and value.bit_length() > 1000  # No float can hold it.
    if huge or isinstance(value, bool) or not isinstance(value, Real) or not isfinite(value):
        raise InputError(f"{name} must be a number, not {value!r:.40}.")
    if not low <= (number := float(value)) <= high:
        raise InputError(f"{name} must be {span(low, high)}, not {number}.")
    return number


def clean_text(name: str, low: float, high: float, value: object) -> str:
    text = value if type(value) is str else one_of_kind(name, str, value)
    if not low <= len(text) <= high:
        length = f"{low} to {high}" if high < inf else f"{low} or more"
        raise InputError(f"{name} must be {length} characters long, not {len(text):,}.")
    if not text.isascii() and _HALF_A_CHARACTER.search(text):
        raise InputError(f"{name} holds half of an emoji, which cannot be shown: {text!r:.40}.")
    return text
