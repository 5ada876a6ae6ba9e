"""A step that has not happened yet. Each new answer runs it again from its start."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic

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
from chaselib.core.events import Event, Outcome, State
from chaselib.core.game import Game
from chaselib.core.gm import opposition, prep
from chaselib.core.records.codec import decode, encode, patched


class TableStep:
    """What the GM does that is none of the game's actions. As data, it outlasts a reload."""

    def take(self, game: Game[State, Any], state: State, dice: DiceSource) -> Outcome[State]:
        raise NotImplementedError


@dataclass(frozen=True)
class PlayOpposition(TableStep):
    seated: tuple[str, ...] = ()

    def take(self, game: Game[State, Any], state: State, dice: DiceSource) -> Outcome[State]:
        return opposition.play(game, state, dice, self.seated)


@dataclass(frozen=True)
class RevealBeat(TableStep):
    number: int

    def take(self, game: Game[State, Any], state: State, dice: DiceSource) -> Outcome[State]:
        return prep.reveal(game, state, self.number, dice)


@dataclass(frozen=True)
class ChangeByHand(TableStep):
    """`change` is the JSON of a difference between two states."""

    change: str
    events: tuple[Event, ...]

    def take(self, game: Game[State, Any], state: State, dice: DiceSource) -> Outcome[State]:
        edited = Outcome(patched(state, json.loads(self.change)), self.events)
        return game.follow(state, edited, dice)


@dataclass
class PendingStep(Generic[State]):
    """`actions` are what `play` takes, if that is all that it does.

    `by` has the ids of those who chose it on their phones. It `rolls_itself` unless the table has
    real dice, and is `evident` if its result shows where the reader tapped.
    """

    label: str
    play: Callable[[State, DiceSource, bool], Outcome[State]]
    override: bool
    rolls_itself: bool
    actions: tuple[Any, ...] = ()
    by: tuple[str, ...] = ()
    evident: bool = False
    answers: list[Answer] = field(default_factory=list)
    obstacle: Request | Question | Refusal | None = None
    has_rolled: bool = False
    is_done: bool = False

    @property
    def is_typed(self) -> bool:
        """Whether it has answers, and people gave all of its dice."""
        return bool(self.answers) and not self.has_rolled

    @property
    def is_opposition(self) -> bool:
        return any(isinstance(each, PlayOpposition) for each in self.actions)

    def run(
        self, state: State, dice: DiceSource, asks: Callable[[Request | Question], bool]
    ) -> Outcome[State] | None:
        """The outcome, or None if it is held up by its `obstacle`."""
        try:
            return self.play(state, _Answers(self, dice, asks), self.override)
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
    """An attempt's answers so far, and then those that nobody is to be asked for."""

    def __init__(
        self,
        attempt: PendingStep[State],
        dice: DiceSource,
        asks: Callable[[Request | Question], bool],
    ) -> None:
        super().__init__(*attempt.answers)
        self._attempt, self._dice, self._asks = attempt, dice, asks

    def roll(self, request: Request) -> Roll:
        if not (self.unused or self._asks(request)):
            self._attempt.has_rolled = True
            self._give(self._dice.roll(request).faces)
        return super().roll(request)

    def choose(self, question: Question) -> str:
        if not (self.unused or self._asks(question)):
            self._give(question.options[0])
        return super().choose(question)

    def _give(self, answer: Answer) -> None:
        self._attempt.answers.append(answer)
        self.unused.append(answer)
