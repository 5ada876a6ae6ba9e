"""An encounter: the board, everything on it, and whose turn it is."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias, TypeVar

from chaselib.core.endings import Dismissed, Ending, Ends
from chaselib.core.errors import InputError
from chaselib.core.game import Cast
from chaselib.core.gm import beats as core_beats
from chaselib.core.records.checks import Checked
from chaselib.core.records.schema import MAX_VEHICLES, Bounds, Internal, Label, Refers, Roomy
from chaselib.core.repeats import kept
from chaselib.grid.data import PASSENGER_TASKS, Speed
from chaselib.grid.settings import Settings
from chaselib.grid.state.geometry import Tile, distance
from chaselib.grid.state.pieces import (
    MAX_BOARD,
    Hazard,
    Obstacle,
    Person,
    Piece,
    Seat,
    Side,
    Vehicle,
)

MAX_PIECES = 300
_DRIVER = Seat.DRIVER

Key: TypeAlias = Annotated[str, Bounds(0, 200), Internal(), Refers()]
Extent: TypeAlias = Annotated[int, Roomy(1, MAX_BOARD)]
Actor: TypeAlias = Person | Vehicle
P = TypeVar("P", bound=Piece)


@dataclass(frozen=True)
class Track:
    """A tile that a vehicle has driven over."""

    x: Annotated[int, Bounds(-MAX_BOARD, 2 * MAX_BOARD)]
    y: Annotated[int, Bounds(-MAX_BOARD, 2 * MAX_BOARD)]


@dataclass(frozen=True)
class Beat(core_beats.Beat):
    vehicles: Annotated[tuple[Vehicle, ...], Bounds(0, MAX_VEHICLES)] = ()
    people: Annotated[tuple[Person, ...], Bounds(0, MAX_PIECES)] = ()


@dataclass(frozen=True)
class Encounter(Checked, Cast, Ends):
    """The whole state of a chase."""

    columns: Extent = 20
    rows: Extent = 12
    vehicles: Annotated[tuple[Vehicle, ...], Bounds(0, MAX_VEHICLES)] = ()
    people: Annotated[tuple[Person, ...], Bounds(0, MAX_PIECES)] = ()
    obstacles: Annotated[tuple[Obstacle, ...], Bounds(0, MAX_PIECES), Label("Objects")] = ()
    hazards: Annotated[tuple[Hazard, ...], Bounds(0, MAX_PIECES)] = ()
    settings: Annotated[Settings, Label("Assumed values")] = Settings()  # noqa: RUF009 - frozen
    round: Annotated[int, Roomy(1, 99_999)] = 1
    turn: Key = ""
    """Who has begun a turn. Otherwise it falls to the first of `waiting()`."""
    mover: Key = ""
    """The vehicle that has moved this turn, over the tiles in `trail`."""
    trail: Annotated[tuple[Track, ...], Internal()] = ()
    dismissed: Dismissed = ()
    ending: Ending = None
    beats: Annotated[tuple[Beat, ...], Bounds(0, core_beats.MAX_BEATS), Internal()] = ()
    notes: core_beats.Notes = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        pieces = self.pieces
        if len({piece.id for piece in pieces}) < len(pieces):
            raise InputError("Two things on the board have the same id.")
        vehicles = {vehicle.id for vehicle in self.vehicles}
        driven: set[str] = set()
        for person in self.people:
            if person.aboard and person.aboard not in vehicles:
                raise InputError(f"{person.name} is aboard a vehicle that is not on the board.")
            if person.sits(Seat.DRIVER):
                if person.aboard in driven:
                    raise InputError(f"{person.name} cannot drive a vehicle that has a driver.")
                driven.add(person.aboard)

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return (*self.vehicles, *self.people, *self.obstacles, *self.hazards)

    def piece(self, key: str) -> Piece:
        return _find(self.pieces, key, "piece")

    def vehicle(self, key: str) -> Vehicle:
        return _find(self.vehicles, key, "vehicle")

    def person(self, key: str) -> Person:
        return _find(self.people, key, "person")

    def crew(self, vehicle: Vehicle, seat: Seat | None = None) -> list[Person]:
        return [p for p in self.people if p.aboard == vehicle.id and seat in (None, p.seat)]

    def driver(self, vehicle: Vehicle) -> Person | None:
        """Whoever is at the wheel and fit to drive."""
        for person in self.people:
            if person.aboard == vehicle.id and person.seat is _DRIVER and person.able:
                return person
        return None

    def ride(self, person: Person) -> Vehicle | None:
        return self.vehicle(person.aboard) if person.aboard else None

    def concealed(self, person: Person) -> bool:
        """Whether their stats are kept from the players, like a hidden vehicle’s own crew."""
        ride = self.ride(person)
        crews_hidden = ride is not None and ride.hidden and ride.side is person.side
        return not person.player and (person.hidden or crews_hidden)

    def whereabouts(self, actor: Actor) -> tuple[Tile, ...]:
        ride = isinstance(actor, Person) and actor.aboard
        return (self.vehicle(ride) if ride else actor).tiles

    def apart(self, one: Actor, other: Actor) -> int:
        return distance(self.whereabouts(one), self.whereabouts(other))

    def top_speed(self, vehicle: Vehicle) -> Speed:
        if not vehicle.working:
            return Speed.STOPPED
        failing = vehicle.condition_within(self.settings.failing_at)
        return self.settings.failing_speed if failing else Speed.HIGH

    def speed(self, actor: Actor) -> Speed:
        """How fast a vehicle, or whoever is on it, is going. A wreck goes nowhere."""
        vehicle = self.ride(actor) if isinstance(actor, Person) else actor
        return vehicle.speed if vehicle and vehicle.working else Speed.STOPPED

    def must_move(self, vehicle: Vehicle) -> bool:
        return vehicle.stage != "moved" and self.speed(vehicle) is not Speed.STOPPED

    def must_hold_on(self, person: Person) -> bool:
        """Whether this is a passenger at a Speed that allows nothing but Brace or Hold On."""
        return person.sits(Seat.PASSENGER) and not PASSENGER_TASKS[self.speed(person)]

    def waiting(self) -> list[Actor]:
        """Who is still to act this round, in order. A runaway vehicle has a turn of its own."""
        queue: list[tuple[int, Actor]] = [
            (person.initiative, person)
            for person in self.people
            if person.able
            and not person.acted
            and (person.side is not Side.BYSTANDER or person.sits(Seat.DRIVER))
        ]
        attended = {p.aboard for _, p in queue if isinstance(p, Person) and p.sits(Seat.DRIVER)}
        for vehicle in self.vehicles:
            if vehicle.id not in attended and self.must_move(vehicle):
                slumped = self.crew(vehicle, Seat.DRIVER)
                queue.append((slumped[0].initiative if slumped else vehicle.slot, vehicle))
        return [actor for _, actor in sorted(queue, key=lambda entry: -entry[0])]

    @kept
    def actor(self) -> Actor | None:
        """Whose turn it is."""
        actors: tuple[Actor, ...] = (*self.people, *self.vehicles)
        begun = next((actor for actor in actors if actor.id == self.turn), None)
        return begun or next(iter(self.waiting()), None)

    @property
    def acting_vehicle(self) -> Vehicle | None:
        """The vehicle that acts in this turn, if one does."""
        actor = self.actor
        if isinstance(actor, Person):
            return self.ride(actor) if actor.sits(Seat.DRIVER) else None
        return actor


def _find(pieces: tuple[P, ...], key: str, kind: str) -> P:
    for piece in pieces:
        if piece.id == key:
            return piece
    raise InputError(f"There is no {kind} with the id {key!r:.40}.")
