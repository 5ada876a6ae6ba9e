"""Players' moves, on their way into the GM's session. Only this module sees the whole chase."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from chaselib.core.dice import Answer, NeedsAnswer, Question, Request, ScriptedDice
from chaselib.core.errors import InputError, Refusal
from chaselib.core.game import Member
from chaselib.core.gm import secrecy
from chaselib.core.history import Step
from chasewidgets.features.play.attempt import PendingStep
from chasewidgets.features.play.seats import Move
from chasewidgets.features.seat.card import seat_card
from chasewidgets.features.sharing.roster import GuestList
from chasewidgets.features.sharing.table import ShareableTable

_UNDONE = "The GM has undone “{}”."
_DROPPED = "“{}” was not played, because the table has moved on."
DECLINED = "The GM has declined “{}”."


class Standing(NamedTuple):
    """What holds a player up, if anything. All of it may be shown to them.

    `turn` counts the prompts that they have had, so that two alike can be told apart.
    """

    prompt: Request | Question | None = None
    turn: int = 0
    may_cancel: bool = False
    is_held: bool = False
    proposed: str = ""
    declared: str = ""


class Play:
    """Whatever becomes of a player's choice, short of being played, goes in their notes."""

    def __init__(self, table: ShareableTable[Any, Any], roster: GuestList) -> None:
        self.table, self.game, self.session = table, table.rules, table.session
        self.cast: dict[str, Member] = {}
        self._roster, self._seats = roster, table.session.seats
        self._sights: dict[str, secrecy.Sight[Any] | None] = {}
        self._openings: dict[str, object] = {}
        self._attempt: PendingStep[Any] | None = None
        self._chase = ""
        self._done: Sequence[Step[Any]] = ()
        self._mark: object = None
        self._phase: object = None
        self.follow()

    def follow(self) -> None:
        """Catch up with the table, and drop whatever was meant for an earlier moment."""
        history, attempt, before = self.session.history, self.session.attempt, self._attempt
        self._attempt = attempt
        if before and before is not attempt and not before.is_done:
            for person in before.by:
                if person not in self._seats.sealed:
                    self._roster.tell(person, f"The GM has canceled “{before.label}”.")
        mark = history, history.name, history.position, history.steps[-1:]
        if mark != self._mark:
            self._mark, self._sights = mark, {}
            if seen := self.sight():
                self.cast = {member.id: member for member in self.game.people(seen.state)}
            self._follow_history()
            self._roster.follow(self._chase, list(self.cast.values()))

    def mark(self) -> object:
        """Changes whenever any player's view might."""
        attempt, seats = self.session.attempt, self._seats
        held = attempt and (id(attempt), len(attempt.answers), attempt.obstacle)
        return self._mark, held, dict(seats.moves), dict(seats.sealed)

    def sight(self, person: str = "") -> secrecy.Sight[Any] | None:
        """None if it cannot be worked out. A seated non-player is shown their own stats too."""
        seat = person if person in self.cast and not self.cast[person].player else ""
        if seat not in self._sights:
            self._sights[seat] = self.table.sight(seat)
        return self._sights[seat]

    def standing(self, person: str) -> Standing:
        attempt, seats = self.session.attempt, self._seats
        if attempt and self.session.asked == person:
            # Once a die is down, backing out would be a free second try.
            may_cancel = attempt.by == (person,) and not (attempt.answers or seats.sealed)
            return Standing(
                self._askable(attempt.obstacle, person), len(attempt.answers), may_cancel
            )
        if attempt:
            return Standing(is_held=True)
        if sealed := seats.sealed.get(person):
            return Standing(declared=sealed.label)
        if (move := seats.moves.get(person)) and move.allowed:
            return Standing(self._askable(self._openings[person], person), may_cancel=True)
        return Standing(proposed=move.label if move else "")

    def take(self, person: str, move: Move) -> None:
        self._at_table(lambda: self.hold(person, move))

    def hold(self, person: str, move: Move) -> None:
        """Keep a move for as long as it has to wait, and then play it."""
        state, seats = self.session.state, self._seats
        if person in (declarers := self.game.declarers(state)):
            seats.sealed[person] = move
            if move.allowed and seats.sealed.keys() >= set(declarers):
                chosen = {key: each.action for key, each in seats.sealed.items()}
                reveal = self.game.declared(state, chosen)
                self.session.act("Declarations revealed", reveal, by=tuple(chosen))
            return
        opening = self._openings[person] = self._opening(move)
        asked = seats.asked(self.game, state, opening, (person,))
        if not move.allowed or (isinstance(opening, Request) and asked == person):
            seats.moves[person] = move
        else:
            self.begin(person, move)

    def begin(self, person: str, move: Move, *answers: Answer) -> None:
        """Make a move the table's action in hand."""
        self.session.act(self.signed(person, move), move.action, by=(person,), answers=answers)
        self._seats.moves.pop(person, None)
        if isinstance(move.action, seat_card(self.game).passing):
            self.table.effect("handover")

    def signed(self, person: str, move: Move) -> str:
        """A move's label, led by the name of whoever makes it."""
        name = self.cast[person].name
        return move.label if move.label.startswith(name) else f"{name}: {move.label}"

    def withdraw(self, person: str, why: str = _DROPPED) -> None:
        seats = self._seats
        if (move := seats.moves.pop(person, None) or seats.sealed.pop(person, None)) and why:
            self._roster.tell(person, why.format(move.label))

    def answer(self, person: str, answer: Answer) -> None:
        if self.session.attempt:
            self._at_table(lambda: self.session.answer(answer))
        else:
            self._at_table(lambda: self.begin(person, self._seats.moves[person], answer))

    def cancel(self, person: str) -> None:
        self.session.cancel()
        self._attempt = None
        self.withdraw(person, "")

    def _follow_history(self) -> None:
        history, seats, chase = self.session.history, self._seats, self.table.chase_key
        done, was = history.done, self._done if chase == self._chase else ()
        same = min(len(done), len(was))
        while same and done[same - 1].line != was[same - 1].line:
            same -= 1
        for step in was[same:]:
            for person in step.entry.by:
                self._roster.tell(person, _UNDONE.format(step.entry.label))
        for step in done[same:] if chase == self._chase else ():
            for person in step.entry.by:
                self._roster.untell(person, _UNDONE.format(step.entry.label))  # It is redone.
                seats.sealed.pop(person, None)
        phase = chase, self.game.round(history.state)
        for person in list(seats.sealed):
            if phase != self._phase or not self._may_declare(person):
                self.withdraw(person)
        for person in list(seats.moves):
            if phase != self._phase or was[same:] or not self._still_stands(person):
                self.withdraw(person)
        self._chase, self._done, self._phase = chase, done, phase

    def _at_table(self, step: Callable[[], object]) -> None:
        """An error's words come from the whole chase, so with any secret only the GM gets them."""
        try:
            step()
        except (InputError, Refusal) as error:
            if not secrecy.secrets(self.game, self.session.guarded).stats:
                raise InputError(str(error)) from None
            self.table.notify(f"A player's move did not go through. {error}")
            raise InputError("The rules cannot take that. Check it, or ask the GM.") from None
        self.table.changed()

    def _askable(self, prompt: Any, person: str) -> Request | Question | None:
        return secrecy.askable(self.game, self.session.guarded, prompt, person)

    def _opening(self, move: Move) -> object:
        """What a move would meet first: a prompt, the rules' refusal or nothing."""
        try:
            self.game.apply(self.session.state, move.action, ScriptedDice())
        except NeedsAnswer as need:
            return need.prompt
        except (InputError, Refusal) as error:
            return str(error)
        return None

    def _still_stands(self, person: str) -> bool:
        is_up = person in self.cast and person in self.game.up(self.session.state)
        return is_up and self._opening(self._seats.moves[person]) == self._openings[person]

    def _may_declare(self, person: str) -> bool:
        state, choice = self.session.state, self._seats.sealed[person].action
        return person in self.game.declarers(state) and any(
            offer.action == choice and not offer.refusal
            for offer in self.game.choices(state, person)
        )
