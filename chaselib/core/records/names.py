"""Telling namesakes apart: the second Cop is Cop 2."""

from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from chaselib.core.records.schema import MAX_NAME_LENGTH
from chaselib.core.records.shapes import fields_of

T = TypeVar("T")


def unused(name: str, taken: Container[str], limit: int = MAX_NAME_LENGTH) -> str:
    """The name or, if it is taken, the name with a number, at most `limit` long.

    One that has a number already is counted on from there: after Cop 2 comes Cop 3.
    """
    if name not in taken:
        return name
    stem, _, last = name.rpartition(" ")
    is_numbered = stem and last.isascii() and last.isdecimal() and len(last) < 4
    stem, first = (stem, int(last) + 1) if is_numbered else (name, 2)
    numbered = (f"{stem[: limit - 1 - len(str(n))]} {n}" for n in count(first))
    return next(each for each in numbered if each not in taken)


def by_name(named: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Values by name, with none lost to a namesake."""
    menu: dict[str, T] = {}
    for name, value in named:
        menu[unused(name, menu)] = value
    return menu


def told_apart(state: T, before: T | None = None) -> T:
    """Number the namesakes in each of a state's lists of those who take a side.

    Whoever had the name in the state `before` keeps it.
    """
    kind: Any = type(state)
    changes = {}
    for key, shape in fields_of(kind).items():
        item = shape.item
        if item and item.is_record and {"id", "name", "side"} <= fields_of(item.base).keys():
            cast = getattr(state, key)
            if len({each.name for each in cast}) < len(cast):
                changes[key] = _numbered(cast, getattr(before, key, ()))
    return replace(state, **changes) if changes else state  # type: ignore[type-var]


def _numbered(cast: tuple[Any, ...], earlier: tuple[Any, ...]) -> tuple[Any, ...]:
    held = {(each.id, each.name) for each in earlier}
    owners: dict[str, str] = {}
    for each in sorted(cast, key=lambda each: (each.id, each.name) not in held):
        owners.setdefault(each.name, each.id)
    named = []
    for each in cast:
        name = each.name if owners[each.name] == each.id else unused(each.name, owners)
        owners[name] = each.id
        named.append(each if name == each.name else replace(each, name=name))
    return tuple(named)
