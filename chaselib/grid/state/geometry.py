"""Tiles, facings and footprints. Columns count east and rows count south, both from 1."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from chaselib.core.text.words import Word

Tile: TypeAlias = tuple[int, int]


class Facing(Word):
    """The eight ways that a vehicle can point."""

    NORTH = "North"
    NORTHEAST = "Northeast"
    EAST = "East"
    SOUTHEAST = "Southeast"
    SOUTH = "South"
    SOUTHWEST = "Southwest"
    WEST = "West"
    NORTHWEST = "Northwest"


FACINGS = tuple(Facing)
HEADINGS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
FORWARD, BACK, LEFT, RIGHT = "FBLR"
TURNS = (LEFT, RIGHT)


class Pose(NamedTuple):
    """Where a vehicle's anchor tile is, and which of `FACINGS` it has."""

    x: int
    y: int
    heading: int

    @property
    def tile(self) -> Tile:
        return self.x, self.y

    @property
    def facing(self) -> Facing:
        return FACINGS[self.heading]

    def after(self, step: str) -> Pose:
        x, y, heading = self
        if step in TURNS:
            return Pose(x, y, (heading + (1 if step == RIGHT else -1)) % 8)
        east, south = HEADINGS[heading]
        sign = 1 if step == FORWARD else -1
        return Pose(x + sign * east, y + sign * south, heading)


@cache
def outline(length: int, width: int, pivot: int, heading: int) -> tuple[Tile, ...]:
    """A footprint, measured from an anchor that sits `pivot` tiles behind the nose."""
    ahead_x, ahead_y = HEADINGS[heading]
    tiles: list[Tile] = []
    x = y = 0
    for lane in range(width):
        tiles += [(x + ahead_x * (pivot - i), y + ahead_y * (pivot - i)) for i in range(length)]
        # On a diagonal the lanes zigzag, so that the footprint keeps its area and has no holes.
        to_the_right = 2 if heading % 2 == 0 else 1 if lane % 2 else 3
        across_x, across_y = HEADINGS[(heading + to_the_right) % 8]
        x, y = x + across_x, y + across_y
    return tuple(tiles)


@lru_cache(maxsize=32768)
def footprint(length: int, width: int, pivot: int, pose: tuple[int, int, int]) -> tuple[Tile, ...]:
    x, y, heading = pose
    return tuple((x + u, y + v) for u, v in outline(length, width, pivot, heading))


def distance(these: Iterable[Tile], those: Iterable[Tile]) -> int:
    """Steps between the nearest two tiles, so neighbors are 1 apart, diagonals included."""
    return _distance(tuple(these), tuple(those))


@lru_cache(maxsize=8192)
def _distance(these: tuple[Tile, ...], those: tuple[Tile, ...]) -> int:
    return min([max(abs(x - u), abs(y - v)) for x, y in these for u, v in those])


def ring(centre: Tile, radius: int) -> Iterator[Tile]:
    """The tiles exactly `radius` steps away, straight neighbors before corners."""
    x, y = centre
    for slide in sorted(range(-radius, radius + 1), key=abs):
        yield from ((x + slide, y + radius), (x + slide, y - radius))
        if abs(slide) < radius:
            yield from ((x + radius, y + slide), (x - radius, y + slide))


def between(start: Tile, end: Tile) -> list[Tile]:
    """The tiles on a straight line, without its two ends."""
    steps = distance([start], [end])
    (x, y), (u, v) = start, end
    return [
        (round(x + (u - x) * i / steps), round(y + (v - y) * i / steps)) for i in range(1, steps)
    ]


@lru_cache(maxsize=1024)
def line_of_fire(these: tuple[Tile, ...], those: tuple[Tile, ...]) -> frozenset[Tile]:
    """The tiles between the nearest parts of two footprints."""
    start, end = min(product(these, those), key=lambda pair: distance(pair[:1], pair[1:]))
    return frozenset(between(start, end)).difference(these, those)
