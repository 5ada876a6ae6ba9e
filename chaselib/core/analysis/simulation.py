"""Whole chases of any game, played through its engine with seeded dice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, Generic, TypeAlias

from chaselib.core.action import Action
from chaselib.core.analysis.pauses import Paused, finished
from chaselib.core.dice import DiceSource, RandomDice
from chaselib.core.endings import Verdict
from chaselib.core.errors import InputError, whole_number
from chaselib.core.events import State
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.gm import prep
from chaselib.core.gm.beats import beats_of
from chaselib.core.text.tables import Row, Tabular

MAX_CHASES = 100_000
MAX_ROUNDS = 200
_Z = 1.959964
_SIMULATED = "Simulated from {:,} chases, not exact. Low and high bound a 95% interval."

Tactics: TypeAlias = Callable[[State], Action]


def interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest when almost all or none of the trials hit."""
    if not trials:
        return 0.0, 1.0
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (centre - reach if hits else 0.0), (centre + reach if hits < trials else 1.0)


@dataclass(frozen=True)
class Estimate(Tabular):
    """How often something happened in some simulated chases."""

    hits: int
    chases: int

    @property
    def share(self) -> float:
        return self.hits / self.chases

    @property
    def interval(self) -> tuple[float, float]:
        """Where the true chance lies, with 95% confidence."""
        return interval(self.hits, self.chases)

    @property
    def margin(self) -> float:
        """How far `interval` reaches from `share`, on its longer side."""
        low, high = self.interval
        return max(self.share - low, high - self.share)

    def rows(self) -> list[Row]:
        low, high = self.interval
        return [{"chases": self.hits, "chance": self.share, "low": low, "high": high}]

    def _caption(self) -> str:
        return _SIMULATED.format(self.chases)


@dataclass(frozen=True)
class Tally(Tabular):
    """`endings` counts chases by winner and kind of ending. An undecided one has no winner.

    `lengths` counts them by the rounds that they lasted, and `rolls` is every roll made.
    Tallies add up with `+`.
    """

    endings: Mapping[tuple[str | None, str], int] = field(default_factory=dict)
    lengths: Mapping[int, int] = field(default_factory=dict)
    rolls: int = 0

    @property
    def chases(self) -> int:
        return sum(self.endings.values())

    @property
    def escaped(self) -> Estimate:
        return self.won_by(QUARRY)

    @property
    def caught(self) -> Estimate:
        return self.won_by(PURSUER)

    @property
    def undecided(self) -> Estimate:
        return self.won_by(None)

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.lengths.items()) / self.chases

    def won_by(self, side: str | None) -> Estimate:
        hits = sum(count for (winner, _), count in self.endings.items() if winner == side)
        return Estimate(hits, self.chases)

    def rows(self) -> list[Row]:
        ends = {"escaped": self.escaped, "caught": self.caught, "undecided": self.undecided}
        return [{"outcome": end} | each.rows()[0] for end, each in ends.items() if each.chases]

    def _caption(self) -> str:
        return _SIMULATED.format(self.chases)

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            dict(Counter(self.endings) + Counter(other.endings)),
            dict(Counter(self.lengths) + Counter(other.lengths)),
            self.rolls + other.rolls,
        )


@dataclass(frozen=True)
class Run(Generic[State]):
    """One chase, played out. It has no `verdict` if its rounds ran out first."""

    state: State
    verdict: Verdict | None
    rounds: int
    rolls: int


def simulate(
    game: Game[State, Action],
    state: State,
    rounds: int = 10,
    chases: int = 1000,
    seed: int = 0,
    *,
    tactics: Tactics[State, Action] | None = None,
) -> Tally:
    """Play a chase of any game many times, for at most `rounds` rounds, and count the endings.

    Everyone follows the game's rules of thumb, unless `tactics(state)` picks each action.
    """
    numbers = range(whole_number("The number of chases", chases, 1, MAX_CHASES))
    return finished(tally(game, state, rounds, numbers, seed, tactics))


def tally(
    game: Game[State, Action],
    state: State,
    rounds: int,
    numbers: Iterable[int],
    seed: int = 0,
    tactics: Tactics[State, Action] | None = None,
) -> Paused[Tally]:
    """Some chases of a simulation, by number, so that it can be split between workers."""
    _check(game, state, rounds, seed)
    if tactics is not None and not callable(tactics):
        raise InputError(f"The tactics must be a function of a state, not {tactics!r:.40}.")
    total = Tally()
    for number in numbers:
        run = yield from play_out(game, state, dice_for(number, seed), rounds, tactics)
        total += tally_of(game, run)
    return total


def tally_of(game: Game[State, Any], run: Run[State]) -> Tally:
    end = (run.verdict.winner, run.verdict.kind) if run.verdict else (None, game.out_of_time)
    return Tally({end: 1}, {run.rounds: 1}, run.rolls)


def dice_for(number: int, seed: int = 0) -> RandomDice:
    """Each chase has dice of its own, so two versions of a chase can meet the same luck."""
    return RandomDice(int(seed) * MAX_CHASES + number)


def play_out(
    game: Game[State, Action],
    state: State,
    dice: DiceSource,
    rounds: int = 10,
    tactics: Tactics[State, Action] | None = None,
) -> Paused[Run[State]]:
    """Play until an ending is proposed, or `rounds` rounds are over, counting the present one.

    Each beat is revealed as it falls due, and so before any ending that comes with it.
    """
    has_beats = bool(beats_of(state))
    choose, before, rolls = tactics or game.next_action, game.round(state) - 1, 0
    while (played := game.round(state) - before) <= rounds:
        if has_beats and (due := prep.due(game, state)):
            outcome = prep.reveal(game, state, due[0], dice)
        elif verdict := game.verdict(state):
            return Run(state, verdict, played, rolls)
        else:
            outcome = game.apply(state, choose(state), dice)
        state = outcome.state
        for event in outcome.events:
            rolls += len(event.rolls)
        yield
    return Run(state, None, rounds, rolls)


def _check(game: Game[Any, Any], state: object, rounds: int, seed: int) -> None:
    if not isinstance(game, Game):
        raise InputError(f"The game must be one that chaselib.game gives, not {game!r:.40}.")
    game.checked(state)
    whole_number(f"The number of {game.round_name}s", rounds, 1, MAX_ROUNDS)
    whole_number("The seed", seed, 0, 2**64)
    if game.verdict(state):
        raise InputError("This chase has reached an ending, so there is nothing to simulate.")
