"""Players' moves, on their way into the GM's session. Only this module sees the whole chase."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, cast

from chaselib.core import secrecy
from chaselib.core.dice import Answer, Question, Request
from chaselib.core.errors import InputError, Refusal
from chaselib.core.game import Member
from chasewidgets.hosts.share.roster import Guest
from chasewidgets.parts.attempt import Attempt
from chasewidgets.parts.table.game import GameTable


class Move(NamedTuple):
    label: str
    action: Any
    real_dice: bool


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
    """`proposed` holds the moves that wait for the GM's word, by person.

    `unplayed` are those whose last proposal has not been allowed.
    """

    def __init__(self, table: GameTable[Any, Any]) -> None:
        self._table, self.game, self._session = table, table.rules, table.session
        self.proposed: dict[str, Move] = {}
        self.unplayed: set[str] = set()
        self._declared: dict[str, str] = {}
        self._mover: tuple[str, Attempt[Any] | None] = "", None
        self._mark: object = None
        self._phase: object = None
        self.follow()

    def follow(self) -> None:
        """Catch up with the table, and drop whatever was meant for an earlier moment."""
        session, game, history = self._session, self.game, self._session.history
        mark = history, history.name, history.position, history.steps[-1:]
        if mark == self._mark:
            return
        self._mark, self.sight = mark, secrecy.sight(game, history)
        self.cast = {member.id: member for member in game.people(self.sight.state)}
        self.proposed.clear()
        earlier, self._phase = self._phase, (history, game.round(session.state))
        for person, choice in list(session.sealed.items()):
            if self._phase != earlier or not self._may_declare(person, choice):
                del session.sealed[person]

    def mark(self) -> object:
        """Changes whenever any player's view might."""
        attempt = self._session.attempt
        held = attempt and (id(attempt), len(attempt.answers), attempt.obstacle)
        return self._mark, held, list(self.proposed), list(self._session.sealed)

    def leave_dice_to(self, guests: Iterable[Guest]) -> None:
        """These players roll for themselves, even in an action that the GM takes."""
        members = (self.cast[guest.person] for guest in guests if guest.person in self.cast)
        self._session.by_hand = {name: True for member in members for name in self._names(member)}

    def standing(self, person: str) -> Standing:
        session, attempt = self._session, self._session.attempt
        if attempt is None:
            move = self.proposed.get(person)
            declared = self._declared[person] if person in session.sealed else ""
            return Standing(proposed=move.label if move else "", declared=declared)
        asked = attempt.obstacle
        if isinstance(asked, Request | Question) and asked.who in self._names(self.cast[person]):
            # Once a die is down, backing out would be a free second try.
            may_cancel = self._mover[0] == person and self._mover[1] is attempt
            prompt = secrecy.askable(self.game, session.state, cast(Any, asked))
            return Standing(prompt, len(attempt.answers), may_cancel and not attempt.answers)
        return Standing(is_held=True)

    def take(self, person: str, move: Move, *, approve_first: bool) -> None:
        session = self._session
        declarers = self.game.declarers(session.state)
        if person in declarers:
            session.sealed[person], self._declared[person] = move.action, move.label
            if not approve_first and session.sealed.keys() >= set(declarers):
                reveal = self.game.declared(session.state, session.sealed)
                self._at_table(lambda: session.act("Declarations revealed", reveal))
        elif approve_first:
            self.proposed[person] = move
            self.unplayed.add(person)
        else:
            self._at_table(lambda: self._act(person, move))

    def allow(self, person: str) -> None:
        self.unplayed.discard(person)
        self._act(person, self.proposed.pop(person))

    def withdraw(self, person: str) -> None:
        self.proposed.pop(person, None)
        self._session.sealed.pop(person, None)

    def answer(self, answer: Answer) -> None:
        self._at_table(lambda: self._session.answer(answer))

    def cancel(self) -> None:
        self._session.cancel()

    def _act(self, person: str, move: Move) -> None:
        member = self.cast[person]
        label = move.label if member.name in move.label else f"{member.name}: {move.label}"
        by_hand = dict.fromkeys(self._names(member), move.real_dice)
        self._session.act(label, move.action, by_hand=by_hand)
        self._mover = person, self._session.attempt

    def _at_table(self, step: Callable[[], object]) -> None:
        """An error's words come from the whole chase, so with any secret only the GM gets them."""
        try:
            step()
        except (InputError, Refusal) as error:
            if not secrecy.secrets(self.game, self._session.state).ids:
                raise InputError(str(error)) from None
            self._table.notify(f"A player's move did not go through. {error}")
            raise InputError("The rules cannot take that. Check it, or ask the GM.") from None
        self._table.changed()

    def _may_declare(self, person: str, choice: object) -> bool:
        state = self._session.state
        return person in self.game.declarers(state) and any(
            offer.action == choice and not offer.refusal
            for offer in self.game.choices(state, person)
        )

    def _names(self, member: Member) -> set[str]:
        """The names under which the rules ask this person for dice."""
        rides = self.game.vehicles(self.sight.state)
        return {member.name, *(ride.name for ride in rides if ride.id == member.aboard)}
