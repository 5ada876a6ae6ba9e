"""The story of a chase, round by round. It holds only what players may know."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any, Generic, NamedTuple

from chaselib.core.dice import Roll
from chaselib.core.events import Event, State
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.gm import hiding, prep, secrecy
from chaselib.core.gm.beats import READ_ALOUD
from chaselib.core.history import History
from chaselib.core.text.words import listed

MOST_ROUNDS = 12
_NEWS_A_ROUND = 3
_MOST_DOERS = 6


class Round(NamedTuple):
    """`lost` has the name and side of each vehicle that it put out of the chase."""

    number: int
    events: tuple[Event, ...]
    gap_before: int | None
    gap_after: int | None
    lost: tuple[tuple[str, str], ...]


def rounds_told(
    game: Game[State, Any], history: History[State]
) -> Iterator[tuple[int, list[secrecy.Told]]]:
    """Each round in which players saw anything happen, with its steps. The newest comes first."""
    steps = (told for told in secrecy.told_steps(game, history) if told.events)
    for number, run in groupby(steps, lambda told: game.round(_before(history, told.number))):
        yield number, [*run][::-1]


class Recap(Generic[State]):
    """It covers the last `MOST_ROUNDS`, and `is_whole` if there were no more."""

    def __init__(self, game: Game[State, Any], history: History[State]) -> None:
        self.game, self._history = game, history
        self.seen = secrecy.sight(game, history).state
        self._marks = hiding.marks(secrecy.guarded(game, history))
        found = [*islice(rounds_told(game, history), MOST_ROUNDS + 1)]
        self.is_whole = len(found) <= MOST_ROUNDS
        self.rounds = [self._round(*each) for each in reversed(found[:MOST_ROUNDS])]

    def line(self, each: Round) -> str:
        """The gap, and the harm done or else the last thing that was rolled for."""
        harm = (e for e in each.events if e.topic in self.game.harm_topics)
        rest = [e for e in each.events if e.topic != READ_ALOUD and e.kind != "ending"]
        texts = list(dict.fromkeys(e.text for e in harm)) or [e.text for e in rest if e.rolls][-1:]
        more = f"And {len(texts) - _NEWS_A_ROUND} more." if len(texts) > _NEWS_A_ROUND else ""
        gone = (f"{name} is out." for name, _ in each.lost)
        parts = (
            (shift := self._shift(each))[:1].upper() + shift[1:] + ".",
            *texts[:_NEWS_A_ROUND],
            more,
            *gone,
        )
        return " ".join(part for part in parts if part.strip(".")) or "Nothing came of it."

    def turning_point(self) -> str:
        """The round in which the losers lost a vehicle or, failing that, the most ground."""
        verdict = self.game.verdict(self.seen)
        toward = {QUARRY: 1, PURSUER: -1}.get(str(verdict and verdict.winner), 0)

        def losses(each: Round) -> list[str]:
            return [name for name, side in each.lost if not verdict or side != verdict.winner]

        def swing(each: Round) -> int:
            if each.gap_before is None or each.gap_after is None:
                return 0
            moved = each.gap_after - each.gap_before
            return moved * toward if toward else abs(moved)

        best = max(reversed(self.rounds), key=lambda r: (len(losses(r)), swing(r)), default=None)
        if not best or not (losses(best) or swing(best) > 0):
            return ""
        why = f"{listed(losses(best))} dropped out" if losses(best) else self._shift(best)
        return f"The turning point was {self.game.round_name} {best.number}, when {why}."

    def doers(self) -> list[tuple[str, str]]:
        """Who rolled most, and what for. Those whose dice are hidden are not among them."""
        names = {each.id: each.name for each in self.game.people(self.seen)}
        rolled: dict[str, Counter[str]] = {}
        for roll in (roll for each in self.rounds for e in each.events for roll in _firsts(e)):
            if roll.by in names and not roll.secret:
                rolled.setdefault(roll.by, Counter())[roll.why] += 1
        busiest = sorted(rolled, key=lambda key: -rolled[key].total())[:_MOST_DOERS]
        return [
            (
                names[key],
                ", ".join(f"{why} ×{n}" if n > 1 else why for why, n in rolled[key].most_common(3)),
            )
            for key in busiest
        ]

    def gap_words(self, gap: int) -> str:
        return prep.beat_rules_of(self.game).gap_words(gap)

    def _shift(self, each: Round) -> str:
        before, after = each.gap_before, each.gap_after
        if before is None or after is None:
            return ""
        if before == after:
            return f"the gap held at {self.gap_words(after)}"
        return f"the gap went from {self.gap_words(before)} to {self.gap_words(after)}"

    def _round(self, number: int, steps: list[secrecy.Told]) -> Round:
        game, history = self.game, self._history
        ends = _before(history, steps[0].number), history.steps[steps[-1].number].state
        first, last = (game.public(hiding.marked(each, self._marks)) for each in ends)
        running = {ride.id for ride in game.vehicles(first) if not ride.out}
        lost = (v for v in game.vehicles(last) if v.id in running and v.lost)
        gap = prep.beat_rules_of(game).gap if game.beat_rules else lambda _: None
        events = tuple(event for step in steps for event in step.events)
        return Round(number, events, gap(first), gap(last), tuple((v.name, v.side) for v in lost))


def _firsts(event: Event) -> Iterable[Roll]:
    """Each person's first roll. What follows it, such as a bonus die, is the same try."""
    return {roll.by: roll for roll in reversed(event.rolls)}.values()


def _before(history: History[State], number: int) -> State:
    return history.steps[number - 1].state if number else history.start
