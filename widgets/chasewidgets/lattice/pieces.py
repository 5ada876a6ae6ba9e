"""Iron Lattice's people and vehicles, for the party and for set-up."""
# ruff: noqa: RUF012 - each is typed as a Mapping

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chaselib.core.errors import InputError
from chaselib.lattice import GAME
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import GHOST, HEAVY, ON_FOOT, STANDARD, STRIKE_RUNNER, Build
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.samples.crews import CREWS
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Person, Seat
from chaselib.lattice.state.vehicles import Vehicle, new_vehicle
from chasewidgets.features.group.pieces import Crewed, Pieces
from chasewidgets.lattice.builder.shelf import BuildsPacking
from chasewidgets.lattice.builder.workshop import Workshop
from chasewidgets.ui.markup import Node

_CALL_SIGNS = {
    STANDARD: "Car",
    HEAVY: "Hauler",
    STRIKE_RUNNER: "Strike Runner",
    GHOST: "Ghost",
    ON_FOOT: ON_FOOT.name,
}
_QUARRY = new_vehicle("car", STANDARD, Side.QUARRY, CREWS["couriers"].people, "Car")
_PURSUER = new_vehicle("car 2", STANDARD, Side.PURSUER, CREWS["security-guards"].people, "Car 2")


def model(build: Build, name: str) -> Vehicle:
    return new_vehicle("model", build, Side.QUARRY, (), name)


class LatticePieces(Pieces[Chase, act.Action]):
    game = GAME
    blank = Person("new", "Newcomer", pilot=1, precision=1)
    key_stats = {
        name: name.title()
        for name in ("body", "speed", "wit", "pilot", "precision", "technical", "health")
    }
    arms = ("weapon_name", "weapon")
    passing = frozenset(
        {"seat", "initiative", "piercing", "plane_walking", "crew", "status", "loaded"}
    )
    ruling = "personal-values"
    sides = tuple(Side)
    follows = {"build.model.health": "health"}
    placing = ()
    has_workshop = True
    garage = BuildsPacking()
    scene = ("position", "terrain", "settings.turn_limit", "settings.destination")
    models = {stock.name: model(Build(stock), name) for stock, name in _CALL_SIGNS.items()}
    model_stats = ("build",)
    ready = {crew.name: crew.people for crew in CREWS.values()}
    starts = {"Two cars": Chase((_QUARRY, replace(_PURSUER, hidden=True)), Position.FAR)}

    def crews(self, state: Chase) -> list[Crewed]:
        return [
            Crewed(each, tuple(sorted(each.crew, key=lambda p: p.seat is not Seat.DRIVER)))
            for each in state.vehicles
        ]

    def staged(self, state: Chase, crews: Sequence[Crewed]) -> Chase:
        return replace(state, vehicles=tuple(map(_seated, crews)))

    def arrival(self, crewed: Crewed) -> act.Action:
        return act.AddVehicle(_seated(crewed))

    def seats(self, vehicle: Vehicle) -> int:
        return vehicle.build.model.seats

    def driving(self, person: Person) -> int:
        return person.speed + person.pilot_dice

    def title(self, side: str, index: int) -> str:
        return f"{side.capitalize()} {f'Support {index}' if index else 'Lead'}"

    def joining(self, state: Chase, person: Person, vehicle: str) -> act.Action:
        wheel_taken = any(each.seat is Seat.DRIVER for each in state.vehicle(vehicle).crew)
        return act.AddPerson(
            vehicle, replace(person, seat=Seat.PASSENGER if wheel_taken else Seat.DRIVER)
        )

    def leaving(self, state: Chase, key: str) -> act.Action:
        return act.RemoveVehicle(key) if key in state.roster.vehicles else act.RemovePerson(key)

    def is_alike(self, one: Vehicle, other: Vehicle) -> bool:
        return one.build.model == other.build.model

    def can_be_owned(self, vehicle: Vehicle) -> bool:
        return not vehicle.on_foot

    def can_drive(self, person: Person) -> bool:
        return person.can_drive

    def is_wreck(self, vehicle: Vehicle) -> bool:
        return not vehicle.health

    def workshop(self, group: Any, key: str, rules: Any) -> Node:
        return Workshop(group, key, rules)

    def check(self, state: Chase) -> None:
        if state.position not in TRACK:
            raise InputError(f"A chase cannot start at {state.position.label}.")
        super().check(state)

    def summary(self, person: Person) -> str:
        return super().summary(replace(person, pilot=person.pilot_dice))

    def armed_with(self, person: Person) -> list[str]:
        return [f"{person.weapon_name or 'Gun'} rated {person.weapon}"] if person.weapon else []


def _seated(crewed: Crewed) -> Vehicle:
    crew = (
        person if person.boarder else replace(person, seat=Seat.PASSENGER if n else Seat.DRIVER)
        for n, person in enumerate(crewed.people)
    )
    vehicle: Vehicle = crewed.vehicle
    return replace(vehicle, crew=tuple(crew))


PIECES = LatticePieces()
