"""Whole chases in which both drivers only ever roll, counted exactly."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import gcd, isclose, lcm
from numbers import Real
from operator import mul
from typing import TypeAlias

from chaselib.core.dice import ScriptedDice
from chaselib.core.errors import InputError, whole_number
from chaselib.core.odds import Distribution
from chaselib.core.records.checks import one_of_kind
from chaselib.core.text.tables import Chance, Row, Tabular, summary
from chaselib.lattice.actions import EndTurn
from chaselib.lattice.data.builds import GHOST, STANDARD
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.engine import apply
from chaselib.lattice.odds.forecast import move_outcome
from chaselib.lattice.rules.dice import move_odds
from chaselib.lattice.settings import DEFAULTS, Settings
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import new_vehicle

MAX_TURNS = 200
MAX_STEPS = 20
Steps: TypeAlias = Mapping[int, Fraction | float]
_ESCAPED = len(TRACK)
"""The place after the Track's own, in a list of weights."""


@dataclass(frozen=True)
class ChaseOdds(Tabular):
    """`positions[n]` is where the chase stands after `n` Turns, with None for escaped.

    `length` is the Turn in which the quarry escapes, with None for still running.
    """

    positions: tuple[Distribution[Position | None], ...]
    length: Distribution[int | None]

    @property
    def escapes(self) -> tuple[Fraction, ...]:
        """The chance of escape within 0 Turns, 1 Turn, and so on."""
        return tuple(after[None] for after in self.positions)

    def rows(self) -> list[Row]:
        """One for each Turn, with the chance of each position and of having escaped."""
        return [
            {"turn": turn} | {str(place or "escaped"): float(each) for place, each in after.items()}
            for turn, after in enumerate(self.positions)
        ]

    def __repr__(self) -> str:
        return str(summary(self))


def escape_odds(
    quarry: int | None = None,
    pursuer: int | None = None,
    start: str = "far",
    turns: int = 10,
    suppressed: bool = False,
    *,
    quarry_edge: str = "none",
    pursuer_edge: str = "none",
    settings: Settings = DEFAULTS,
    steps: Steps | None = None,
) -> Chance:
    """The exact chance of escape within `turns`, when these two pools roll every Turn.

    `suppressed` is automatic escape at Separated. In place of the pools, `steps` may give the
    chance of each shift toward Separated in a Move Phase.

    >>> round(float(escape_odds(7, 10, start="near", turns=10)), 6)
    0.049077
    >>> escape_odds(steps={3: 0.5, -1: 0.5}, start="near", turns=2)
    Fraction(1, 4)
    """
    shifts = _steps((quarry, pursuer), (quarry_edge, pursuer_edge), steps, settings)
    return escape_by_steps(shifts, start, turns, suppressed, settings)


def chase_odds(
    quarry: int | None = None,
    pursuer: int | None = None,
    start: str = "far",
    turns: int = 10,
    suppressed: bool = False,
    *,
    quarry_edge: str = "none",
    pursuer_edge: str = "none",
    settings: Settings = DEFAULTS,
    steps: Steps | None = None,
) -> ChaseOdds:
    """The chase of `escape_odds` in full: its position Turn by Turn, and its length.

    >>> round(float(chase_odds(7, 7, start="far").length[2]), 4)
    0.0459
    """
    shifts = _steps((quarry, pursuer), (quarry_edge, pursuer_edge), steps, settings)
    return odds_of_steps(shifts, start, turns, suppressed, settings)


def _steps(
    pools: tuple[int | None, int | None],
    edges: tuple[str, str],
    steps: Steps | None,
    settings: Settings,
) -> Distribution[int]:
    one_of_kind("The settings", Settings, settings)
    quarry, pursuer = pools
    if steps is None and quarry is not None and pursuer is not None:
        return move_odds(quarry, pursuer, *edges, settings=settings)
    if steps is None or pools != (None, None) or edges != ("none", "none"):
        raise InputError("Give the two pools' numbers of dice, or else steps= alone.")
    wanted = "steps must give chances that add up to 1, such as {-1: 0.25, 0: 0.25, 1: 0.5}"
    chances = steps.values() if isinstance(steps, Mapping) else ()
    sound = all(isinstance(each, Real) and 0 <= float(each) <= 1 for each in chances)
    if not (sound and isclose(sum(chances), 1)):
        raise InputError(f"{wanted}, not {steps!r:.60}.")
    exact = [Fraction(str(c)) if isinstance(c, float) else Fraction(c) for c in chances]
    common = lcm(*(chance.denominator for chance in exact))
    shifts = (whole_number("A number of steps", shift, -MAX_STEPS, MAX_STEPS) for shift in steps)
    return Distribution(zip(shifts, (int(chance * common) for chance in exact), strict=True))


def escape_by_steps(
    steps: Distribution[int], start: str, turns: int, suppressed: bool, settings: Settings
) -> Chance:
    final = _walk(steps, start, turns, suppressed, settings)[-1]
    return Chance(final[_ESCAPED], sum(final))


def odds_of_steps(
    steps: Distribution[int], start: str, turns: int, suppressed: bool, settings: Settings
) -> ChaseOdds:
    """A chase whose every Move Phase shifts the Track by `steps`."""
    walk = _walk(steps, start, turns, suppressed, settings)
    places: tuple[Position | None, ...] = (*TRACK, None)
    total = sum(walk[-1])
    gone = [weights[_ESCAPED] * (total // sum(weights)) for weights in walk]
    lengths: list[tuple[int | None, int]] = [
        (turn, gone[turn] - gone[turn - 1]) for turn in range(1, len(walk))
    ]
    return ChaseOdds(
        tuple(Distribution(zip(places, weights, strict=True)) for weights in walk),
        Distribution([*lengths, (None, total - gone[-1])]),
    )


def _walk(
    steps: Distribution[int], start: str, turns: int, suppressed: bool, settings: Settings
) -> list[list[int]]:
    """The weight of each place, after each number of Turns."""
    whole_number("The number of Turns", turns, 0, MAX_TURNS)
    if suppressed not in (True, False):
        raise InputError(f"suppressed must be True or False, not {suppressed!r:.40}.")
    places = range(_ESCAPED + 1)
    common = gcd(*(weight for _, weight in steps.weights()))
    arrivals = [[0 for _ in places] for _ in places]
    arrivals[_ESCAPED][_ESCAPED] = steps.total // common
    for shift, weight in steps.weights():
        for origin, end in enumerate(_routes(shift, suppressed, settings)):
            arrivals[end][origin] += weight // common
    weights = [0 for _ in places]
    weights[Position(start).gap] = 1
    walk = [weights]
    for _ in range(turns):
        weights = [sum(map(mul, row, weights)) for row in arrivals]
        walk.append(weights)
    return walk


@lru_cache(maxsize=512)
def _routes(shift: int, suppressed: bool, settings: Settings) -> list[int]:
    """Where a shift leads from each position, by the end of the Turn. The engine is asked."""
    crew = (Person("driver", "Driver"),)
    quarry = new_vehicle("quarry", GHOST if suppressed else STANDARD, Side.QUARRY, crew)
    pursuer = new_vehicle("pursuer", STANDARD, Side.PURSUER, crew)
    chase = Chase((quarry, pursuer), settings=replace(settings, turn_limit=None))

    def play(start: Position, steps: int) -> int:
        end = move_outcome(replace(chase, position=start), steps)
        if end is None:
            return _ESCAPED
        closing = replace(chase, position=end, phase=Phase.ACTION)
        return _ESCAPED if apply(closing, EndTurn(), ScriptedDice()).state.ending else end.gap

    return [play(start, shift) for start in TRACK]
