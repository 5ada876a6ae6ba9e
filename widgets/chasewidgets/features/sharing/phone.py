"""What one device is shown, and all that it can do: the controls of its own last view."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from chaselib.core.dice import Answer, Question, RandomDice, Request
from chaselib.core.dice.entry import parse_roll
from chaselib.core.errors import InputError, Refusal
from chaselib.core.gm.awaiting import Awaited
from chaselib.core.gm.secrecy import Sight
from chasewidgets.book.log import spoken
from chasewidgets.features.play.prompts import question_prompt, roll_prompt
from chasewidgets.features.play.seats import Move
from chasewidgets.features.seat.big_screen import NO_VIEW, big_screen
from chasewidgets.features.seat.card import SeatCard, seat_card
from chasewidgets.features.seat.worth import Worth
from chasewidgets.features.sharing.play import Play, Standing
from chasewidgets.features.sharing.roster import LONGEST_NAME, Guest, GuestList
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Text, Toggle
from chasewidgets.ui.layout import callout, heading, muted, row
from chasewidgets.ui.markup import Child, el, render
from chasewidgets.ui.panel import STALE, Message, Panel, Reply

UNSAVED = "The GM’s table cannot save just now, so nothing was done. Tell the GM."

_PAGE_EFFECTS = ("announce", "correct")


class Phone(Panel):
    """`refresh` sends the device its view again, when the table has not moved."""

    name = "seat"

    def __init__(
        self, device: str, roster: GuestList, play: Play, refresh: Callable[[], object]
    ) -> None:
        super().__init__()
        self._device, self._roster, self._play = device, roster, play
        self._worth = Worth(play.table, play.game, device, refresh)
        self._name = Text("Your name", limit=LONGEST_NAME)
        self._entry = Text("Dice", limit=1000, autofocus=True)
        self._entry.holds_back = False
        self._real_dice = Toggle("Real dice", on_change=self._remember_dice)
        self._card: SeatCard[Any] | None = None
        self._standing = Standing()
        self._sight = play.sight()
        self._awaited = Awaited("gm")
        self._moment: object = None
        self._remarks: object = None
        self._asked: object = None
        self._move: Callable[[], object] | None = None

    @property
    def guest(self) -> Guest | None:
        return self._roster.guests.get(self._device)

    def follow(self) -> bool:
        """Catch up with the table, and say whether this device has anything new to see."""
        guest, play = self.guest, self._play
        play.follow()
        person = guest.person if guest and guest.person in play.cast else ""
        sight = play.sight(person) if guest and guest.admitted else None
        standing = play.standing(person) if person and sight else Standing()
        awaited = play.session.awaited if sight else Awaited("gm")
        # Whom the table waits for changes no choice, so it makes no tap stale.
        moment = guest and (guest.name, guest.admitted), sight, person, standing
        remarks = awaited, guest and tuple(guest.notes)
        is_news = (moment, remarks) != (self._moment, self._remarks)
        if moment != self._moment:
            self._move_on(person, sight, standing)
        self._moment, self._remarks, self._awaited = moment, remarks, awaited
        return is_news

    def _move_on(self, person: str, sight: Sight[Any] | None, standing: Standing) -> None:
        if person != (self._card.person if self._card else ""):
            self._card = seat_card(self._play.game, person, self._take) if person else None
            self.rest()
        if sight and sight.news and self._sight and sight.news != self._sight.news:
            self.announce(spoken(sight.news[0]))
        if standing.prompt and (standing.prompt, standing.turn) != self._asked:
            self._asked, self._entry.value = (standing.prompt, standing.turn), ""
        self._real_dice.value = bool(self.guest and self.guest.real_dice)
        self._notice, self._sight, self._standing = None, sight, standing
        self.outdate()

    def rest(self) -> None:
        """Stop simulating for a card that nobody is looking at."""
        self._worth.follow(None)

    def tap(self, tap: Message) -> Callable[[bool], object] | None:
        """A tap that would change the chase comes back unplayed. Tell it if it can be saved."""
        self.follow()
        self._guard(lambda: self._handle(tap))
        move, self._move = self._move, None
        self.follow()
        return partial(self._play_out, move, self._edition) if move else None

    def reply(self) -> Reply:
        reply = super().reply()
        return {
            "html": reply["html"] or render(NO_VIEW).html,
            "effects": [each for each in reply["effects"] if each["kind"] in _PAGE_EFFECTS],
            "seen": self._edition,
            "game": self._play.game.key,
        }

    def view(self) -> Child:
        guest = self.guest
        if guest is None or not guest.admitted:
            return el("div.stack.joining", heading("Join the chase"), self._joining(guest))
        read = button("Got it", guest.notes.clear, harmless=True)
        lines = el("div", (el("p", note) for note in guest.notes), role="alert")
        notes = bool(guest.notes) and callout(lines, row(read), tone="warn")
        if self._card is None or self._sight is None:
            return notes, big_screen(self._play.game, self._sight, self._awaited)
        instead = self._instead(self._card.person)
        card = self._card.view(self._sight, instead, self._worth, self._awaited)
        return notes, card, self._real_dice

    def _play_out(self, move: Callable[[], object], edition: int, saves: bool) -> None:
        self.follow()
        if edition != self._edition or not saves:
            self.notify(STALE if saves else UNSAVED)
        else:
            self._guard(move)
            self.follow()

    def _hold(self, move: Callable[[], object]) -> None:
        self._move = move

    def _keep_draft(self) -> None:
        """A phone keeps nothing but its token."""

    def _report(self, error: Exception) -> None:
        """The words of an error of chaselib's own might quote a secret, so they go to the GM."""
        if isinstance(error, InputError | Refusal):
            super()._report(error)
        else:
            self.notify("That did not work. The GM's screen says why.")
            self._play.table.notify(f"A phone met a fault in chaselib: {error!r}")
            self._play.table.effect("fault", text="".join(traceback.format_exception(error)))

    def _joining(self, guest: Guest | None) -> Child:
        if guest:
            return el("p", "You have asked as ", el("b", guest.name), ". Waiting for the GM…")
        watch = button("Just watch", partial(self._ask, to_play=False))
        return (
            form("Ask for a seat", self._ask, self._name, extra=watch),
            muted("The GM lets you in, and gives you your character."),
        )

    def _ask(self, *, to_play: bool = True) -> None:
        name = self._name.value or ("A player" if to_play else "A spectator")
        self._roster.ask(self._device, name, to_play=to_play)

    def _remember_dice(self) -> None:
        if self.guest:
            self.guest.real_dice = self._real_dice.value

    def _take(self, label: str, action: object) -> None:
        """A card's board may keep its controls while its actions give way to a wait."""
        if self._card is None or self._standing != Standing():
            raise InputError("That has to wait until the move in hand is done.")
        move = Move(label, action, not self._roster.approve_first)
        self._hold(partial(self._play.take, self._card.person, move))

    def _instead(self, person: str) -> Child:
        standing = self._standing
        if standing == Standing():
            return None
        withdraw = partial(self._hold, partial(self._play.cancel, person))
        cancel = standing.may_cancel and button("Cancel", withdraw, look="quiet")
        back = row(button("Take it back", withdraw))
        match standing:
            case Standing(prompt=Request() as request):
                return roll_prompt(
                    request,
                    self._entry,
                    submit=lambda: self._answer(parse_roll(self._entry.text, request.dice)),
                    answer=self._answer,
                    roll=lambda: self._answer(RandomDice().roll(request).faces),
                    extra=cancel,
                )
            case Standing(prompt=Question() as question):
                return question_prompt(question, self._entry, self._answer, cancel)
        if standing.proposed:
            return callout(el("p", el("b", standing.proposed), " waits for the GM's word."), back)
        if standing.declared:
            secret = ". It stays secret until both sides are in."
            return callout(el("p", "You have declared ", el("b", standing.declared), secret), back)
        return muted("You can act again once the action in hand is done.")

    def _answer(self, answer: Answer) -> None:
        if self._card and self._standing.prompt:
            self._standing.prompt.settle(answer)  # type: ignore[arg-type]
            self._hold(partial(self._play.answer, self._card.person, answer))
            self._asked = None
