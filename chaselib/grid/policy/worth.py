"""What a blow, a volley or a leap comes to, from the rules' exact odds."""

from collections.abc import Iterable
from functools import lru_cache
from math import log, prod
from typing import NamedTuple

from chaselib.core.odds import dice_total
from chaselib.grid import odds
from chaselib.grid.data import PASSENGER_TASKS, Speed, Task, action_points
from chaselib.grid.policy.weights import Weights
from chaselib.grid.rules.checks import against_boarders, athletics, outrolls, piloting
from chaselib.grid.rules.crew import mounted_weapon
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Seat, Vehicle

_HIJACKS = 3
"""The tries that a boarder can expect to get."""


class Blow(NamedTuple):
    """The chance that damage empties a track, and what is left of it on average if not."""

    out: float
    left: float


@lru_cache(maxsize=4096)
def blow(dice: int, sides: int, left: int) -> Blow:
    damage = dice_total(dice, sides)
    survived = [(left - amount, weight) for amount, weight in damage.weights() if amount < left]
    weight = sum(weight for _, weight in survived)
    mean = sum(rest * weight for rest, weight in survived) / weight if weight else 0
    return Blow(1 - weight / damage.total, mean)


@lru_cache(maxsize=4096)
def harm(dice: int, sides: int, left: int) -> float:
    """From 0 to 1. Wearing a track down counts for half, and emptying it for the other half."""
    out, rest = blow(dice, sides, left)
    return out + (1 - out) * (1 - rest / max(1, left)) / 2


@lru_cache(maxsize=256)
def passes(short_by: int) -> float:
    """The chance of a check whose bonus is this far below its DC."""
    return float(odds.check(0, short_by))


@lru_cache(maxsize=256)
def _outrolls(edge: int) -> float:
    return float(outrolls(edge))


def volley(
    state: Encounter, person: Person, speed: Speed, target: Vehicle, apart: float, less: int = 0
) -> float:
    """Someone's mean damage in a round, from their seat at this Speed, leaving out cover."""
    settings, ap = state.settings, action_points(person.agility)
    if speed is not Speed.STOPPED:
        if person.seat is Seat.PASSENGER and Task.FIRE not in PASSENGER_TASKS[speed]:
            return 0
        if person.seat is Seat.DRIVER:
            if not person.perk:
                return 0
            ap = max(0, ap - settings.driver_ap)
    gun = mounted_weapon(state, person)
    dice, reach = (gun.dice, gun.range) if gun else (person.weapon_dice, person.weapon_range)
    less += settings.range_penalty * int(max(0, apart - 1) // reach) - settings.speed_term(speed)
    chance = passes(target.evasion + settings.evasion.at(target.speed) + 1 - person.attack + less)
    shots = ap // settings.action_ap if settings.action_ap else bool(ap)
    return shots * chance * dice * (settings.damage_die + 1) / 2


def seizure(
    state: Encounter, person: Person, target: Vehicle, speed: Speed, weights: Weights
) -> float:
    """Someone's chance to Latch On and then to Hijack, which takes the same roll."""
    chance = passes(state.settings.latch_dc.at(speed) - athletics(person).total)
    if driver := state.driver(target):
        skill = piloting(driver, target, state.settings)
        resistance = against_boarders(skill, speed, state.settings)
        chance = _outrolls(athletics(person).total - resistance.total)
    return chance * weights.holds_on * (1 - (1 - chance) ** _HIJACKS)


def life_of(hull: float, condition: float) -> float:
    """A collision costs about half as much Condition as Hull."""
    return min(hull, 2 * condition)


def stops(damage: float, life: float, leaps: Iterable[float]) -> float:
    """The chance that this much damage on average, or one of these boarders, ends the chase."""
    wrecks = damage**4 / (damage**4 + life**4)
    return 1 - (1 - wrecks) * prod(1 - each for each in leaps)


def log_odds(chance: float) -> float:
    return log((chance + 0.01) / (1.01 - chance))
