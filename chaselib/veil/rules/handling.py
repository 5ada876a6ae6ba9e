"""The Maneuvering Test, and what its Handling Hits buy."""

from __future__ import annotations

from chaselib.core.errors import InputError, Refusal, whole_number
from chaselib.core.records.checks import altered_again
from chaselib.core.text.words import signed
from chaselib.veil import places
from chaselib.veil.data.dice import count_hits
from chaselib.veil.data.tables import ACTION_COST, MAX_SPEED
from chaselib.veil.rules.boarding import close_windows_of
from chaselib.veil.rules.refusals import (
    cannot_maneuver,
    held_by_tether,
    off_track,
    operator_cannot_act,
    too_fast,
    unless,
)
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.rules.track import origin, shift
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Vehicle

MAX_EVADE = 99


def ap_for_test(chase: Chase, vehicle: Vehicle) -> int:
    return ACTION_COST if vehicle.now.tested_on_pass else chase.settings.test_ap


class ManeuveringTest(Action):
    """The round's compulsory Test, or an additional one on a later Pass."""

    vehicle: str

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle = chase.vehicle(self.vehicle)
        fresh = not 0 < vehicle.now.tested_on_pass == chase.pass_number
        return (
            off_track(vehicle)
            or unless(fresh, "An additional Test must wait for a later Pass.", places.ADDITIONAL)
            or operator_cannot_act(chase, vehicle, ap_for_test(chase, vehicle))
        )

    def perform(self, scene: Scene) -> None:
        vehicle = scene.vehicle(self.vehicle)
        additional = vehicle.now.tested_on_pass > 0
        why = "Additional Test" if additional else "Maneuvering Test"
        scene.pay_ap(vehicle.operator, ap_for_test(scene.state, vehicle))
        rule = places.ADDITIONAL if additional else places.MANEUVERING
        vital, house = (
            scene.state.toll(vehicle) > 0,
            scene.state.settings.bent("test_ap", not additional),
        )
        result = scene.vehicle_test(vehicle.id, why, rule, vital=vital, rulings=house)
        scene.set_now(vehicle.id, hits=result.hits, tested_on_pass=max(1, scene.state.pass_number))
        scene.regain_control(vehicle, result)


def _check_spend(vehicle: Vehicle, spend: Spend) -> None:
    speed = vehicle.speed + whole_number("The change of Speed", spend.speed, -MAX_SPEED, MAX_SPEED)
    whole_number("Current Speed", speed, 0, MAX_SPEED)
    whole_number("The change of Position", spend.position, -MAX_EVADE, MAX_EVADE)
    whole_number("The Hits in Evade", spend.evade, 0, max(0, MAX_EVADE - vehicle.evade))
    if spend.evade and spend.steady:
        raise InputError("Choose Evade or Hold Steady: each ends the other.")
    if not spend.cost:
        raise InputError("Choose something to spend Hits on.")


def _refuse_speeding_up(vehicle: Vehicle, bands: int) -> Refusal | None:
    reason = f"Acceleration limits {vehicle.name} to +{vehicle.acceleration} Speed a round."
    within = vehicle.now.accelerated + bands <= vehicle.acceleration
    return too_fast(vehicle, vehicle.speed + bands) or unless(within, reason, places.CHANGE_SPEED)


def _refuse_moving(chase: Chase, vehicle: Vehicle, positions: int) -> Refusal | None:
    once = abs(positions) == 1 and not vehicle.now.changed_position
    return held_by_tether(chase, vehicle) or unless(
        once, "Change Position moves 1 Position, once a round.", places.CHANGE_POSITION
    )


class Spend(Action):
    """Spend Handling Hits: on Speed Bands and a Position, up or down, on Evade, or Hold Steady."""

    vehicle: str
    speed: int = 0
    position: int = 0
    evade: int = 0
    steady: bool = False

    @property
    def cost(self) -> int:
        return abs(self.speed) + abs(self.position) + self.evade + self.steady

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle = chase.vehicle(self.vehicle)
        _check_spend(vehicle, self)
        refusal = (
            cannot_maneuver(chase, vehicle)
            or (_refuse_speeding_up(vehicle, self.speed) if self.speed > 0 else None)
            or (_refuse_moving(chase, vehicle, self.position) if self.position else None)
        )
        if refusal:
            return refusal
        if self.steady and vehicle.steady:
            return Refusal(f"{vehicle.name} is already Holding Steady.", places.HOLD_STEADY)
        if self.cost > vehicle.now.hits:
            short = (
                f"That costs {count_hits(self.cost)}, and {vehicle.name} has {vehicle.now.hits}."
            )
            return Refusal(short, places.MANEUVERING)
        return None

    def perform(self, scene: Scene) -> None:
        vehicle = scene.vehicle(self.vehicle)
        now = altered_again(
            vehicle.now,
            hits=max(0, vehicle.now.hits - self.cost),
            accelerated=vehicle.now.accelerated + max(0, self.speed),
            changed_position=vehicle.now.changed_position or self.position != 0,
        )
        evade = 0 if self.steady else vehicle.evade + self.evade
        steady = self.steady or (vehicle.steady and not self.evade)
        speed = vehicle.speed + self.speed
        scene.set_vehicle(vehicle.id, now=now, speed=speed, evade=evade, steady=steady)
        if self.speed:
            verb = "speeds up" if self.speed > 0 else "slows"
            scene.log(f"{vehicle.ref} {verb} to Speed {speed}.", places.CHANGE_SPEED)
        if self.position:
            _change_position(scene, vehicle, self.position)
        if self.evade and scene.is_read:
            settings = scene.state.settings
            penalty = signed(-settings.evade_penalty * evade)
            text = f"{vehicle.ref} Evades: {penalty} to shots at it and from it."
            scene.log(text, places.EVADE, "evade-duration", *settings.bent("evade_penalty"))
        if self.steady:
            scene.log(f"{vehicle.ref} Holds Steady.", places.HOLD_STEADY, "evade-duration")


def _change_position(scene: Scene, vehicle: Vehicle, by: int) -> None:
    shift(scene, vehicle.id, by)
    if scene.is_read:
        _tell_of_ground(scene, vehicle, by)
    if scene.state.boardings:
        close_windows_of(scene, vehicle)


def _tell_of_ground(scene: Scene, vehicle: Vehicle, by: int) -> None:
    text = f"{vehicle.ref} {'gains' if by > 0 else 'gives up'} ground"
    reference = scene.state.reference
    if reference and reference.id == vehicle.id:
        text += f": it stays at 0, and the others move {signed(-by)}."
    else:
        text += f", to {origin(scene.state)}{signed(scene.vehicle(vehicle.id).position)}."
    scene.log(text, places.CHANGE_POSITION)
