"""Playing a side by someone's own choices, with our tactics for whatever they leave open."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from chaselib.core.action import Offer
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.choices import actor_of

Chooser: TypeAlias = Callable[[State, str], Any]
"""Given the chase and a person's id: an offer, its action, or None to leave it to our tactics."""


def next_chosen(
    game: Game[State, Any], choosers: Mapping[str, Chooser[State]], state: State
) -> Any:
    """The next action, when each of these sides is asked before our tactics act for it."""
    ours, sides = game.next_action(state), {each.id: each.side for each in game.people(state)}

    def choice_of(person: str) -> Any:
        choice = (
            chooser(state, person) if (chooser := choosers.get(sides.get(person, ""))) else None
        )
        return choice.action if isinstance(choice, Offer) else choice

    if declarers := game.declarers(state):
        if ours != game.declared(state, {}):
            return ours  # Such as a change of Lead, which comes before anyone declares.
        chosen = {key: choice for key in declarers if (choice := choice_of(key)) is not None}
        return game.declared(state, chosen) if chosen else ours
    up, actor = game.up(state), actor_of(state, ours)
    if actor and up and sides[actor] != sides.get(up[0]):
        up = ()  # A reaction, which whoever is up cannot get in ahead of.
    asked = up[: up.index(actor) + 1] if actor in up else (*up, actor) if actor else up
    return next((choice for choice in map(choice_of, asked) if choice is not None), ours)
