"""A chase with no GM: our tactics play everyone but the players, and keep the table in order."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from chaselib.core.dice import DiceSource, Question, Request, Roll
from chaselib.core.events import Outcome, State
from chaselib.core.game import Game
from chaselib.core.gm import hiding, opposition
from chaselib.core.gm.choices import acted, actor_of, players

_MOST_ROUNDS = 10
"""With no player left to wait for, play stops after this many."""


def seated(game: Game[State, Any], state: State, people: Collection[str]) -> State:
    """With only these people as players, nothing kept from them, and no beats."""
    rides = {each.aboard for each in game.people(state) if each.id in people}

    def marks(record: Any) -> dict[str, Any]:
        key = getattr(record, "id", None)
        wanted = {"player": key in people or key in rides, "hidden": False, "unseen": False}
        return {name: v for name, v in (wanted | {"beats": ()}).items() if hasattr(record, name)}

    return hiding.rebuilt(state, marks)


def choosers(game: Game[State, Any], state: State) -> tuple[str, ...]:
    """The players whom play waits for. Any of them may go first."""
    mine = players(game, state)
    if game.verdict(state) or game.moving_on(state, mine):
        return ()
    if stepping_in := tuple(key for key in game.openings(state) if key in mine):
        return stepping_in
    if game.opposition_is_up(state, mine):
        return ()
    if declarers := game.declarers(state):
        return tuple(key for key in declarers if key in mine)
    up = game.up(state)
    return tuple(takewhile(mine.__contains__, up)) or tuple(key for key in up if key in mine)


def take(game: Game[State, Any], state: State, action: Any, dice: DiceSource) -> Outcome[State]:
    """A player's action."""
    person = next(iter(choosers(game, state)), "")
    return _untold(acted(game, state, person, action, _Unasked(game, state, dice)))


def play_on(game: Game[State, Any], state: State, dice: DiceSource) -> Outcome[State]:
    """All that happens until a player must choose, led by a summary."""
    mine, last_round = players(game, state), game.round(state) + _MOST_ROUNDS

    def next_action(now: State) -> Any:
        if game.verdict(now) or choosers(game, now) or game.round(now) > last_round:
            return None
        action = game.moving_on(now, mine) or game.opposition_action(now, mine)
        is_theirs = actor_of(now, action) not in mine or not game.declarers(now)
        return action if is_theirs else game.declared(now, {})

    def apply(now: State, action: Any) -> Outcome[State]:
        return _untold(game.apply(now, action, _Unasked(game, now, dice)))

    everyone = {each.id for each in game.people(state)}  # Their reasons would bury the news.
    return opposition.summed_up(game, state, everyone, next_action, apply)


def _untold(outcome: Outcome[State]) -> Outcome[State]:
    """Less whatever the rules leave for a GM to say, such as whether an ending stands."""
    told = (each for each in outcome.events if each.kind != "prompt")
    events = (replace(each, rulings=()) if each.kind == "ending" else each for each in told)
    return Outcome(outcome.state, tuple(events))


@dataclass(frozen=True)
class _Unasked:
    """Dice that put only the players' own decisions to them. Any other takes its default."""

    game: Game[Any, Any]
    state: Any
    dice: DiceSource

    def roll(self, request: Request) -> Roll:
        return self.dice.roll(request)

    def choose(self, question: Question) -> str:
        asked = self.game.answerers(self.state, question)
        is_theirs = players(self.game, self.state).isdisjoint(asked)
        return question.options[0] if is_theirs else self.dice.choose(question)
