"""Getting in, out and on: embarking, disembarking, mounting and bailing out."""

from chaselib.core.errors import InputError, Refusal, whole_number
from chaselib.grid import places
from chaselib.grid.data import DISEMBARK_AP, EMBARK_AP, MOUNT_AP, SLOW
from chaselib.grid.rules.checks import Check, athletics
from chaselib.grid.rules.harm import fall, put_down, vacate
from chaselib.grid.rules.scene import Action, Scene, cannot_act
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import Tile, distance
from chaselib.grid.state.ground import Ground
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle

SEAT_RULES = {
    Seat.DRIVER: places.DRIVER,
    Seat.GUNNER: places.GUNNERS,
    Seat.PASSENGER: places.PASSENGERS,
    Seat.RIDER: places.RIDERS,
}


def ride_of(state: Encounter, person: Person) -> Vehicle:
    vehicle = state.ride(person)
    if vehicle is None:
        raise InputError(f"{person.name} is not aboard a vehicle.")
    return vehicle


def is_hostile(state: Encounter, person: Person, vehicle: Vehicle) -> bool:
    """Whether anyone aboard would keep this person out."""
    rivals = set(Side) - {person.side, Side.BYSTANDER}
    return any(other.able and other.side in rivals for other in state.crew(vehicle))


def capacity(state: Encounter, vehicle: Vehicle, seat: Seat) -> int:
    return {
        Seat.DRIVER: 1,
        Seat.GUNNER: len(vehicle.weapons),
        Seat.PASSENGER: vehicle.passenger_seats,
        Seat.RIDER: state.settings.riders.at(vehicle.size),
    }[seat]


def no_room(state: Encounter, vehicle: Vehicle, seat: Seat) -> Refusal | None:
    taken = [p for p in state.crew(vehicle, seat) if p.able or seat is not Seat.DRIVER]
    if len(taken) >= capacity(state, vehicle, seat):
        assumed = " (its capacity is assumed)" if seat is Seat.RIDER else ""
        return Refusal(
            f"{vehicle.name} has no {seat.lower()} place free{assumed}.", SEAT_RULES[seat]
        )
    return None


def no_place(state: Encounter, person: Person, vehicle: Vehicle, seat: Seat) -> Refusal | None:
    """Why someone cannot get into or onto a vehicle, by whatever means."""
    if person.prone and not person.aboard:
        return Refusal(f"{person.name} is Prone, and must stand up first.", places.PRONE)
    return no_room(state, vehicle, seat)


def sit(scene: Scene, person: Person, vehicle: Vehicle, seat: Seat) -> None:
    """Whoever takes the wheel pushes the last driver aside, and brings the vehicle over."""
    vacate(scene, person)
    others = [other for other in scene.state.crew(vehicle, seat) if other.id != person.id]
    if seat is Seat.DRIVER:
        for other in others:
            scene.change(other, seat=Seat.PASSENGER)
        for member in filter(scene.state.concealed, scene.state.crew(vehicle)):
            scene.change(member, hidden=True)
        # What the last driver paid does not cover the new one.
        stage = "moved" if scene.state.vehicle(vehicle.id).stage == "moved" else "waiting"
        scene.change(vehicle, side=person.side, stage=stage)
        if scene.state.turn == person.id:
            scene.change(person, this_turn="took the wheel")
    free = set(range(1, len(vehicle.weapons) + 1)) - {other.mount for other in others}
    scene.change(person, aboard=vehicle.id, seat=seat, mount=min(free, default=1), prone=False)


class Embark(Action):
    """Take a seat in a friendly vehicle, or mount it as an external rider."""

    person: str
    vehicle: str
    seat: Seat = Seat.PASSENGER

    def _terms(self) -> tuple[int, str]:
        riding = self.seat is Seat.RIDER
        return (MOUNT_AP, places.RIDERS) if riding else (EMBARK_AP, places.EMBARK)

    def refusal(self, state: Encounter) -> Refusal | None:
        person, vehicle = state.person(self.person), state.vehicle(self.vehicle)
        ap, rule = self._terms()
        if person.aboard or distance(person.tiles, vehicle.tiles) > 1:
            return Refusal(f"{person.name} must be on foot next to {vehicle.name}.", rule)
        if state.speed(vehicle) not in SLOW:
            return Refusal(f"{vehicle.name} must be Stopped or at Low Speed.", rule)
        if is_hostile(state, person, vehicle):
            return Refusal(f"{vehicle.name} is hostile: Latch On instead.", places.LATCH_ON)
        unable = cannot_act(state, person, ap, rule)
        return no_place(state, person, vehicle, self.seat) or unable

    def perform(self, scene: Scene) -> None:
        person, vehicle = scene.state.person(self.person), scene.state.vehicle(self.vehicle)
        (ap, rule), seat = self._terms(), self.seat
        scene.spend(person, ap)
        sit(scene, person, vehicle, seat)
        text = f"{person.ref} spends {ap} AP to join {vehicle.ref} as {seat.lower()}."
        scene.log(text, rule, *(["rider-capacity"] if seat is Seat.RIDER else []))


