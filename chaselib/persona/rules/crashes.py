"""A vehicle on the move: rams, Collisions and going Out of Control."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar

from chaselib.core.dice import Dice, Request
from chaselib.core.dice.terms import Sum
from chaselib.persona import places
from chaselib.persona.data.injuries import Location
from chaselib.persona.rules import ground, harm, knockdown, targets
from chaselib.persona.rules.checks import avoids, spins_out
from chaselib.persona.rules.damage import hit_vehicle
from chaselib.persona.rules.scene import Scene
from chaselib.persona.settings import Settings
from chaselib.persona.state.geometry import Route
from chaselib.persona.state.profiles import MAX_MOVE, Body, Creature, Thing, Vehicle

FLIP_FACE = 5
ONWARD_FACE = 10
"""The face of a d10 that is printed as 0."""
COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")


@dataclass(frozen=True)
class ScatterDistance(Dice):
    """The die is assumed, so any distance may be typed in its place."""

    result_name: ClassVar[str] = "meters"

    def results(self) -> range:
        return range(max(100, sum(self.sides)) + 1)


def way(route: Route) -> str:
    """Such as "8 m east, then 6 m north"."""
    legs = groupby(route.legs, key=lambda leg: compass(leg[0].heading(leg[1])))
    lengths = [(sum(a.distance(b) for a, b in run), bearing) for bearing, run in legs]
    return ", then ".join(f"{round(metres)} m {bearing}" for metres, bearing in lengths)


def compass(heading: int) -> str:
    return COMPASS[round(heading / 45) % len(COMPASS)]


def stops(mover: Body, thing: Thing) -> bool:
    """People and mounts weave round whatever moves, so only scenery stops them."""
    return thing.size >= mover.size and (isinstance(mover, Vehicle) or not isinstance(thing, Body))


def ram_damage(vehicle: Vehicle, settings: Settings, degrees: int = 0) -> Sum:
    terms = (("TB", vehicle.toughness_bonus(settings)), ("Size", vehicle.size))
    return Sum(terms).plus("Degrees", degrees)


def collision_damage(struck: Thing, settings: Settings, degrees: int = 0) -> Sum:
    terms = (("its Size", struck.size), ("its TB", struck.toughness_bonus(settings)))
    return Sum(terms, floor=0).plus("Degrees", -degrees)


def evades(scene: Scene, body: Body, against: int) -> bool:
    """Whether it escapes a hit of `against` Degrees. However badly this goes, nobody spins."""
    evasion = targets.evasion_left(scene.state, body)
    if evasion is None:
        return False
    who, target = evasion
    return avoids(
        evasion_test(scene, who, "evading", target, places.DODGING), against, scene.settings
    )


def evasion_test(
    scene: Scene, who: Creature, why: str, target: Sum, rule: str, *rulings: str
) -> int:
    most = scene.settings.evasions
    if most is not None:
        scene.update(who.id, evasions=min(most, who.evasions + 1))
    return scene.test(who, why, target, rule, "evasion", *rulings)


def travel(
    scene: Scene,
    id: str,
    route: Route,
    degrees: int | None,
    *,
    ram: bool = False,
    reverse: bool = False,
) -> bool:
    """Send a vehicle along a route. Returns whether it got to the end without a Collision.

    `degrees` are those of the test that sent it this way, if one did.
    """
    vehicle = scene.state.vehicle(id)
    rammed: list[Thing] = []
    wall = None
    for metres, thing in ground.in_the_way(scene.state, vehicle, route):
        if ram and _connects(scene, thing, degrees or 0):
            rammed.append(thing)
        elif ram and isinstance(thing, Body):
            scene.log(f"{vehicle.ref} misses {thing.ref}.", places.RAM, "ramming", topic="miss")
            continue
        elif not stops(vehicle, thing):
            text = f"{vehicle.ref} brushes past {thing.ref}, which is too small to stop it."
            scene.log(text, places.COLLISION, "collisions")
        if stops(vehicle, thing):
            route, wall = route.cut(metres), thing
            break
    _arrive(scene, vehicle, route, reverse=reverse)
    for thing in rammed:
        _ram(scene, vehicle, thing, degrees or 0)
    if wall:
        _collide(scene, id, wall, degrees)
    return wall is None


def _connects(scene: Scene, thing: Thing, degrees: int) -> bool:
    return degrees > 0 and not (isinstance(thing, Body) and evades(scene, thing, degrees))


def _arrive(scene: Scene, vehicle: Vehicle, route: Route, *, reverse: bool) -> None:
    route = ground.to_clear_ground(scene.state, vehicle, route)
    metres = min(MAX_MOVE, round(route.length))
    facing = (
        (route.headings()[-1] + (180 if reverse else 0)) % 360 if route.legs else vehicle.facing
    )
    scene.update(vehicle.id, at=route.end, last_move=metres, facing=facing, reversed=reverse)
    if route.legs:
        verb = "reverses" if reverse else "travels"
        scene.log(f"{vehicle.ref} {verb} {way(route)}.", places.MOVING)


def _ram(scene: Scene, vehicle: Vehicle, thing: Thing, degrees: int) -> None:
    damage = ram_damage(vehicle, scene.settings, degrees)
    text = f"{vehicle.ref} rams {thing.ref}!"
    scene.log(text, places.RAM, "ramming", "toughness-bonus", detail=f"{damage}.", topic="ram")
    if not isinstance(thing, Body):
        scene.log(f"Decide what is left of {thing.ref}.", places.RAM, kind="prompt")
        return
    dealt = harm.settled(scene, thing, "The ram", damage.total)
    if isinstance(thing, Vehicle):
        strike(scene, thing.id, dealt)
    else:
        harm.hit_creature(scene, thing.id, dealt, vehicle.at)
    knockdown.test_against(scene, thing.id)


def _collide(scene: Scene, id: str, wall: Thing, degrees: int | None) -> None:
    vehicle = scene.state.vehicle(id)
    scene.update(id, last_move=0, ran=False)
    text = f"{vehicle.ref} collides with {wall.ref} and stops dead."
    scene.log(text, places.COLLISION, "footprints")
    driver = scene.state.operator(vehicle)
    tested_now = None
    if degrees is None and driver:
        target = targets.operate(driver, vehicle, scene.settings)
        degrees = tested_now = scene.test(driver, "softening the crash", target, places.COLLISION)
    damage = collision_damage(wall, scene.settings, degrees or 0)
    text = f"{vehicle.ref} takes Collision damage."
    scene.log(text, places.COLLISION, "collisions", "toughness-bonus", detail=f"{damage}.")
    taken = harm.settled(scene, vehicle, "The Collision", damage.total)
    hit_vehicle(scene, id, taken, Location.CHASSIS)
    if tested_now:
        spin_if_failed(scene, id, tested_now)


def strike(
    scene: Scene, id: str, damage: int, location: Location | None = None, **how: Any
) -> None:
    """Hit a vehicle, and let it spin if its injuries say so."""
    if hit_vehicle(scene, id, damage, location, **how):
        spin_out(scene, id)


def spin_if_failed(scene: Scene, id: str, degrees: int) -> None:
    """After any Operate test that can spin a vehicle."""
    spins = spins_out(degrees, scene.settings)
    if spins != spins_out(degrees):
        text = f"At this table, that is {'enough' if spins else 'not enough'} to spin."
        scene.log(text, places.OPERATE, "spin-margin")
    if spins:
        spin_out(scene, id, degrees)


def spin_out(scene: Scene, id: str, degrees: int | None = None) -> None:
    """Out of Control. `degrees` are those of the failed test that caused it, if one did."""
    vehicle = scene.state.vehicle(id)
    if not vehicle.alive or vehicle.flipped:
        return
    if vehicle.spun:
        scene.log(f"{vehicle.ref} has already spun out this round.", places.OUT_OF_CONTROL)
        return
    scene.update(id, spun=True)
    direction = scene.roll(vehicle, "scatter direction (a 0 is 10)", 10)
    text = f"{vehicle.ref} goes Out of Control!"
    if direction.result == FLIP_FACE:
        scene.log(
            f"{text} It flips.", places.OUT_OF_CONTROL, "flips", rolls=(direction,), topic="spin"
        )
        _flip(scene, vehicle)
        return
    die = ScatterDistance((scene.settings.scatter_die,) * scene.settings.scatter_dice)
    distance = scene.dice.roll(Request(vehicle.ref, "scatter distance, before Speed", die))
    scene.log(text, places.OUT_OF_CONTROL, "scatter", rolls=(direction, distance), topic="spin")
    onward = direction.result == ONWARD_FACE
    heading = (
        vehicle.course
        if onward
        else scene.settings.scatter.heading(direction.result, vehicle.facing)
    )
    end = vehicle.at.step(heading, distance.result + vehicle.speed)
    travel(scene, id, Route(vehicle.at, end), degrees, reverse=onward and vehicle.backing)


def _flip(scene: Scene, vehicle: Vehicle) -> None:
    scene.update(vehicle.id, flipped=True, last_move=0, ran=False)
    damage = ram_damage(vehicle, scene.settings).total
    for member in scene.state.crew(vehicle):
        harm.hit_creature(scene, member.id, harm.settled(scene, member, "The flip", damage))
