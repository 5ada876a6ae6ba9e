"""Where there is room on the map, and what a route runs into."""

from itertools import count

from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point, Route
from chaselib.persona.state.profiles import Body, Thing

TOUCHING = 0.01
"""Circles may share this much of a meter, which is rounding and not an overlap."""
BACK_OFF = 0.25


def overlap(state: Encounter, thing: Thing, at: Point) -> float:
    """The most meters by which it would reach into something there. 0 is clear ground."""
    radius = thing.size * state.settings.width / 2
    depths = (
        radius + state.radius(other) - TOUCHING - at.distance(other.at)
        for other in state.on_the_ground()
        if other.id != thing.id
    )
    return max([0.0, *depths])


def in_the_way(state: Encounter, mover: Body, route: Route) -> list[tuple[float, Thing]]:
    """What the mover would touch, nearest first, with the meters to each."""
    met, own = [], state.radius(mover)
    for other in state.on_the_ground():
        if other.id != mover.id:
            metres = route.meets(other.at, own + state.radius(other))
            if metres is not None:
                met.append((metres, other))
    return sorted(met, key=lambda meeting: meeting[0])


def to_clear_ground(state: Encounter, mover: Body, route: Route) -> Route:
    """The route, shortened until it does not end on top of anything."""
    while route.legs and (depth := overlap(state, mover, route.end)):
        route = route.cut(route.length - BACK_OFF * max(1, depth // BACK_OFF))
    return route


def room_near(state: Encounter, thing: Thing, centre: Point, metres: float = 0) -> Point:
    """The nearest clear spot that is at least `metres` from `centre`."""
    rings = (centre.step(angle, metres + ring) for ring in count() for angle in range(90, 450, 45))
    return next(spot for spot in rings if not overlap(state, thing, spot))


def room_beside(state: Encounter, thing: Thing, carrier: Thing) -> Point:
    apart = (thing.size + carrier.size) * state.settings.width / 2
    return room_near(state, thing, carrier.at, apart + BACK_OFF)
