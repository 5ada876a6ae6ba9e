"""Exact odds. All of them rest on the assumed test, and those for wounds on more."""

from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import cast

from chaselib.core.action import Prospect
from chaselib.core.dice import NeedsAnswer, Request, ScriptedDice
from chaselib.core.errors import whole_number
from chaselib.core.odds import Distribution, certain, dice_total
from chaselib.core.records.checks import one_of_kind
from chaselib.persona import samples
from chaselib.persona.data.injuries import Location, hit_location
from chaselib.persona.rules import targets
from chaselib.persona.rules.checks import D100, Percentile, avoids, spins_out, target
from chaselib.persona.rules.crashes import collision_damage, ram_damage, stops
from chaselib.persona.rules.damage import hit_vehicle
from chaselib.persona.rules.harm import damage_through, fall_damage
from chaselib.persona.rules.scene import Scene
from chaselib.persona.settings import SHEET, Settings
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Thing, Vehicle, Weapon
from chaselib.persona.state.wounds import wounds_for

MAX_HITS = 20
MAX_HEAVY = 6


def operate_odds(skill: int, handling: int = 0, settings: Settings = SHEET) -> Distribution[int]:
    """The Degrees of an Operate test, on the assumed d100: 1 or more passes, −3 or less spins out.

    >>> operate_odds(45, handling=1).at_least(1)
    Fraction(11, 20)
    """
    one_of_kind("The settings", Settings, settings)
    skill = whole_number("Operate", skill, 0, 200)
    advantages = ("Handling", whole_number("Handling", handling, -30, 30))
    return Percentile.against(target("Operate", skill, settings, advantages), settings).odds()


def ram_odds(
    vehicle: Vehicle,
    struck: Thing,
    skill: int,
    evasion: int | None = None,
    settings: Settings = SHEET,
) -> Distribution[tuple[int, int]]:
    """Damage dealt and recoil taken, before soak, in a ram.

    `evasion` is the target of the victim's test to get out of the way, if they have one.
    Scenery has none, and is still run into when the test fails.
    """
    one_of_kind("The one who rams", Vehicle, vehicle)
    one_of_kind("What is rammed", Thing, struck)
    degrees = operate_odds(skill, vehicle.handling_now, settings)
    if evasion is not None:
        whole_number("The evasion", evasion, 0, 200)
    if isinstance(struck, Body):
        degrees = _landed(degrees, evasion, settings)
    return degrees.map(lambda n: ram_result(vehicle, struck, n, settings))


def ram_result(
    vehicle: Vehicle, struck: Thing, degrees: int, settings: Settings = SHEET
) -> tuple[int, int]:
    """The damage and the recoil of a ram that meets its target with `degrees`. 0 is a miss."""
    collides = degrees and stops(vehicle, struck)
    return (
        ram_damage(vehicle, settings, degrees).total if degrees > 0 else 0,
        collision_damage(struck, settings, degrees).total if collides else 0,
    )


def _landed(
    attack: Distribution[int], evasion: int | None, settings: Settings
) -> Distribution[int]:
    """The Degrees of Success that an attack lands with. 0 is a miss or an evasion."""
    if evasion is None or settings.evasions == 0:
        return attack.map(lambda degrees: max(0, degrees))
    dodge = _degrees(evasion, settings)
    return attack.combine(dodge, lambda n, dodged: 0 if avoids(dodged, n, settings) else max(0, n))


def _degrees(aim: int, settings: Settings) -> Distribution[int]:
    return Percentile.against(target("Target", aim, settings), settings).odds()


def landed_degrees(aim: int, evasion: int | None, settings: Settings) -> Distribution[int]:
    return _landed(_degrees(aim, settings), evasion, settings)


@lru_cache(maxsize=256)
def mean_damage(aim: int, damage: int, evasion: int | None, settings: Settings) -> Fraction:
    """What a blow of `damage` plus Degrees deals before soak, with misses counted as 0."""
    landed = landed_degrees(aim, evasion, settings)
    return landed.map(lambda degrees: degrees and damage + degrees).mean()


def gauges(settings: Settings) -> tuple[Prospect, ...]:
    """A few everyday chances, on our sample profiles."""
    van, horse, person = samples.VAN, samples.HORSE, samples.PERSON
    skill, dice = person.skills.operate, operate_odds(person.skills.operate, van.handling, settings)

    def lands(vehicle: Vehicle) -> Fraction:
        return _degrees(targets.balance(person, vehicle, settings).total, settings).at_least(1)

    fall = fall_damage(settings.thrown_from(horse.size), settings)
    hurts = damage_through(person, fall, settings).total > 0
    thrown = 1 - _degrees(person.skills.leaping, settings).at_least(1) if hurts else Fraction(0)
    return (
        Prospect(f"Operate {skill} spins our van", dice.chance(lambda n: spins_out(n, settings))),
        Prospect("A jump from a moving van lands well", lands(van)),
        Prospect("A jump from a van that Ran lands well", lands(replace(van, ran=True))),
        Prospect("A rider thrown from our horse is wounded", thrown),
    )


def wound_odds(
    vehicle: Vehicle, damage: int, location: Location | None = None, settings: Settings = SHEET
) -> Distribution[int]:
    """How many wounds one hit takes, at `location` or wherever it falls."""

    def lost(struck: Location) -> int:
        through = damage_through(vehicle, damage, settings, weak=vehicle.weak_at(struck))
        return min(vehicle.wounds.count, wounds_for(through.total, settings))

    return (certain(location) if location else location_odds(armed=vehicle.armed)).map(lost)


def attack_odds(
    weapon: Weapon, skill: int, evasion: int | None = None, settings: Settings = SHEET
) -> Distribution[int]:
    """The damage of one attack, before soak. 0 is a miss or an evasion."""
    landed = _landed(operate_odds(skill, 0, settings), evasion, settings)
    return landed.map(lambda degrees: degrees and weapon.damage_with(degrees))


def location_odds(*, armed: bool = True) -> Distribution[Location]:
    return Distribution((hit_location(roll, armed=armed), 1) for roll in D100)


def battering(
    vehicle: Vehicle, damage: int, hits: int, settings: Settings = SHEET
) -> list[Distribution[Vehicle]]:
    """The vehicle after each of `hits` equal hits at random locations, as the engine plays them."""
    whole_number("Heavy Wounds", vehicle.wounds.heavy, 0, MAX_HEAVY)
    settings = replace(settings, ask_wounds=False, ask_damage=False)

    def land(before: Vehicle, location: Location, *picks: int) -> Distribution[Vehicle]:
        scene = Scene(Encounter((before,), settings=settings), ScriptedDice(*picks))
        try:
            hit_vehicle(scene, before.id, damage, location)
        except NeedsAnswer as need:
            weapons = dice_total(1, cast(Request, need.prompt).dice.sides[0])
            return weapons.then(lambda pick: land(before, location, *picks, pick))
        after = scene.state.vehicle(before.id)
        # Forgetting the order of injuries keeps the cases few.
        return certain(replace(after, injuries=tuple(sorted(after.injuries))))

    locations = location_odds()

    @cache
    def hit(before: Vehicle) -> Distribution[Vehicle]:
        return locations.then(lambda location: land(before, location))

    history = [certain(vehicle)]
    for _ in range(whole_number("Hits", hits, 1, MAX_HITS)):
        history.append(history[-1].then(hit))
    return history[1:]
