"""The players who have phones at a session, and what they have chosen and not yet played."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from chaselib.core.dice import Question, Request
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm import choices, secrecy
from chaselib.core.gm.awaiting import Awaited, awaited
from chasewidgets.features.play.attempt import PendingStep


class Move(NamedTuple):
    """One that is `allowed` needs no more word from the GM."""

    label: str
    action: Any
    allowed: bool


@dataclass
class Seats:
    """Each goes by a person's id. A player who is `away` keeps their seat, and their dice.

    `sealed` has secret declarations. `moves` wait for the GM's word or their first real dice, and
    hold up nobody else meanwhile.
    """

    real_dice: dict[str, bool] = field(default_factory=dict)
    away: frozenset[str] = frozenset()
    sealed: dict[str, Move] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)

    def asked(
        self, game: Game[State, Any], state: State, prompt: object, by: tuple[str, ...] = ()
    ) -> str:
        """Whose phone a roll or a decision goes to. A vehicle's goes first to whoever is acting."""
        if not (self.real_dice and isinstance(prompt, Request | Question)):
            return ""
        seated = (key for key in game.answerers(state, prompt) if key in self.real_dice)
        for key in sorted(seated, key=lambda key: (key not in by, key in self.away)):
            wants_it = self.real_dice[key] or isinstance(prompt, Question)
            if wants_it and secrecy.askable(game, state, prompt, key):
                return key
        return ""

    def asks(
        self,
        game: Game[State, Any],
        state: State,
        step: PendingStep[State],
        prompt: Request | Question,
        table_dice: bool,
    ) -> bool:
        """Whether anyone is asked. If not, the dice roll themselves or the default is taken."""
        if isinstance(prompt, Question):
            return not step.is_opposition or self._touches_a_player(game, state, prompt)
        if self.by_hand(game, state, step, prompt, table_dice):
            return True
        # A phone with no real dice rolls for its own move, whatever the GM does.
        movers = (key for key in game.answerers(state, prompt) if key in step.by)
        return not (step.rolls_itself or any(not self.real_dice.get(key) for key in movers))

    def by_hand(
        self,
        game: Game[State, Any],
        state: State,
        step: PendingStep[State],
        request: Request,
        table_dice: bool,
    ) -> bool:
        """Whether a player rolls this for themselves, even if the GM has the rest rolled."""
        if self.asked(game, state, request, step.by):
            return True
        return table_dice and step.is_opposition and bool(self._players_of(game, state, request))

    def _touches_a_player(self, game: Game[State, Any], state: State, question: Question) -> bool:
        if question.by:
            return bool(self._players_of(game, state, question))
        players = choices.players(game, state, self.real_dice)
        rides = {each.aboard for each in game.people(state) if each.id in players}
        return not (players | rides).isdisjoint(question.concerns or ())

    def _players_of(
        self, game: Game[State, Any], state: State, prompt: Request | Question
    ) -> list[str]:
        """The players whose roll or decision it is, with or without a phone."""
        players = choices.players(game, state, self.real_dice)
        return [key for key in game.answerers(state, prompt) if key in players]

    def awaited(
        self, game: Game[State, Any], state: State, attempt: PendingStep[State] | None
    ) -> Awaited:
        if attempt:
            return self._holding_up(game, state, attempt)
        plain = awaited(game, state, self.real_dice, self.sealed)
        held = [key for key in plain.people or self.moves if key in self.moves]
        if held and plain.kind in ("turn", "gm"):
            return Awaited("roll" if self.moves[held[0]].allowed else "approval", (held[0],))
        return plain

    def _holding_up(
        self, game: Game[State, Any], state: State, step: PendingStep[State]
    ) -> Awaited:
        prompt = step.obstacle
        if not isinstance(prompt, Request | Question):
            return Awaited("gm")
        whose = self.asked(game, state, prompt, step.by), *self._players_of(game, state, prompt)
        key = next((key for key in whose if secrecy.askable(game, state, prompt, key)), None)
        kind: Any = "roll" if isinstance(prompt, Request) else "decision"
        return Awaited(kind, (key,)) if key else Awaited("gm")
