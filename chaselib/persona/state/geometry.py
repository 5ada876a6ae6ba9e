"""The map, in meters: x runs east, y north, and headings clockwise from north."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from chaselib.core.records.checks import Checked
from chaselib.core.records.schema import Bounds, Label

MAP_LIMIT = 100_000


@dataclass(frozen=True)
class Point(Checked):
    """A place on the map, in meters east and north."""

    x: Annotated[float, Bounds(-MAP_LIMIT, MAP_LIMIT), Label("Meters east")] = 0.0
    y: Annotated[float, Bounds(-MAP_LIMIT, MAP_LIMIT), Label("Meters north")] = 0.0

    def distance(self, other: Point) -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def heading(self, other: Point) -> int:
        return round(self.bearing(other)) % 360

    def bearing(self, other: Point) -> float:
        return math.degrees(math.atan2(other.x - self.x, other.y - self.y))

    def step(self, heading: float, metres: float) -> Point:
        angle = math.radians(heading)
        return Point(
            _on_map(self.x + metres * math.sin(angle)), _on_map(self.y + metres * math.cos(angle))
        )


def _on_map(metres: float) -> float:
    # Millimeters keep saves short, and the same on every platform's trigonometry.
    return float(max(-MAP_LIMIT, min(MAP_LIMIT, round(metres, 3))))


def angle_between(first: int, second: int) -> int:
    return abs((second - first + 180) % 360 - 180)


class Route:
    """Straight legs from a start through each waypoint."""

    def __init__(self, start: Point, *waypoints: Point) -> None:
        self.start = start
        self.legs = [(a, b) for a, b in pairwise((start, *waypoints)) if a.x != b.x or a.y != b.y]
        self.end = self.legs[-1][1] if self.legs else start
        self.length = sum([a.distance(b) for a, b in self.legs])

    def headings(self) -> list[int]:
        return [a.heading(b) for a, b in self.legs]

    def cut(self, metres: float) -> Route:
        """The first `metres` of the route."""
        waypoints = []
        for a, b in self.legs:
            if metres < a.distance(b):
                waypoints.append(a.step(a.bearing(b), metres) if metres > 0 else a)
                break
            waypoints.append(b)
            metres -= a.distance(b)
        return Route(self.start, *waypoints)

    def extended(self, heading: int, metres: float) -> Route:
        return Route(self.start, *(b for _, b in self.legs), self.end.step(heading, metres))

    def meets(self, centre: Point, radius: float) -> float | None:
        """How far along it first drives into a circle. Pulling away from one does not count."""
        travelled = 0.0
        for a, b in self.legs:
            length = a.distance(b)
            ahead = ((centre.x - a.x) * (b.x - a.x) + (centre.y - a.y) * (b.y - a.y)) / length
            half_chord_squared = radius**2 - a.distance(centre) ** 2 + ahead**2
            if ahead > 0 and half_chord_squared > 0.01:
                entry = max(0.0, ahead - math.sqrt(half_chord_squared))
                if entry < length:
                    return travelled + entry
            travelled += length
        return None
