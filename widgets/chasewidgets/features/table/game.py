"""The table of a `Game`. A game subclasses it, and replaces what it can draw better."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from chaselib.core.action import Action
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm import opposition, prep
from chaselib.core.gm.awaiting import Awaited
from chaselib.core.gm.secrecy import Sight, sight
from chaselib.core.history import History
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.play.status import status
from chasewidgets.features.seat.big_screen import big_screen
from chasewidgets.features.seat.card import seat_card
from chasewidgets.features.seat.view_link import ViewLink
from chasewidgets.features.table.beats import BeatPrompts
from chasewidgets.features.table.ending import EndingForm
from chasewidgets.features.table.forecast import Forecast
from chasewidgets.features.table.panel import Table
from chasewidgets.features.table.phones import phones_of
from chasewidgets.features.table.players import undo_warning
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import badge, heading, muted, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.widget.show import Widget, show

T = TypeVar("T")


class GameTable(Table[State, Action]):
    """Adds odds, beats, endings, the opposition, the group's rules and the players' phones."""

    def __init__(self, rules: Game[State, Action]) -> None:
        self.rules, self.game, self.name = rules, rules.key, f"{rules.key}-table"
        self._about = {each.name: each.about for each in rules.scenarios.values()}
        starts = {each.name: each.start for each in rules.scenarios.values()}
        super().__init__(rules.apply, Rulings.of(rules), starts)
        self.session.game = rules
        self.forecast = Forecast(self, rules)
        self.ours = GroupRules(self, rules)
        self._ending = EndingForm(rules, self.take)
        self._beats = BeatPrompts(rules, self.session, self.close_drawer)
        self._view_link = ViewLink(self, rules)
        self._phones = phones_of(self)
        self._shown_awaited: Awaited | None = None

    @classmethod
    def shown(cls, chase: object = None, **inputs: object) -> Widget:
        """The GM's table, with typed or rolled dice, undo, saving and a player view.

        `chase` is a state or a `History` to start from.
        """
        return show(cls, {"chase": chase, **inputs})

    def status(self, state: State) -> Child:
        return heading(f"{self.rules.round_name.capitalize()} {self.rules.round(state)}")

    def board(self, state: State) -> Child:
        return self.picture(state)

    def controls(self, state: State) -> Child:
        return map(self.session.offer, self.rules.offers(state))

    def player_board(self, state: State) -> Child:
        card, seen = seat_card(self.rules), self.rules.public(state)
        return row(self.status(seen)), card.picture(seen), card.roster(seen)

    def picture(self, state: State) -> Child:
        """A chase with nothing hidden, and no controls."""
        return seat_card(self.rules).roster(state)

    def preview(self, name: str, state: State) -> Child:
        return el("p", self._about[name]), self.picture(state)

    def check_edit(self, before: State, after: State, override: bool) -> None:
        self.rules.check_edit(before, after, override)

    def sight(self, seat: str = "") -> Sight[State] | None:
        """The chase as players have it, or None if that fails."""
        return self._for_players_safely(partial(sight, self.rules, self.session.history, seat))

    def view(self) -> Child:
        if not self._for_players:
            self._phones.follow()
            if self.has_chase and (awaited := self._awaited()) != self._shown_awaited:
                self._shown_awaited = awaited
                self._players.publish(self.chase_key, self.session.history)
            self.forecast.follow(self.session.state if self._playing else None)
        return super().view()

    def _publish(self) -> None:
        super()._publish()
        self.ours.follow(self._autosave.key, self.session.state)

    def _for_the_room(self, history: History[State]) -> Child:
        return big_screen(self.rules, self.sight(), self._awaited())

    def _awaited(self) -> Awaited:
        return self._for_players_safely(lambda: self.session.awaited) or Awaited("gm")

    def _for_players_safely(self, work: Callable[[], T]) -> T | None:
        """Whatever goes wrong in a player's view, the GM's table carries on."""
        try:
            return work()
        except Exception as error:
            self.notify(f"The players' view has failed, through a fault in chaselib: {error!r}")
            self.effect("fault", text="".join(traceback.format_exception(error)))
            return None

    def _chosen(self) -> Child:
        return super()._chosen(), self.ours.credit()

    def _starting(self) -> State:
        return self.ours.applied(super()._starting())

    def _every_drawer(self) -> Mapping[str, Callable[[], Child]]:
        return {
            **self.drawers(),
            **self._beats.drawer(),
            "Ending": lambda: self._ending,
            "Odds": self.forecast.view,
            **super()._every_drawer(),
            "Chases": lambda: self._chases(self._view_link.view(self.sight())),
            **self._phones.drawers(),
        }

    def _headline(self) -> Child:
        return self.forecast.headline(partial(self._toggle, "Odds"))

    def _alerts(self) -> Child:
        warning = self._for_players_safely(partial(undo_warning, self.rules, self.session.history))
        return self._waiting_on_phones(), self._phones.requests(), warning

    def _waiting_on_phones(self) -> Child:
        seats, awaited = self.session.seats, self._awaited()
        if awaited.kind == "approval" or seats.real_dice.keys().isdisjoint(awaited.people):
            return None
        state = self.session.state
        away = (
            each.name
            for each in self.rules.people(state)
            if each.id in seats.away & {*awaited.people}
        )
        words = el("span.detail", status(self.rules, state, awaited))
        return el(
            "div.row", words, (badge(f"{name} is away", "warn") for name in away), role="status"
        )

    def _next(self, state: State) -> Child:
        if self.rules.verdict(state) and prep.due(self.rules, state):
            return self._beats, muted("This comes before the ending, which it may change.")
        play = self.session.play_opposition
        theirs = opposition.is_up(self.rules, state, self.session.seats.real_dice) and el(
            "div.row.opposition", button("Play the opposition", play, look="primary", shortcut="g")
        )
        return self._beats, theirs, self.controls(state)
