"""Players' moves, on their way into the GM's session. Only this module sees the whole chase."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, cast

from chaselib.core import secrecy
from chaselib.core.dice import Answer, NeedsAnswer, Question, Request, ScriptedDice
from chaselib.core.errors import InputError, Refusal
from chasewidgets.hosts.share.roster import Guest
from chasewidgets.parts.attempt import PendingStep
from chasewidgets.parts.table.game import GameTable


class Move(NamedTuple):
    """One that is `allowed` needs no more word from the GM."""

    label: str
    action: Any
    real_dice: bool
    allowed: bool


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
    """`moves` has what each person has chosen and not yet played.

    A move waits here for the other declaration, the GM's word or its first real dice, and holds up
    nobody else meanwhile. `dropped` has the label of one that came to nothing, until they are told.
    """

    def __init__(self, table: GameTable[Any, Any]) -> None:
        self.table, self.game, self.session = table, table.rules, table.session
        self.moves: dict[str, Move] = {}
        self.dropped: dict[str, str] = {}
        self._openings: dict[str, object] = {}
        self._mover: tuple[str, PendingStep[Any] | None] = "", None
        self._mark: object = None
        self._phase: object = None
        self._position = 0
        self.follow()

    def follow(self) -> None:
        """Catch up with the table, and drop whatever was meant for an earlier moment."""
        game, history = self.game, self.session.history
        mark = history, history.name, history.position, history.steps[-1:]
        if mark == self._mark:
            return
        self._mark, self.sight = mark, secrecy.sight(game, history)
        self.cast = {member.id: member for member in game.people(self.sight.state)}
        phase = history, game.round(history.state)
        went_on = phase == self._phase and history.position >= self._position
        for person in list(self.moves):
            if person in self.session.sealed:
                if phase != self._phase or not self._may_declare(person):
                    del self.moves[person], self.session.sealed[person]
            elif not (went_on and self._still_stands(person)):
                self.withdraw(person)
        self._phase, self._position = phase, history.position

    def mark(self) -> object:
        """Changes whenever any player's view might."""
        attempt = self.session.attempt
        held = attempt and (id(attempt), len(attempt.answers), attempt.obstacle)
        return self._mark, held, dict(self.moves)

    def leave_dice_to(self, guests: Iterable[Guest]) -> None:
        """These players roll for themselves, even in an action that the GM takes."""
        people = (guest.person for guest in guests if guest.person in self.cast)
        self.session.by_hand = {name: True for person in people for name in self._names(person)}

    def standing(self, person: str) -> Standing:
        attempt, move = self.session.attempt, self.moves.get(person)
        if attempt and self._is_asked(person, attempt.obstacle):
            # Once a die is down, backing out would be a free second try.
            may_cancel = self._mover[0] == person and self._mover[1] is attempt
            prompt = secrecy.askable(self.game, self.session.state, cast(Any, attempt.obstacle))
            return Standing(prompt, len(attempt.answers), may_cancel and not attempt.answers)
        if attempt or not move:
            return Standing(is_held=bool(attempt))
        if person in self.session.sealed:
            return Standing(declared=move.label)
        if move.allowed:
            return Standing(cast(Request, self._openings[person]), may_cancel=True)
        return Standing(proposed=move.label)

    def take(self, person: str, move: Move) -> None:
        self._at_table(lambda: self.hold(person, move))

    def hold(self, person: str, move: Move) -> None:
        """Keep a move for as long as it has to wait, and then play it."""
        session, declarers = self.session, self.game.declarers(self.session.state)
        if person in declarers:
            self.moves[person], session.sealed[person] = move, move.action
            if move.allowed and session.sealed.keys() >= set(declarers):
                reveal = self.game.declared(session.state, session.sealed)
                session.act("Declarations revealed", reveal)
            return
        opening = self._openings[person] = self._opening(move)
        needs_dice = isinstance(opening, Request) and self._is_asked(person, opening)
        if not move.allowed or (move.real_dice and needs_dice):
            self.moves[person] = move
        else:
            self.begin(person, move)

    def begin(self, person: str, move: Move, *answers: Answer) -> None:
        """Make a move the table's action in hand."""
        name = self.cast[person].name
        label = move.label if name in move.label else f"{name}: {move.label}"
        by_hand = dict.fromkeys(self._names(person), move.real_dice)
        self.session.act(label, move.action, by_hand=by_hand, answers=answers)
        self.moves.pop(person, None)
        self._mover = person, self.session.attempt

    def withdraw(self, person: str) -> None:
        self.session.sealed.pop(person, None)
        if move := self.moves.pop(person, None):
            self.dropped[person] = move.label

    def answer(self, person: str, answer: Answer) -> None:
        if self.session.attempt:
            self._at_table(lambda: self.session.answer(answer))
        else:
            self._at_table(lambda: self.begin(person, self.moves[person], answer))

    def cancel(self, person: str) -> None:
        self.session.cancel()
        self.withdraw(person)
        self.dropped.pop(person, None)

    def _at_table(self, step: Callable[[], object]) -> None:
        """An error's words come from the whole chase, so with any secret only the GM gets them."""
        try:
            step()
        except (InputError, Refusal) as error:
            if not secrecy.secrets(self.game, self.session.state).ids:
                raise InputError(str(error)) from None
            self.table.notify(f"A player's move did not go through. {error}")
            raise InputError("The rules cannot take that. Check it, or ask the GM.") from None
        self.table.changed()

    def _opening(self, move: Move) -> object:
        """What a move would meet first: a prompt, the rules' refusal or nothing."""
        try:
            self.game.apply(self.session.state, move.action, ScriptedDice())
        except NeedsAnswer as need:
            return secrecy.askable(self.game, self.session.state, cast(Any, need.prompt))
        except (InputError, Refusal) as error:
            return str(error)
        return None

    def _still_stands(self, person: str) -> bool:
        is_up = person in self.cast and person in self.game.up(self.session.state)
        return is_up and self._opening(self.moves[person]) == self._openings[person]

    def _may_declare(self, person: str) -> bool:
        state, choice = self.session.state, self.moves[person].action
        return person in self.game.declarers(state) and any(
            offer.action == choice and not offer.refusal
            for offer in self.game.choices(state, person)
        )

    def _is_asked(self, person: str, obstacle: object) -> bool:
        state = self.session.state
        if isinstance(obstacle, Request) and secrecy.is_closed(self.game, state, obstacle):
            return False
        return isinstance(obstacle, Request | Question) and obstacle.who in self._names(person)

    def _names(self, person: str) -> set[str]:
        """The names under which the rules ask this person for dice."""
        member, rides = self.cast[person], self.game.vehicles(self.sight.state)
        return {member.name, *(ride.name for ride in rides if ride.id == member.aboard)}
