"""Going back over a chase, to tell bad luck from bad choices."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from chaselib.core.action import recalled
from chaselib.core.analysis import judging
from chaselib.core.analysis.judging import Decision, Moment
from chaselib.core.analysis.pauses import Paused, finished
from chaselib.core.analysis.simulation import Estimate
from chaselib.core.analysis.weighing import MOST_CHASES, after
from chaselib.core.errors import InputError, described
from chaselib.core.events import State
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.gm.choices import players
from chaselib.core.history import History
from chaselib.core.records.checks import one_of_kind
from chaselib.core.text.tables import Row, Tabular
from chaselib.core.text.words import counted

MOST_ROUNDS = 20
STANDING_CHASES = 100
_LISTED = 3
_TELLING = 0.1
"""Choices that cost less than this in all did not decide a chase."""


class Swing(NamedTuple):
    """A side's `chance` as a round began, and what then changed it. The three add up."""

    round: int
    chance: Estimate
    yours: float
    theirs: float
    dice: float


@dataclass(frozen=True)
class Review(Tabular):
    """How a chase went for one `side`. Parts of a review add up with `+`.

    `chances` has the side's chance as each round began, and `result` is 1 if it won, 0 if it did
    not, and None if the chase has no ending yet. `forgot` says that no choice was remembered.
    """

    side: str
    round_name: str = "round"
    result: int | None = None
    forgot: bool = False
    is_draw: bool = False
    chances: tuple[tuple[int, Estimate], ...] = ()
    decisions: tuple[Decision, ...] = ()
    theirs: tuple[Decision, ...] = ()
    praised: tuple[Decision, ...] = ()

    def __add__(self, other: Review) -> Review:
        by_step = attrgetter("step")
        return replace(
            self,
            chances=tuple(sorted(self.chances + other.chances, key=lambda each: each[0])),
            decisions=tuple(sorted(self.decisions + other.decisions, key=by_step)),
            theirs=self.theirs + other.theirs,
            praised=self.praised + other.praised,
        )

    @property
    def mistakes(self) -> list[Decision]:
        """The costliest few. A difference within its margin is no mistake."""
        found = (each for each in self.decisions if each.is_mistake)
        return sorted(found, key=lambda each: -each.cost)[:_LISTED]

    @property
    def best(self) -> Decision | None:
        """The choice that most clearly beat another."""
        good = (d for d in (*self.decisions, *self.praised) if d.is_clear and d.cost < 0)
        return min(good, key=attrgetter("cost"), default=None)

    @property
    def swings(self) -> list[Swing]:
        """Whatever clear choices do not explain is put down to the dice."""
        ends = [chance.share for _, chance in self.chances[1:]] + [self.result]
        found = []
        for (number, chance), end in zip(self.chances, ends, strict=False):
            yours, theirs = (
                sum(d.cost for d in each if d.is_clear and d.round == number)
                for each in (self.decisions, self.theirs)
            )
            dice = 0.0 if end is None else end - chance.share + yours - theirs
            found.append(Swing(number, chance, -yours, theirs, dice))
        return found

    @property
    def verdict(self) -> str:
        """Whether it was won or lost by play or by luck."""
        if not (swings := self.swings):
            return "Nothing has happened yet."
        start = f"{swings[0].chance.share:.0%}"
        if self.forgot:
            return (
                f"Your side began with a {start} chance. No choice is recorded, as in a chase "
                "saved by an earlier release, so play cannot be told from luck."
            )
        _, _, *causes = zip(*swings, strict=True)
        play, theirs, dice = map(sum, causes)
        cost = f"your choices cost {counted(round(-100 * play), 'point')}"
        if self.result is None:
            so_far = cost if play < 0 else "none of your choices has clearly cost you"
            return f"Your side began with a {start} chance, and so far {so_far}."
        lost = "missed the win" if self.is_draw else "lost"
        if not self.result and -play >= max(_TELLING, -dice):
            return f"You {lost} by play: you began with a {start} chance, and {cost}."
        if not self.result:
            rest = f"{cost}, but the dice cost more" if play < 0 else "made no clear mistake"
            return f"You {lost} by luck: you began with a {start} chance, and {rest}."
        if theirs >= max(_TELLING, dice):
            return f"You won by their mistakes, which added to the {start} that you began with."
        if -play >= _TELLING:
            return f"You won by luck: you began with a {start} chance, and {cost}."
        if swings[0].chance.share + play < 0.5:
            return f"You won by sound play and good luck: you began with only a {start} chance."
        return f"You won by play: you began with a {start} chance, and did not throw it away."

    def rows(self) -> list[Row]:
        """One for each of the side's decisions."""
        return [
            {
                "step": each.step,
                "round": each.round,
                "person": each.name,
                "choice": each.chosen.label,
                "against": each.other.label,
                "cost": each.cost,
                "margin": each.margin,
                "mistake": each.is_mistake,
            }
            for each in self.decisions
        ]

    def _caption(self) -> str:
        return f"{self.verdict} A cost is in the chance of winning, give or take its 95% margin."


