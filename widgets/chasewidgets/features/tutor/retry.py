"""One moment of a chase, to choose in again. The answer is hidden until the reader has chosen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from chaselib.core.action import Offer
from chaselib.core.analysis.judging import Decision, judged
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm import solo
from chaselib.core.gm.choices import side_of
from chasewidgets.features.tutor.solo import Solo
from chasewidgets.features.tutor.words import by_how_much, verdict_card
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import callout, heading, muted, row, rule_link
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel


@dataclass(frozen=True)
class Question(Generic[State]):
    """`why` explains the `answer`. With `choices`, only those are offered."""

    state: State
    person: str
    answer: Offer[Any]
    why: str
    choices: Sequence[Any] = ()


def judging(game: Game[State, Any], state: State, decision: Decision) -> Iterator[Decision | None]:
    yield (yield from judged(game, state, decision))


class Retry(Generic[State]):
    """`on_right` is called when the reader's choice is the answer, or is not clearly worse."""

    def __init__(
        self,
        panel: Panel,
        game: Game[State, Any],
        question: Question[State],
        on_right: Callable[[], object] = lambda: None,
    ) -> None:
        self._panel, self._game, self._question, self._on_right = panel, game, question, on_right
        self._start = solo.seated(game, question.state, [question.person])
        self._solo = Solo(panel, game, self._start)
        self._solo.session.kept = ()
        self.restart()

    def restart(self) -> None:
        self._panel.cancel_job("retry")
        self._solo.begin(self._start)
        self._choice: Offer[Any] | None = None
        self._found: Decision | None = None
        self._playing_on = False

    def changed(self) -> None:
        """Call it after each use of a control."""
        if self._playing_on:
            self._solo.play_on()
        elif self._choice is None and self._solo.has_chosen:
            self._judge(self._solo.made)

    def view(self, *afterward: Child) -> Child:
        """`afterward` goes under the answer."""
        again = button("Choose again", self.restart)
        verdict = self._game.verdict(self._solo.session.state)
        if self._playing_on:
            over = verdict_card(verdict, self._solo.side) if verdict else None
            return over, self._solo.view(), row(again)
        if self._choice is None:
            return self._solo.view(only=self._question.choices)
        onward = not verdict and button("Play on from here", self._play_on)
        answer = el(
            "div.stack", self._answer(), row(again, onward), afterward, data_reveal="answer"
        )
        return answer, self._solo.view(paused=True)

    def _play_on(self) -> None:
        self._playing_on = True

    def _judge(self, choice: Any) -> None:
        game, state, person = self._game, self._start, self._question.person
        self._choice = game.offer_for(state, person, choice) or Offer(choice, "Doing nothing")
        who = person, "", side_of(game, state, person)
        decision = Decision(0, game.round(state), *who, self._choice, self._question.answer)
        if choice == self._question.answer.action:
            self._receive(decision)
        else:
            self._panel.start_job("retry", judging, game, state, decision, on_value=self._receive)

    def _receive(self, found: Decision) -> None:
        self._found = found
        self._panel.announce(self._title(found))
        if not found.is_mistake:
            self._on_right()

    def _title(self, found: Decision) -> str:
        if found.chosen.action == self._question.answer.action:
            return "That is the best choice."
        if found.is_mistake:
            return "There is a better choice."
        return "That is better still." if found.is_clear else "That is about as good."

    def _answer(self) -> Child:
        found, answer = self._found, self._question.answer
        if found is None:
            return muted("Playing the chase out from here, to see what your choice is worth…")
        gain = found.is_mistake and f" It wins more often, {by_how_much(found)}."
        return callout(
            heading(self._title(found)),
            el("p", "Our answer is ", el("b", answer.label), ".", gain),
            el("p", self._question.why, " ", rule_link(answer.rule)),
            muted("A choice is judged by its odds, and not by how the dice fell below."),
            tone="warn" if found.is_mistake else "good",
        )
