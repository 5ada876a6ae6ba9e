"""Profiles and scenarios of our own making. The game's vehicle rules print none."""

from dataclasses import replace
from typing import Any

from chaselib.core.records.checks import customized
from chaselib.persona.settings import Settings
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Creature, Side, Skills, Thing, Vehicle, Weapon
from chaselib.persona.state.wounds import Wounds

__all__ = ["MOUNTS", "SCENERY", "VEHICLES", "car_park", "getaway", "person", "wild_ride"]

PISTOL = Weapon("Pistol", damage=8, range=30)
RIFLE = Weapon("Rifle", damage=14, range=30)
SWORD = Weapon("Sword", damage=8, kind="melee")


def _vehicle(name: str, **profile: Any) -> Vehicle:
    return Vehicle(id=name.lower().replace(" ", "-"), name=name, **profile)


MOTORCYCLE = _vehicle(
    "Motorcycle",
    size=2,
    toughness=25,
    speed=9,
    handling=2,
    crew=2,
    open_topped=True,
    wounds=Wounds(1, 2, 1),
)
HATCHBACK = _vehicle(
    "Hatchback",
    size=3,
    toughness=35,
    armour=1,
    speed=7,
    handling=1,
    crew=4,
    wounds=Wounds(1, 4, 1),
)
PATROL_CAR = _vehicle(
    "Patrol car", size=3, toughness=40, armour=1, speed=8, crew=4, wounds=Wounds(2, 4, 1)
)
VAN = _vehicle(
    "Van", size=4, toughness=45, armour=2, speed=6, handling=-1, crew=6, wounds=Wounds(2, 4, 1)
)
GUN_TRUCK = _vehicle(
    "Gun truck",
    size=5,
    toughness=55,
    armour=3,
    speed=5,
    handling=-1,
    crew=4,
    gunners=1,
    wounds=Wounds(2, 4, 1),
    weapons=(Weapon("Machine gun", 9, 60, seat=1), Weapon("Rocket pod", 13, 40, seat=1)),
)
VEHICLES = (MOTORCYCLE, HATCHBACK, PATROL_CAR, VAN, GUN_TRUCK)

HORSE = Creature(
    id="horse",
    name="Horse",
    rideable=True,
    bestial=True,
    size=2,
    toughness=35,
    speed=6,
    wounds=Wounds(3, 3, 1),
    weapons=(Weapon("Hooves", 6, kind="melee"),),
)
SHADOW_LION = Creature(
    id="shadow-lion",
    name="Shadow lion",
    rideable=True,
    bestial=True,
    bolts="towards",
    size=3,
    toughness=45,
    speed=5,
    wounds=Wounds(3, 3, 1),
    skills=Skills(melee=55, resistance=55),
    weapons=(
        Weapon("Bite", 9, kind="melee"),
        Weapon("Claws", 7, kind="melee"),
        Weapon("Fire spell", 8, 20, kind="spell"),
    ),
)
MOUNTS = (HORSE, SHADOW_LION)

PERSON = Creature(id="person", name="Person", weapons=(PISTOL,))
PILLAR = Thing(id="pillar", name="Pillar", size=4, toughness=80)
CRATES = Thing(id="crates", name="Crates", size=2, toughness=10)
SCENERY = (PILLAR, CRATES)


def person(name: str, side: Side, initiative: int, skill: int = 45, **more: Any) -> Creature:
    """Someone with a pistol, who drives, rides and shoots at `skill`. The quarry are players."""
    skills = Skills(operate=skill, mounted=skill, ballistic=skill, melee=skill)
    usual = replace(PERSON, name=name, side=side, initiative=initiative, skills=skills)
    id = name.lower().replace(" ", "-")
    return customized(usual, **{"id": id, "player": usual.side == "quarry"} | more)


def getaway(
    quarry_skill: int = 45,
    pursuer_skill: int = 45,
    quarry_speed: int = HATCHBACK.speed,
    pursuer_speed: int = PATROL_CAR.speed,
    gap: int = 10,
) -> Encounter:
    """Two cars and two drivers on an empty road, heading east. The quarry goes first."""
    ahead = Point(Point(gap).x + (HATCHBACK.size + PATROL_CAR.size) / 2, 0)
    return Encounter(
        vehicles=(
            replace(HATCHBACK, side="quarry", at=ahead, facing=90, speed=quarry_speed),
            replace(PATROL_CAR, side="pursuer", facing=90, speed=pursuer_speed),
        ),
        creatures=(
            person("Mika", "quarry", 12, quarry_skill, aboard=HATCHBACK.id),
            person("Officer", "pursuer", 8, pursuer_skill, aboard=PATROL_CAR.id),
        ),
    )


def car_park() -> Encounter:
    """A van among pillars, chased by a motorcycle and a gun truck whose stats are hidden."""
    return Encounter(
        vehicles=(
            replace(VAN, side="quarry", facing=90),
            replace(GUN_TRUCK, side="pursuer", at=Point(-16, -6), facing=90, hidden=True),
            replace(MOTORCYCLE, side="pursuer", at=Point(-12, 9), facing=90),
        ),
        creatures=(
            person("Mika", "quarry", 14, 55, aboard=VAN.id),
            person("Jun", "quarry", 11, 50, aboard=VAN.id, seat=1),
            person("Biker", "pursuer", 9, aboard=MOTORCYCLE.id, skills=Skills(45, ballistic=55)),
            person("Trucker", "pursuer", 7, aboard=GUN_TRUCK.id),
            person("Gunner", "pursuer", 6, aboard=GUN_TRUCK.id, seat=1),
        ),
        scenery=(
            replace(PILLAR, at=Point(13, -7)),
            replace(PILLAR, id="north-pillar", name="North pillar", at=Point(12, 14)),
            replace(CRATES, at=Point(2, -12)),
        ),
    )


def wild_ride() -> Encounter:
    """A rider on a Shadow lion, chased by a hunter on a horse."""
    return Encounter(
        creatures=(
            person("Jun", "quarry", 12, 50, aboard=SHADOW_LION.id, weapons=(SWORD, PISTOL)),
            replace(SHADOW_LION, side="quarry", facing=90),
            person("Hunter", "pursuer", 8, 62, aboard=HORSE.id, weapons=(RIFLE,)),
            replace(HORSE, side="pursuer", at=Point(-11, 3), facing=90),
        ),
        scenery=(replace(PILLAR, id="old-gate", name="Old gate", at=Point(12, 9)),),
    )


def _tuned(start: Encounter, speed: int, lead: int) -> Encounter:
    """The quarry gets a faster ride, and needs less of a lead, so that either side can win."""
    quarry, *others = start.vehicles
    vehicles = (replace(quarry, speed=speed), *others)
    return replace(start, vehicles=vehicles, settings=Settings(escape_gap=lead))


SCENARIOS = {
    "Car park": _tuned(car_park(), 8, 26),
    "Getaway": _tuned(getaway(pursuer_skill=65), 9, 40),
    "Wild ride": wild_ride(),
}
