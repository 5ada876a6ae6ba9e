"""The d20 test, damage dice, and what goes into each."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import ClassVar

from chaselib.core.dice import Dice, Faces, Request
from chaselib.core.dice.terms import Sum
from chaselib.core.odds import Distribution, dice_total
from chaselib.grid.data import Speed, modifier
from chaselib.grid.settings import Settings
from chaselib.grid.state.pieces import Person, Vehicle

D20 = dice_total(1, 20)
_reaches = lru_cache(maxsize=256)(D20.at_least)
WEAR = "wear"
"""The name of the assumed Handling penalty, as a term and as a ruling."""


@dataclass(frozen=True)
class TestDie(Dice):
    """A d20 and its bonus."""

    bonus: int = 0

    def score(self, faces: Faces) -> int:
        return faces[0] + self.bonus

    def results(self) -> range:
        return range(1 + self.bonus, self.sides[0] + 1 + self.bonus)


@dataclass(frozen=True)
class DamageDice(Dice):
    """The dice are assumed, so any amount may be typed in their place."""

    result_name: ClassVar[str] = "amount"

    def results(self) -> range:
        return range(1000)


@lru_cache(maxsize=1024)
def d20(who: str, why: str, bonus: Sum) -> Request:
    return Request(who, why, TestDie((20,), bonus.total), describe(bonus))


def describe(bonus: Sum) -> str:
    """`d20 + AGI 1 + Pilot 3`"""
    return "d20" + "".join(f" {'−' if n < 0 else '+'} {name} {abs(n)}" for name, n in bonus.terms)


@dataclass(frozen=True)
class Check:
    """A d20 and a bonus that must meet or beat a DC."""

    who: str
    why: str
    bonus: Sum
    dc: int
    verbs: ClassVar[tuple[str, str]] = ("fails", "passes")

    @property
    def chance(self) -> Fraction:
        return _reaches(self.dc - self.bonus.total)

    @property
    def target(self) -> str:
        return f"DC {self.dc}"

    def __str__(self) -> str:
        return f"{describe(self.bonus)} against {self.target}"


class _Shot(Check):
    verbs = ("misses", "hits")

    @property
    def target(self) -> str:
        return f"Evasion {self.dc - 1}"


def shot(who: str, bonus: Sum, evasion: int) -> Check:
    """An attack must exceed Evasion, where any other test need only meet its DC."""
    return _Shot(who, "Attack", bonus, evasion + 1)


@dataclass(frozen=True)
class Contest:
    """An opposed test that the challenger must win outright."""

    who: str
    why: str
    bonus: Sum
    rival: str
    rival_bonus: Sum
    verbs: ClassVar[tuple[str, str]] = Check.verbs

    @property
    def chance(self) -> Fraction:
        return outrolls(self.bonus.total - self.rival_bonus.total)

    def __str__(self) -> str:
        return f"{describe(self.bonus)} against {describe(self.rival_bonus)}"


@lru_cache(maxsize=256)
def margins(edge: int) -> Distribution[int]:
    """By how much one d20 beats another, given the difference between their bonuses."""
    return D20.combine(D20, lambda mine, theirs: mine + edge - theirs)


@lru_cache(maxsize=256)
def outrolls(edge: int) -> Fraction:
    return margins(edge).at_least(1)


@lru_cache(maxsize=1024)
def athletics(person: Person) -> Sum:
    return Sum().plus("AGI", modifier(person.agility)).plus("Athletics", person.athletics)


@lru_cache(maxsize=1024)
def pilot_bonus(agility: int, pilot: int, handling: int) -> Sum:
    return Sum().plus("AGI", modifier(agility)).plus("Pilot", pilot).plus("Handling", handling)


def piloting(driver: Person, vehicle: Vehicle, settings: Settings) -> Sum:
    wear = -settings.worn_penalty if vehicle.condition_within(settings.worn_at) else 0
    return pilot_bonus(driver.agility, driver.pilot, vehicle.handling).plus(WEAR, wear)


@lru_cache(maxsize=1024)
def on_the_move(name: str, bonus: int, speed: Speed, settings: Settings) -> Sum:
    """A bonus for anything but driving, with the penalty for the vehicle's Speed."""
    return Sum().plus(name, bonus).plus("Speed", settings.speed_term(speed))


def against_boarders(bonus: Sum, speed: Speed, settings: Settings) -> Sum:
    return bonus.plus("Speed", settings.boarding_edge.at(speed))


def wear_marks(*bonuses: Sum) -> list[str]:
    """Name the assumed Handling penalty if it went into any of these."""
    return [WEAR] if any(term == WEAR for each in bonuses for term, _ in each.terms) else []


def pilot_check(driver: Person, vehicle: Vehicle, settings: Settings, why: str) -> Check:
    bonus = piloting(driver, vehicle, settings)
    return Check(driver.ref, why, bonus, settings.pilot_dc.at(vehicle.speed))


def braking_dc(unspent: int, settings: Settings) -> int:
    return settings.braking_dc + settings.braking_step * unspent


def braking_check(driver: Person, vehicle: Vehicle, settings: Settings, unspent: int) -> Check:
    bonus = piloting(driver, vehicle, settings)
    return Check(driver.ref, "Emergency Braking", bonus, braking_dc(unspent, settings))
