"""The figures that the game itself gives. Stand-ins for the rest are in `settings`."""

from __future__ import annotations

from chaselib.core.text.words import Word


class Size(Word):
    """How big a vehicle is, from Small to Massive."""

    SMALL = "Small"
    MEDIUM = "Medium"
    LARGE = "Large"
    MASSIVE = "Massive"


class Speed(Word):
    """The four Speed states."""

    STOPPED = "Stopped"
    LOW = "Low"
    MEDIUM = "Medium"
    HIGH = "High"

    def shifted(self, tiers: int) -> Speed:
        return SPEEDS[max(0, min(self.rank + tiers, len(SPEEDS) - 1))]


SPEEDS = tuple(Speed)


class Momentum(Word):
    """How hard a vehicle hits. Not to be confused with Momentum Points, which move it."""

    NONE = "None"
    LOW = "Low"
    MEDIUM = "Medium"
    HIGH = "High"
    CATASTROPHIC = "Catastrophic"
    CATASTROPHIC_PLUS = "Catastrophic+"


class Mass(Word):
    """How hard an object is to shift."""

    LIGHT = "Light"
    MEDIUM = "Medium"
    HEAVY = "Heavy"
    IMMOVABLE = "Immovable"


class Cover(Word):
    NONE = "None"
    HALF = "Half"
    FULL = "Full"


class Task(Word):
    """What a passenger can do."""

    FIRE = "Fire"
    ASSIST = "Assist"
    REPAIR = "Repair"
    MEDICAL_AID = "Medical Aid"
    SPOT = "Spot or Command"


MOVING = (Speed.LOW, Speed.MEDIUM, Speed.HIGH)
SLOW = (Speed.STOPPED, Speed.LOW)
"""The Speeds at which people may step on and off. At the others they must Bail Out."""

DIFFICULTIES = (5, 10, 15, 20, 25)
AVERAGE_ATTRIBUTE = 5
BASE_AP = 8
DRIVER_AP = 4
EMBARK_AP = 4
DISEMBARK_AP = 2
MOUNT_AP = 2
LATCH_AP = 4
BREACH_AP = 4

FOOTPRINTS: dict[Size, tuple[int, int | None]] = {
    Size.SMALL: (1, 2),
    Size.MEDIUM: (2, 4),
    Size.LARGE: (4, 6),
    Size.MASSIVE: (6, None),
}
"""The fewest and the most tiles that a vehicle covers."""

EXAMPLE_POINTS = {Speed.LOW: (3, 6), Speed.MEDIUM: (6, 8), Speed.HIGH: (8, 10)}

_MOMENTUM = {
    Size.SMALL: (Momentum.LOW, Momentum.MEDIUM, Momentum.HIGH),
    Size.MEDIUM: (Momentum.MEDIUM, Momentum.HIGH, Momentum.CATASTROPHIC),
    Size.LARGE: (Momentum.MEDIUM, Momentum.HIGH, Momentum.CATASTROPHIC),
    Size.MASSIVE: (Momentum.HIGH, Momentum.CATASTROPHIC, Momentum.CATASTROPHIC_PLUS),
}

MOMENTUM_NEEDED = {
    Mass.LIGHT: Momentum.LOW,
    Mass.MEDIUM: Momentum.MEDIUM,
    Mass.HEAVY: Momentum.HIGH,
}

TURN_STEP = 45
TURN_STEP_COST = 1
PRICED_TURNS = (45, 90, 180)
TURN_LIMITS: dict[Speed, int | None] = {
    Speed.STOPPED: None,
    Speed.LOW: 180,
    Speed.MEDIUM: 90,
    Speed.HIGH: 45,
}
"""Degrees that a vehicle may turn in one move, left and right added together."""

GUNNER_PENALTIES = {Speed.STOPPED: 0, Speed.LOW: -1, Speed.MEDIUM: -2, Speed.HIGH: -4}
COVER_BONUSES = {Cover.NONE: 0, Cover.HALF: 2, Cover.FULL: 4}

PASSENGER_TASKS: dict[Speed, tuple[Task, ...]] = {
    Speed.STOPPED: tuple(Task),
    Speed.LOW: tuple(Task),
    Speed.MEDIUM: (Task.FIRE, Task.ASSIST),
    Speed.HIGH: (),
}

CREATURE_EFFECTS = {
    Speed.LOW: "damaged and knocked down",
    Speed.MEDIUM: "heavily damaged and thrown aside (forced movement)",
    Speed.HIGH: "severely damaged, perhaps incapacitated",
}


def momentum(size: Size | str, speed: Speed | str) -> Momentum:
    """How hard a vehicle of this Size hits at this Speed.

    >>> str(momentum("large", "medium"))
    'High'
    """
    return (Momentum.NONE, *_MOMENTUM[Size(size)])[Speed(speed).rank]


def can_damage(tier: Momentum, mass: Mass) -> bool:
    """Whether this much Momentum gets to test an object's Integrity."""
    return mass in MOMENTUM_NEEDED and tier.rank >= MOMENTUM_NEEDED[mass].rank


def turn_cost(degrees: int) -> int:
    return degrees // TURN_STEP * TURN_STEP_COST


def is_tight(speed: Speed, degrees: int) -> bool:
    limit = TURN_LIMITS[speed]
    return speed not in SLOW and limit is not None and degrees >= limit


def modifier(attribute: int) -> int:
    return attribute - AVERAGE_ATTRIBUTE


def action_points(agility: int) -> int:
    return BASE_AP + modifier(agility) // 2
