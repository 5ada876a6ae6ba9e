"""Helping your own driver, and getting in the way of theirs."""

from __future__ import annotations

from chaselib.core.errors import Refusal
from chaselib.lattice import places
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.rules.driving import stall
from chaselib.lattice.rules.economy import (
    refuse_beyond,
    refuse_cost,
    refuse_outward,
    refuse_slot,
    refuse_target,
    slot_for,
)
from chaselib.lattice.rules.pools import Attempt, pilot_pool, precision_pool, technical_pool
from chaselib.lattice.rules.scene import InTurn, Scene
from chaselib.lattice.state.chase import Chase, Cost
from chaselib.lattice.state.effects import Effect, Kind
from chaselib.lattice.state.people import Seat
from chaselib.lattice.state.vehicles import Vehicle

CHARGE_THRESHOLD = 2
SWERVE_THRESHOLD = 3
WARFARE_THRESHOLD = 2
DISRUPT_THRESHOLD = 3


def assist_effect(vehicle: Vehicle) -> Effect:
    return Effect.reused(Kind.MOVE_ADVANTAGE, "Assist", 1, vehicle=vehicle.id)


class Assist(InTurn):
    """Give the driver Advantage in the next Move Phase."""

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        if person.seat is not Seat.PASSENGER:
            return Refusal("Only a passenger can Assist the driver.", places.ASSIST)
        if assist_effect(vehicle) in chase.effects:
            return Refusal(f"{vehicle.name} already has an Assist this Turn.", places.ASSIST)
        return refuse_cost(chase, person, vehicle, Cost.PRIMARY)

    def perform(self, scene: Scene) -> None:
        person, vehicle = scene.state.find(self.person)
        scene.spend(person.id, Cost.PRIMARY)
        scene.start(assist_effect(vehicle))
        text = f"{person.ref} Assists. {vehicle.ref} has Advantage in the next Move Phase."
        scene.log(text, places.ASSIST, "assist")


def swerve_attempt(chase: Chase, target: Vehicle) -> Attempt | None:
    if target.driver is None:
        return None
    return Attempt(pilot_pool(chase, target.driver, target), SWERVE_THRESHOLD, "Keeps the roll")


def _refuse_dispenser(chase: Chase, action: ThrowCharge) -> Refusal | None:
    person, vehicle = chase.find(action.person)
    faults = (
        (not vehicle.build.has(Mod.DISPENSER), "There is no charge dispenser."),
        (vehicle.driver is not person, "The driver works the dispenser."),
        (vehicle.side is not Side.QUARRY, "The dispenser faces the rear, away from the quarry."),
        (not vehicle.charges, "The dispenser is empty."),
    )
    return (
        next((Refusal(why, places.WEAPON_MODS) for fault, why in faults if fault), None)
        or refuse_cost(chase, person, vehicle, Cost.MINOR)
        or refuse_slot(chase, person, vehicle, "")
    )


class ThrowCharge(InTurn):
    """Throw a Breaching Charge at a vehicle, or drop one from the dispenser."""

    target: str
    dispenser: bool = False

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        refusal = refuse_target(person, vehicle, chase.vehicle(self.target)) or refuse_beyond(
            chase, Position.NEAR, "A Breaching Charge", places.INTERFERENCE
        )
        if self.dispenser:
            return refusal or _refuse_dispenser(chase, self)
        if not refusal and not person.charges:
            return Refusal(f"{person.name} has no Breaching Charge.", places.INTERFERENCE)
        return refusal or refuse_outward(chase, person, vehicle)

    def attempt(self, chase: Chase) -> Attempt:
        pool = precision_pool(chase.person(self.person), chase.settings)
        return Attempt(pool, CHARGE_THRESHOLD, "On target")

    def perform(self, scene: Scene) -> None:
        chase, rule = scene.state, places.INTERFERENCE
        (person, vehicle), target = chase.find(self.person), chase.vehicle(self.target)
        if self.dispenser:
            scene.spend(person.id, Cost.MINOR)
            scene.update_vehicle(vehicle.id, charges=max(0, vehicle.charges - 1))
        else:
            scene.spend(person.id, Cost.PRIMARY, slot_for(chase, person, vehicle))
            scene.update_person(person.id, charges=max(0, person.charges - 1))
        why = f"Breaching Charge at {target.ref}"
        if not scene.test(person, why, self.attempt(chase), rule, "interference"):
            return
        driver, swerve = target.driver, swerve_attempt(chase, target)
        if not (driver and swerve and scene.test(driver, "Swerve", swerve, rule)):
            stall(scene, target, "Breaching Charge", rule)


