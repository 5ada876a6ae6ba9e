"""The two marks that any game's vehicles and people carry: `hidden` stats, or `unseen` outright."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import is_dataclass, replace
from functools import cache
from typing import Any, TypeAlias, TypeVar

from chaselib.core.game import Game
from chaselib.core.history import History
from chaselib.core.play import State
from chaselib.core.shapes import fields_of

T = TypeVar("T")

HIDDEN, UNSEEN = "hidden", "unseen"
UNTOLD = "The chase is over."
"""In place of an ending that names someone unseen."""
Mark: TypeAlias = tuple[str, str]
"""An id, with `HIDDEN` or `UNSEEN`."""


def marks(state: object) -> set[Mark]:
    return {
        (each.id, flag)
        for each in _records(state)
        for flag in (HIDDEN, UNSEEN)
        if getattr(each, flag, False)
    }


def marked(state: State, wanted: Collection[Mark]) -> State:
    def mark(record: Any) -> dict[str, Any]:
        flags = (flag for flag in (HIDDEN, UNSEEN) if hasattr(record, flag))
        return {flag: True for flag in flags if (record.id, flag) in wanted}

    return _rebuilt(state, mark) if wanted else state


def undone_marks(history: History[Any]) -> set[Mark]:
    """What the GM hid in the steps that are now undone. Undo must not give a secret away."""
    found: set[Mark] = set()
    before = history.state
    for step in history.steps[history.position :]:
        if f'"{HIDDEN}":true' in step.line or f'"{UNSEEN}":true' in step.line:
            by_hand = any(event.kind == "override" for event in step.entry.events)
            found |= marks(step.state) - marks(before) if by_hand else set()
        before = step.state
    return found and found - marks(history.state)


def stand_in(record: T, seen: str, **instead: Any) -> T:
    """A hidden record, rebuilt from the fields that are named in `seen`. The rest are defaults."""
    fields = {name: getattr(record, name) for name in seen.split()}
    return type(record)(**fields | instead | {HIDDEN: True})


def names_in(game: Game[State, Any], state: State) -> dict[str, str]:
    rides = {each.id: each.name for each in game.vehicles(state)}
    return rides | {each.id: each.name for each in game.people(state)}


def mentions(text: str, wanted: Collection[str], cast: Collection[str]) -> bool:
    """Whether a text has one of the `wanted` names. Cop 2, if in the `cast`, does not name Cop."""
    if not any(name in text for name in wanted):
        return False
    names = "|".join(map(re.escape, sorted(cast, key=len, reverse=True)))
    return any(name in wanted for name in re.findall(rf"(?<!\w)(?:{names})(?!\w)", text))


def in_sight(game: Game[State, Any], state: State, needed: Collection[str] = ()) -> State:
    """Without whoever is unseen. Those `needed`, and players' vehicles, only hide their stats."""
    unseen = {key for key, flag in marks(state) if flag == UNSEEN}
    if not unseen:
        return state
    people = game.people(state)
    stay = {*needed, *(key for each in people if each.player for key in (each.id, each.aboard))}
    gone = unseen - stay
    gone |= {each.id for each in people if each.aboard in gone}
    masked = unseen - gone - {each.id for each in people if each.player}
    cast = names_in(game, state)
    absent = {cast[key] for key in gone & cast.keys()} - {cast[key] for key in cast.keys() - gone}

    def refers(record: Any) -> list[str]:
        return [name for name in _references(record.__class__) if getattr(record, name) in gone]

    def stays(record: Any) -> bool:
        return record.id not in gone if hasattr(record, "id") else not refers(record)

    def tidy(record: Any) -> dict[str, Any]:
        shapes = fields_of(record.__class__)
        changes: dict[str, Any] = {n: None if shapes[n].optional else "" for n in refers(record)}
        if getattr(record, UNSEEN, False) and record.id in masked:
            changes |= {HIDDEN: True, UNSEEN: False}
        return changes

    return _rebuilt(untold(game, state, absent), tidy, stays)


def untold(game: Game[State, Any], state: State, names: Collection[str]) -> State:
    """Without the wording of an ending that has one of these names."""
    verdict = game.verdict(state) if names else None
    if not (verdict and mentions(verdict.reason, names, {*names, *names_in(game, state).values()})):
        return state

    def reword(record: Any) -> dict[str, Any]:
        texts = (n for n, shape in fields_of(record.__class__).items() if not shape.options)
        telling = (n for n in texts if getattr(record, n) == verdict.reason)
        return {} if hasattr(record, "id") else dict.fromkeys(telling, UNTOLD)

    return _rebuilt(state, reword)


@cache
def _lists(kind: type) -> tuple[str, ...]:
    """The fields that list what is in the chase now. A beat's reinforcements are not, yet."""
    shapes = fields_of(kind).items()
    return tuple(n for n, shape in shapes if shape.item and shape.item.is_record and n != "beats")


@cache
def _references(kind: type) -> tuple[str, ...]:
    shapes = fields_of(kind).items()
    return tuple(n for n, each in shapes if each.base is str and each.internal and not each.options)


def _records(holder: Any) -> Iterator[Any]:
    for name in _lists(holder.__class__):
        for record in getattr(holder, name):
            if hasattr(record, HIDDEN):
                yield record
                yield from _records(record)


def _rebuilt(
    record: T,
    change: Callable[[Any], dict[str, Any]],
    stays: Callable[[Any], bool] = lambda _: True,
) -> T:
    held: Any = record
    lists = {
        name: tuple(_rebuilt(each, change, stays) for each in getattr(record, name) if stays(each))
        for name in _lists(held.__class__)
    }
    changes = lists | change(record)
    if is_dataclass(ending := getattr(record, "ending", None)):
        changes["ending"] = _rebuilt(ending, change, stays)
    rebuilt: T = replace(held, **changes) if changes else held
    return rebuilt
