"""A garage as one JSON file, to carry between the site, the app and other browsers."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Annotated

from chaselib.core.errors import InputError
from chaselib.core.records.codec import decode, encode
from chaselib.core.records.schema import Bounds
from chaselib.core.storage.documents import check_format, format_of
from chaselib.lattice.data.builds import Build

FORMAT = format_of("garage")
VERSION = 1
MAX_BUILDS = 200
MAX_NAME = 60


@dataclass(frozen=True)
class _Entry:
    name: Annotated[str, Bounds(1, MAX_NAME)]
    build: Build


@dataclass(frozen=True)
class _Garage:
    format: str
    version: int
    vehicles: Annotated[tuple[_Entry, ...], Bounds(0, MAX_BUILDS)]


def dumps(builds: Mapping[str, Build]) -> str:
    entries = tuple(_Entry(name[:MAX_NAME], build) for name, build in builds.items())
    return json.dumps(encode(_Garage(FORMAT, VERSION, entries)), indent=1) + "\n"


def read(document: object) -> list[tuple[str, Build]]:
    check_format(document, "garage", VERSION)
    try:
        entries = decode(_Garage, document).vehicles
    except InputError as error:
        raise InputError(f"That garage cannot be opened: {error}") from None
    return [(entry.name.strip() or entry.build.model.name, entry.build) for entry in entries]


def newcomers(arriving: Sequence[tuple[str, Build]], kept: Mapping[str, Build]) -> dict[str, Build]:
    """The arrivals that a garage lacks, numbered where a name already means another build."""
    held = dict(kept)
    for name, build in arriving:
        held[bay_for(name, build, held)] = build
    if len(held) > MAX_BUILDS:
        raise InputError(f"A garage holds at most {MAX_BUILDS} vehicles.")
    return {name: build for name, build in held.items() if name not in kept}


def bay_for(name: str, build: Build, held: Mapping[str, Build]) -> str:
    """The name that a build has in a garage, or would get."""
    names = (_numbered(name, number) for number in count(1))
    return next(each for each in names if held.get(each, build) == build)


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})" if number > 1 else ""
    return name[: MAX_NAME - len(suffix)] + suffix
