"""What the road asks: reserved Hits, specific Hazards and losing control."""

from typing import Literal

from chaselib.core.errors import InputError, Refusal
from chaselib.veil import places
from chaselib.veil.data.dice import count_hits
from chaselib.veil.data.tables import hazard_hits
from chaselib.veil.rules.collisions import crash
from chaselib.veil.rules.dogfight import tip_advantage
from chaselib.veil.rules.refusals import cannot_steer, held_by_tether, off_track, unless
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.rules.track import shift
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import MAX_HAZARDS, Consequence, Hazard, Origin, Vehicle

RULE = {Origin.SCENE: places.HAZARDS, Origin.STUNT: places.STUNT, Origin.FORCE: places.FORCE}
RULING = {Origin.SCENE: "leftover-hits", Origin.STUNT: "stunt-route", Origin.FORCE: "force-timing"}


def hits_for_hazards(vehicle: Vehicle) -> int:
    return vehicle.now.hits + vehicle.now.banked


def add_hazard(scene: Scene, vehicle_id: str, hazard: Hazard, *rulings: str) -> None:
    """A Force goes to the head of the queue."""
    vehicle = scene.vehicle(vehicle_id)
    if len(vehicle.hazards) >= MAX_HAZARDS:
        raise InputError(f"{vehicle.name} already faces {MAX_HAZARDS} Hazards.")
    queue = sorted((*vehicle.hazards, hazard), key=lambda each: each.origin != Origin.FORCE)
    scene.set_vehicle(vehicle_id, hazards=tuple(queue))
    text = f"{vehicle.ref} faces a Hazard: {hazard.name}, costing {count_hits(hazard.cost)}."
    scene.log(text, RULE[hazard.origin], *rulings)


class PlaceHazard(Action):
    """Put a specific Hazard before one vehicle, or before the whole track."""

    hazard: Hazard
    vehicle: str | None = None

    def refusal(self, chase: Chase) -> Refusal | None:
        if self.vehicle:
            return off_track(chase.vehicle(self.vehicle))
        return unless(chase.track, "No vehicle is on the track.", places.HAZARDS)

    def perform(self, scene: Scene) -> None:
        everyone = [each.id for each in scene.state.track]
        for vehicle_id in [self.vehicle] if self.vehicle else everyone:
            add_hazard(scene, vehicle_id, self.hazard)


class FaceHazard(Action):
    """Settle the first Hazard before a vehicle. Only a Stunt has a detour."""

    vehicle: str
    response: Literal["pay", "detour", "suffer"] = "pay"

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle = chase.vehicle(self.vehicle)
        if not vehicle.hazards:
            raise InputError(f"{vehicle.name} faces no Hazard.")
        hazard, hits = vehicle.hazards[0], hits_for_hazards(vehicle)
        if self.response == "suffer":
            return None
        if self.response == "detour":
            stunt = unless(
                hazard.origin == Origin.STUNT, "Only a Stunt has a detour.", places.STUNT
            )
            return stunt or cannot_steer(vehicle) or held_by_tether(chase, vehicle)
        reason = f"That costs {count_hits(hazard.cost)}, and {vehicle.name} has {hits}."
        return cannot_steer(vehicle) or unless(hits >= hazard.cost, reason, places.HAZARDS)

    def perform(self, scene: Scene) -> None:
        vehicle = scene.vehicle(self.vehicle)
        hazard, now = vehicle.hazards[0], vehicle.now
        why = RULE[hazard.origin], RULING[hazard.origin]
        scene.set_vehicle(vehicle.id, hazards=vehicle.hazards[1:])
        if self.response == "pay":
            from_hand = max(0, hazard.cost - now.banked)
            banked, hits = max(0, now.banked - hazard.cost), max(0, now.hits - from_hand)
            scene.set_now(vehicle.id, banked=banked, hits=hits)
            scene.log(
                f"{vehicle.ref} spends {count_hits(hazard.cost)} to clear {hazard.name}.", *why
            )
        elif self.response == "detour":
            scene.log(f"{vehicle.ref} goes around {hazard.name}.", *why)
            _lose_position(scene, vehicle, RULE[hazard.origin])
        else:
            scene.log(f"{vehicle.ref} fails to avoid {hazard.name}.", *why)
            suffer(scene, vehicle, hazard.consequence)


