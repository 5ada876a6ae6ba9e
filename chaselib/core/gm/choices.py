"""One person's choice: whose it is, and how it is played with no GM to keep the table in order."""

from collections.abc import Collection
from typing import Any

from chaselib.core.action import BaseAction, Offer
from chaselib.core.dice import DiceSource
from chaselib.core.events import Outcome, State
from chaselib.core.game import Game


def players(game: Game[State, Any], state: State, seated: Collection[str] = ()) -> set[str]:
    return {each.id for each in game.people(state) if each.player or each.id in seated}


def side_of(game: Game[State, Any], state: State, person: str) -> str:
    return next(each.side for each in game.people(state) if each.id == person)


def actor_of(state: State, action: object) -> str:
    return action.actor(state) if isinstance(action, BaseAction) else ""


def allowed(game: Game[State, Any], state: State, person: str) -> list[Offer[Any]]:
    """What they may choose against their usual target, and our pick if that is something else."""
    offers = [each for each in game.choices(state, person) if not each.refusal]
    pick = game.advice(state, person)
    is_listed = pick is None or any(each.action == pick for each in offers)
    return offers if is_listed else [*offers, *filter(None, [game.offer_for(state, person, pick)])]


def as_action(game: Game[State, Any], state: State, person: str, choice: Any) -> Any:
    """A lone declaration meets whatever our tactics declare for the other side."""
    return game.declared(state, {person: choice}) if person in game.declarers(state) else choice


def acted(
    game: Game[State, Any], state: State, person: str, choice: Any, dice: DiceSource
) -> Outcome[State]:
    """A lone declaration meets our tactics' for the other side. A shared turn waits for a crew."""
    if person in game.declarers(state) and not isinstance(choice, BaseAction):
        return game.apply(state, game.declared(state, {person: choice}), dice)
    done = Outcome(state)
    if not actor_of(state, choice) and game.up(state)[1:]:
        spared = players(game, state, [person])
        while actor_of(done.state, theirs := game.opposition_action(done.state, spared)) in (
            set(game.up(done.state)) - spared
        ):
            done += game.apply(done.state, theirs, dice)
    is_cut_short = game.verdict(done.state) or game.up(done.state)[:1] != game.up(state)[:1]
    return done if done.events and is_cut_short else done + game.apply(done.state, choice, dice)
