"""A group's own rules: the settings that it has changed, which carry from chase to chase."""

from dataclasses import replace
from typing import Any

from chaselib.core.editing import StateSlot, in_words, slot_at
from chaselib.core.game import Game
from chaselib.core.play import State


def settings_of(state: Any) -> Any:
    return state.settings


def by_the_book(game: Game[Any, Any]) -> Any:
    """The game's `Settings`, with every value at its default."""
    return type(settings_of(next(iter(game.scenarios.values())).start))()


def standing(game: Game[Any, Any], settings: Any) -> Any:
    """These settings without what belongs to one chase alone, such as its destination."""
    book = by_the_book(game)
    return replace(settings, **{name: getattr(book, name) for name in game.chase_settings})


def under(game: Game[State, Any], state: State, rules: Any) -> State:
    """A chase under a group's rules. It keeps what belongs to it alone."""
    chase: Any = state
    own = {name: getattr(chase.settings, name) for name in game.chase_settings}
    ruled: State = replace(chase, settings=replace(rules, **own))
    return ruled


def changes(game: Game[Any, Any], rules: Any) -> list[str]:
    """Each departure from the book, such as "Lowest face that succeeds: 4 (was 5)"."""
    return _differences(slot_at(by_the_book(game)), slot_at(standing(game, rules)))


def _differences(book: StateSlot, ours: StateSlot) -> list[str]:
    if book.value == ours.value:
        return []
    if not book.shape.is_record:
        return [f"{' › '.join(book.trail)}: {in_words(ours.value)} (was {in_words(book.value)})"]
    pairs = zip(book.children(), ours.children(), strict=True)
    return [line for pair in pairs for line in _differences(*pair)]
