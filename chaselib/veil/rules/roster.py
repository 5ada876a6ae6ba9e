"""Who is in the chase, who drives, and in what order they act."""

from dataclasses import replace
from functools import lru_cache

from chaselib.core.dice import Dice, Request
from chaselib.core.errors import InputError, Refusal
from chaselib.core.records.checks import altered, altered_again
from chaselib.core.records.names import unused
from chaselib.core.text.mentions import concerning
from chaselib.core.text.words import signed
from chaselib.veil import places
from chaselib.veil.data.tables import INITIATIVE_SIDES
from chaselib.veil.rules.dogfight import refuse_joining
from chaselib.veil.rules.refusals import out_of_turn, too_fast
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.rules.track import origin
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import MAX_CREW, MAX_WEAPONS, Person, Vehicle, Weapon


def refreshed(person: Person) -> Person:
    return altered_again(person, ap=person.ap_a_round, spent=0, attacks=0, bought_ap=False)


def initiative_order(chase: Chase) -> list[Vehicle]:
    playing = [vehicle for vehicle in chase.vehicles if vehicle.in_play]
    return sorted(playing, key=lambda vehicle: (-vehicle.initiative, not vehicle.player))


@lru_cache(maxsize=256)
def _initiative_die(who: str, bonus: int) -> Request:
    return Request(who, "Initiative", Dice((INITIATIVE_SIDES,)), f"1d{INITIATIVE_SIDES} + {bonus}")


def roll_initiative(scene: Scene, vehicle_id: str) -> None:
    """A grouped vehicle takes the Initiative of a grouped ally that has one."""
    vehicle = scene.vehicle(vehicle_id)
    for ally in scene.state.vehicles if vehicle.grouped else ():
        if ally.grouped and ally.side == vehicle.side and not ally.needs_initiative:
            scene.set_vehicle(vehicle_id, initiative=ally.initiative, needs_initiative=False)
            scene.log(f"{vehicle.ref} acts with {ally.ref}.", places.INITIATIVE)
            return
    if operator := vehicle.operator:
        bonus = operator.initiative_bonus
        roll = scene.dice.roll(_initiative_die(operator.ref, bonus))
        scene.set_vehicle(vehicle_id, initiative=roll.result + bonus, needs_initiative=False)
        text = f"{vehicle.ref} acts on Initiative {roll.result + bonus}."
        scene.log(text, places.INITIATIVE, rolls=(roll,))


class TakeControls(Action):
    """Make a person the operator of the vehicle that they are in."""

    person: str

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle, person = chase.locate(self.person)
        if vehicle.operator_id == person.id:
            raise InputError(f"{person.name} is already at the controls.")
        operator = vehicle.operator
        if operator and vehicle.side_of(operator) != vehicle.side_of(person):
            reason = f"{operator.name} will not give up the controls to a boarder without a fight."
            return Refusal(reason, places.OPERATOR)
        return out_of_turn(chase, vehicle) if chase.round else None

    def perform(self, scene: Scene) -> None:
        vehicle, person = scene.state.locate(self.person)
        scene.set_vehicle(vehicle.id, operator_id=person.id, needs_initiative=True)
        text = f"{person.ref} takes the controls of {vehicle.ref}, and rolls Initiative next round."
        scene.log(text, places.OPERATOR, "new-operator")
        side = vehicle.side_of(person)
        if side != vehicle.side:
            sides = [(each, vehicle.side_of(each)) for each in vehicle.crew]
            crew = [altered(each, side=None if own == side else own) for each, own in sides]
            scene.set_vehicle(vehicle.id, side=side, crew=tuple(crew))
            scene.log(f"{vehicle.ref} has changed sides.", places.OPERATOR, "crossing")


class AddVehicle(Action):
    """Bring in a late entrant, at its Position from the Reference Vehicle."""

    vehicle: Vehicle

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle = self.vehicle
        joining = refuse_joining(chase, vehicle) if vehicle.dogfighting else None
        return too_fast(vehicle, vehicle.speed) or joining

    def perform(self, scene: Scene) -> None:
        vehicle, reference = self.vehicle, scene.state.reference
        position = vehicle.position + (reference.position if reference else 0)
        entrant = replace(vehicle, position=position, crew=tuple(map(refreshed, vehicle.crew)))
        scene.recast(vehicles=(*scene.state.vehicles, entrant))
        place = "the dogfight" if entrant.dogfighting else f"at Position {signed(vehicle.position)}"
        text = f"{origin(scene.state)}{vehicle.ref} joins {place}, at Speed {vehicle.speed}."
        scene.log(text, places.ENTRANTS, "late-entrants")
        if scene.state.round:
            roll_initiative(scene, vehicle.id)