class NetworkWarfare(InTurn):
    """Put the other side's Technical rolls at Disadvantage for the scene."""

    def refusal(self, chase: Chase) -> Refusal | None:
        too_far = refuse_beyond(chase, Position.DISTANT, "Network Warfare", places.RANGES)
        return too_far or refuse_outward(chase, *chase.find(self.person))

    def attempt(self, chase: Chase) -> Attempt:
        pool = technical_pool(chase, *chase.find(self.person))
        return Attempt(pool, WARFARE_THRESHOLD, "Their Technical rolls are at Disadvantage")

    def perform(self, scene: Scene) -> None:
        chase, name = scene.state, "Network Warfare"
        person, vehicle = chase.find(self.person)
        rival = vehicle.side_of(person).rival
        scene.spend(person.id, Cost.PRIMARY, slot_for(chase, person, vehicle))
        if scene.test(person, name, self.attempt(chase), places.INTERFERENCE):
            scene.start(Effect(Kind.JAMMED, name, None, rival))
            text = f"The {rival} has Disadvantage on Technical rolls for the scene."
            scene.log(text, places.INTERFERENCE, "interference")


class Disrupt(InTurn):
    """The called shot on a vehicle's electronics."""

    target: str

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        return (
            refuse_target(person, vehicle, chase.vehicle(self.target))
            or refuse_beyond(chase, Position.DISTANT, "Disruption", places.RANGES)
            or refuse_outward(chase, person, vehicle)
        )

    def attempt(self, chase: Chase) -> Attempt:
        threshold = max(DISRUPT_THRESHOLD, chase.vehicle(self.target).build.defense(chase.settings))
        return Attempt(
            technical_pool(chase, *chase.find(self.person)), threshold, "Electronics out"
        )

    def perform(self, scene: Scene) -> None:
        chase, rule = scene.state, places.CALLED_SHOTS
        (person, vehicle), target = chase.find(self.person), chase.vehicle(self.target)
        scene.spend(person.id, Cost.PRIMARY, slot_for(chase, person, vehicle))
        why = f"Disruption of {target.ref}"
        if scene.test(person, why, self.attempt(chase), rule, "called-shots"):
            scene.update_vehicle(target.id, disrupted=True)
            text = (
                f"{target.ref}'s electronics are out for the scene: no Pilot-Assist and no NTC "
                "tracking. The GM says what the loss of its comms costs."
            )
            scene.log(text, rule, "disruption", "tracking-offline", kind="prompt")


class WhiteNoise(InTurn):
    """Switch on a White Noise Generator."""

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        if not person.white_noise:
            return Refusal(f"{person.name} has no White Noise Generator.", places.WHITE_NOISE)
        if chase.sources(Kind.WHITE_NOISE, vehicle):
            return Refusal("The White Noise is already on.", places.WHITE_NOISE)
        return refuse_cost(chase, person, vehicle, Cost.MINOR)

    def perform(self, scene: Scene) -> None:
        person, vehicle = scene.state.find(self.person)
        scene.spend(person.id, Cost.MINOR)
        scene.start(Effect(Kind.WHITE_NOISE, "White Noise", None, vehicle=vehicle.id))
        text = f"{person.ref} wraps {vehicle.ref} in White Noise for the scene."
        scene.log(text, places.WHITE_NOISE, "suppression")