Part: TypeAlias = Callable[[], Paused[Review]]


def review(game: Game[State, Any], history: History[State], side: str = QUARRY) -> Review:
    """Judge a side's choices in the last 20 rounds of a chase, and follow its chance of winning.

    Each choice is held against the solver's where that covers the chase, and otherwise against
    our tactics' pick, by playing on from both with the same luck. A step is judged only if its
    `action` was given to `History.record`, as every table does.
    """
    whole, parts = planned(game, history, side)
    return sum((finished(part()) for part in parts), whole)


def planned(
    game: Game[State, Any], history: History[State], side: str
) -> tuple[Review, list[Part]]:
    """An empty review, and the work for each part of it, which can be done in any order."""
    if not isinstance(game, Game):
        raise InputError(f"The game must be one that chaselib.game gives, not {described(game)}.")
    game.checked(one_of_kind("The history", History, history).start)
    if side not in (QUARRY, PURSUER):
        raise InputError(f'The side must be "{QUARRY}" or "{PURSUER}", not {side!r:.40}.')
    states = [history.start, *(step.state for step in history.done)]
    first_round = game.round(history.state) - MOST_ROUNDS + 1
    running = [(n, s) for n, s in enumerate(states) if game.round(s) >= first_round]
    running = [(n, state) for n, state in running if not game.verdict(state)]
    moments = [
        Moment(number + 1, state, action)
        for number, state in running
        if number < history.position
        if (action := recalled(history.steps[number].entry.action, type(game))) is not None
    ]
    openings = {game.round(state): state for _, state in reversed(running)}
    if openings.get(0) and openings.get(1):  # Some games count the set-up as round 0.
        openings[1] = openings.pop(0)
    verdict = game.verdict(history.state)
    forgot = bool(history.position) and not moments
    result = int(verdict.winner == side) if verdict else None
    whole = Review(side, game.round_name, result, forgot, bool(verdict and not verdict.winner))
    # The last choices are the quickest to judge, so they give the first finding soonest.
    parts: list[Part] = [partial(_judge, game, side, moment) for moment in reversed(moments)]
    parts += [partial(_standing, game, side, *each) for each in sorted(openings.items())]
    return whole, [*parts, partial(_praise, game, side, moments)]


def _own(game: Game[State, Any], side: str, moment: Moment[State]) -> Iterator[Decision]:
    """If the side has players, the choices that were made for its other people are left out."""
    mine = players(game, moment.state) & {p.id for p in game.people(moment.state) if p.side == side}
    for each in judging.decisions_in(game, moment):
        if each.side == side and (each.person in mine or not mine):
            yield each


def _judge(game: Game[State, Any], side: str, moment: Moment[State]) -> Paused[Review]:
    ours, theirs = [], []
    for each in _own(game, side, moment):
        ours.append((yield from judging.judged(game, moment.state, each, MOST_CHASES)))
    for each in judging.decisions_in(game, moment):
        if each.side != side and each.side in (QUARRY, PURSUER):
            theirs.append((yield from judging.judged(game, moment.state, each, judging.GLANCE)))
    return Review(side, decisions=tuple(ours), theirs=tuple(theirs))


def _standing(game: Game[State, Any], side: str, number: int, state: State) -> Paused[Review]:
    played = yield from after(game, state, "", None, range(STANDING_CHASES))
    return Review(side, chances=((number, played.won_by(side)),))


def _praise(game: Game[State, Any], side: str, moments: Sequence[Moment[State]]) -> Paused[Review]:
    decisions = []
    for moment in moments:
        decisions += [(moment.state, each) for each in _own(game, side, moment)]
        yield
    return Review(side, praised=tuple((yield from judging.best_of(game, decisions))))
