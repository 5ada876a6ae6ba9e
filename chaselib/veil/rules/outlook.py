"""What will happen if nothing else is done: the warnings a driver wants before committing."""

from __future__ import annotations

from dataclasses import dataclass, replace

from chaselib.core.dice import RandomDice
from chaselib.veil.data.tables import MAX_SPEED
from chaselib.veil.rules.hazards import FaceHazard, default_response, lose_control
from chaselib.veil.rules.scene import Scene
from chaselib.veil.rules.track import drifted, overshoots
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Consequence, Person, ThisRound, Vehicle


def crash_ahead(chase: Chase, vehicle: Vehicle) -> bool:
    """Whether ending its turn now would crash the vehicle."""
    if not vehicle.owes_toll:
        return False
    scene = Scene(chase, RandomDice(0))  # never rolled: the walk stops short of any collision
    if vehicle.speed and not vehicle.now.tested_on_pass:
        lose_control(scene, vehicle)
    while (vehicle := scene.vehicle(vehicle.id)).hazards:
        response = default_response(scene.state, vehicle)
        strikes = response == FaceHazard(vehicle.id, "suffer")
        if strikes and vehicle.hazards[0].consequence == Consequence.COLLISION:
            return True
        response.perform(scene)
    return vehicle.now.hits < scene.state.toll(vehicle)


@dataclass(frozen=True)
class Forecast:
    """Where relative speed will put everyone, and who will shoot past whom."""

    positions: dict[str, int]
    overshoots: list[tuple[Vehicle, Vehicle]]


def forecast(chase: Chase) -> Forecast:
    coasting = chase
    for each in chase.track if chase.round else ():
        if each.uncontrolled and each.speed:
            coasting = coasting.with_vehicle(each.id, speed=each.speed - 1)
    after = drifted(coasting)
    return Forecast(after, overshoots(chase, after))


def public(chase: Chase) -> Chase:
    """The chase as players may know it: what is hidden keeps only what can be seen of it."""
    return replace(chase, vehicles=tuple(map(_seen, chase.vehicles)), beats=(), notes="", goals="")


def _seen(each: Vehicle) -> Vehicle:
    crew = tuple(
        Person(one.id, one.name, hidden=True, side=one.side) if each.hides(one) else one
        for one in each.crew
    )
    if not each.hidden:
        return replace(each, crew=crew)
    return Vehicle(
        each.id,
        each.name,
        each.side,
        each.position,
        each.speed,
        top_speed=MAX_SPEED,
        surface_only=each.surface_only,
        health=0 if each.wrecked else Vehicle.health,
        crew=crew,
        operator_id=each.operator_id,
        player=each.player,
        hidden=True,
        zone=each.zone,
        uncontrolled=each.uncontrolled,
        evade=each.evade,
        steady=each.steady,
        hazards=each.hazards,
        initiative=each.initiative,
        now=ThisRound(acted_on_pass=each.now.acted_on_pass),
    )
