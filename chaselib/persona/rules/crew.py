"""Getting into and out of vehicles, and changing seats."""

from collections.abc import Iterator
from dataclasses import replace

from chaselib.core.dice.terms import Sum
from chaselib.core.errors import InputError, Refusal, whole_number
from chaselib.persona import places
from chaselib.persona.rules import crashes, harm, leaving, targets
from chaselib.persona.rules.checks import avoids, target
from chaselib.persona.rules.limits import (
    helpless,
    no_action,
    no_boarding,
    no_evasion,
    no_jump,
    no_move,
    out_of_turn,
)
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Seat, Vehicle, Weapon, WeaponIndex


def vehicle_of(state: Encounter, who: str) -> Vehicle:
    creature = state.creature(who)
    vehicle = state.mover(creature)
    if not isinstance(vehicle, Vehicle):
        raise InputError(f"{creature.name} is not in a vehicle.")
    return vehicle


class GetIn(Action):
    """Take the first free seat, from the ground or from another vehicle."""

    who: str
    vehicle: str
    place = places.CREW

    def label(self, state: Encounter) -> str:
        return f"Get into {state.vehicle(self.vehicle).name}"

    def _faster(self, state: Encounter) -> Vehicle:
        """Of the vehicle left and the one entered, the one that makes the jump harder."""
        both = (state.vehicle(self.vehicle), state.mover(state.creature(self.who)))
        vehicles = [body for body in both if isinstance(body, Vehicle)]
        return max(vehicles, key=lambda vehicle: (vehicle.ran, vehicle.last_move))

    def _balance(self, state: Encounter) -> Sum | None:
        faster, who = self._faster(state), state.creature(self.who)
        return targets.balance(who, faster, state.settings) if faster.last_move else None

    def test(self, state: Encounter) -> Sum | None:
        who = state.creature(self.who)
        return (leaving.test(state, who) if state.mount_of(who) else None) or self._balance(state)

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who, vehicle = state.creature(self.who), state.vehicle(self.vehicle)
        if who.aboard == vehicle.id:
            raise InputError(f"{who.name} is already in {vehicle.name}.")
        if who.rideable:
            raise InputError(f"{who.name} is a mount, and cannot ride in {vehicle.name}.")
        yield from out_of_turn(state, who)
        yield from no_boarding(state, who, vehicle, places.CREW)
        yield from leaving.refusals(state, who)
        if self._balance(state):
            yield from no_jump(who)

    def perform(self, scene: Scene) -> None:
        state = scene.state
        who, vehicle = state.creature(self.who), state.vehicle(self.vehicle)
        target = self._balance(state)
        # From one vehicle to another is one jump, but a mount has to be left first.
        if state.mount_of(who) and not leaving.leave(scene, who):
            return
        who = scene.state.creature(self.who)
        if target and not leaving.jumps(scene, who, f"jumping into {vehicle.ref}", target):
            if who.aboard:
                harm.set_down(scene, who)
            scene.update(who.id, slipped=True)
            harm.fall(scene, who, self._faster(state).last_move, places.CREW, "moving-vehicles")
            return
        seat = state.free_seat(vehicle)
        harm.carry(scene, who, vehicle.id, seat)
        text = f"{who.ref} gets into {vehicle.ref} as {vehicle.role(seat)}."
        scene.log(text, places.CREW, topic="boarding" if who.side != vehicle.side else "")


class GetOut(Action):
    """Leave a vehicle. One who is `evading` does it out of turn, as an evasion test."""

    who: str
    evading: bool = False
    place = places.CREW

    def label(self, state: Encounter) -> str:
        name = vehicle_of(state, self.who).name
        return f"Evade out of {name}" if self.evading else f"Get out of {name}"

    def test(self, state: Encounter) -> Sum | None:
        who, vehicle = state.creature(self.who), vehicle_of(state, self.who)
        return (
            targets.dive(who, vehicle, state.settings) if self.evading else leaving.test(state, who)
        )

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who = state.creature(self.who)
        vehicle_of(state, self.who)
        if self.evading:
            yield from helpless(state, who)
            yield from no_evasion(state, who)
        else:
            yield from out_of_turn(state, who)
            yield from leaving.refusals(state, who)

    def perform(self, scene: Scene) -> None:
        self.attempt(scene)

    def attempt(self, scene: Scene, against: int = 0) -> bool:
        """They end up outside. Returns whether it went well, against a hit of so many Degrees."""
        who, target = scene.state.creature(self.who), self.test(scene.state)
        if not (self.evading and target):
            return leaving.leave(scene, who)
        bent = scene.bent("jump-penalties")
        degrees = crashes.evasion_test(scene, who, "jumping out", target, places.CREW, *bent)
        leaving.out_of_vehicle(scene, who, clean=degrees > 0)
        return avoids(degrees, against, scene.settings)