def with_crew(vehicle: Vehicle) -> str:
    """A vehicle's name, with everyone who would go where it goes."""
    names = ", ".join(person.name for person in vehicle.crew)
    return f"{vehicle.name} (with {names})" if names else vehicle.name


class RemoveVehicle(Action):
    """Take a vehicle and its crew out of the chase."""

    vehicle: str

    def perform(self, scene: Scene) -> None:
        chase, gone = scene.state, scene.vehicle(self.vehicle)
        scene.recast(
            vehicles=tuple(each for each in chase.vehicles if each is not gone),
            boardings=tuple(pair for pair in chase.boardings if not pair.holds(gone.id)),
            engagements=tuple(pair for pair in chase.engagements if not pair.holds(gone.id)),
            reference_id=None if chase.reference_id == gone.id else chase.reference_id,
            turn_id=None if chase.turn_id == gone.id else chase.turn_id,
        )
        everyone = concerning(gone.id, *(person.id for person in gone.crew))
        scene.log(f"{everyone}{with_crew(gone)} leaves the chase.", places.ENTRANTS)


def seat(scene: Scene, vehicle_id: str, person: Person) -> None:
    vehicle = scene.vehicle(vehicle_id)
    if len(vehicle.crew) >= MAX_CREW:
        raise InputError(f"A vehicle holds at most {MAX_CREW} people.")
    scene.state = scene.state.with_vehicle(vehicle_id, crew=(*vehicle.crew, person))


def unseat(scene: Scene, person_id: str) -> None:
    vehicle, person = scene.state.locate(person_id)
    scene.set_vehicle(vehicle.id, crew=tuple(each for each in vehicle.crew if each is not person))
    if vehicle.operator_id == person_id:
        scene.set_vehicle(vehicle.id, operator_id=None)
        scene.log(f"Nobody is at the controls of {vehicle.ref}.", places.OPERATOR, kind="prompt")


class AddPerson(Action):
    """Put someone aboard a vehicle."""

    vehicle: str
    person: Person

    def perform(self, scene: Scene) -> None:
        seat(scene, self.vehicle, refreshed(self.person))
        text = f"{self.person.ref} is aboard {scene.vehicle(self.vehicle).ref}."
        scene.log(text, places.INITIATIVE)


class AddWeapon(Action):
    """Mount a weapon on a vehicle, or hand it to a `person` aboard."""

    vehicle: str
    weapon: Weapon
    person: str | None = None

    def perform(self, scene: Scene) -> None:
        """An attack names its weapon, so one that shares a name with another aboard is numbered."""
        vehicle = scene.vehicle(self.vehicle)
        holder: Vehicle | Person
        aboard, holder = scene.state.locate(self.person) if self.person else (vehicle, vehicle)
        if aboard is not vehicle:
            raise InputError(f"{holder.name} is not aboard {vehicle.name}.")
        if len(holder.weapons) >= MAX_WEAPONS:
            raise InputError(f"{holder.name} already has {MAX_WEAPONS} weapons.")
        carried = [gun for person in vehicle.crew for gun in person.weapons]
        rivals = (*vehicle.weapons, *(holder.weapons if self.person else carried))
        name = unused(self.weapon.name, [gun.name for gun in rivals])
        change = scene.set_person if self.person else scene.set_vehicle
        change(holder.id, weapons=(*holder.weapons, replace(self.weapon, name=name)))
        scene.log(f"{holder.ref} has a new weapon.", places.MOUNTS, detail=f"{name}.")
        scene.confide(holder.id)


class RemovePerson(Action):
    """Take someone out of the chase."""

    person: str

    def perform(self, scene: Scene) -> None:
        scene.log(
            f"{scene.state.locate(self.person)[1].ref} is out of the chase.", places.INITIATIVE
        )
        unseat(scene, self.person)
