"""A step that has not happened yet. Each new answer runs it again from its start."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic

from chaselib.core.codec import decode, encode
from chaselib.core.dice import (
    Answer,
    DiceSource,
    NeedsAnswer,
    Question,
    Request,
    Roll,
    ScriptedDice,
)
from chaselib.core.errors import Refusal
from chaselib.core.play import Outcome, State


@dataclass
class PendingStep(Generic[State]):
    """`players` is given when the opposition acts: their names. Nobody else is asked to decide.

    `by_hand` says, by name, who rolls real dice and who does not, whatever the others do.
    `actions` are the game's own that `play` takes, if that is all that it does.
    """

    label: str
    play: Callable[[State, DiceSource, bool], Outcome[State]]
    override: bool
    rolls_itself: bool
    players: set[str] | None = None
    by_hand: dict[str, bool] = field(default_factory=dict)
    actions: tuple[Any, ...] = ()
    answers: list[Answer] = field(default_factory=list)
    obstacle: Request | Question | Refusal | None = None

    @property
    def is_typed(self) -> bool:
        """Whether it has answers, and people gave them all."""
        return bool(self.answers) and not self.rolls_itself and all(self.by_hand.values())

    def run(self, state: State, dice: DiceSource, real_dice: bool) -> Outcome[State] | None:
        """The outcome, or None if it is held up by its `obstacle`."""
        try:
            return self.play(state, _Answers(self, dice, real_dice), self.override)
        except NeedsAnswer as need:
            self.obstacle = need.prompt
        except Refusal as refusal:
            if self.override:
                raise
            self.obstacle = refusal
        return None


def packed(action: object) -> list[Any]:
    """An action as JSON."""
    return [type(action).__module__, type(action).__name__, encode(action)]


def unpacked(held: list[Any]) -> Any:
    module, name, fields = held
    return decode(vars(sys.modules[module])[name], fields)


class _Answers(ScriptedDice):
    """An attempt's answers so far, and then those that it may give for itself."""

    def __init__(self, attempt: PendingStep[State], dice: DiceSource, real_dice: bool) -> None:
        super().__init__(*attempt.answers)
        self._given, self._players = attempt.answers, attempt.players
        self._dice, self._rolls_itself = dice, attempt.rolls_itself
        roll_their_own = attempt.players or () if real_dice else ()
        self._by_hand = dict.fromkeys(roll_their_own, True) | attempt.by_hand

    def roll(self, request: Request) -> Roll:
        if not self.unused and not self._by_hand.get(request.who, not self._rolls_itself):
            self._give(self._dice.roll(request).faces)
        return super().roll(request)

    def choose(self, question: Question) -> str:
        if not self.unused and self._players is not None and question.who not in self._players:
            self._give(question.options[0])
        return super().choose(question)

    def _give(self, answer: Answer) -> None:
        self._given.append(answer)
        self.unused.append(answer)
