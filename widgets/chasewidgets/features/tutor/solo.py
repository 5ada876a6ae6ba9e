"""A chase that the reader plays from a player's card, while the book plays everyone else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from chaselib.core.dice import DiceSource
from chaselib.core.events import Outcome, State
from chaselib.core.game import Game
from chaselib.core.gm import solo
from chaselib.core.gm.awaiting import Awaited
from chaselib.core.gm.choices import actor_of, as_action, players, side_of
from chaselib.core.gm.opposition import SUMMARY
from chaselib.core.gm.secrecy import Sight
from chaselib.core.history import History
from chasewidgets.book.log import events_view
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.play.session import Session
from chasewidgets.features.seat.card import SeatCard, seat_card
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import details, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel


@dataclass(frozen=True)
class PlayOn:
    """The book's part, as one step."""


class Solo(Generic[State]):
    """The reader plays whoever is marked as a player. Call `play_on` after each use of a control.

    `made` is the last choice, as the card gave it.
    """

    def __init__(self, panel: Panel, game: Game[State, Any], start: State) -> None:
        self.game, self.made = game, None
        self.session = Session(panel, self._apply, Rulings.of(game), start)
        self._cards: dict[str, SeatCard[State]] = {}
        self._picked: tuple[object, str] = None, ""

    @property
    def side(self) -> str:
        start = self.session.history.start
        return side_of(self.game, start, min(players(self.game, start)))

    @property
    def has_chosen(self) -> bool:
        return any(step.entry.action for step in self.session.history.done)

    def begin(self, start: State, name: str = "Chase") -> None:
        self.made = None
        self.session.load(History(start, name))

    def play_on(self) -> None:
        session, game = self.session, self.game
        if not (
            session.waiting or game.verdict(session.state) or solo.choosers(game, session.state)
        ):
            session.act("The others", PlayOn(), evident=True)

    def undo(self) -> None:
        """Goes back to the reader's own last choice, past whatever the book made of it."""
        history = self.session.history
        if self.session.waiting:
            self.session.cancel()
            if solo.choosers(self.game, history.state):
                return
        while history.position:
            history.undo()
            if history.steps[history.position].entry.action:
                return

    def view(self, only: Sequence[Any] = (), *, paused: bool = False) -> Child:
        """`only` narrows the choices to a few. While it is `paused`, none is offered."""
        game, session, state = self.game, self.session, self.session.state
        waiting = solo.choosers(game, state)
        card = self._card(self._person(waiting))
        card.only = only
        card.extras = self._others(waiting, card)
        # The book plays on for only so long when all the reader's people are out.
        stalled = not (waiting or game.verdict(state)) and row(button("Go on", self.play_on))
        return el(
            "div.solo",
            card.view(
                Sight(session.history.name, state, ()),
                session.prompt() or (el("span") if paused else stalled or None),
                awaited=Awaited("turn", (card.person,) if waiting and not paused else ()),
                news=self._news(),
            ),
            bool(session.history.done) and details("The log", session.log()),
            data_reveal=session.history.position,
        )

    def _person(self, waiting: Sequence[str]) -> str:
        """Of a crew that shares a turn, whoever has something to do, until the reader says."""
        state = self.session.state
        if self._picked[0] is state:
            return self._picked[1]
        if waiting[1:] and (key := actor_of(state, self.game.next_action(state))) in waiting:
            return key
        mine = (each.id for each in self.game.people(state) if each.player)
        return waiting[0] if waiting else next(mine, "")

    def _card(self, person: str) -> SeatCard[State]:
        if person not in self._cards:
            self._cards[person] = seat_card(self.game, person, partial(self._take, person))
            self._cards[person].hints = False
        return self._cards[person]

    def _others(self, waiting: Sequence[str], card: SeatCard[State]) -> Child:
        state = self.session.state
        names = {each.id: each.name for each in self.game.people(state)}
        switches = [
            button(f"Play {names[key]}", partial(setattr, self, "_picked", (state, key)))
            for key in waiting
            if key != card.person
        ]
        decline = self.game.openings(state).get(card.person)
        return decline and button("Do nothing", partial(card.take, "Do nothing", decline)), switches

    def _news(self) -> Child:
        """The reader's own dice come first, then what the others made of it."""
        done = self.session.history.done
        latest = done[-2:] if done and not done[-1].entry.action else done[-1:]
        told = ([e for e in step.entry.events if e.topic != "turn"] for step in latest)
        return [
            events_view(events, self.session.rulings)
            for events in told
            if any(each.topic != SUMMARY for each in events)
        ]

    def _take(self, person: str, label: str, choice: Any) -> None:
        self.made = choice
        action = as_action(self.game, self.session.state, person, choice)
        self.session.act(label, action, evident=True)

    def _apply(
        self, state: State, action: Any, dice: DiceSource, /, *, override: bool = False
    ) -> Outcome[State]:
        if isinstance(action, PlayOn):
            return solo.play_on(self.game, state, dice)
        return solo.take(self.game, state, action, dice)
