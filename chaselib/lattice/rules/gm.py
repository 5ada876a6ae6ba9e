"""What the GM does to the chase from outside: terrain, damage, arrivals and departures."""

from dataclasses import replace

from chaselib.core.errors import InputError, Refusal, whole_number
from chaselib.core.records.schema import MAX_NAME_LENGTH
from chaselib.core.text.mentions import typed
from chaselib.lattice import places
from chaselib.lattice.data.terrain_tables import TABLES, TERRAIN_PLACES, feature_at
from chaselib.lattice.rules.driving import lapse
from chaselib.lattice.rules.economy import refuse_outside
from chaselib.lattice.rules.endings import carry_on_without, take_out
from chaselib.lattice.rules.harm import hit, hurt
from chaselib.lattice.rules.scene import Action, Scene
from chaselib.lattice.state.chase import MAX_FEATURES, Chase, End, Ending, Feature, Phase, Terrain
from chaselib.lattice.state.people import Attribute, Person, Seat, Severity
from chaselib.lattice.state.vehicles import MAX_CREW, Status, Vehicle

MAX_DAMAGE = 999


def _put_in_reach(scene: Scene, feature: Feature) -> None:
    others = [f for f in scene.state.features if f.name.casefold() != feature.name.casefold()]
    scene.set(features=(*others, feature)[-MAX_FEATURES:])


class OfferFeature(Action):
    """Put a terrain row in reach. With no `row` it is rolled; with no `terrain`, the chase's."""

    terrain: Terrain | None = None
    row: int | None = None

    def perform(self, scene: Scene) -> None:
        terrain = self.terrain or scene.state.terrain
        if self.row is None:
            number = scene.d6("The GM", f"{terrain.label} terrain")
        else:
            number = whole_number("A terrain row", self.row, 1, len(TABLES[terrain]))
        row, settings = TABLES[terrain][number - 1], scene.state.settings
        scene.set(terrain=terrain)
        _put_in_reach(scene, feature_at(terrain, number))
        detail = f"Pass: {row.on_pass(settings)} Failure: {row.on_failure(settings)}"
        scene.log(
            f"{row.name}. {row.scene}", TERRAIN_PLACES[terrain], "feature-once", detail=detail
        )


class InventFeature(Action):
    """Put a feature of the GM's own in reach. It uses the base Exploit rule."""

    name: str

    def perform(self, scene: Scene) -> None:
        name = self.name.strip()
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            raise InputError(f"Give the feature a name of 1 to {MAX_NAME_LENGTH} characters.")
        _put_in_reach(scene, Feature(name))
        scene.log(f"A feature comes in reach: {typed(name)}.", places.FEATURES, "feature-once")


class Damage(Action):
    """Deal one hit to a vehicle or a person, such as a fall, with all that follows from it."""

    target: str
    amount: int
    collision: bool = False

    def perform(self, scene: Scene) -> None:
        amount = whole_number("Damage", self.amount, 1, MAX_DAMAGE)
        person, vehicle = scene.state.target(self.target)
        if person:
            hurt(scene, person.id, amount, places.PERSONAL_CONDITIONS)
        else:
            hit(scene, vehicle.id, amount, collision=self.collision)


class Afflict(Action):
    """Give someone a personal Condition."""

    person: str
    attribute: Attribute
    severity: Severity

    def perform(self, scene: Scene) -> None:
        person, rule = scene.state.person(self.person), places.PERSONAL_CONDITIONS
        name, held = f"{self.attribute.label} Condition", person.condition(self.attribute)
        if 0 < self.severity.dice <= held.dice:
            scene.log(f"{person.ref} keeps a {held.label} {name}: only the worse counts.", rule)
            scene.confide(person.id)
            return
        scene.update_person(person.id, **{f"{self.attribute}_condition": self.severity})
        degree = f"a {self.severity.label}" if self.severity.dice else "no"
        scene.log(f"{person.ref} has {degree} {name}.", rule)
        scene.confide(person.id)
        if scene.is_read and person.at_the_wheel and not scene.state.person(person.id).can_drive:
            scene.log(f"{person.ref} can no longer drive.", places.DRIVER_DOWN)


