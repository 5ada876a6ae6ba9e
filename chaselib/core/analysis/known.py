"""Our tactics and the engine are pure, so a position that comes up again need not be worked out."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from chaselib.core.dice import DiceSource, Question, Request, Roll
from chaselib.core.events import Outcome, State
from chaselib.core.game import Game


@dataclass(slots=True)
class _Step:
    state: Any
    action: Any
    outcome: Outcome[Any] | None = None
    """Kept only if no dice went into it."""


@dataclass(slots=True)
class _Watched:
    dice: DiceSource
    is_used: bool = False

    def roll(self, request: Request) -> Roll:
        self.is_used = True
        return self.dice.roll(request)

    def choose(self, question: Question) -> str:
        self.is_used = True
        return self.dice.choose(question)


@lru_cache(maxsize=4096)
def _step(game: Game[State, Any], state: State) -> _Step:
    return _Step(state, game.next_action(state))


def usual_step(game: Game[State, Any], state: State, dice: DiceSource) -> Outcome[State]:
    """One action by our tactics."""
    step, watched = _step(game, state), _Watched(dice)
    outcome = step.outcome or game.apply(step.state, step.action, watched)
    if not watched.is_used:
        step.outcome = outcome
    return outcome
