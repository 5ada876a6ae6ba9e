"""Changing places and mending things: boarding, taking the wheel, field repair."""

from dataclasses import replace

from chaselib.core.errors import InputError, Refusal
from chaselib.core.records.checks import altered_again
from chaselib.lattice import places
from chaselib.lattice.data.conditions import REPAIR_MINUTES, REPAIR_THRESHOLD
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import Position
from chaselib.lattice.rules.driving import stall
from chaselib.lattice.rules.economy import (
    refuse_beyond,
    refuse_cost,
    refuse_outward,
    refuse_target,
    slot_for,
)
from chaselib.lattice.rules.endings import take_out
from chaselib.lattice.rules.pools import Attempt, boarding_pool, pilot_pool, technical_pool
from chaselib.lattice.rules.scene import Action, InTurn, Scene
from chaselib.lattice.state.chase import Chase, Cost, End, Phase
from chaselib.lattice.state.hiding import is_hidden
from chaselib.lattice.state.people import Seat
from chaselib.lattice.state.vehicles import MAX_CREW, Status, Vehicle

BOARDING_THRESHOLDS = {Position.CONTACT: 2, Position.NEAR: 3}
WHEEL_THRESHOLD = 3


def boarding_threshold(position: Position) -> int:
    return BOARDING_THRESHOLDS.get(position) or BOARDING_THRESHOLDS[Position.NEAR]


class Board(InTurn):
    """Jump across to another vehicle."""

    target: str

    def refusal(self, chase: Chase) -> Refusal | None:
        (person, vehicle), target = chase.find(self.person), chase.vehicle(self.target)
        if target is vehicle:
            raise InputError(f"{person.name} is already aboard {target.name}.")
        if len(target.crew) >= MAX_CREW:
            raise InputError(f"A vehicle holds at most {MAX_CREW} people.")
        going_home = person.seat is Seat.BOARDER and target.running
        return (
            (None if going_home else refuse_target(person, vehicle, target))
            or refuse_beyond(chase, Position.NEAR, "Boarding", places.BOARDING)
            or refuse_outward(chase, person, vehicle)
        )

    def attempt(self, chase: Chase) -> Attempt:
        pool = boarding_pool(chase.person(self.person), chase.settings)
        return Attempt(pool, boarding_threshold(chase.position), "Gets across")

    def perform(self, scene: Scene) -> None:
        chase, rule = scene.state, places.BOARDING
        (person, vehicle), target = chase.find(self.person), chase.vehicle(self.target)
        scene.spend(person.id, Cost.PRIMARY, slot_for(chase, person, vehicle))
        why = f"Boarding {target.ref}"
        if not scene.test(person, why, self.attempt(chase), rule, "boarding-roll"):
            text = f"{person.ref} does not make it. The GM decides if they fall, and how hard."
            scene.log(text, rule, "boarding-roll", kind="prompt")
            return
        seat = Seat.PASSENGER if target.side is vehicle.side_of(person) else Seat.BOARDER
        hidden = is_hidden(chase, person, vehicle)
        mover = altered_again(scene.state.person(person.id), seat=seat, hidden=hidden)
        left_behind = tuple(p for p in scene.state.vehicle(vehicle.id).crew if p.id != person.id)
        scene.update_vehicle(vehicle.id, crew=left_behind)
        scene.update_vehicle(target.id, crew=(*scene.state.vehicle(target.id).crew, mover))
        scene.log(f"{person.ref} is aboard {target.ref}.", rule, "aboard", topic="boarding")


class TakeWheel(InTurn):
    """Take over from a driver who is out, or seize a boarded vehicle."""

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        if vehicle.driver:
            return Refusal(f"{vehicle.driver.name} is still driving.", places.DRIVER_DOWN)
        if person.health and not person.can_drive:
            return Refusal(f"{person.name} is in no state to drive.", places.DRIVER_DOWN)
        return refuse_cost(chase, person, vehicle, Cost.PRIMARY)

    def attempt(self, chase: Chase) -> Attempt:
        return Attempt(
            pilot_pool(chase, *chase.find(self.person)), WHEEL_THRESHOLD, "Takes control"
        )

    def perform(self, scene: Scene) -> None:
        (person, vehicle), rule = scene.state.find(self.person), places.DRIVER_DOWN
        scene.spend(person.id, Cost.PRIMARY)
        if not scene.test(person, "Taking the wheel", self.attempt(scene.state), rule):
            stall(scene, vehicle, "A failed grab for the wheel", rule)
        elif person.seat is Seat.BOARDER:
            reason = f"{person.ref} seizes {vehicle.ref}."
            take_out(
                scene, vehicle, Status.HIJACKED, End.HIJACKED, reason, places.BOARDING, "aboard"
            )
        else:
            for other in vehicle.crew:
                if other.seat is Seat.DRIVER:
                    scene.update_person(other.id, seat=Seat.PASSENGER)
            scene.update_person(person.id, seat=Seat.DRIVER)
            scene.log(f"{person.ref} is now driving {vehicle.ref}.", rule)


def repair_rolls(vehicle: Vehicle) -> int:
    return 2 if vehicle.build.black_market and vehicle.build.has(Mod.PERFORMANCE_TUNE) else 1


class Repair(Action):
    """Change a blown tire on the vehicle that this person is in."""

    person: str

    def actor(self, state: Chase) -> str:
        return self.person

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        faults = (
            (not vehicle.tires_blown, "Only a blown tire can be mended without a workshop."),
            (not person.health, f"{person.name} is down."),
            (
                chase.phase is not Phase.OVER,
                f"A repair takes {REPAIR_MINUTES} minutes, so the chase must be over.",
            ),
        )
        return next((Refusal(why, places.FIELD_REPAIR) for fault, why in faults if fault), None)

    def attempt(self, chase: Chase) -> Attempt:
        person, vehicle = chase.find(self.person)
        # Ten minutes on, whatever jammed the crew during the chase has passed.
        pool = technical_pool(replace(chase, effects=()), person, vehicle)
        return Attempt(pool, REPAIR_THRESHOLD, "Tire changed")

    def perform(self, scene: Scene) -> None:
        (person, vehicle), rule = scene.state.find(self.person), places.FIELD_REPAIR
        attempt = self.attempt(scene.state)
        rolls = (
            ("Field repair", "repair"),
            ("Field repair, black-market tune", "black-market-tune"),
        )
        for why, ruling in rolls[: repair_rolls(vehicle)]:
            if not scene.test(person, why, attempt, rule, ruling):
                return
        scene.update_vehicle(vehicle.id, tires_blown=max(0, vehicle.tires_blown - 1))
        scene.log(f"{person.ref} changes a tire on {vehicle.ref}.", rule)
