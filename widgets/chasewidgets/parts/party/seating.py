"""Putting a group's own people, and their wounds, into a chase that has yet to start."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chaselib.core.play import State
from chasewidgets.parts.party.casting import Casting, Crewed


def with_party(casting: Casting[State, Any], state: State, characters: Sequence[Any]) -> State:
    """The party in the players' vehicles, with its best drivers at the wheels.

    Whoever finds no seat stays behind, and a vehicle that gets nobody keeps its own crew.
    """
    crews, waiting = casting.crews(state), sorted(characters, key=casting.driving, reverse=True)
    seated: dict[int, list[Any]] = {n: [] for n, crewed in enumerate(crews) if crewed.players}
    for person in waiting:
        roomy = [v for n, v in seated.items() if len(v) < casting.seats(crews[n].vehicle)]
        if roomy:
            min(roomy, key=len).append(person)
    for n, people in seated.items():
        crews[n] = Crewed(crews[n].vehicle, tuple(people) or crews[n].people)
    return casting.staged(state, crews) if characters else state


def refreshed(casting: Casting[State, Any], state: State, characters: Sequence[Any]) -> State:
    """Each of the party who is in the chase, with the numbers that they have today."""
    today = {person.id: person for person in characters}
    crews = casting.crews(state)
    if not any(person.id in today for crewed in crews for person in crewed.people):
        return state
    fresh = [Crewed(ride, tuple(today.get(p.id, p) for p in people)) for ride, people in crews]
    return casting.staged(state, fresh)


def worn(casting: Casting[State, Any], state: State, last: State) -> tuple[State, list[str]]:
    """The players and their vehicles as the `last` chase left them, and who that changes.

    People are matched by name, and vehicles by name and model.
    """
    earlier = casting.crews(last)
    people = {p.name: p for crewed in earlier for p in crewed.people if p.player}
    vehicles = {crewed.vehicle.name: crewed.vehicle for crewed in earlier if crewed.players}
    changed = []

    def carried(thing: Any, old: Any) -> Any:
        if old is None:
            return thing
        wear = {name: getattr(old, name) for name in casting.wear if hasattr(old, name)}
        if (result := replace(thing, **wear)) != thing:
            changed.append(thing.name)
        return result

    crews = []
    for crewed in casting.crews(state):
        ride, old = crewed.vehicle, vehicles.get(crewed.vehicle.name)
        same = crewed.players and old and casting.profile(old) == casting.profile(ride)
        aboard = tuple(carried(p, people.get(p.name) if p.player else None) for p in crewed.people)
        crews.append(Crewed(carried(ride, old if same else None), aboard))
    return casting.staged(state, crews) if changed else state, changed