class StopVehicle(Action):
    """A vehicle pulls over, or a driverless one comes to rest."""

    vehicle: str

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle = chase.vehicle(self.vehicle)
        return (
            None if vehicle.running else Refusal(f"{vehicle.name} has stopped.", places.DRIVER_DOWN)
        )

    def perform(self, scene: Scene) -> None:
        vehicle = scene.state.vehicle(self.vehicle)
        reason = f"{vehicle.ref} comes to a stop."
        take_out(
            scene, vehicle, Status.STOPPED, End.STOPPED, reason, places.DRIVER_DOWN, "driverless"
        )


class SwapRoles(Action):
    """The hunter becomes the hunted."""

    def refusal(self, chase: Chase) -> Refusal | None:
        return refuse_outside(chase, Phase.MOVE)

    def perform(self, scene: Scene) -> None:
        chase = scene.state
        scene.set(
            vehicles=tuple(replace(v, side=v.side.rival) for v in chase.vehicles),
            effects=tuple(replace(e, side=e.side and e.side.rival) for e in chase.effects),
            features=tuple(
                replace(f, used_by=tuple(s.rival for s in f.used_by)) for f in chase.features
            ),
            ceded=chase.ceded and chase.ceded.rival,
        )
        scene.log("The roles swap: the quarry is now the pursuer.", places.TRACK, "two-sides")


class AddVehicle(Action):
    """Bring a vehicle into the chase as a Support."""

    vehicle: Vehicle

    def perform(self, scene: Scene) -> None:
        vehicle = replace(self.vehicle, lead=False)
        scene.state = replace(scene.state, vehicles=(*scene.state.vehicles, vehicle))
        scene.log(f"{vehicle.ref} joins the {vehicle.side}'s side.", places.SUPPORTS)


class RemoveVehicle(Action):
    """Take a vehicle and its crew out of the chase."""

    vehicle: str

    def perform(self, scene: Scene) -> None:
        chase, gone = scene.state, scene.state.vehicle(self.vehicle)
        for person in gone.crew:
            lapse(scene, person)
        scene.set(
            vehicles=tuple(vehicle for vehicle in chase.vehicles if vehicle is not gone),
            effects=tuple(effect for effect in chase.effects if effect.vehicle != gone.id),
        )
        aboard = f", with {', '.join(person.ref for person in gone.crew)}" if gone.crew else ""
        scene.log(f"{gone.ref} leaves the chase{aboard}.", places.LOSING_A_LEAD)
        if gone.running:
            reason = f"The {gone.side} has no vehicle left."
            ending = Ending.reached(End.STOPPED, gone.side.rival, reason, places.LOSING_A_LEAD)
            carry_on_without(scene, gone, ending, was_lead=chase.is_lead(gone))


class AddPerson(Action):
    """Put someone in a vehicle."""

    vehicle: str
    person: Person

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle = chase.vehicle(self.vehicle)
        if len(vehicle.crew) >= MAX_CREW:
            raise InputError(f"A vehicle holds at most {MAX_CREW} people.")
        if len(vehicle.crew) >= vehicle.build.model.seats and self.person.seat is not Seat.BOARDER:
            return Refusal(f"{vehicle.name} has no seat free.", places.VEHICLES)
        return None

    def perform(self, scene: Scene) -> None:
        vehicle = scene.state.vehicle(self.vehicle)
        fuller = replace(vehicle, crew=(*vehicle.crew, self.person))
        vehicles = tuple(fuller if each is vehicle else each for each in scene.state.vehicles)
        scene.state = replace(scene.state, vehicles=vehicles)
        scene.log(f"{self.person.ref} is aboard {vehicle.ref}.", places.ACTION_LIMIT)


class RemovePerson(Action):
    """Take someone out of the chase."""

    person: str

    def perform(self, scene: Scene) -> None:
        person, vehicle = scene.state.find(self.person)
        lapse(scene, person)
        scene.update_vehicle(vehicle.id, crew=tuple(p for p in vehicle.crew if p is not person))
        scene.log(f"{person.ref} leaves {vehicle.ref}.", places.ACTION_LIMIT)
