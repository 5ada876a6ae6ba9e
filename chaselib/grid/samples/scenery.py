"""What stands on the board of an improvised chase, in each place. All of it is our own."""

from dataclasses import replace
from typing import NamedTuple

from chaselib.core.text.words import hyphenated
from chaselib.grid.samples import OBJECTS
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.pieces import Area, Hazard, Obstacle, Side

_HEAD_START, _LEAST_COLUMNS = 14, 50
"""From this column the quarry is out of a first-round ram's reach, and four moves from the edge."""
_FIRST, _EVERY = 21, 14
"""The column at which the first stretch of scenery starts, and each stretch's length."""


class _Prop(NamedTuple):
    """`along` counts columns into a stretch. `across` is the part of the board that it spans."""

    piece: Area
    along: int
    columns: int
    across: tuple[float, float]


def _solid(kind: str, name: str = "") -> Area:
    return replace(OBJECTS[kind], name=name or kind)


def _rough(name: str) -> Area:
    return Hazard("rough", name)


_PROPS = {
    "city": (
        _Prop(_solid("Building"), 0, 6, (0, 0.25)),
        _Prop(_rough("Market stalls"), 2, 2, (0.4, 1)),
        _Prop(_solid("Parked car"), 8, 2, (0.7, 0.85)),
    ),
    "highway": (
        _Prop(_solid("Concrete barrier"), 0, 6, (0.15, 0.25)),
        _Prop(_rough("Road works"), 7, 2, (0.3, 0.85)),
    ),
    "docks": (
        _Prop(_solid("Building", "Containers"), 1, 4, (0, 0.3)),
        _Prop(_rough("Oil"), 2, 2, (0.3, 0.75)),
        _Prop(_solid("Barricade", "Pallets"), 8, 1, (0.7, 1)),
    ),
    "country": (
        _Prop(_rough("Stream"), 1, 1, (0, 1)),
        _Prop(_solid("Fence"), 8, 1, (0, 0.45)),
    ),
}


def spread_out(state: Encounter) -> Encounter:
    """A longer board, with the quarry and anyone who waits for it on foot moved along it."""
    by = _HEAD_START - max(each.x for each in state.vehicles if each.side is Side.QUARRY)
    vehicles = (replace(v, x=v.x + by) if v.side is Side.QUARRY else v for v in state.vehicles)
    people = (each if each.aboard else replace(each, x=each.x + by) for each in state.people)
    columns = max(state.columns, _LEAST_COLUMNS)
    return replace(state, columns=columns, vehicles=tuple(vehicles), people=tuple(people))


def furnished(state: Encounter, place: str) -> Encounter:
    """The board, cleared and set for this place. Every other stretch is mirrored."""
    actors: tuple[Actor, ...] = (*state.vehicles, *state.people)
    taken = {tile for each in actors for tile in each.tiles}
    pieces = []
    for number, start in enumerate(range(_FIRST, state.columns - 3, _EVERY)):
        for piece, along, columns, (near, far) in _PROPS[place]:
            top, bottom = (1 - far, 1 - near) if number % 2 else (near, far)
            x, y = start + along, round(top * state.rows) + 1
            rows = max(1, round(bottom * state.rows) + 1 - y)
            key = f"{hyphenated(piece.name)}-{x}"
            placed = replace(piece, id=key, x=x, y=y, columns=columns, rows=rows)
            if x + columns < state.columns and taken.isdisjoint(placed.tiles):
                pieces.append(placed)
    obstacles = tuple(each for each in pieces if isinstance(each, Obstacle))
    hazards = tuple(each for each in pieces if isinstance(each, Hazard))
    return replace(state, obstacles=obstacles, hazards=hazards)
