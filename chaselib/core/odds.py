"""Exact odds: integer weights inside, fractions outside."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from math import lcm
from operator import add
from typing import Any, Generic, TypeVar

from chaselib.core.text.tables import Chance, Row, Tabular, chance_rows

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
V = TypeVar("V", bound=Hashable)


class Distribution(Mapping[T, Fraction], Tabular, Generic[T]):
    """A read-only mapping from each outcome to its exact chance. An impossible one has 0."""

    __slots__ = ("_weights", "total")

    def __init__(self, weights: Iterable[tuple[T, int]]) -> None:
        """Weights given for the same outcome add up. Numbers are kept in rising order."""
        merged: dict[T, int] = {}
        for outcome, weight in weights:
            merged[outcome] = merged.get(outcome, 0) + weight
        numeric = all(type(outcome) is int for outcome in merged)
        self._weights = dict(sorted(merged.items())) if numeric else merged
        self.total = sum(merged.values())

    def __getitem__(self, outcome: T) -> Fraction:
        return Chance(self._weights.get(outcome, 0), self.total)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def get(self, outcome: T, default: Any = None) -> Any:
        return self[outcome] if outcome in self._weights else default

    def __iter__(self) -> Iterator[T]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{outcome!r}: {chance}" for outcome, chance in self.items()) + "}"

    def rows(self) -> list[Row]:
        return chance_rows(self)

    def weights(self) -> Iterable[tuple[T, int]]:
        """Each outcome with its share of `total`."""
        return self._weights.items()

    def chance(self, test: Callable[[T], bool]) -> Fraction:
        return Chance(sum(w for outcome, w in self.weights() if test(outcome)), self.total)

    def at_least(self: Distribution[int], lowest: int) -> Fraction:
        return self.chance(lambda outcome: outcome >= lowest)

    def mean(self: Distribution[int]) -> Fraction:
        return Fraction(sum(outcome * w for outcome, w in self.weights()), self.total)

    def map(self, change: Callable[[T], U]) -> Distribution[U]:
        return Distribution((change(outcome), w) for outcome, w in self.weights())

    def combine(self, other: Distribution[U], join: Callable[[T, U], V]) -> Distribution[V]:
        """The odds of `join(mine, theirs)` for two independent rolls."""
        return Distribution(
            (join(mine, theirs), w * v)
            for mine, w in self.weights()
            for theirs, v in other.weights()
        )

    def summed(self: Distribution[int], count: int) -> Distribution[int]:
        """The total of `count` such rolls."""
        return reduce(lambda total, _: total.combine(self, add), range(count), certain(0))

    def then(self, follow: Callable[[T], Distribution[U]]) -> Distribution[U]:
        """The odds after a second roll that depends on this one."""
        branches = [(follow(outcome), w) for outcome, w in self.weights()]
        common = lcm(*(branch.total for branch, _ in branches))
        return Distribution(
            (outcome, w * v * (common // branch.total))
            for branch, w in branches
            for outcome, v in branch.weights()
        )


def certain(outcome: T) -> Distribution[T]:
    return Distribution([(outcome, 1)])


@lru_cache(maxsize=256)
def dice_total(count: int, sides: int) -> Distribution[int]:
    """The sum of `count` dice."""
    return Distribution((face, 1) for face in range(1, sides + 1)).summed(count)
