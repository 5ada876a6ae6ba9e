"""The table of a `Game`. A game subclasses it, and replaces what it can draw better."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from chaselib.core import opposition
from chaselib.core.game import Game
from chaselib.core.history import History
from chaselib.core.play import Action, State
from chaselib.core.secrecy import sight
from chasewidgets.hosts.widget import Widget, show
from chasewidgets.parts.controls import button
from chasewidgets.parts.group_rules import GroupRules
from chasewidgets.parts.layout import heading, row
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.reference import Rulings
from chasewidgets.parts.seat.card import seat_card
from chasewidgets.parts.seat.handout import Handout
from chasewidgets.parts.seat.screen import big_screen
from chasewidgets.parts.table.cues import Cues
from chasewidgets.parts.table.ending import EndingForm
from chasewidgets.parts.table.forecast import Forecast
from chasewidgets.parts.table.live import phones_of
from chasewidgets.parts.table.players import undo_warning
from chasewidgets.parts.table.screen import Table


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
        self._cues = Cues(rules, self.session, self.close_drawer)
        self._handout = Handout(self, rules)
        self._phones = phones_of(self, lambda: self._autosave.key)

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

    def view(self) -> Child:
        if not self._for_players:
            self._phones.follow()
            self.forecast.follow(self.session.state if self._playing else None)
        return super().view()

    def _publish(self) -> None:
        super()._publish()
        self.ours.follow(self._autosave.key, self.session.state)

    def _for_the_room(self, history: History[State]) -> Child:
        return big_screen(self.rules, sight(self.rules, history))

    def _chosen(self) -> Child:
        return super()._chosen(), self.ours.credit()

    def _starting(self) -> State:
        return self.ours.applied(super()._starting())

    def _every_drawer(self) -> Mapping[str, Callable[[], Child]]:
        return {
            **self.drawers(),
            **self._cues.drawer(),
            "Ending": lambda: self._ending,
            "Odds": self.forecast.view,
            **super()._every_drawer(),
            "Chases": lambda: self._chases(self._handout.view(self.session.history)),
            **self._phones.drawers(),
        }

    def _headline(self) -> Child:
        return self.forecast.headline(partial(self._toggle, "Odds"))

    def _alerts(self) -> Child:
        return self._phones.requests(), undo_warning(self.rules, self.session.history)

    def _next(self, state: State) -> Child:
        play = partial(self.session.play_opposition, self.rules)
        theirs = opposition.is_up(self.rules, state) and el(
            "div.row.opposition", button("Play the opposition", play, look="primary", shortcut="g")
        )
        return self._cues, theirs, self.controls(state)
