"""The other side's crew in a practice chase, who act without being told."""

from dataclasses import dataclass

from chaselib.core.dice import DiceSource, Question, Request, Roll
from chaselib.core.events import Outcome
from chaselib.core.gm.choices import players
from chaselib.core.gm.opposition import is_up
from chaselib.lattice import GAME, Chase, apply
from chaselib.lattice.actions import Action, EndTurn
from chaselib.lattice.policy import Orders, crew_action


@dataclass(frozen=True)
class _Unasked:
    """Dice that ask only the players to decide. Anyone else takes the default."""

    dice: DiceSource
    chase: Chase

    def roll(self, request: Request) -> Roll:
        return self.dice.roll(request)

    def choose(self, question: Question) -> str:
        is_theirs = players(GAME, self.chase).isdisjoint(GAME.answerers(self.chase, question))
        return question.options[0] if is_theirs else self.dice.choose(question)


def against(
    chase: Chase, action: Action, dice: DiceSource, /, *, override: bool = False
) -> Outcome[Chase]:
    """Take the reader's action, with whatever the rival's people do around it.

    They act as their initiative comes up. End Turn plays out the rest of the order, in which the
    reader's people only resolve what they declared. It is one step, so Undo takes it all back.
    """
    done, source = Outcome(chase), _Unasked(dice, chase)
    ours = players(GAME, chase)
    while isinstance(action, EndTurn) and (is_up(GAME, chase := done.state) or GAME.up(chase)):
        if is_up(GAME, chase):
            done += apply(chase, GAME.opposition_action(chase, ours), source)
        else:
            done += apply(chase, crew_action(chase, GAME.up(chase)[0], Orders.SIT_TIGHT), source)
    if not chase.ending:
        done += apply(chase, action, source, override=override)
    while is_up(GAME, chase := done.state):
        done += apply(chase, GAME.opposition_action(chase, ours), source)
    return done
