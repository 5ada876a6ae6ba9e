"""Records that check themselves against their own type hints as they are made."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from numbers import Real
from typing import Any

from chaselib.core.errors import InputError, whole_number
from chaselib.core.shapes import Shape, fields_of

Cleaner = Callable[[Any], Any]


class Checked:
    """A base for frozen dataclasses. Takes numpy numbers, lists, and " chassis " for Chassis."""

    def __post_init__(self) -> None:
        record: type = type(self)
        for field, clean in _cleaners(record):
            held = getattr(self, field)
            if (cleaned := clean(held)) is not held:
                object.__setattr__(self, field, cleaned)


@cache
def _cleaners(record: type) -> list[tuple[str, Cleaner]]:
    return [
        (field, _cleaner(f"{record.__name__}.{field}", shape))
        for field, shape in fields_of(record).items()
        if shape.base is not bool
    ]


def _cleaner(name: str, shape: Shape) -> Cleaner:
    clean: Cleaner
    if shape.item:
        clean = partial(_items, name, _cleaner(f"Each of {name}", shape.item))
    elif shape.options:
        clean = partial(_option, name, {word.lower(): held for word, held in shape.options.items()})
    elif shape.base is int and shape.bounds:
        clean = partial(_whole, name, shape.bounds.low, shape.bounds.high)
    elif shape.base is float:
        clean = partial(_number, name)
    else:
        clean = partial(instance, name, shape.base)
    return (lambda held: None if held is None else clean(held)) if shape.optional else clean


def _items(name: str, clean: Cleaner, held: Any) -> tuple[Any, ...]:
    if not isinstance(held, tuple | list):
        raise InputError(f"{name} must be a tuple or a list, not {held!r:.40}.")
    return tuple(map(clean, held))


def _whole(name: str, low: int, high: int, held: Any) -> int:
    if type(held) is int and low <= held <= high:
        return held
    return whole_number(name, held, low, high)


def _number(name: str, held: Any) -> float:
    if type(held) is not float and not isinstance(held, Real):
        raise InputError(f"{name} must be a number, not {held!r:.40}.")
    return float(held)


def _option(name: str, by_lower_case: dict[str, Any], held: Any) -> Any:
    found = by_lower_case.get(str(held).strip().lower())
    if found is None:
        words = ", ".join(by_lower_case.values())
        raise InputError(f"{name} must be one of {words}, not {held!r:.40}.")
    return found


def instance(name: str, kind: type, held: Any) -> Any:
    if not isinstance(held, kind):
        raise InputError(f"{name} must be a {kind.__name__}, not {held!r:.40}.")
    return held
