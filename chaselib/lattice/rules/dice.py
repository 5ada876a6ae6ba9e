"""Pools of d6 with a Wild Die: how they are read, and their exact odds."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate, islice, pairwise
from math import comb
from operator import attrgetter, mul
from typing import ClassVar, Literal, TypeAlias

from chaselib.core.dice import Dice, Faces, Roll
from chaselib.core.dice.terms import Sum
from chaselib.core.errors import whole_number
from chaselib.core.odds import Distribution
from chaselib.core.records.checks import Keyed, one_of_kind
from chaselib.lattice.data.conditions import BY_HOUSE_RULE
from chaselib.lattice.data.words import Word
from chaselib.lattice.settings import DEFAULTS, Settings

MAX_POOL = 60
FACES = range(1, 7)


class Edge(Word):
    NONE = "none"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


_FACES_OFF: dict[str, int] = {Edge.NONE: 0, Edge.ADVANTAGE: -1, Edge.DISADVANTAGE: 1}

Wilds: TypeAlias = tuple[int, int]
"""What a Wild 1 and a Wild 6 are worth."""

_WILDS = DEFAULTS.dice_rules[-1]
_RESULT = attrgetter("result")


def die_worth(face: int, hits_on: int, *, wild: bool, wilds: Wilds = _WILDS) -> int:
    if wild and face in (1, 6):
        return wilds[face == 6]
    return int(face >= hits_on)


def critical(*, passed: bool, wild_face: int) -> Literal["success", "failure"] | None:
    """The optional rule: a pass with a Wild 6, or a failure with a Wild 1."""
    if passed:
        return "success" if wild_face == 6 else None
    return "failure" if wild_face == 1 else None


@dataclass(frozen=True)
class SuccessDice(Dice):
    """Dice read as successes. The first is the Wild Die."""

    hits_on: int = DEFAULTS.success_on
    wilds: Wilds = _WILDS
    result_name: ClassVar[str] = "successes"
    wild: ClassVar[bool] = True

    def die(self, face: int, *, wild: bool) -> int:
        return die_worth(face, self.hits_on, wild=wild, wilds=self.wilds)

    @cached_property
    def _worths(self) -> list[dict[int, int]]:
        return [{face: self.die(face, wild=wild) for face in FACES} for wild in (True, False)]

    def scored(self, faces: Faces) -> tuple[int, tuple[int, ...]]:
        wild, plain = self._worths
        worths = [*map(plain.__getitem__, faces)]
        worths[0] = wild[faces[0]]
        return max(0, sum(worths)), tuple(worths)

    def score(self, faces: Faces) -> int:
        return self.scored(faces)[0]

    def worth(self, faces: Faces) -> tuple[int, ...]:
        return self.scored(faces)[1]

    def results(self) -> range:
        others = len(self.sides) - 1 if self.hits_on in FACES else 0
        return range(others + self.wilds[1] + 1)

    def odds(self) -> Distribution[int]:
        return _odds((len(self.sides), self.hits_on, self.wilds, False))


@dataclass(frozen=True)
class Pool(Keyed):
    """A pool ready to roll. With `twice` it is rolled two times and the worse result stands."""

    terms: Sum
    edge: Edge = Edge.NONE
    hits_on: int = DEFAULTS.success_on
    twice: bool = False
    note: str = ""
    wilds: Wilds = _WILDS
    bent: tuple[str, ...] = ()
    """The keys of the house rules that went into it."""

    @cached_property
    def size(self) -> int:
        return self.terms.total

    @cached_property
    def dice(self) -> SuccessDice:
        return SuccessDice((6,) * self.size, self.hits_on, self.wilds)

    @cached_property
    def rulings(self) -> tuple[str, ...]:
        """The assumptions that rolling it leans on."""
        hampered = ("disadvantage",) if self.edge is Edge.DISADVANTAGE else ()
        return (*hampered, "floors") if self.terms.unclamped < 1 else hampered

    @cached_property
    def _shape(self) -> _Shape:
        return self.size, self.hits_on, self.wilds, self.twice

    def house_rules(self, faces: Faces, settings: Settings) -> list[str]:
        """Those of `bent` that changed a roll or, if its faces are unknown, may have."""
        dice = self.dice
        usual = {
            "house-dice": replace(
                dice, hits_on=self.hits_on - settings.success_on + DEFAULTS.success_on
            ),
            "house-wild-die": replace(dice, wilds=_WILDS),
        }
        same = [key for key in usual if faces and usual[key].score(faces) == dice.score(faces)]
        return [key for key in self.bent if key not in same]

    def standing(self, rolls: Iterable[Roll]) -> Roll:
        """The roll that counts. It takes one from `rolls`, or two if it is rolled `twice`."""
        return min(islice(rolls, 1 + self.twice), key=_RESULT)

    def __str__(self) -> str:
        return f"{self.terms}{self.note}"

    def odds(self) -> Distribution[int]:
        return _odds(self._shape)

    def chance(self, threshold: int) -> Fraction:
        return _chance(self._shape, threshold)

    def odds_with_wild(self) -> Distribution[tuple[int, int]]:
        """The odds of each pair of successes and Wild Die face."""
        once = Distribution(_with_wild(self.size, self.hits_on, self.wilds))
        if not self.twice:
            return once
        return once.combine(once, lambda first, second: second if second[0] < first[0] else first)

    def against(self, pursuer: Pool, settings: Settings = DEFAULTS) -> Distribution[int]:
        """Steps toward Separated, with this pool as the quarry's."""
        return _against(self._shape, pursuer._shape, settings.two_step_margin)


