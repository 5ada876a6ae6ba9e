"""What will happen if nothing else is done: the warnings a driver wants before committing."""

from dataclasses import dataclass, replace

from chaselib.core.dice import RandomDice
from chaselib.core.hiding import stand_in
from chaselib.veil.data.tables import MAX_SPEED
from chaselib.veil.rules.hazards import FaceHazard, default_response, lose_control
from chaselib.veil.rules.scene import Scene
from chaselib.veil.rules.track import drifted, overshoots
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Consequence, ThisRound, Vehicle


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


_SEEN = (
    "id name side position speed surface_only operator_id player zone uncontrolled evade steady "
    "hazards initiative"
)


def _seen(each: Vehicle) -> Vehicle:
    crew = tuple(stand_in(one, "id name side") if each.hides(one) else one for one in each.crew)
    if not each.hidden:
        return replace(each, crew=crew)
    health = 0 if each.wrecked else Vehicle.health
    now = ThisRound(acted_on_pass=each.now.acted_on_pass)
    return stand_in(each, _SEEN, top_speed=MAX_SPEED, health=health, crew=crew, now=now)
