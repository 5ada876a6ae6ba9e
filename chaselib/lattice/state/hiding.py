"""What players may see. Whatever is hidden is rebuilt from the little that the log gives away."""

from __future__ import annotations

from dataclasses import replace

from chaselib.core.gm.hiding import stand_in
from chaselib.lattice.data.builds import ON_FOOT, Build, Model
from chaselib.lattice.data.conditions import from_health, health_marks
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Person, Seat, Severity
from chaselib.lattice.state.vehicles import Vehicle

_UNKNOWN = Model("Unknown vehicle", speed_rating=0, health=100, armor=0)
_OFF_GRID = replace(_UNKNOWN, built_in=(Mod.SUPPRESSOR,))
_HEALTH_BY_CONDITIONS = (_UNKNOWN.health, *health_marks(_UNKNOWN.health), 0)


def public(chase: Chase) -> Chase:
    """The chase with a stand-in, marked `hidden`, for each hidden vehicle and person."""
    vehicles = tuple(_seen_vehicle(chase, each) for each in chase.vehicles)
    return replace(chase, vehicles=vehicles, beats=(), notes="")


def is_hidden(chase: Chase, person: Person, vehicle: Vehicle) -> bool:
    """A boarder goes by their own side's vehicles, not by the one that they are in."""
    homes = [vehicle]
    if person.seat is Seat.BOARDER:
        homes = [each for each in chase.vehicles if each.side is not vehicle.side]
    return not person.player and (person.hidden or any(home.hidden for home in homes))


def _seen_vehicle(chase: Chase, vehicle: Vehicle) -> Vehicle:
    crew = tuple(
        _seen_person(person) if is_hidden(chase, person, vehicle) else _shown(person)
        for person in vehicle.crew
    )
    if not vehicle.hidden:
        return vehicle if crew == vehicle.crew else replace(vehicle, crew=crew)
    model = ON_FOOT if vehicle.on_foot else _OFF_GRID if vehicle.build.off_grid else _UNKNOWN
    conditions = from_health(vehicle.health, vehicle.build.model.health, chase.settings)
    health = min(model.health, _HEALTH_BY_CONDITIONS[len(conditions)])
    seen = "id name side lead status tires_blown engine_hit frame_bent disrupted"
    return stand_in(vehicle, seen, build=Build(model), health=health, crew=crew)


def _shown(person: Person) -> Person:
    return replace(person, hidden=False) if person.hidden else person


def _seen_person(person: Person) -> Person:
    seen = stand_in(person, "id name seat initiative piercing plane_walking")
    if not person.health:
        return replace(seen, health=0)
    return seen if person.can_drive else replace(seen, body_condition=Severity.MAJOR)
