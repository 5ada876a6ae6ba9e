"""A state's type hints, read once into a form that saving and editing can walk."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from chaselib.core.records.schema import Bounds, House, Internal, Label, Refers


@dataclass(frozen=True, eq=False)
class Shape:
    """`base` is a scalar, a dataclass, or `tuple` of `item`. An enum is `str` with `options`."""

    base: type
    options: dict[str, Any] | None = None
    item: Shape | None = None
    optional: bool = False
    bounds: Bounds | None = None
    label: Label | None = None
    internal: bool = False
    house: House | None = None
    refers: bool = False

    @property
    def is_record(self) -> bool:
        return dataclasses.is_dataclass(self.base)


def shape_of(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _with_notes(shape_of(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        (present,) = (argument for argument in arguments if argument is not NoneType)
        return replace(shape_of(present), optional=True)
    if origin is Literal:
        return Shape(str, options={word: word for word in arguments})
    if origin is tuple and arguments[1:] == (...,):
        return Shape(tuple, item=shape_of(arguments[0]))
    if isinstance(hint, type) and issubclass(hint, Enum) and issubclass(hint, str):
        return Shape(str, options={member.value: member for member in hint})
    if hint in (int, float, bool, str) or dataclasses.is_dataclass(hint):
        return Shape(hint)
    raise TypeError(f"A state cannot hold {hint}: see chaselib.core.records.schema.")


def _with_notes(shape: Shape, notes: tuple[object, ...]) -> Shape:
    for note in notes:
        if isinstance(note, Bounds):
            shape = replace(shape, bounds=note)
        elif isinstance(note, Label):
            shape = replace(shape, label=note)
        elif isinstance(note, Internal):
            shape = replace(shape, internal=True)
        elif isinstance(note, House):
            shape = replace(shape, house=note)
        elif isinstance(note, Refers):
            shape = replace(shape, refers=True)
    return shape


@cache
def fields_of(record: type) -> dict[str, Shape]:
    hints = get_type_hints(record, include_extras=True)
    return {field.name: shape_of(hints[field.name]) for field in dataclasses.fields(record)}
