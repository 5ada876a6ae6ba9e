"""Our tactics and the engine are pure, so a position that comes up again need not be worked out."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic

from chaselib.core.dice import Unread
from chaselib.core.events import Outcome, State
from chaselib.core.game import Game


@dataclass(slots=True)
class _Step:
    state: Any
    action: Any
    outcome: Outcome[Any] | None = None
    """Kept only if no dice went into it."""
    is_known: bool = False


@lru_cache(maxsize=4096)
def _step(game: Game[State, Any], state: State) -> _Step:
    return _Step(state, game.next_action(state))


class UsualPlay(Generic[State]):
    """One chase, played by our tactics. Once it has left known ground, it seldom comes back."""

    def __init__(self, game: Game[State, Any], dice: Unread) -> None:
        self._game, self._dice = game, dice
        self._patience = game.patience

    def after(self, state: State) -> State:
        """The state after one more action."""
        game, dice = self._game, self._dice
        if not self._patience:
            return game.apply(state, game.next_action(state), dice).state
        step, used = _step(game, state), dice.rolls + dice.questions
        self._patience = game.patience if step.is_known else self._patience - 1
        step.is_known = True
        outcome = step.outcome or game.apply(step.state, step.action, dice)
        if dice.rolls + dice.questions == used:
            step.outcome = outcome
        after: State = outcome.state
        return after