class TakeSeat(Action):
    """Change seats for free, trading with whoever is there."""

    who: str
    seat: Seat
    place = places.SEATS

    def label(self, state: Encounter) -> str:
        vehicle = vehicle_of(state, self.who)
        role = vehicle.role(self.seat)
        other = next((c for c in state.occupants(vehicle) if c.seat == self.seat), None)
        return f"Swap with {other.name} ({role})" if other else f"Take the {role} seat"

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        yield from out_of_turn(state, state.creature(self.who))

    def perform(self, scene: Scene) -> None:
        state = scene.state
        who, vehicle = state.creature(self.who), vehicle_of(state, self.who)
        whole_number("The seat", self.seat, 0, vehicle.crew - 1)
        trade = {who.seat: self.seat, self.seat: who.seat}
        creatures = tuple(
            replace(c, seat=trade.get(c.seat, c.seat)) if c.aboard == vehicle.id else c
            for c in state.creatures
        )
        scene.state = replace(state, creatures=creatures)
        text = f"{who.ref} is now {vehicle.role(self.seat)} of {vehicle.ref}."
        scene.log(text, places.SEATS)


class ClearJam(Action):
    """Free a jammed weapon of the vehicle, at the cost that the settings give."""

    who: str
    weapon: WeaponIndex
    place = places.INJURIES

    def _weapon(self, state: Encounter) -> Weapon:
        vehicle = vehicle_of(state, self.who)
        if not vehicle.weapons:
            raise InputError(f"{vehicle.name} has no weapons.")
        return vehicle.weapons[whole_number("The weapon", self.weapon, 0, len(vehicle.weapons) - 1)]

    def label(self, state: Encounter) -> str:
        return f"Clear the jam in {self._weapon(state).name}"

    def test(self, state: Encounter) -> Sum | None:
        skill = targets.weapon_skill(state.creature(self.who).skills, self._weapon(state))
        return target(*skill, state.settings) if state.settings.jam_test else None

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who, weapon = state.creature(self.who), self._weapon(state)
        yield from out_of_turn(state, who)
        if state.settings.jam_takes == "the-action":
            yield from no_action(who)
        elif state.settings.jam_takes == "the-move":
            yield from no_move(who)
        if weapon.status != "jammed":
            yield Refusal(f"{weapon.name} is not jammed.", places.INJURIES)
        elif weapon.fired and state.settings.jam_takes == "no-time" and self.test(state):
            yield Refusal(f"{weapon.name} has been used this round.", places.WEAPONS)
        if weapon.seat != who.seat:
            yield Refusal(f"{weapon.name} is worked from another seat.", places.WEAPONS)

    def perform(self, scene: Scene) -> None:
        state, cost = scene.state, scene.settings.jam_takes
        who, vehicle = state.creature(self.who), vehicle_of(state, self.who)
        name, aim = self._weapon(state).name, self.test(state)
        acted, moved = who.acted or cost == "the-action", who.moved or cost == "the-move"
        scene.update(who.id, acted=acted, moved=moved)
        why, veiled = f"clearing {name}", "working on a weapon"
        if aim and scene.test(who, why, aim, places.INJURIES, "jams", veiled=veiled) < 0:
            scene.update_weapon(vehicle.id, self.weapon, fired=True)
            return
        scene.update_weapon(vehicle.id, self.weapon, status="ready")
        scene.log(f"{who.ref} clears the jam in {name}.", places.INJURIES, "jams")
        scene.confide(who.id, f"{who.ref} works on a weapon.")