def suffer(scene: Scene, vehicle: Vehicle, consequence: Consequence) -> None:
    if consequence == Consequence.COLLISION:
        crash(scene, vehicle.id)
    elif consequence == Consequence.UNCONTROLLED:
        lose_control(scene, vehicle)
    elif consequence == Consequence.LOSE_POSITION and vehicle.dogfighting:
        tip_advantage(scene, vehicle, gains=False)
    elif consequence == Consequence.LOSE_POSITION:
        _lose_position(scene, vehicle, places.HAZARDS)
    else:
        scene.log(f"The GM says what happens to {vehicle.ref}.", places.HAZARDS, kind="prompt")


def _lose_position(scene: Scene, vehicle: Vehicle, rule: str) -> None:
    if scene.state.towed(vehicle):
        scene.log(f"The tether keeps {vehicle.ref} level.", places.BOARD, "boarding-window")
    else:
        shift(scene, vehicle.id, -1)
        scene.log(f"{vehicle.ref} loses 1 Position.", rule)


def lose_control(scene: Scene, vehicle: Vehicle) -> None:
    scene.set_vehicle(vehicle.id, uncontrolled=True, evade=0, steady=False)
    scene.log(f"{vehicle.ref} is Uncontrolled.", places.UNCONTROLLED, "recovering-control")


def default_response(chase: Chase, vehicle: Vehicle) -> FaceHazard:
    """Pay if possible, but go around a Stunt rather than dip into the reserved Hits."""
    hazard, hits = vehicle.hazards[0], hits_for_hazards(vehicle)
    pay, detour = FaceHazard.reused(vehicle.id, "pay"), FaceHazard.reused(vehicle.id, "detour")
    choices = (detour, pay) if hits < hazard.cost + chase.toll(vehicle) else (pay, detour)
    allowed = (each for each in choices if not each.refusal(chase))
    return next(allowed, FaceHazard.reused(vehicle.id, "suffer"))


def close_first_turn(scene: Scene, vehicle_id: str) -> None:
    """Hazards fall due, then the reserved Hits. What is left is kept for later Hazards."""
    vehicle = scene.vehicle(vehicle_id)
    if vehicle.speed and not vehicle.now.tested_on_pass and not vehicle.uncontrolled:
        scene.log(f"{vehicle.ref} made no Maneuvering Test.", places.MANEUVERING)
        lose_control(scene, vehicle)
    while (vehicle := scene.vehicle(vehicle_id)).hazards and vehicle.on_track:
        default_response(scene.state, vehicle).perform(scene)
    toll, hits = scene.state.toll(vehicle), vehicle.now.hits
    if hits > toll:
        scene.set_now(vehicle_id, banked=vehicle.now.banked + hits - toll)
    if scene.is_read:
        _tell_of_toll(scene, vehicle, toll)
    if hits < toll:
        crash(scene, vehicle_id)


def _tell_of_toll(scene: Scene, vehicle: Vehicle, toll: int) -> None:
    hits = vehicle.now.hits
    usual = hazard_hits(vehicle.speed, scene.state.environment.safe_speed)
    house = scene.state.settings.bent("safe_speed_shift", toll != usual and vehicle.on_track)
    need = f"{count_hits(toll)} for Speed {vehicle.speed}"
    if hits < toll:
        text = f"{vehicle.ref} needs {need}, has {hits}, and crashes."
        scene.log(text, places.SAFE_SPEED, "braking-never-rescues", *house)
    elif toll or house:
        scene.log(f"{vehicle.ref} reserves {need}.", places.SAFE_SPEED, "toll-once-a-round", *house)


def close_round(scene: Scene, vehicle_id: str) -> None:
    """Leftover Hits pay what they can. Any other Hazard waits for the next Test."""
    waiting = []
    while (vehicle := scene.vehicle(vehicle_id)).hazards and vehicle.on_track:
        hazard = vehicle.hazards[0]
        if not FaceHazard(vehicle_id).refusal(scene.state):
            FaceHazard(vehicle_id).perform(scene)
        else:
            waiting.append(hazard)
            scene.set_vehicle(vehicle_id, hazards=vehicle.hazards[1:])
    if waiting:
        scene.set_vehicle(vehicle_id, hazards=tuple(waiting))
    if vehicle.on_track and vehicle.uncontrolled and vehicle.speed:
        scene.set_vehicle(vehicle_id, speed=vehicle.speed - 1)
        text = f"{vehicle.ref}, Uncontrolled, slows to Speed {vehicle.speed - 1}."
        scene.log(text, places.UNCONTROLLED)
