"""The few paths that are worth weighing: for each set of things met, the one that ends best.

Nothing here depends on damage or on anyone's skill, so a layout that comes up again is known.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import nsmallest
from math import atan2, ceil, pi
from operator import attrgetter
from typing import NamedTuple

from chaselib.core.records.checks import altered
from chaselib.grid.data import TURN_LIMITS, TURN_STEP, Speed
from chaselib.grid.policy.ways import TURN, way_out, way_round
from chaselib.grid.rules.routes import Course, Route
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import BACK, FORWARD, HEADINGS, Pose, Tile, distance
from chaselib.grid.state.ground import to_exit
from chaselib.grid.state.pieces import Hazard, Side, Vehicle

_SHORTLIST = 4
_PLACING = attrgetter("id", "side", "pose", "speed", "reversing", "working")
_BUILD = attrgetter("points", "size", "length", "width", "pivot")
_HALF_TURN = len(HEADINGS) // 2


class Meets(NamedTuple):
    """What a path runs into, and how it leaves the vehicle placed."""

    pieces: tuple[str, ...]
    rams: tuple[str, ...]
    """Those of the `pieces` that are working rival vehicles."""
    tight: bool
    unspent: int
    exits: bool
    in_reach: bool
    """The pursuer could ram the quarry on its next move, whichever of them this is."""
    alongside: bool


class Path(NamedTuple):
    steps: str
    gained: float
    """In tiles."""
    meets: Meets


@dataclass(frozen=True)
class _Layout:
    key: tuple[object, ...]
    state: Encounter = field(compare=False)


def layout_of(state: Encounter) -> _Layout:
    vehicles = ((_PLACING(v), _BUILD(v), state.driver(v) is None) for v in state.vehicles)
    walkers = ((p.id, p.x, p.y) for p in state.people if not p.aboard)
    scenery = state.columns, state.rows, state.obstacles, state.hazards, state.settings
    return _Layout((scenery, *vehicles, *walkers), state)


@lru_cache(maxsize=4096)
def paths(layout: _Layout, key: str, speed: Speed) -> tuple[Path, ...]:
    state = layout.state
    vehicles = tuple(altered(v, speed=speed) if v.id == key else v for v in state.vehicles)
    course = Course(state := altered(state, vehicles=vehicles), key)
    vehicle = course.vehicle
    rivals = [v for v in state.vehicles if v.side is vehicle.side.enemy and v.working]
    hunting = vehicle.side is Side.PURSUER and bool(rivals)
    if hunting:
        prey = min(rivals, key=lambda each: state.apart(vehicle, each))
        goal, reach = _headed_for(state, prey), _reach(state, vehicle)
        to_go = _toward(state, vehicle, goal)
    else:
        threats = [(v.pose, _reach(state, v)) for v in rivals if state.driver(v)]
        to_go = _away(state, vehicle, [tile for v in rivals for tile in v.tiles])
    stopping_room = vehicle.points.at(speed.shifted(-1)) or vehicle.length

    enemies = {each.id for each in rivals}
    beside = {(x + u, y + v) for each in rivals for x, y in each.tiles for u, v in HEADINGS}

    def meets(route: Route) -> Meets:
        tiles = vehicle.tiles_at(route.end)
        if hunting:
            in_reach = _reaches(route.end, reach, goal)
        else:
            in_reach = not route.exits and any(_reaches(*each, tiles) for each in threats)
        alongside = not (route.overlaps or beside.isdisjoint(tiles))
        pieces, tight = tuple([piece.id for piece in route.met]), course.is_tight(route)
        rams = pieces and tuple([key for key in pieces if key in enemies])
        exits = route.exits and vehicle.side is Side.QUARRY
        return Meets(pieces, rams, tight, course.unspent(route), exits, in_reach, alongside)

    def at_a_glance(route: Route) -> float:
        return to_go(route.end) + route.degrees / 1000

    def looking_ahead(route: Route) -> float:
        room = stopping_room if route.exits else course.room_ahead(route.end, stopping_room)
        return at_a_glance(route) + stopping_room - room

    alike: dict[Meets, list[Route]] = {}
    for route in _worth_a_look(course, enemies):
        alike.setdefault(meets(route), []).append(route)
    found = []
    for met, routes in alike.items():
        shortlist = nsmallest(_SHORTLIST, routes, key=at_a_glance)
        far, steps = min((looking_ahead(route), route.path) for route in shortlist)
        found.append(Path(steps, to_go(vehicle.pose) - far, met))
    return tuple(found)


def _toward(state: Encounter, hunter: Vehicle, goal: tuple[Tile, ...]) -> Callable[[Pose], float]:
    (x, y), detour = goal[0], way_round(state, hunter, goal)

    def to_go(pose: Pose) -> float:
        far, turns = approach(x - pose.x, y - pose.y, pose.heading)
        if detour is None:
            return far + TURN * turns
        return detour(pose.tile) + max(
            -1, min(1, detour(pose.after(FORWARD).tile) - detour(pose.tile))
        )

    return to_go


def _away(state: Encounter, vehicle: Vehicle, rivals: list[Tile]) -> Callable[[Pose], float]:
    """The quarry makes for the exit edge, if there is one."""
    leaving = vehicle.side is Side.QUARRY and state.settings.exit_edge != "none"

    def direct(tile: Tile) -> int:
        return (to_exit(state, [tile]) or 0) if leaving else -distance([tile], rivals or [tile])

    def to_go(pose: Pose) -> float:
        """Facing the right way is worth a tile."""
        return direct(pose.after(BACK if vehicle.reversing else FORWARD).tile)

    return (leaving and not vehicle.reversing and way_out(state, vehicle)) or to_go


def _worth_a_look(course: Course, rivals: set[str]) -> list[Route]:
    """Braking is, only if every way of spending all the points runs into something."""
    routes = course.routes()
    whole = [route for route in routes if not course.unspent(route)]
    if any(all(isinstance(p, Hazard) or p.id in rivals for p in r.met) for r in whole):
        return whole
    return routes


def _headed_for(state: Encounter, vehicle: Vehicle) -> tuple[Tile, ...]:
    """Where it will be if it goes straight on at its present Speed."""
    (east, south), (x, y) = HEADINGS[vehicle.pose.heading], vehicle.pose.tile
    far = vehicle.points.at(vehicle.speed) // state.settings.tile_cost
    far *= -1 if vehicle.reversing else 1
    x, y = max(1, min(x + east * far, state.columns)), max(1, min(y + south * far, state.rows))
    return tuple(vehicle.tiles_at(Pose(x, y, vehicle.pose.heading)))


def _reach(state: Encounter, vehicle: Vehicle) -> list[int]:
    """The tiles that its next move can cover, after each number of steps of turning."""
    settings, speeds = state.settings, [vehicle.speed.shifted(n) for n in (-1, 0, 1)]
    return [
        max(
            (
                (vehicle.points.at(speed) - turns * settings.turn_points) // settings.tile_cost
                for speed in speeds
                if turns * TURN_STEP <= (TURN_LIMITS[speed] or 0)
            ),
            default=0,
        )
        for turns in range(_HALF_TURN + 1)
    ]


def _reaches(pose: Pose, reach: list[int], tiles: list[Tile] | tuple[Tile, ...]) -> bool:
    for x, y in tiles:
        far, turns = approach(x - pose.x, y - pose.y, pose.heading)
        if far <= reach[turns]:
            return True
    return False


@lru_cache(maxsize=16384)
def approach(east: int, south: int, heading: int) -> tuple[int, int]:
    """The tiles and the steps of turning that it takes to get there over open ground."""
    off = (atan2(east, -south) * _HALF_TURN / pi - heading) % len(HEADINGS) if east or south else 0
    return max(abs(east), abs(south)), ceil(round(min(off, len(HEADINGS) - off), 6))
