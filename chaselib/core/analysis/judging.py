"""Judging one choice by what could be known when it was made, and never by how the dice fell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from chaselib.core.action import Offer
from chaselib.core.analysis.pauses import Paused
from chaselib.core.analysis.weighing import MOST_CHASES, weigh
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.choices import actor_of, allowed, players

_LEAST = 0.02
"""A smaller difference is never worth a word, even if it is exact."""
_PRAISED = 3
GLANCE = 120
"""The most chases to spend on a choice that is not the reader's own mistake."""


@dataclass(frozen=True)
class Moment(Generic[State]):
    """An action, with the chase as it stood before it and the number of its step."""

    step: int
    state: State
    action: Any


@dataclass(frozen=True)
class Decision:
    """Its side's chance of winning is higher by `cost` after `other` than after `chosen`.

    The true cost is within `margin` of that, with 95% confidence. The solver's has no margin.
    `why` says what is good about the better of the two.
    """

    step: int
    round: int
    person: str
    name: str
    side: str
    chosen: Offer[Any]
    other: Offer[Any]
    cost: float = 0.0
    margin: float = 0.0
    why: str = ""

    @property
    def is_clear(self) -> bool:
        return abs(self.cost) > max(self.margin, _LEAST)

    @property
    def is_mistake(self) -> bool:
        return self.is_clear and self.cost > 0


def decisions_in(game: Game[State, Any], moment: Moment[State]) -> Iterator[Decision]:
    """Each person's part in an action, beside our pick for them. Nothing is measured yet."""
    state, action = moment.state, moment.action
    people = {each.id: each for each in game.people(state)}
    made = game.declarations_in(state, action) or {_chooser(game, state, action): action}
    for key, choice in made.items():
        pick = game.advice(state, key) if key in people else None
        chosen = pick is not None and game.offer_for(state, key, choice)
        if chosen and not chosen.refusal:
            other = game.offer_for(state, actor_of(state, pick) or key, pick)
            when, who = (moment.step, game.round(state)), (key, people[key].name, people[key].side)
            yield Decision(*when, *who, chosen, other or chosen)


def _chooser(game: Game[State, Any], state: State, action: object) -> str:
    """Ending a turn is nobody's own action. It is a player's, if one was up."""
    mine, up = players(game, state), game.up(state)
    declining = (k for k, each in game.openings(state).items() if each == action and k in mine)
    waiting = (key for key in up if key in mine)
    return next(declining, "") or actor_of(state, action) or next(waiting, "".join(up[:1]))


def judged(
    game: Game[State, Any], state: State, decision: Decision, most: int = MOST_CHASES
) -> Paused[Decision]:
    """Against the solver's best where it covers the chase, and against `other` elsewhere."""
    person, chosen, other = decision.person, decision.chosen, decision.other
    solving = game.solved(state, person)
    worths = (yield from solving) if solving else {}
    if chosen.action in worths:
        best = max(worths, key=lambda each: (round(worths[each], 6), each == chosen.action))
        other = game.offer_for(state, person, best) or other
        cost, margin = worths[best] - worths[chosen.action], 0.0
    elif chosen.action == other.action:
        return decision
    else:
        cost, margin = yield from weigh(game, state, person, chosen.action, other.action, most)
    why = game.reason(state, (other if cost > 0 else chosen).action)
    return replace(decision, other=other, cost=cost, margin=margin, why=why)


def best_of(
    game: Game[State, Any], decisions: Sequence[tuple[State, Decision]]
) -> Paused[list[Decision]]:
    """A few that were our pick too, one of each kind, each held against what else was tempting."""
    found: dict[str, Decision] = {}
    for state, decision in decisions:
        chosen, kind = decision.chosen, decision.chosen.rule
        if kind in found or chosen != decision.other or not game.reason(state, chosen.action):
            continue
        others = [o for o in allowed(game, state, decision.person) if o.action != chosen.action]
        alike = (each for each in others if type(each.action) is type(chosen.action))
        if tempting := next(alike, next(iter(others), None)):
            pair = chosen.action, tempting.action
            cost, margin = yield from weigh(game, state, decision.person, *pair, GLANCE)
            why = game.reason(state, chosen.action)
            found[kind] = replace(decision, other=tempting, cost=cost, margin=margin, why=why)
        if len(found) == _PRAISED:
            break
    return list(found.values())
