"""Choosing a Speed and a path. Every cost is in tiles: how long a detour would be as bad."""

from functools import lru_cache
from heapq import nsmallest
from typing import NamedTuple

from chaselib.core.records.checks import altered
from chaselib.grid.data import Speed
from chaselib.grid.policy.ways import HAZARD, break_in, tiles_to_go
from chaselib.grid.rules.driving import ChangeSpeed, Coast, Drive, cannot_drive
from chaselib.grid.rules.routes import Course, Route
from chaselib.grid.rules.scene import Action
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.ground import to_exit
from chaselib.grid.state.pieces import Hazard, Obstacle, Person, Seat, Side, Vehicle

_DEAD_STOP, _ACCIDENT, _RAM, _IDLING, _PER_POINT_BRAKED = 60, 12, -30, 8, 3
_SHORTLIST = 12
_LAST_ROUNDS = 2


class _Plan(NamedTuple):
    cost: float
    path: str
    smooth: bool
    """It gains ground with no accident and no braking, so a lower Speed is not worth a look."""


def wheel_action(state: Encounter) -> Action | None:
    vehicle = state.acting_vehicle
    if vehicle is None or vehicle.stage == "moved":
        return None
    if cannot_drive(state, vehicle):
        return Coast(vehicle.id) if state.must_move(vehicle) else None
    plans: dict[int, _Plan] = {}
    changes: tuple[int, ...] = (0, -1) if vehicle.side is Side.BYSTANDER else (1, 0, -1)
    if (steady := _speed_for_shooting(state, vehicle)) is not None:
        slower = ChangeSpeed(vehicle.id, -1)
        if vehicle.speed.rank > steady.rank and slower.refusal(state) is None:
            return slower
        if vehicle.speed is steady is Speed.STOPPED:
            return None
        changes = (0,)
    for change in changes:
        if not change or ChangeSpeed(vehicle.id, change).refusal(state) is None:
            sketch = _sketch(state, vehicle, vehicle.speed.shifted(change))
            plans[change] = _plan(sketch, vehicle.id, _rammable(state, vehicle))
            if plans[change].smooth:
                break
    if best := min(plans, key=lambda change: plans[change].cost):
        return ChangeSpeed(vehicle.id, best)
    path = plans[0].path
    return Drive(vehicle.id, path) if path or state.must_move(vehicle) else None


def _speed_for_shooting(state: Encounter, hunter: Vehicle) -> Speed | None:
    """A gun truck keeps rolling, since one that falls behind loses its line of fire."""
    if _faces_a_stand(state, hunter):
        return Speed.STOPPED
    return Speed.MEDIUM if _is_a_gun_platform(state, hunter) else None


def _is_a_gun_platform(state: Encounter, hunter: Vehicle) -> bool:
    """A quarry that will be gone before it is caught is best shot at from a steady vehicle."""
    if hunter.side is not Side.PURSUER or hunter.temperament in ("rammer", "boarder"):
        return False
    if not any(each.able for each in state.crew(hunter, Seat.GUNNER)):
        return False
    quarry = [v for v in state.vehicles if v.side is Side.QUARRY and v.working]
    return bool(quarry) and all(
        each.points.high >= hunter.points.high
        and 0 < (to_exit(state, each.tiles) or 0) <= _LAST_ROUNDS * each.points.high
        for each in quarry
    )


def _faces_a_stand(state: Encounter, hunter: Vehicle) -> bool:
    """A quarry that has stopped to fight is rammed if it is dead ahead, and otherwise shot."""
    driver = state.driver(hunter)
    if hunter.side is not Side.PURSUER or driver is None or not driver.weapon_dice:
        return False
    quarry = [v for v in state.vehicles if v.side is Side.QUARRY and v.working]
    if not quarry or any(v.speed is not Speed.STOPPED or state.driver(v) for v in quarry):
        return False
    course = Course(state, hunter.id)
    ahead = course.plan(course.straight_on(hunter.pose, hunter.points.high)).met
    rammable = _rammable(state, hunter)
    if any(piece.id in rammable for piece in ahead):
        return False
    return any(state.apart(hunter, each) <= 2 * driver.weapon_range for each in quarry)


def _rammable(state: Encounter, hunter: Vehicle) -> tuple[str, ...]:
    """The quarry's vehicles that would give out first, and have no pursuer aboard."""
    boarded = {
        person.aboard for person in state.people if person.side is Side.PURSUER and person.able
    }
    return tuple(
        v.id
        for v in state.vehicles
        if (hunter.side, v.side) == (Side.PURSUER, Side.QUARRY)
        and v.working
        and _outlasts(hunter, v)
        and v.id not in boarded
    )


def _outlasts(hunter: Vehicle, quarry: Vehicle) -> bool:
    if hunter.temperament in ("rammer", "cautious", "boarder"):
        return hunter.temperament == "rammer"
    return (hunter.size.rank, hunter.hull) >= (quarry.size.rank, quarry.hull)


def _sketch(state: Encounter, mover: Vehicle, speed: Speed) -> Encounter:
    """The board less whatever has no bearing on a path, so that one seen before is known again."""
    vehicles = tuple(
        altered(
            v,
            speed=speed if v is mover else Speed.STOPPED,
            hull=int(v.working),
            condition=1,
            stage="waiting",
        )
        for v in state.vehicles
    )
    walkers = tuple(Person(p.id, p.name, x=p.x, y=p.y) for p in state.people if not p.aboard)
    return altered(state, vehicles=vehicles, people=walkers, round=1, turn="", mover="", trail=())


@lru_cache(maxsize=2048)
def _plan(sketch: Encounter, key: str, rammable: tuple[str, ...]) -> _Plan:
    course = Course(sketch, key)
    vehicle = course.vehicle
    to_go = tiles_to_go(sketch, vehicle)
    wariness = HAZARD if vehicle.side is Side.QUARRY else 1  # A pursuer has no time to go round.
    stopping_room = vehicle.points.at(course.speed.shifted(-1)) or vehicle.length

    def trouble(route: Route) -> float:
        cost: float = _PER_POINT_BRAKED * course.unspent(route)
        for piece in route.met:
            if isinstance(piece, Obstacle):
                cost += break_in(vehicle.size, course.speed, piece, sketch.settings) or _DEAD_STOP
            elif not isinstance(piece, Hazard) and piece.id not in rammable:
                cost += _ACCIDENT
        return cost

    def at_a_glance(route: Route) -> float:
        cost = (
            trouble(route) + to_go(route.end.tile) + course.is_tight(route) + route.degrees / 1000
        )
        for piece in route.met:
            cost += _RAM if piece.id in rammable else wariness * isinstance(piece, Hazard)
        return cost

    def looking_ahead(route: Route) -> float:
        cramped = stopping_room - course.room_ahead(route.end, stopping_room)
        bearing = to_go(route.end.after(course.onward).tile) - to_go(route.end.tile)
        idling = 0 if course.points else _IDLING
        return (
            at_a_glance(route) + idling + (0 if route.exits else cramped + max(-1, min(bearing, 1)))
        )

    routes = course.routes()
    # Braking is worth a look only if every way of spending all the points runs into something.
    clear = [route for route in routes if not course.unspent(route)]
    if all(map(trouble, clear)):
        clear = routes
    best = min(nsmallest(_SHORTLIST, clear, key=at_a_glance), key=looking_ahead)
    gain = to_go(vehicle.pose.tile) - looking_ahead(best)
    return _Plan(
        looking_ahead(best), best.path, not trouble(best) and 2 * gain >= course.points > 0
    )
