"""The d100 test, read as Degrees: above zero for success, below for failure."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from chaselib.core.dice import Dice, Faces
from chaselib.core.dice.terms import Sum
from chaselib.core.errors import InputError
from chaselib.core.odds import Distribution
from chaselib.persona.settings import SHEET, Settings

D100 = range(1, 101)


@dataclass(frozen=True)
class Percentile(Dice):
    """A d100 against a target. A table that reads tests another way types the Degrees."""

    target: int
    step: int
    result_name: ClassVar[str] = "Degrees"

    @classmethod
    def against(cls, target: Sum, settings: Settings) -> Percentile:
        return cls((100,), target.total, settings.degree_step)

    def score(self, faces: Faces) -> int:
        margin = self.target - faces[0]
        degrees = 1 + abs(margin) // self.step
        return degrees if margin >= 0 else -degrees

    def results(self) -> range:
        # The table may count Degrees its own way, so either end gets the whole die's leeway.
        reach = 1 + len(D100) // self.step
        return range(min(-reach, self.score((D100[-1],))), max(reach, self.score((D100[0],))) + 1)

    def check_result(self, result: int) -> int:
        if result == 0:
            raise InputError("A test has at least one Degree: 1 or more passes, −1 or less fails.")
        return super().check_result(result)

    def odds(self) -> Distribution[int]:
        return Distribution((self.score((face,)), 1) for face in D100)


def target(skill: str, score: int, settings: Settings, *advantages: tuple[str, int]) -> Sum:
    """A skill with its named Advantages. A negative count is that many Disadvantages."""
    worth = settings.advantage
    return Sum(((skill, score), *[(name, n * worth) for name, n in advantages if n * worth]))


def avoids(degrees: int, against: int, settings: Settings) -> bool:
    """Whether an evasion with `degrees` escapes a hit that has `against` Degrees of Success."""
    needed = {"any-pass": 1, "as-many-degrees": against, "more-degrees": against + 1}
    return degrees >= max(1, needed[settings.evasion])


def spins_out(degrees: int, settings: Settings = SHEET) -> bool:
    return degrees <= -settings.spin_out


def in_words(degrees: int) -> str:
    unit = "Degree" if abs(degrees) == 1 else "Degrees"
    return f"{abs(degrees)} {unit} of {'Success' if degrees > 0 else 'Failure'}"
