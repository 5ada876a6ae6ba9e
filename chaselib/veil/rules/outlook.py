"""What will happen if nothing else is done: the warnings a driver wants before committing."""

from dataclasses import dataclass, replace

from chaselib.core.dice import RandomDice
from chaselib.core.gm.hiding import stand_in
from chaselib.veil.data.tables import MAX_SPEED
from chaselib.veil.rules.endings import reached
from chaselib.veil.rules.hazards import FaceHazard, default_response, lose_control
from chaselib.veil.rules.scene import Scene
from chaselib.veil.rules.track import drifted, overshoots
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import MAX_POSITION, Consequence, ThisRound, Vehicle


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
    vehicles = tuple(_seen(chase, each) for each in chase.vehicles)
    if (reference := chase.reference) and reference.position:
        # The Positions were counted from a vehicle that is unseen, and would tell where it is.
        vehicles = tuple(
            replace(each, position=_clamped(chase.position(each)) if each.on_track else 0)
            for each in vehicles
        )
    seen = replace(chase, vehicles=vehicles, beats=(), notes="", goals="")
    # It must not look over, merely because one side or the prize is out of sight.
    return replace(
        seen, dismissed=tuple(reached(seen)), reference_id=reference.id if reference else None
    )


def _clamped(position: int) -> int:
    return max(-MAX_POSITION, min(MAX_POSITION, position))


_SEEN = (
    "id name side position speed surface_only operator_id player zone uncontrolled evade steady "
    "hazards initiative"
)


def _seen(chase: Chase, each: Vehicle) -> Vehicle:
    crew = tuple(stand_in(one, "id name side") if each.hides(one) else one for one in each.crew)
    if not each.hidden:
        return replace(each, crew=crew, prize=False)
    health = 0 if each.wrecked else Vehicle.health
    now = each.now
    if not (each.operator and each.operator.player):
        # It seems able to pay for its Speed, so that no offer is refused on a made-up debt.
        now = ThisRound(chase.toll(each), acted_on_pass=now.acted_on_pass, broke_off=now.broke_off)
    return stand_in(each, _SEEN, top_speed=MAX_SPEED, health=health, crew=crew, now=now)
