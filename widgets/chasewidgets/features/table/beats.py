"""Beats at the table: the GM reveals, delays or skips each, as one step that can be undone."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from chaselib.core.events import Outcome
from chaselib.core.game import Game
from chaselib.core.gm import prep
from chaselib.core.gm.beats import beats_of
from chasewidgets.features.play.attempt import RevealBeat
from chasewidgets.features.play.beat_words import contents, moment
from chasewidgets.features.play.session import Session
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import badge, callout, card, heading, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el


class BeatPrompts(Node):
    """Shows the beats that are due. Its drawer holds the notes, and every beat."""

    def __init__(
        self, game: Game[Any, Any], session: Session[Any, Any], close: Callable[[], object]
    ) -> None:
        self._game, self._session, self._close = game, session, close

    def view(self) -> Node:
        state = self._session.state
        due = prep.due(self._game, state)
        cues = (callout(self._beat(number, due=True), tone="warn") for number in due)
        return el("div.stack.cues", cues, data_reveal=due[0] if due else None)

    def drawer(self) -> Mapping[str, Callable[[], Child]]:
        state = self._session.state
        has_notes = bool(getattr(state, "notes", ""))
        return {"Beats": self._every_beat} if has_notes or beats_of(state) else {}

    def _every_beat(self) -> Node:
        state = self._session.state
        due, beats = prep.due(self._game, state), beats_of(state)
        order = sorted(range(len(beats)), key=lambda number: beats[number].status != "waiting")
        return stack(
            muted("The players see nothing here until you reveal it."),
            state.notes and card("Your notes", el("p.notes", state.notes, dir="auto")),
            (card(None, self._beat(number, due=number in due)) for number in order),
        )

    def _beat(self, number: int, *, due: bool) -> Child:
        game, state = self._game, self._session.state
        beat = beats_of(state)[number]
        title = el("bdi", beat.name), " "
        if beat.status != "waiting":
            return heading(title, badge(beat.status.capitalize()))

        def answer(word: str, press: Callable[[int, str], None], look: Any = "plain") -> Node:
            name = f"{word} {beat.name}"
            return button(word, partial(press, number, name), look=look, name=name)

        return (
            heading(title, el("span.detail", moment(game, state, beat))),
            contents(game, beat),
            row(
                answer("Reveal", self._reveal, "primary" if due else "plain"),
                due and answer("Delay", self._delay),
                answer("Skip", self._skip),
            ),
        )

    def _reveal(self, number: int, label: str) -> None:
        self._session.act(label, RevealBeat(number))
        self._close()

    # These have no events, since the players are shown events, and never a step's label.

    def _delay(self, number: int, label: str) -> None:
        later = prep.delay(self._game, self._session.state, number)
        until = f"until {self._game.round_name} {beats_of(later)[number].round}"
        self._session.record(f"{label} {until}", Outcome(later, ()))

    def _skip(self, number: int, label: str) -> None:
        self._session.record(label, Outcome(prep.skip(self._session.state, number), ()))
