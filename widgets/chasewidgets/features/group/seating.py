"""Putting a group's own people and vehicle into a chase that has yet to start."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chaselib.core.events import State
from chaselib.core.gm.harm import Kept
from chasewidgets.features.group.pieces import Crewed, Pieces


def with_party(pieces: Pieces[State, Any], state: State, characters: Sequence[Any]) -> State:
    """The party in the players' vehicles. The first of them take the wheels.

    Whoever finds no seat stays behind, and a vehicle that gets nobody keeps its own crew.
    """
    crews = pieces.crews(state)
    seated: dict[int, list[Any]] = {n: [] for n, crewed in enumerate(crews) if crewed.players}
    for person in characters:
        roomy = [v for n, v in seated.items() if len(v) < pieces.seats(crews[n].vehicle)]
        if roomy:
            min(roomy, key=len).append(person)
    taken = {person.id for people in seated.values() for person in people}
    for n, (vehicle, people) in enumerate(crews):
        staying = tuple(person for person in people if person.id not in taken)
        crews[n] = Crewed(vehicle, tuple(seated.get(n, ())) or staying)
    return pieces.staged(state, crews) if characters else state


def driven(pieces: Pieces[State, Any], vehicle: Any, kept: Kept) -> Any:
    """One of the group's vehicles, in the place of another."""
    return replace(pieces.refitted(vehicle, kept.sheet), name=kept.name, origin=kept.id)


def with_vehicle(pieces: Pieces[State, Any], state: State, kept: Kept) -> State:
    """The group's vehicle in place of the players' first."""
    crews = pieces.crews(state)
    for n, (vehicle, people) in enumerate(crews):
        if crews[n].players:
            own = driven(pieces, vehicle, kept)
            crews[n] = Crewed(own, people[: pieces.seats(own)])
            return pieces.staged(state, crews)
    return state
