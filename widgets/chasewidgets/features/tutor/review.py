"""The review of a chase: its chart, its costliest choices and its best, each to try again."""

from collections.abc import Iterator, Sequence
from functools import partial
from time import monotonic
from typing import Any, Generic

from chaselib.core.analysis.judging import Decision
from chaselib.core.analysis.reviewing import MOST_ROUNDS, Part, Review, planned
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.history import History
from chasewidgets.features.play.offers import offer_card
from chasewidgets.features.tutor.chart import swing_chart, swings_of
from chasewidgets.features.tutor.retry import Question, Retry
from chasewidgets.features.tutor.words import by_how_much
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import (
    card,
    columns,
    details,
    heading,
    meter,
    muted,
    row,
    rule_link,
    simulated_badge,
)
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

_REPORT_SECONDS = 0.5
_METHOD = (
    " We play the chase out many times after your choice and after our own pick, with the same "
    "luck. A difference within the margin is not called a mistake. What no clear choice explains "
    "is put down to the dice."
)


def working(parts: Sequence[Part]) -> Iterator[list[Review] | None]:
    """The parts that are done, a few times a second or as soon as one finds a mistake."""
    done, reported = [], monotonic()
    for part in parts:
        done.append((yield from part()))
        if done[-1].mistakes or monotonic() - reported > _REPORT_SECONDS or part is parts[-1]:
            yield done
            done, reported = [], monotonic()


class Reviewer(Generic[State]):
    """Call `follow` before each drawing, and `changed` after each use of a control."""

    def __init__(self, panel: Panel, game: Game[State, Any]) -> None:
        self._panel, self._game = panel, game
        self._about: object = None
        self._states: list[State] = []
        self._parts: list[Part] = []
        self._done = 0
        self.review = Review("")
        self.retry: Retry[State] | None = None

    @property
    def is_finished(self) -> bool:
        return self._done == len(self._parts) > 0

    def follow(self, history: History[State] | None, side: str = "") -> None:
        """Review this history as it stands, or with None stop."""
        about = history and (history, tuple(history.done[-1:]), side)
        if about != self._about:
            self._about, self.retry = about, None
            self._stop()
            if history:
                self._states = [history.start, *(step.state for step in history.done)]
                self._whole, self._parts = planned(self._game, history, side)
                self._start()

    def get_ready(self) -> None:
        """Have the host start its workers now, so that the first finding does not wait for them."""
        for job in self._jobs():
            self._panel.start_job(job, working, (), on_value=self._receive, spare=True)

    def changed(self) -> None:
        if self.retry:
            self.retry.changed()

    def view(self) -> Child:
        if self.retry:
            back = button("Back to the review", partial(setattr, self, "retry", None), look="quiet")
            title = row(heading("Try it again"), back)
            return el("div.stack", title, self.retry.view(), data_key="retry", data_reveal="retry")
        review, best = self.review, self.review.best
        clean = self.is_finished and not (review.mistakes or review.forgot)
        return el(
            "div.stack.review",
            self._summary() if self.is_finished else self._progress(),
            map(self._mistake, review.mistakes),
            clean and el("p", "None of your choices was clearly worse than ours."),
            self._praise(best) if best and self.is_finished else None,
            details("How this is judged", muted(simulated_badge(), _METHOD)),
            data_key="review",
            data_reveal="review",
        )

    def _jobs(self) -> list[str]:
        return [f"review {lane}" for lane in range(self._panel.cores)]

    def _start(self) -> None:
        self.review, self._done, jobs = self._whole, 0, self._jobs()
        for lane, job in enumerate(jobs):
            share = self._parts[lane :: len(jobs)]
            self._panel.start_job(job, working, share, on_value=self._receive, spare=lane > 0)

    def _stop(self) -> None:
        for job in self._jobs():
            self._panel.cancel_job(job)

    def _receive(self, parts: list[Review]) -> None:
        self.review, self._done = sum(parts, self.review), self._done + len(parts)
        if self.is_finished:
            self._panel.announce(self.review.verdict)

    def _progress(self) -> Child:
        if not any(map(self._panel.is_running, self._jobs())):
            return row(muted("The review is unfinished."), button("Review again", self._start))
        bar = meter("Going back over it", self._done, len(self._parts))
        return row(button("Stop", self._stop), el("div.progress", bar))

    def _summary(self) -> Child:
        review, unit = self.review, self._game.round_name
        if not review.chances:
            return el("p.verdict", review.verdict)
        reading = (
            f"The line is your side’s chance of winning. The bars show what moved it each {unit}."
        )
        is_cut = review.chances[0][0] > max(1, self._game.round(self._states[0]))
        first = min((each.round for each in (*review.decisions, *review.theirs)), default=0)
        return (
            el("p.verdict", el("b", review.verdict)),
            first > review.chances[0][0]
            and muted(f"No choice is recorded before {unit} {first}, so any there count as dice."),
            swing_chart(reading, **swings_of(review)),
            is_cut and muted(f"A review covers the last {MOST_ROUNDS} {unit}s."),
        )

    def _when(self, decision: Decision) -> str:
        return f"{self._game.round_name.capitalize()} {decision.round}, {decision.name}"

    def _mistake(self, each: Decision) -> Child:
        """The better choice is folded away, so that the reader can look for it first."""
        question = Question(self._states[each.step - 1], each.person, each.other, each.why)
        again = partial(self._try, question)
        name = f"Try it again: {self._when(each)}, step {each.step}"
        return card(
            f"{self._when(each)}: a costly choice",
            el("p", "You chose ", el("b", each.chosen.label), ". "
               f"Another choice wins more often, {by_how_much(each)}."),
            row(button("Try it again", again, look="primary", name=name)),
            details(
                "Show what was better, and why",
                el("p", el("b", each.other.label), ". ", each.why, " ", rule_link(each.other.rule)),
                columns(offer_card(each.other), offer_card(each.chosen)),
            ),
            tone="warn",
        )  # fmt: skip

    def _praise(self, each: Decision) -> Child:
        beaten = f". That wins more often than “{each.other.label}”, {by_how_much(each)}."
        return card(
            f"{self._when(each)}: your best choice",
            el("p", "You chose ", el("b", each.chosen.label), beaten),
            el("p", each.why, " ", rule_link(each.chosen.rule)),
            tone="good",
        )

    def _try(self, question: Question[State]) -> None:
        self.retry = Retry(self._panel, self._game, question)
