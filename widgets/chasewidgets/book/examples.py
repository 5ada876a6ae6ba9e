"""A rule at work in a few lines of a chapter. The engine plays it, so it cannot be wrong."""

from collections.abc import Iterable
from dataclasses import replace
from inspect import cleandoc
from typing import Any

from chaselib.core.dice import ScriptedDice
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import Event, State
from chaselib.core.game import Game, game_of
from chaselib.core.history import History
from chaselib.core.reference.example import Example, Moment
from chasewidgets.book.log import events_view
from chasewidgets.book.prose import markdown
from chasewidgets.book.rulings import Rulings
from chasewidgets.ui.markup import Node, el


def played(start: State, steps: Iterable[tuple[Any, ...]]) -> History[State]:
    """Each step is an action and then the dice for it."""
    moments = tuple(Moment(type(action).__name__, action, tuple(dice)) for action, *dice in steps)
    return Example("Example", "", start, moments).play(game_of(type(start)).apply)


def after(start: State, *steps: tuple[Any, ...]) -> State:
    """The state that these steps lead to, for an example that begins in the middle."""
    return played(start, steps).state


def refusal_of(state: object, action: object) -> Refusal:
    try:
        game_of(type(state)).apply(state, action, ScriptedDice())
    except Refusal as refusal:
        return refusal
    raise InputError(f"The rules allow {action}.")


def told(game: Game[Any, Any], story: str, events: Iterable[Event], lesson: str) -> Node:
    """An example as it is drawn."""
    # The rule and its rulings stand right beside it. A number of ours is marked, once.
    ours = {key for key, ruling in game.rulings.items() if ruling.kind != "ruling"}
    marked = []
    for event in events:
        marks = tuple(key for key in event.rulings if key in ours)
        ours -= set(marks)
        marked.append(replace(event, rule="", rulings=marks))
    return el(
        "div.example",
        markdown(f"**For example.** {cleandoc(story)}"),
        events_view(marked, Rulings.of(game)),
        lesson and markdown(lesson),
    )
