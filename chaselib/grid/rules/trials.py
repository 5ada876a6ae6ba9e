"""One test or collision on its own, for someone with dice but no board."""

from dataclasses import replace

from chaselib.core.dice import DiceSource
from chaselib.core.events import Event
from chaselib.grid.data import Size, Speed
from chaselib.grid.rules.checks import Check, Contest
from chaselib.grid.rules.collisions import hit_creature, hit_object, hit_vehicle
from chaselib.grid.rules.harm import DAMAGE
from chaselib.grid.rules.scene import Scene
from chaselib.grid.settings import Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Obstacle, Person, Seat, Vehicle

_STURDY = 999
"""No stat blocks are known here, so nothing should come out wrecked or dead."""


def roll_test(test: Check | Contest, rule: str, dice: DiceSource, *marks: str) -> list[Event]:
    """Where the DC is the reader's own, the result needs no `marks`."""
    scene = Scene(Encounter(), dice)
    scene.passes(test, rule)
    return [replace(event, rulings=marks) for event in scene.events]


def ram_vehicle(
    sizes: tuple[Size, Size],
    bonuses: tuple[int, int],
    speed: Speed,
    dice: DiceSource,
    settings: Settings,
) -> list[Event]:
    """Yours comes first in each pair."""
    mine, theirs = map(_vehicle, ("Your vehicle", "Their vehicle"), sizes)
    drivers = tuple(
        Person(name, name, aboard=vehicle.id, seat=Seat.DRIVER, pilot=bonus)
        for name, vehicle, bonus in zip(("You", "They"), (mine, theirs), bonuses, strict=True)
    )
    scene = Scene(Encounter(vehicles=(mine, theirs), people=drivers, settings=settings), dice)
    hit_vehicle(scene, mine, speed, theirs, controlled=True)
    return _amounts_only(scene)


def ram_object(
    size: Size, speed: Speed, target: Obstacle, dice: DiceSource, settings: Settings
) -> list[Event]:
    vehicle = _vehicle("The vehicle", size)
    scene = Scene(Encounter(vehicles=(vehicle,), obstacles=(target,), settings=settings), dice)
    hit_object(scene, vehicle, speed, target, mitigated=False)
    return _amounts_only(scene)


def ram_creature(
    size: Size, speed: Speed, athletics: int, dice: DiceSource, settings: Settings
) -> list[Event]:
    vehicle = _vehicle("The vehicle", size)
    victim = Person("victim", "the creature", x=9, y=6, athletics=athletics, health=_STURDY)
    scene = Scene(Encounter(vehicles=(vehicle,), people=(victim,), settings=settings), dice)
    hit_creature(scene, vehicle, speed, victim)
    return _amounts_only(scene)


def _vehicle(name: str, size: Size) -> Vehicle:
    return Vehicle(name, name, size, hull=_STURDY, condition=_STURDY)


def _amounts_only(scene: Scene) -> list[Event]:
    return [replace(e, detail="") if e.topic == DAMAGE else e for e in scene.events]