class Disembark(Action):
    """Step off a vehicle that is Stopped or at Low Speed."""

    person: str
    tile: tuple[int, ...] | None = None
    """Where to step. The first free tile alongside, unless given."""

    def _tile(self, state: Encounter) -> Tile | None:
        if self.tile is None:
            return None
        if len(self.tile) != 2:
            raise InputError("A tile is a column and a row, such as (4, 7).")
        x, y = self.tile
        return whole_number("The column", x, 1, state.columns), whole_number(
            "The row", y, 1, state.rows
        )

    def refusal(self, state: Encounter) -> Refusal | None:
        person, ground = state.person(self.person), Ground(state)
        vehicle = ride_of(state, person)
        tile = self._tile(state) or ground.free_beside(vehicle.tiles)
        if state.speed(vehicle) not in SLOW:
            return Refusal(f"{vehicle.name} is too fast to step off: Bail Out.", places.EMBARK)
        if not tile or distance([tile], vehicle.tiles) > 1 or ground.solids([tile]):
            return Refusal(f"That needs a free tile next to {vehicle.name}.", places.EMBARK)
        return cannot_act(state, person, DISEMBARK_AP, places.EMBARK)

    def perform(self, scene: Scene) -> None:
        person = scene.state.person(self.person)
        scene.spend(person, DISEMBARK_AP)
        put_down(scene, person, self._tile(scene.state))
        scene.log(f"{person.ref} spends {DISEMBARK_AP} AP to step off.", places.EMBARK)


class BailOut(Action):
    """Jump from a vehicle at Medium or High Speed."""

    person: str

    def refusal(self, state: Encounter) -> Refusal | None:
        person = state.person(self.person)
        if state.speed(ride_of(state, person)) in SLOW:
            return Refusal("Bail Out is for Medium or High Speed: Disembark.", places.BAIL_OUT)
        return cannot_act(state, person, 0, places.BAIL_OUT)

    def test(self, state: Encounter) -> Check:
        person = state.person(self.person)
        dc = state.settings.bail_dc.at(state.speed(person))
        return Check(person.ref, "Bail Out", athletics(person), dc)

    def perform(self, scene: Scene) -> None:
        person = scene.state.person(self.person)
        if scene.passes(self.test(scene.state), places.BAIL_OUT, "passenger-exemptions"):
            put_down(scene, person)
            scene.log(f"{person.ref} rolls clear and comes up standing.", places.BAIL_OUT)
        else:
            fall(scene, person, scene.state.speed(person), places.BAIL_OUT)


class StandUp(Action):
    """Get up from Prone."""

    person: str

    def refusal(self, state: Encounter) -> Refusal | None:
        person = state.person(self.person)
        if not person.prone:
            return Refusal(f"{person.name} is not Prone.", places.PRONE)
        return cannot_act(state, person, state.settings.stand_ap, places.PRONE)

    def perform(self, scene: Scene) -> None:
        person, ap = scene.state.person(self.person), scene.settings.stand_ap
        scene.spend(person, ap)
        scene.change(person, prone=False)
        scene.log(f"{person.ref} spends {ap} AP to stand up.", places.PRONE, "prone")


class Brace(Action):
    """Wedge yourself in at High Speed, so as to need no Hold On check until you next act."""

    person: str

    def refusal(self, state: Encounter) -> Refusal | None:
        person = state.person(self.person)
        if not state.must_hold_on(person):
            return Refusal("Only a passenger at High Speed needs to Brace.", places.BRACE)
        if person.this_turn:
            return Refusal(
                f"Bracing takes the whole turn, and {person.name} has acted.", places.BRACE
            )
        return cannot_act(state, person, 0, places.BRACE)

    def perform(self, scene: Scene) -> None:
        person = scene.state.person(self.person)
        scene.spend(person, 0)
        scene.change(person, braced=True)
        scene.log(f"{person.ref} braces.", places.BRACE, "bracing")
