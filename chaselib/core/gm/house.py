"""A group's own rules: the settings that it has changed, which carry from chase to chase."""

from dataclasses import replace
from typing import Any

from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.records.editing import StateSlot, differences, slot_at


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


def rules_over(game: Game[Any, Any], settings: Any, rules: Any) -> Any:
    """A staged scene's settings, with a group's departures from the book laid over them."""
    changed = {str(ours.path[0]) for _, ours in _departures(game, rules)}
    return (
        replace(settings, **{name: getattr(rules, name) for name in changed})
        if changed
        else settings
    )


def changes(game: Game[Any, Any], rules: Any) -> list[str]:
    """Each departure from the book, such as "Lowest face that succeeds: 4 (was 5)"."""
    return [_in_words(*pair) for pair in _departures(game, rules)]


def by_chapter(game: Game[Any, Any], rules: Any) -> dict[str, list[str]]:
    """The same, under the chapter that teaches each rule."""
    found: dict[str, list[str]] = {}
    for book, ours in _departures(game, rules):
        for shape in (book.shape, slot_at(rules, book.path[:1]).shape):
            ruling = game.rulings.get(shape.label.ruling if shape.label else "")
            if place := (shape.house and shape.house.taught_in) or (ruling and ruling.rule):
                found.setdefault(place.partition("#")[0], []).append(_in_words(book, ours))
                break
    return found


def _in_words(book: StateSlot, ours: StateSlot) -> str:
    return f"{' › '.join(book.trail)}: {ours.worded(ours.value)} (was {book.worded(book.value)})"


def _departures(game: Game[Any, Any], rules: Any) -> list[tuple[StateSlot, StateSlot]]:
    return differences(slot_at(by_the_book(game)), slot_at(standing(game, rules)))
