"""Boarding in two steps: Latch On, then take a seat, hijack or sabotage."""

from chaselib.core.errors import Refusal
from chaselib.grid import places
from chaselib.grid.data import BREACH_AP, LATCH_AP, SLOW, Speed
from chaselib.grid.rules.checks import Check, Contest, against_boarders, athletics, piloting
from chaselib.grid.rules.crew import busy_driving
from chaselib.grid.rules.harm import damage_condition, fall
from chaselib.grid.rules.scene import Action, Scene, cannot_act, cannot_pay
from chaselib.grid.rules.seats import is_hostile, no_place, ride_of, sit
from chaselib.grid.settings import BySpeed, bent
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import distance
from chaselib.grid.state.pieces import Person, Seat, Vehicle


def pace(state: Encounter, person: Person, vehicle: Vehicle) -> Speed:
    """A leap between two vehicles is made at the higher of their Speeds."""
    return max(state.speed(vehicle), state.speed(person), key=lambda tier: tier.rank)


def _against_dc(state: Encounter, person: Person, vehicle: Vehicle, why: str, dc: BySpeed) -> Check:
    return Check(person.ref, why, athletics(person), dc.at(pace(state, person, vehicle)))


def _against_driver(state: Encounter, person: Person, vehicle: Vehicle, why: str) -> Contest | None:
    driver = state.driver(vehicle)
    if driver is None or driver.side is person.side or vehicle.uncontrolled or not vehicle.working:
        return None
    bonus = piloting(driver, vehicle, state.settings)
    resistance = against_boarders(bonus, pace(state, person, vehicle), state.settings)
    return Contest(person.ref, why, athletics(person), driver.ref, resistance)


def may_react(person: Person, mover: Vehicle) -> bool:
    """Whether someone may leap at a vehicle as it passes."""
    return person.side is mover.side.enemy and not person.sits(Seat.DRIVER)


class LatchOn(Action):
    """Grab a vehicle that is alongside or, as a reaction, one that has just driven past."""

    person: str
    vehicle: str

    def refusal(self, state: Encounter) -> Refusal | None:
        person, vehicle = state.person(self.person), state.vehicle(self.vehicle)
        passing = state.mover == vehicle.id
        within_reach = [*vehicle.tiles, *[(t.x, t.y) for t in state.trail if passing]]
        if person.aboard == vehicle.id:
            return Refusal(f"{person.name} is already on {vehicle.name}.", places.LATCH_ON)
        if distance(state.whereabouts(person), within_reach) > 1:
            return Refusal(f"{person.name} is not next to {vehicle.name}.", places.LATCH_ON)
        if passing:
            unable = cannot_pay(person, state.settings.latch_ap, places.LATCH_ON)
        else:
            unable = cannot_act(state, person, state.settings.latch_ap, places.LATCH_ON)
        return unable or no_place(state, person, vehicle, Seat.RIDER)

    def test(self, state: Encounter) -> Check | Contest:
        person, vehicle = state.person(self.person), state.vehicle(self.vehicle)
        contest = _against_driver(state, person, vehicle, "Latch On")
        return contest or _against_dc(state, person, vehicle, "Latch On", state.settings.latch_dc)

    def perform(self, scene: Scene) -> None:
        state = scene.state
        person, vehicle = state.person(self.person), state.vehicle(self.vehicle)
        scene.spend(person, state.settings.latch_ap)
        marks = bent((state.settings.latch_ap, LATCH_AP))
        if scene.passes(self.test(state), places.LATCH_ON, "latching", *marks):
            sit(scene, person, vehicle, Seat.RIDER)
            scene.log(
                f"{person.ref} clings to {vehicle.ref}.",
                places.LATCH_ON,
                "rider-capacity",
                topic="boarding",
            )
        else:
            fall(scene, person, pace(state, person, vehicle), places.LATCH_ON)


class TakeSeat(Action):
    """Climb in from outside, or move from one seat to another."""

    person: str
    seat: Seat = Seat.PASSENGER

    def refusal(self, state: Encounter) -> Refusal | None:
        person = state.person(self.person)
        full = no_place(state, person, ride_of(state, person), self.seat)
        return full or cannot_act(state, person, BREACH_AP, places.BREACH)

    def test(self, state: Encounter) -> Check | None:
        person = state.person(self.person)
        vehicle = ride_of(state, person)
        if state.speed(vehicle) in SLOW and not is_hostile(state, person, vehicle):
            return None
        return _against_dc(state, person, vehicle, "Take a seat", state.settings.breach_dc)

    def perform(self, scene: Scene) -> None:
        person, check = scene.state.person(self.person), self.test(scene.state)
        vehicle, seat = ride_of(scene.state, person), self.seat
        scene.spend(person, BREACH_AP)
        if check is None or scene.passes(check, places.BREACH):
            sit(scene, person, vehicle, seat)
            text = f"{person.ref} is now {seat.lower()} of {vehicle.ref}."
            scene.log(text, places.BREACH, "breaching")


class Hijack(Action):
    """Wrestle the wheel from an enemy driver."""

    person: str

    def refusal(self, state: Encounter) -> Refusal | None:
        person = state.person(self.person)
        driver = state.driver(ride_of(state, person))
        if driver is None or driver.side is person.side:
            return Refusal("There is no enemy driver to hijack.", places.BREACH)
        return cannot_act(state, person, BREACH_AP, places.BREACH)

    def test(self, state: Encounter) -> Check | Contest:
        person = state.person(self.person)
        vehicle = ride_of(state, person)
        contest = _against_driver(state, person, vehicle, "Hijack")
        return contest or _against_dc(state, person, vehicle, "Hijack", state.settings.breach_dc)

    def perform(self, scene: Scene) -> None:
        person, test = scene.state.person(self.person), self.test(scene.state)
        vehicle = ride_of(scene.state, person)
        scene.spend(person, BREACH_AP)
        if scene.passes(test, places.BREACH, "latching"):
            sit(scene, person, vehicle, Seat.DRIVER)
            scene.log(
                f"{person.ref} seizes {vehicle.ref}.", places.BREACH, "breaching", topic="boarding"
            )


class Sabotage(Action):
    """Damage the Condition of the vehicle that you are on."""

    person: str

    def refusal(self, state: Encounter) -> Refusal | None:
        person = state.person(self.person)
        ride_of(state, person)
        return busy_driving(state, person) or cannot_act(state, person, BREACH_AP, places.BREACH)

    def test(self, state: Encounter) -> Check:
        person = state.person(self.person)
        vehicle = ride_of(state, person)
        return _against_dc(state, person, vehicle, "Sabotage", state.settings.breach_dc)

    def perform(self, scene: Scene) -> None:
        person, check = scene.state.person(self.person), self.test(scene.state)
        scene.spend(person, BREACH_AP)
        if scene.passes(check, places.BREACH, "breaching"):
            vehicle = ride_of(scene.state, person)
            damage_condition(scene, vehicle, scene.settings.sabotage_dice, places.BREACH)
