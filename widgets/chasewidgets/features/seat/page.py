"""The seat card with no table behind it: from a situation that the player sets, or from a link."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any, Generic

from chaselib.core.dice import RandomDice
from chaselib.core.errors import InputError
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.choices import as_action
from chaselib.core.gm.secrecy import PlayerKnowledge, Sight, hidden_in
from chaselib.core.history import History
from chaselib.core.records.names import by_name
from chaselib.core.text.tables import Row
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.files.opener import Opener
from chasewidgets.features.game_switch import PerGame
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.play.session import Session
from chasewidgets.features.screens import screens_of
from chasewidgets.features.seat.card import seat_card
from chasewidgets.features.seat.situation import SeatSetup
from chasewidgets.features.seat.view_link import file_format
from chasewidgets.features.seat.worth import Worth
from chasewidgets.ui.art.tray import tray
from chasewidgets.ui.controls import button
from chasewidgets.ui.drafts import draft_of, restore
from chasewidgets.ui.fields import Choice, Field
from chasewidgets.ui.layout import fields, muted, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import Document, Shelf
from chasewidgets.ui.widget.show import Widget, show

_KEY = "last"


class SoloSeat(Generic[State]):
    """One game's card, with dice of its own."""

    def __init__(self, panel: Panel, game: Game[State, Any]) -> None:
        self._panel, self._game = panel, game
        setup = screens_of(game).situation or SeatSetup
        self.situation: SeatSetup[State] = setup(panel, game)
        self.ours = GroupRules(panel, game)
        self.you = Choice("You are", {"": ""})
        self._linked: State | None = None
        self._worth = Worth(panel, game, game.key)
        self._told: Child = None
        start, person = self._start()
        self.session = Session(panel, game.apply, Rulings.of(game), start)
        self.session.kept = ()
        self._card = seat_card(game, person, self._take)

    def follow(self, document: object) -> None:
        """A link is someone else's word, so it passes through `Game.public` here too."""
        game = self._game
        state = game.public(file_format(game).read(document))
        known = [each for each in game.people(state) if each.id not in hidden_in(state)]
        if not (seats := [each for each in known if each.player] or known):
            raise InputError("That chase has nobody whom a player could be.")
        self._linked = state
        self.you.offer(by_name((each.name, each.id) for each in seats))
        self._again()

    def view(self) -> Child:
        session, (start, person) = self.session, self._start()
        if (start, person) != (session.history.start, self._card.person):
            session.load(History(start))
            self._card, self._told = seat_card(self._game, person, self._take), None
        again = row(button("Start this turn again", self._again, look="primary"))
        result = self._told or session.latest()
        card = self._card.view(Sight("", session.state), session.prompt(), self._worth)
        leave = button("Set a situation instead", self._leave, look="quiet")
        return (
            fields(self.you, leave) if self._linked else self.situation.view(),
            result
            and el("div.callout.accent", result, again, data_reveal=session.history.position),
            card,
            row(session.real_dice),
            muted("This is the GM’s table when the link was made. Nothing here goes back to it.")
            if self._linked
            else (self.situation.advice(), self.ours.credit()),
        )

    def result(self) -> list[Row]:
        choices = self._game.choices(*self._start())
        return [{"action": o.label, "why_not": o.refusal and o.refusal.reason} for o in choices]

    def _start(self) -> tuple[State, str]:
        if self._linked:
            return self._linked, self.you.value
        state, person = self.situation.staged(self.situation.character())
        return self.ours.applied(state), person

    def _again(self) -> None:
        self.session.load(History(self.session.history.start))
        self._told = None

    def _leave(self) -> None:
        self._linked = None
        self._panel.effect("unlink")

    def _take(self, label: str, choice: Any) -> None:
        game, state, person = self._game, self.session.state, self._card.person
        action, self._told = as_action(game, state, person, choice), None
        others_act = action is not choice or isinstance(choice, self._card.passing)
        if PlayerKnowledge(game, state, person).meets_secret(choice) or (
            others_act and hidden_in(state)
        ):
            self._roll_for_the_gm(label, action)
        else:
            self.session.act(label, action)

    def _roll_for_the_gm(self, label: str, action: Any) -> None:
        """Against a stand-in the outcome would be invented, so only the player's dice are shown."""
        game, state = self._game, self.session.state
        me = self._card.person
        rolled = not self.session.real_dice.value and game.apply(state, action, RandomDice())
        events = (each for each in (rolled.events if rolled else ()) if each.topic != "order")
        mine = next((roll for each in events for roll in each.rolls if roll.by == me), None)
        words = f"{label}: tell the GM{' your roll' if mine else ''}. Only they know how it goes."
        self._told = tray(mine) if mine else None, el("p", words)
        self._panel.announce(words)


class SeatPanel(Panel):
    """Given no `game`, the reader picks one. What they set is kept in the browser."""

    name = "seat"
    resumes_late = True

    def __init__(self, game: str = "") -> None:
        super().__init__()
        self.game = game
        self.companions = PerGame[SoloSeat[Any]](partial(SoloSeat, self), game, "tabs")
        self.which = self.companions.switch
        # Without storage the card still works, and starts from the sample's numbers.
        self._shelf = Shelf(self, f"{game or 'any'}-seat", lambda _: self._recall(None))
        self.once_live(lambda: self._shelf.load(_KEY, self._recall))  # Ahead of the party.
        self._recalled = False
        self._query: Mapping[str, str] = {}
        self._opener = Opener(self, {"table view": self._follow})
        self._companion()
        self._untouched = draft_of(self)

    def inputs(self) -> dict[str, Field[Any]]:
        situation = self._companion().situation
        named = {name: held for name, held in vars(situation).items() if isinstance(held, Field)}
        return named | situation.numbers | situation.wounds if self.game else {}

    def result(self) -> list[Row]:
        return self._companion().result()

    def opened(self, query: Mapping[str, str]) -> None:
        self._query = {} if self.game else query
        self.companions.follow(self._query)
        self._companion()
        self._untouched = draft_of(self)

    def changed(self) -> None:
        if self._recalled:
            self._shelf.save(_KEY, draft_of(self))

    def view(self) -> Child:
        card = el("div.stack", self._companion().view(), data_game=self.which.value)
        return not self.game and self.which, card, not self.game and self._opener

    def _companion(self) -> SoloSeat[Any]:
        return self.companions.chosen

    def _recall(self, document: Document | None) -> None:
        if not self._recalled:
            if document and draft_of(self) == self._untouched:
                restore(self, document["head"], self._companion)
                self.companions.follow(self._query)
            self._recalled = True
            if not self.game:
                self._opener.listen()

    def _follow(self, document: Any) -> None:
        self.companions.follow(document)
        self._companion().follow(document)


def seat() -> Widget:
    """A player's card for any of the games."""
    return show(SeatPanel)
