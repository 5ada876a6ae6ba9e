"""A worked example, stepped forward and back, that the reader can take over."""

from __future__ import annotations

from functools import partial
from typing import Any, Generic

from chaselib.core.action import Action
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.history import History
from chaselib.core.reference.example import Example
from chasewidgets.book.log import events_view, spoken
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.play.session import Session
from chasewidgets.ui.art.motion import act_out
from chasewidgets.ui.controls import AskFirst, button
from chasewidgets.ui.fields import Field
from chasewidgets.ui.layout import callout, details, heading, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel


class Walkthrough(Panel, Generic[State, Action]):
    """A game subclasses it and draws the `board`, and the `controls` for playing on."""

    kept = ("position", "taken_over")

    def __init__(self, game: Game[State, Action], example: Example[State, Action]) -> None:
        super().__init__()
        self._example = example
        self._story = example.play(game.apply)
        self._story.position = 0
        self.session = Session(self, game.apply, Rulings.of(game), example.start)
        self.taken_over = False
        self._rules = GroupRules(self, game, self._follow_rules)
        self._afresh = AskFirst("Take over here", "Give up your game", self._take_over)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"real_dice": self.session.real_dice}

    @property
    def position(self) -> int:
        return self._story.position

    @position.setter
    def position(self, position: int) -> None:
        self._story.position = min(position, len(self._story.steps))

    def board(self, state: State) -> Child:
        raise NotImplementedError

    def controls(self, state: State) -> Child:
        """What the reader can do after taking over. Act through `self.session`."""
        raise NotImplementedError

    def view(self) -> Child:
        return self._own_game() if self.taken_over else self._told()

    def _go(self, position: int) -> None:
        self._story.position = position
        events = self._story.done[-1].entry.events if position else ()
        self.announce(spoken(events) if position else "The start.")
        act_out(self, events)

    def _take_over(self) -> None:
        self.session.load(History(self._rules.over(self._story.state)))
        self.taken_over = True

    def _follow_rules(self) -> None:
        """A game that is under way keeps the rules that it began with."""
        if self.taken_over and not self.session.history.steps:
            self._take_over()

    def _told(self) -> Child:
        at, last = self._story.position, len(self._story.steps)
        back, onward = partial(self._go, at - 1), partial(self._go, at + 1)
        take_over = button("Take over", self._take_over, look="quiet")
        resume = button("Back to your game", partial(setattr, self, "taken_over", True))
        steering = row(
            button("Back", back, shortcut="ArrowLeft", disabled=at == 0),
            button("Next", onward, look="primary", shortcut="ArrowRight", disabled=at == last),
            el("span.detail", f"Step {at} of {last}"),
            (resume, self._afresh) if self.session.history.steps else take_over,
        )
        return steering, self._beat(at), self.board(self._story.state)

    def _beat(self, at: int) -> Child:
        if not at:
            return el("div.beat", heading(self._example.title), el("p", self._example.opening))
        beat = self._example.beats[at - 1]
        return el(
            "div.beat",
            heading(beat.title),
            beat.story and el("p", beat.story),
            beat.breach and callout(el("b", "Breaks the rules. "), beat.breach, tone="bad"),
            events_view(self._story.done[-1].entry.events, self.session.rulings),
        )

    def _own_game(self) -> Child:
        session = self.session
        back = button("Back to the example", partial(setattr, self, "taken_over", False))
        return (
            row(back, session.undo_buttons()),
            self.board(session.state),
            session.latest(),
            el("div.stack", session.prompt() or self.controls(session.state), data_reveal="own"),
            details("The log", session.log()),
            not session.history.steps and self._rules,
        )
