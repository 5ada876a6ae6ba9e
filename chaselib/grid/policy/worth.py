"""What a blow, a volley or a leap comes to, from the rules' exact odds."""

from functools import lru_cache

from chaselib.core.odds import dice_total
from chaselib.grid import odds
from chaselib.grid.data import PASSENGER_TASKS, SPEEDS, Speed, Task, action_points
from chaselib.grid.rules.checks import against_boarders, athletics, outrolls, piloting
from chaselib.grid.rules.crew import damage_dice, extra_ranges, weapon_range
from chaselib.grid.settings import Settings
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle


@lru_cache(maxsize=4096)
def harm(dice: int, sides: int, left: int) -> float:
    """From 0 to 1. Wearing a track down counts for half, and emptying it for the other half."""
    damage = dice_total(dice, sides)
    shares = ((1 if n >= left else n / left / 2) * weight for n, weight in damage.weights())
    return sum(shares) / damage.total


@lru_cache(maxsize=256)
def passes(short_by: int) -> float:
    """The chance of a check whose bonus is this far below its DC."""
    return float(odds.check(0, short_by))


@lru_cache(maxsize=256)
def beats(edge: int) -> float:
    """The chance of winning an opposed test outright, with a bonus that is this much higher."""
    return float(outrolls(edge))


def volleys(state: Encounter, person: Person, target: Vehicle, apart: int) -> tuple[float, ...]:
    """Someone's mean damage in a round, leaving out cover.

    There is a figure for each Speed that they might have, and a last for called shots when Stopped.
    """
    dice, needed = damage_dice(state, person), roll_needed(state, person, target, apart)
    seat = person.seat if person.aboard else None
    return _volleys(seat, person.perk, person.agility, dice, needed, state.settings)


def roll_needed(state: Encounter, person: Person, target: Actor, apart: int) -> int:
    """What the die must show for a hit from a standstill, with nothing in the way."""
    settings, ride = state.settings, target if isinstance(target, Vehicle) else state.ride(target)
    needed = target.evasion + 1 - person.attack
    if ride:
        needed += settings.evasion.at(ride.speed)
        needed += 0 if ride is target else settings.cover_bonus(ride.cover)
    return needed + settings.range_penalty * extra_ranges(apart, weapon_range(state, person))


def health(state: Encounter, side: Side | None) -> int:
    return sum([each.health for each in state.people if each.side is side and each.able])


@lru_cache(maxsize=4096)
def _volleys(
    seat: Seat | None, perk: bool, agility: int, dice: int, needed: int, settings: Settings
) -> tuple[float, ...]:
    def volley(speed: Speed, penalty: int = 0) -> float:
        ap = action_points(agility)
        if seat is Seat.DRIVER and speed is not Speed.STOPPED:
            ap = max(0, ap - settings.driver_ap) if perk else 0
        if seat is Seat.PASSENGER and Task.FIRE not in PASSENGER_TASKS[speed]:
            ap = 0
        shots = ap // settings.action_ap if settings.action_ap else bool(ap)
        hits = passes(needed + penalty - settings.speed_term(speed))
        return shots * hits * dice * (settings.damage_die + 1) / 2

    called = volley(Speed.STOPPED, settings.called_penalty) if seat is Seat.GUNNER else 0
    return *map(volley, SPEEDS), called


def grip(state: Encounter, target: Vehicle, driver: Person | None) -> int:
    """The bonus with which a vehicle resists boarders."""
    if driver is None:
        return 0
    skill = piloting(driver, target, state.settings)
    return against_boarders(skill, target.speed, state.settings).total


@lru_cache(maxsize=1024)
def nimbleness(person: Person) -> int:
    return athletics(person).total
