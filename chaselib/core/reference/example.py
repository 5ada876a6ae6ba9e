"""A worked example: actions and dice written down, with every number left to the rules."""

from dataclasses import dataclass
from typing import Generic

from chaselib.core.action import Action, Apply
from chaselib.core.dice import Answer, ScriptedDice
from chaselib.core.errors import InputError
from chaselib.core.events import State
from chaselib.core.history import History


@dataclass(frozen=True)
class Moment(Generic[Action]):
    """One step. A `breach` explains how it breaks the rules; it is then played as an override."""

    title: str
    action: Action
    dice: tuple[Answer, ...] = ()
    story: str = ""
    breach: str = ""


@dataclass(frozen=True)
class Example(Generic[State, Action]):
    title: str
    opening: str
    start: State
    beats: tuple[Moment[Action], ...]

    def play(self, apply: Apply[State, Action]) -> History[State]:
        history = History(self.start, self.title)
        for beat in self.beats:
            dice = ScriptedDice(*beat.dice)
            outcome = apply(history.state, beat.action, dice, override=bool(beat.breach))
            if dice.unused:
                raise InputError(f"{beat.title} leaves dice unused: {list(dice.unused)}.")
            history.record(beat.title, outcome)
        return history
