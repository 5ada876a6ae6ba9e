"""The two marks that any game's vehicles and people carry: `hidden` stats, or `unseen` outright."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, TypeAlias, TypeVar

from chaselib.core.endings import Ends, Verdict
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.records.shapes import fields_of
from chaselib.core.text.mentions import names_any

T = TypeVar("T")

HIDDEN, UNSEEN = "hidden", "unseen"
UNTOLD = "The GM will say why."
"""In place of the reason for an ending, if it tells of someone unseen."""
SOMEONE, SOMETHING = "Someone", "Unknown vehicle"
"""In place of the name of one who is unseen, where play cannot do without them."""
Mark: TypeAlias = tuple[str, str]
"""An id, with `HIDDEN` or `UNSEEN`."""


def marks(state: object) -> set[Mark]:
    return {
        (each.id, flag)
        for each in records(state)
        for flag in (HIDDEN, UNSEEN)
        if getattr(each, flag, False)
    }


def marked(state: State, wanted: Collection[Mark]) -> State:
    """With these flags set. Besides the two marks, a flag may be "player"."""

    def mark(record: Any) -> dict[str, Any]:
        key = getattr(record, "id", None)
        return {flag: True for owner, flag in wanted if owner == key and hasattr(record, flag)}

    return rebuilt(state, mark) if wanted else state


def stand_in(record: T, seen: str, **instead: Any) -> T:
    """A hidden record, rebuilt from the fields that are named in `seen`. The rest are defaults."""
    fields = {name: getattr(record, name) for name in seen.split()}
    return type(record)(**fields | instead | {HIDDEN: True})


def names_in(game: Game[State, Any], state: State) -> dict[str, str]:
    rides = {each.id: each.name for each in game.vehicles(state)}
    return rides | {each.id: each.name for each in game.people(state)}


def out_of_sight(game: Game[State, Any], state: State) -> set[str]:
    """The ids of those who are unseen, or aboard what is. Players know their own, whatever else."""
    unseen = {key for key, flag in marks(state) if flag == UNSEEN}
    if not unseen:
        return unseen
    people, sides = game.people(state), {each.id: each.side for each in game.vehicles(state)}
    players = [each for each in people if each.player]
    unseen -= {each.aboard for each in players if sides.get(each.aboard or "") == each.side}
    unseen |= {each.id for each in people if each.aboard in unseen}
    return unseen - {each.id for each in players}


def in_sight(game: Game[State, Any], state: State, needed: Collection[str] = ()) -> State:
    """Without whoever is unseen. Those `needed`, or with a player aboard, stay on with no name."""
    held: Any = state
    if isinstance(state, Ends) and (state.dismissed or state.ending):
        state = untold(game, replace(held, dismissed=()), {})
    if any(map(_temperament, records(state))):
        state = rebuilt(state, lambda each: {"temperament": "none"} if _temperament(each) else {})
    if not any(flag == UNSEEN for _, flag in marks(state)):
        return state
    unseen, people = out_of_sight(game, state), game.people(state)
    gone = unseen - {*needed, *(each.aboard for each in people if each.player)}
    is_player = {each.id: each.player for each in people}

    def lost(record: Any) -> list[str]:
        return [name for name in references(record.__class__) if getattr(record, name) in gone]

    def stays(record: Any) -> bool:
        """A record with no id, such as an effect, belongs to the first one that it refers to."""
        if hasattr(record, "id"):
            return record.id not in gone
        shapes, owner = fields_of(record.__class__), references(record.__class__)[:1]
        return all(shapes[name].optional and name not in owner for name in lost(record))

    def tidy(record: Any) -> dict[str, Any]:
        shapes, key = fields_of(record.__class__), getattr(record, "id", None)
        changes: dict[str, Any] = {n: None if shapes[n].optional else "" for n in lost(record)}
        if key in unseen and hasattr(record, UNSEEN):
            changes |= {"name": SOMEONE if key in is_player else SOMETHING, HIDDEN: True}
        if getattr(record, UNSEEN, False):
            changes |= {UNSEEN: False, HIDDEN: record.hidden or not is_player.get(record.id)}
        return changes

    return rebuilt(state, tidy, stays)


def _temperament(record: object) -> bool:
    """How a crew means to fight is the GM's plan, even if its stats are on show."""
    return getattr(record, "temperament", "none") != "none"


def untold(game: Game[State, Any], state: State, once_unseen: Collection[str]) -> State:
    """Without the reason for an ending, if that tells of anyone whom the players cannot see."""
    held: Any = state
    if not isinstance(state, Ends) or (ending := state.ending) is None:
        return state
    cast, unseen = names_in(game, held), out_of_sight(game, held)
    if ending.concerns is None:
        seen = {name for key, name in cast.items() if key not in unseen}
        tells = names_any(ending.reason, {*cast.values(), *once_unseen} - seen, seen)
    else:
        tells = any(key in unseen or key not in cast for key in ending.concerns)
    told: State = replace(held, ending=replace(ending, reason=UNTOLD, concerns=()))
    return told if tells else held


def rekeyed(record: T, fresh: Mapping[str, str]) -> T:
    """A chase, a beat or a piece, with new ids in place of some old ones."""

    def rekey(each: Any) -> dict[str, Any]:
        names = (*references(each.__class__), *(["id"] if hasattr(each, "id") else []))
        changes = {name: fresh[key] for name in names if (key := getattr(each, name)) in fresh}
        return changes | (rekeyed_endings(each) if isinstance(each, Ends) else {})

    def rekeyed_endings(state: Ends) -> dict[str, Any]:
        def one(ending: Verdict) -> Verdict:
            concerns = ending.concerns and tuple(fresh.get(key, key) for key in ending.concerns)
            return replace(ending, concerns=concerns)

        ending = state.ending and one(state.ending)
        return {"ending": ending, "dismissed": tuple(map(one, state.dismissed))}

    return rebuilt(record, rekey)


@cache
def references(kind: type) -> tuple[str, ...]:
    """The fields of a record that hold the id of another."""
    return tuple(name for name, shape in fields_of(kind).items() if shape.refers and name != "id")


@cache
def _lists(kind: type) -> tuple[str, ...]:
    """The fields that list what is in the chase now. A beat's reinforcements are not, yet."""
    shapes = fields_of(kind).items()
    return tuple(n for n, shape in shapes if shape.item and shape.item.is_record and n != "beats")


def records(holder: Any) -> Iterator[Any]:
    """Every vehicle and person in a chase, or in a beat."""
    for name in _lists(holder.__class__):
        for record in getattr(holder, name):
            if not hasattr(record, HIDDEN):
                break
            yield record
            yield from records(record)


def rebuilt(
    record: T,
    change: Callable[[Any], dict[str, Any]],
    stays: Callable[[Any], bool] = lambda _: True,
) -> T:
    """With the fields that `change` gives for it, and for each record that it lists."""
    held: Any = record
    lists = {
        name: tuple(rebuilt(each, change, stays) for each in getattr(record, name) if stays(each))
        for name in _lists(held.__class__)
    }
    changes = lists | change(record)
    result: T = replace(held, **changes) if changes else held
    return result
