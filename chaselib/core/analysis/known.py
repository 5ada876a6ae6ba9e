"""Our tactics and the engine are pure, so a position that comes up again need not be worked out."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from chaselib.core.dice import Unread
from chaselib.core.events import Outcome, State
from chaselib.core.game import Game


@dataclass(slots=True)
class _Step:
    state: Any
    action: Any
    outcome: Outcome[Any] | None = None
    """Kept only if no dice went into it."""


@lru_cache(maxsize=4096)
def _step(game: Game[State, Any], state: State) -> _Step:
    return _Step(state, game.next_action(state))


def usual_step(game: Game[State, Any], state: State, dice: Unread) -> Outcome[State]:
    """One action by our tactics."""
    step, used = _step(game, state), dice.rolls + dice.questions
    outcome = step.outcome or game.apply(step.state, step.action, dice)
    if dice.rolls + dice.questions == used:
        step.outcome = outcome
    return outcome
