"""Hit locations and the four injury tables."""

from enum import StrEnum
from typing import NamedTuple

from chaselib.core.errors import whole_number
from chaselib.core.text.words import Word

JARRING_STRESS = 5
TOP_ROW = 3
"""With this many Heavy Wounds left, or more, an injury is the mildest of its table."""


class Location(Word):
    """The four parts of a vehicle that a hit can land on."""

    COCKPIT = "Cockpit"
    WEAPONS = "Weapons"
    CHASSIS = "Chassis"
    MOTIVES = "Motives"


LOCATION_ROLLS = {
    Location.COCKPIT: range(1, 11),
    Location.WEAPONS: range(11, 31),
    Location.CHASSIS: range(31, 71),
    Location.MOTIVES: range(71, 101),
}


def hit_location(roll: int, *, armed: bool = True) -> Location:
    """Where a d100 lands on a vehicle. With no weapons to hit, those rolls find the Chassis.

    >>> str(hit_location(25, armed=True)), str(hit_location(25, armed=False))
    ('Weapons', 'Chassis')
    """
    roll = whole_number("A hit location roll", roll, 1, 100)
    location = next(place for place, rolls in LOCATION_ROLLS.items() if roll in rolls)
    return rerouted(location, armed=armed)


def rerouted(location: Location, *, armed: bool) -> Location:
    return Location.CHASSIS if location is Location.WEAPONS and not armed else location


class Injury(StrEnum):
    """A row of one of the four injury tables."""

    JARRING = "Jarring"
    EXPOSURE = "Exposure"
    HARM = "Harm"
    MASS_HARM = "Mass Harm"
    OFF_KILTER = "Off-Kilter"
    WEAPON_JAM = "Weapon Jam"
    WEAPON_DEAD = "Weapon Dead"
    WEAPON_EXPLODES = "Weapon Explodes"
    SHEARING = "Shearing"
    STRUCTURAL_DAMAGE = "Structural Damage"
    ENGINE_DAMAGE = "Engine Damage"
    STRUCTURAL_COLLAPSE = "Structural Collapse"
    SPINNING_OUT = "Spinning Out"
    CONTROL_DAMAGE = "Control Damage"
    CRIPPLED_MOVEMENT = "Crippled Movement"
    IMMOBILE = "Immobile"


class Row(NamedTuple):
    """One row of a table. `brings` are the milder rows that come with it."""

    injury: Injury
    effect: str
    brings: tuple[Injury, ...] = ()


TABLES: dict[Location, dict[int, Row]] = {
    Location.COCKPIT: {
        3: Row(Injury.JARRING, f"Everyone aboard takes {JARRING_STRESS} stress."),
        2: Row(Injury.EXPOSURE, "The roof is gone: it is Open Topped.", (Injury.JARRING,)),
        1: Row(
            Injury.HARM,
            "The attack also hits one of the crew, picked at random.",
            (Injury.JARRING, Injury.EXPOSURE),
        ),
        0: Row(
            Injury.MASS_HARM,
            "The attack also hits everyone aboard.",
            (Injury.JARRING, Injury.EXPOSURE),
        ),
    },
    Location.WEAPONS: {
        3: Row(Injury.OFF_KILTER, "One more Disadvantage on attacks with its weapons."),
        2: Row(Injury.WEAPON_JAM, "A random weapon jams.", (Injury.OFF_KILTER,)),
        1: Row(Injury.WEAPON_DEAD, "A random weapon is destroyed.", (Injury.OFF_KILTER,)),
        0: Row(
            Injury.WEAPON_EXPLODES,
            "A random weapon blows up and hits the vehicle once.",
            (Injury.OFF_KILTER,),
        ),
    },
    Location.CHASSIS: {
        3: Row(Injury.SHEARING, "AP drops by 1."),
        2: Row(
            Injury.STRUCTURAL_DAMAGE,
            "One more Disadvantage on its Toughness tests.",
            (Injury.SHEARING,),
        ),
        1: Row(
            Injury.ENGINE_DAMAGE,
            "The Chassis is a weak spot from now on.",
            (Injury.SHEARING, Injury.STRUCTURAL_DAMAGE),
        ),
        0: Row(
            Injury.STRUCTURAL_COLLAPSE,
            "Toughness is halved.",
            (Injury.SHEARING, Injury.STRUCTURAL_DAMAGE, Injury.ENGINE_DAMAGE),
        ),
    },
    Location.MOTIVES: {
        3: Row(Injury.SPINNING_OUT, "It goes Out of Control."),
        2: Row(Injury.CONTROL_DAMAGE, "Handling drops by 1.", (Injury.SPINNING_OUT,)),
        1: Row(
            Injury.CRIPPLED_MOVEMENT,
            "Each move is Hindered unless the Driver first passes an Operate test.",
            (Injury.SPINNING_OUT, Injury.CONTROL_DAMAGE),
        ),
        0: Row(
            Injury.IMMOBILE,
            "It can no longer be driven (house rule).",
            (Injury.SPINNING_OUT, Injury.CONTROL_DAMAGE, Injury.CRIPPLED_MOVEMENT),
        ),
    },
}
EFFECTS = {row.injury: row.effect for table in TABLES.values() for row in table.values()}


def injuries_at(location: Location | str, heavy_left: int) -> tuple[Injury, ...]:
    """All that a lost Heavy Wound brings, mildest first, by the Heavy Wounds left after it.

    >>> [str(injury) for injury in injuries_at("motives", 2)]
    ['Spinning Out', 'Control Damage']
    """
    table = TABLES[Location(location)]
    row = table[min(whole_number("Heavy Wounds left", heavy_left, 0, 99), TOP_ROW)]
    return (*row.brings, row.injury)
