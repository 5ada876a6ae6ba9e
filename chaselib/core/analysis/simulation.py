"""Whole chases of any game, played through its engine with seeded dice."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from typing import Any, Generic, TypeAlias

from chaselib.core.action import Action
from chaselib.core.analysis.choosing import Chooser, next_chosen
from chaselib.core.analysis.known import UsualPlay
from chaselib.core.analysis.pauses import Paused, finished
from chaselib.core.analysis.workers import MAX_CHASES, Play, Workers, shared_out
from chaselib.core.dice import DiceSource, RandomDice, Unread
from chaselib.core.endings import Verdict
from chaselib.core.errors import InputError, whole_number
from chaselib.core.events import State
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.gm import prep
from chaselib.core.gm.beats import beats_of
from chaselib.core.text.tables import Row, Tabular

MAX_ROUNDS = 200
Z_95 = 1.959964
_MOST_STEPS_A_ROUND = 5000
_SIMULATED = "Simulated from {:,} chases, not exact. Low and high bound a 95% interval."

Tactics: TypeAlias = Callable[[State], Action]


def interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest when almost all or none of the trials hit."""
    if not trials:
        return 0.0, 1.0
    centre = (hits + Z_95**2 / 2) / (trials + Z_95**2)
    reach = Z_95 * sqrt(hits * (trials - hits) / trials + Z_95**2 / 4) / (trials + Z_95**2)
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
    `wins` has a bit set for each chase that a side won, so that two tallies can be paired.
    Tallies add up with `+`.
    """

    endings: Mapping[tuple[str | None, str], int] = field(default_factory=dict)
    lengths: Mapping[int, int] = field(default_factory=dict)
    rolls: int = 0
    wins: Mapping[str, int] = field(default_factory=dict, repr=False, compare=False)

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
            _added(self.endings, other.endings),
            _added(self.lengths, other.lengths),
            self.rolls + other.rolls,
            {side: self.wins.get(side, 0) | other.wins.get(side, 0) for side in (QUARRY, PURSUER)},
        )


def _added(counts: Mapping[Any, int], more: Mapping[Any, int]) -> dict[Any, int]:
    return {**counts, **{key: counts.get(key, 0) + count for key, count in more.items()}}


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
    quarry: Chooser[State] | None = None,
    pursuer: Chooser[State] | None = None,
    tactics: Tactics[State, Action] | None = None,
    workers: Workers = 1,
    progress: bool = False,
) -> Tally:
    """Play a chase of any game many times, for at most `rounds` rounds, and count the endings.

    Everyone follows our tactics. To play a side yourself, pass `quarry` or `pursuer` a function
    of the chase and a person's id. It returns one of `game.choices(state, person)`, or None to
    leave that choice to us. Or let `tactics(state)` pick every action of both sides.

    `workers` is a number of processes, or any `concurrent.futures.Executor`. It changes no result.
    """
    plays = plays_of(game, [state], rounds, seed, tactics, quarry, pursuer)
    return shared_out(plays, chases, workers, progress)[0]


def plays_of(
    game: Game[State, Action],
    states: Iterable[State],
    rounds: int,
    seed: int,
    tactics: Tactics[State, Action] | None,
    quarry: Chooser[State] | None,
    pursuer: Chooser[State] | None,
) -> list[Play[Tally]]:
    given = ((QUARRY, quarry), (PURSUER, pursuer))
    choosers = {side: chooser for side, chooser in given if chooser is not None}
    for side, chooser in choosers.items():
        if not callable(chooser):
            wanted = "a function of a state and a person's id"
            raise InputError(f"{side} must be {wanted}, not {chooser!r:.40}.")
    if choosers and tactics:
        raise InputError("tactics plays both sides, so it cannot go with quarry or pursuer.")
    if choosers:
        tactics = partial(next_chosen, game, choosers)
    plays: list[Play[Tally]] = [
        partial(tally, game, state, rounds, seed=seed, tactics=tactics) for state in states
    ]
    for play in plays:
        finished(play(()))  # Bad input is refused before any worker starts.
    return plays


def tally(
    game: Game[State, Action],
    state: State,
    rounds: int,
    numbers: Iterable[int],
    seed: int = 0,
    tactics: Tactics[State, Action] | None = None,
) -> Paused[Tally]:
    """Some chases of a simulation, by number."""
    _check(game, state, rounds, seed)
    if tactics is not None and not callable(tactics):
        raise InputError(f"The tactics must be a function of a state, not {tactics!r:.40}.")
    total = Tally()
    for number in numbers:
        run = yield from play_out(game, state, dice_for(number, seed), rounds, tactics)
        total += tally_of(game, run, number)
    return total


def tally_of(game: Game[State, Any], run: Run[State], number: int) -> Tally:
    winner, kind = (
        (run.verdict.winner, run.verdict.kind) if run.verdict else (None, game.out_of_time)
    )
    wins: dict[str, int] = {winner: 1 << number} if winner else {}
    return Tally({(winner, kind): 1}, {run.rounds: 1}, run.rolls, wins)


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
    has_beats, unread = bool(beats_of(state)), Unread(dice)
    usual, before, steps = UsualPlay(game, unread), game.round(state) - 1, 0
    while (played := game.round(state) - before) <= rounds:
        if (steps := steps + 1) > played * _MOST_STEPS_A_ROUND:
            raise InputError(
                f"These tactics never let a {game.round_name} end. They keep choosing "
                f"{(tactics or game.next_action)(state)!r:.80}."
            )
        held: Any = state
        if has_beats and (due := prep.due(game, state)):
            state = prep.reveal(game, state, due[0], unread).state
        elif held.ending:
            return Run(state, held.ending, played, unread.rolls)
        elif tactics is None:
            state = usual.after(state)
        else:
            state = game.apply(state, tactics(state), unread).state
        yield
    return Run(state, None, rounds, unread.rolls)


def _check(game: Game[Any, Any], state: object, rounds: int, seed: int) -> None:
    if not isinstance(game, Game):
        raise InputError(f"The game must be one that chaselib.game gives, not {game!r:.40}.")
    game.checked(state)
    whole_number(f"The number of {game.round_name}s", rounds, 1, MAX_ROUNDS)
    whole_number("The seed", seed, 0, 2**64)
    if game.verdict(state):
        raise InputError("This chase has reached an ending, so there is nothing to simulate.")
