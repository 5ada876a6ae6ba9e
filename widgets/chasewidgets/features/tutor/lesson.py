"""A chase against the book from start to end, and then its review."""

from collections.abc import Callable
from typing import Any, Generic

from chaselib.core.events import State
from chaselib.core.game import Game
from chasewidgets.features.tutor.review import Reviewer
from chasewidgets.features.tutor.solo import Solo
from chasewidgets.features.tutor.words import verdict_card
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import heading, row
from chasewidgets.ui.markup import Child
from chasewidgets.ui.panel import Panel

_OPENINGS = 10


class Lesson(Generic[State]):
    """Call `changed` after each use of a control. `leave` gives up the chase for another."""

    kept = ("_is_asked",)

    def __init__(
        self, panel: Panel, game: Game[State, Any], start: State, leave: Callable[[], object]
    ) -> None:
        self.solo, self.reviewer = Solo(panel, game, start), Reviewer(panel, game)
        self._game, self._leave = game, leave
        self._is_asked = False

    @property
    def is_over(self) -> bool:
        return self._game.verdict(self.solo.session.state) is not None

    def begin(self, start: State, name: str = "Chase") -> None:
        self._is_asked = False
        self.solo.begin(start, name)
        self.rest()
        self.reviewer.get_ready()

    def changed(self) -> None:
        solo = self.solo
        solo.play_on()
        # A chase that is over before the reader's first choice teaches nothing, so it is replayed.
        for _ in range(_OPENINGS):
            if self.is_over and not solo.has_chosen:
                solo.begin(solo.session.history.start, solo.session.history.name)
                solo.play_on()
        self.reviewer.changed()

    def rest(self) -> None:
        """Call it in place of `view` while the lesson is off the screen."""
        self.reviewer.follow(None)

    def view(self, *onward: Child) -> Child:
        """`onward` goes beside the verdict."""
        solo, reviewer = self.solo, self.reviewer
        verdict = self._game.verdict(solo.session.state)
        reviewer.follow(solo.session.history if verdict or self._is_asked else None, solo.side)
        if reviewer.retry:
            return reviewer.view()
        if self._is_asked:
            return row(heading("The chase so far"), button("Play on", self._ask)), reviewer.view()
        tools = row(
            button("Undo", solo.undo, look="quiet", disabled=not solo.has_chosen),
            not verdict
            and button("Review it so far", self._ask, look="quiet", disabled=not solo.has_chosen),
            button("New chase", self._leave, look="quiet"),
        )
        if verdict is None:
            return solo.view(), tools
        over = verdict_card(verdict, solo.side, onward)
        return over, solo.view(), tools, heading("How it went"), reviewer.view()

    def _ask(self) -> None:
        self._is_asked = not self._is_asked