def make_pool(
    terms: list[tuple[str, int]],
    settings: Settings,
    advantages: tuple[str, ...] = (),
    disadvantages: tuple[str, ...] = (),
) -> Pool:
    """A pool from named terms and the names of whatever helps or hampers it."""
    return _pool(tuple(terms), advantages, disadvantages, settings.dice_rules)


@lru_cache(maxsize=1024)
def _pool(
    terms: tuple[tuple[str, int], ...],
    advantages: tuple[str, ...],
    disadvantages: tuple[str, ...],
    rules: tuple[str, int, int, Wilds],
) -> Pool:
    disadvantage, dice_lost, success_on, wilds = rules
    edge, note = Edge.NONE, ""
    if advantages and disadvantages:
        note = f" ({advantages[0]} cancels {disadvantages[0]})"
    elif advantages or disadvantages:
        edge = Edge.ADVANTAGE if advantages else Edge.DISADVANTAGE
        sources = ", ".join(name for name in advantages + disadvantages if name)
        note = f" at {edge.label}" + (f" ({sources})" if sources else "")
    reading = disadvantage if edge is Edge.DISADVANTAGE else None
    if reading == "lose-dice":
        terms = (*terms, ("Disadvantage", -dice_lost))
    hits_on = success_on + _FACES_OFF[edge if reading in (None, "only-sixes") else Edge.NONE]
    total = Sum(tuple([term for term in terms if term[1]]), "D", 1, MAX_POOL)
    house = {
        "house-dice": success_on != DEFAULTS.success_on,
        "house-wild-die": wilds != _WILDS,
        "house-penalties": any(name.endswith(BY_HOUSE_RULE) for name, _ in terms),
    }
    bent = tuple(key for key in house if house[key])
    return Pool(total, edge, hits_on, reading == "roll-twice", note, wilds, bent)


def pool(size: int, edge: str = "none", settings: Settings = DEFAULTS) -> Pool:
    """A pool from a bare number of dice."""
    one_of_kind("The settings", Settings, settings)
    size = whole_number("A pool's number of dice", size, 1, MAX_POOL)
    terms, chosen = [("Pool", size)], Edge(edge)
    helped, hampered = (
        ("",) if chosen is each else () for each in (Edge.ADVANTAGE, Edge.DISADVANTAGE)
    )
    return make_pool(terms, settings, helped, hampered)


