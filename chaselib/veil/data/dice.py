"""Reading Static Veil's dice: Tests, Hits, Bonus Dice and opposed Tests."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from chaselib.core.dice import Dice, Faces
from chaselib.core.dice.terms import Sum

MIN_TARGET = 5
MAX_TARGET = 150
ALWAYS_FAILS_FROM = 96
COMPLICATIONS = (11, 33, 55, 77, 99)
HANDLING_SIDES = {1: 4, 2: 6, 3: 8, 4: 10, 5: 12}
MAX_HANDLING = max(HANDLING_SIDES)


class Reading(NamedTuple):
    """How a Test came out. Readings sort from worst to best, as an opposed Test ranks them."""

    passed: bool
    hits: int

    def __str__(self) -> str:
        return f"passes with {count_hits(self.hits)}" if self.passed else "fails"

    def plus_hot(self, hits: int) -> Reading:
        return Reading(True, self.hits + hits) if self.passed else self


FAILURE = Reading(False, 0)


def count_hits(hits: int) -> str:
    return "1 Hit" if hits == 1 else f"{hits} Hits"


def success_target(name: str, value: int) -> Sum:
    """The first term of a Success Target. The clamp keeps 01 to 05 a pass."""
    return Sum(floor=MIN_TARGET, ceiling=MAX_TARGET).plus(name, value)


@lru_cache(maxsize=4096)
def read_test(roll: int, target: int) -> Reading:
    if roll > target or roll >= ALWAYS_FAILS_FROM:
        return FAILURE
    return Reading(True, target // 10 - roll // 10)


def bonus_hits(face: int) -> int:
    return (face - 1) // 2


def net_hits(attacker: Reading, defender: Reading) -> int | None:
    """The attacker's Net Hits, or None unless the attacker wins. A lone pass can win by 0."""
    return attacker.hits - defender.hits if attacker > defender else None


@dataclass(frozen=True)
class Percentile(Dice):
    sides: tuple[int, ...] = (100,)
    result_name: ClassVar[str] = "roll"


@dataclass(frozen=True)
class HandlingDie(Dice):
    """Its result is its face, so a typed number can mean only one thing."""

    result_name: ClassVar[str] = "face"

    def worth(self, faces: Faces) -> tuple[int, ...]:
        return tuple(map(bonus_hits, faces))


class _CountedDice(Dice):
    """Dice whose result is the sum of what each is worth."""

    def score(self, faces: Faces) -> int:
        return sum(self.worth(faces))

    def results(self) -> range:
        return range(self.score(self.sides) + 1)


class CoverDice(_CountedDice):
    result_name = "Hits"

    def worth(self, faces: Faces) -> tuple[int, ...]:
        return tuple(map(bonus_hits, faces))


@dataclass(frozen=True)
class ImpactDice(_CountedDice):
    """The d6s of a collision. Each that shows `hurts_from` or more adds a point of damage."""

    hurts_from: int

    result_name: ClassVar[str] = "extra damage"

    def worth(self, faces: Faces) -> tuple[int, ...]:
        return tuple(int(face >= self.hurts_from) for face in faces)