def successes(size: int, edge: str = "none", *, settings: Settings = DEFAULTS) -> Distribution[int]:
    """The exact chance of each number of successes.

    >>> successes(6).at_least(2)
    Fraction(449, 729)
    """
    return pool(size, edge, settings).odds()


def move_odds(
    quarry: int,
    pursuer: int,
    quarry_edge: str = "none",
    pursuer_edge: str = "none",
    *,
    settings: Settings = DEFAULTS,
) -> Distribution[int]:
    """The exact chance of each shift toward Separated, -2 to 2, when both drivers roll.

    >>> round(float(move_odds(7, 10)[1]), 6)
    0.195701
    """
    shapes = _bare(quarry, quarry_edge, settings), _bare(pursuer, pursuer_edge, settings)
    return _contest(*shapes, settings.two_step_margin)


_Shape: TypeAlias = tuple[int, int, Wilds, bool]
"""All that a pool's odds depend on: its size, `hits_on`, `wilds` and `twice`."""


def _bare(size: int, edge: str, settings: Settings) -> _Shape:
    # Sliders and heat maps ask thousands of times, so clean input skips building a Pool.
    clean = type(size) is int and 0 < size <= MAX_POOL and type(edge) is str and edge in _FACES_OFF
    if clean and settings is DEFAULTS:
        return size, settings.success_on + _FACES_OFF[edge], _WILDS, False
    return pool(size, edge, settings)._shape


def _with_wild(size: int, hits_on: int, wilds: Wilds) -> list[tuple[tuple[int, int], int]]:
    others, hits = size - 1, 7 - hits_on
    plain = [comb(others, n) * hits**n * (6 - hits) ** (others - n) for n in range(size)]
    worths = [(face, die_worth(face, hits_on, wild=True, wilds=wilds)) for face in FACES]
    return [
        ((max(0, n + worth), face), weight)
        for face, worth in worths
        for n, weight in enumerate(plain)
        if weight
    ]


@cache
def _weights(shape: _Shape) -> tuple[int, ...]:
    """The weight of each number of successes."""
    size, hits_on, wilds, twice = shape
    weights = [0] * (size + wilds[1])
    for (count, _), weight in _with_wild(size, hits_on, wilds):
        weights[count] += weight
    if twice:
        at_least = [sum(weights[count:]) for count in range(len(weights) + 1)]
        weights = [more**2 - fewer**2 for more, fewer in pairwise(at_least)]
    return tuple(weights)


def _odds(shape: _Shape) -> Distribution[int]:
    return Distribution((count, w) for count, w in enumerate(_weights(shape)) if w)


@lru_cache(maxsize=1024)
def _chance(shape: _Shape, threshold: int) -> Fraction:
    weights = _weights(shape)
    return Fraction(sum(weights[max(0, threshold) :]), sum(weights))


@lru_cache(maxsize=1024)
def _beaten_by(shape: _Shape, margin: int) -> tuple[int, list[tuple[int, ...]]]:
    """A pool's total weight, and that of its rolls which each count beats by at least so much.

    The four lists are for losing narrowly, a tie, a win, and a win by `margin`.
    """
    total = sum(_weights(shape))
    at_most = (0,) * margin + tuple(accumulate(_weights(shape))) + (total,) * 2 * MAX_POOL
    return total, [at_most[margin - by :] for by in (1 - margin, 0, 1, margin)]


def _contest(quarry: _Shape, pursuer: _Shape, margin: int) -> Distribution[int]:
    weights = _weights(quarry)
    total, (loses_narrowly, ties, wins, wins_well) = _beaten_by(pursuer, margin)
    from_minus_one = sum(map(mul, weights, loses_narrowly))
    from_zero = sum(map(mul, weights, ties))
    from_one = sum(map(mul, weights, wins))
    two = sum(map(mul, weights, wins_well))
    return Distribution(
        (
            (-2, sum(weights) * total - from_minus_one),
            (-1, from_minus_one - from_zero),
            (0, from_zero - from_one),
            (1, from_one - two),
            (2, two),
        )
    )


_against = lru_cache(maxsize=1024)(_contest)
