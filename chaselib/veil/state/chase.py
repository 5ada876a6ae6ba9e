"""A whole encounter: the track, the dogfight, and whose turn it is."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Annotated, Any

from chaselib.core.endings import Dismissed, Ending, Ends
from chaselib.core.errors import InputError
from chaselib.core.game import Cast
from chaselib.core.gm import beats as core_beats
from chaselib.core.records.checks import Checked, customized
from chaselib.core.records.schema import MAX_VEHICLES, Bounds, Id, Internal, Label, Roomy
from chaselib.veil.data.tables import Arc, Environment, Scale, hazard_hits
from chaselib.veil.settings import USUAL, Settings
from chaselib.veil.state.vehicles import Count, Person, Vehicle

MAX_PAIRS = MAX_VEHICLES * MAX_VEHICLES
MAX_NOTE_LENGTH = 300


@dataclass(frozen=True)
class Pair(Checked):
    first: Id
    second: Id

    def __str__(self) -> str:
        return f"{self.first} and {self.second}"

    def holds(self, *vehicle_ids: str) -> bool:
        return {self.first, self.second}.issuperset(vehicle_ids)

    def other(self, vehicle_id: str) -> str:
        return self.second if vehicle_id == self.first else self.first


@dataclass(frozen=True)
class Boarding(Pair):
    """`first` has come alongside `second`, close enough for people to cross."""

    tethered: bool = False


@dataclass(frozen=True)
class Engagement(Pair):
    """Two hostile vehicles in a dogfight. When `decided`, `first` holds the Advantage."""

    decided: Annotated[bool, Label("The first holds the Advantage")] = False
    first_arc: Annotated[Arc, Label("Arc of the first that holds the second")] = Arc.FRONT
    second_arc: Annotated[Arc, Label("Arc of the second that holds the first")] = Arc.REAR
    shots_fired: Annotated[bool, Label("The first has fired, which sets the arcs")] = False

    def edge(self, vehicle_id: str) -> int:
        """1 with the Advantage, −1 against it, 0 on a tie."""
        return 0 if not self.decided else 1 if vehicle_id == self.first else -1

    def arc_of(self, vehicle_id: str) -> Arc | None:
        """The vehicle's Fire Arc that holds its opponent. A tie has none."""
        if not self.decided:
            return None
        return self.first_arc if vehicle_id == self.first else self.second_arc


@dataclass(frozen=True)
class Beat(core_beats.Beat):
    vehicles: Annotated[tuple[Vehicle, ...], Bounds(0, MAX_VEHICLES)] = ()


@dataclass(frozen=True)
class Chase(Checked, Cast, Ends):
    """A surface chase, a dogfight, or both at once. Round 0 is the set-up."""

    vehicles: Annotated[tuple[Vehicle, ...], Bounds(1, MAX_VEHICLES)]
    scale: Annotated[Scale, Label("Chase Scale (Positions stay as they are)")] = Scale.STANDARD
    environment: Environment = Environment.CONSTRAINED
    goals: Annotated[str, Roomy(0, MAX_NOTE_LENGTH), Label("What each side wants")] = ""
    settings: Settings = USUAL
    reference_id: Annotated[Id | None, Internal()] = None
    round: Annotated[int, Bounds(0, 99_999)] = 0
    pass_number: Annotated[Count, Label("Pass")] = 0
    turn_id: Annotated[Id | None, Internal()] = None
    boardings: Annotated[tuple[Boarding, ...], Bounds(0, MAX_PAIRS)] = ()
    engagements: Annotated[tuple[Engagement, ...], Bounds(0, MAX_PAIRS)] = ()
    dismissed: Dismissed = ()
    ending: Ending = None
    beats: Annotated[tuple[Beat, ...], Bounds(0, core_beats.MAX_BEATS), Internal()] = ()
    notes: core_beats.Notes = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        ids = {vehicle.id for vehicle in self.vehicles}
        people = [person.id for vehicle in self.vehicles for person in vehicle.crew]
        if not 1 <= len(self.vehicles) <= MAX_VEHICLES:
            raise InputError(f"A chase holds from 1 to {MAX_VEHICLES} vehicles.")
        if len(ids) < len(self.vehicles) or len(set(people)) < len(people):
            raise InputError("Two vehicles, or two people, have the same id.")
        pairs = (*self.boardings, *self.engagements)
        named = {each for pair in pairs for each in (pair.first, pair.second)}
        if unknown := (named | {self.reference_id, self.turn_id}) - ids - {None}:
            raise InputError(f"The chase refers to a vehicle that it lacks: {unknown.pop()!r}.")

    def vehicle(self, vehicle_id: str) -> Vehicle:
        for vehicle in self.vehicles:
            if vehicle.id == vehicle_id:
                return vehicle
        raise InputError(f"This chase has no vehicle {vehicle_id!r:.40}.")

    def locate(self, person_id: str) -> tuple[Vehicle, Person]:
        for vehicle in self.vehicles:
            for person in vehicle.crew:
                if person.id == person_id:
                    return vehicle, person
        raise InputError(f"This chase has no person {person_id!r:.40}.")

    def with_vehicle(self, vehicle_id: str, **changes: Any) -> Chase:
        changed = customized(self.vehicle(vehicle_id), **changes)
        vehicles = tuple(changed if each.id == vehicle_id else each for each in self.vehicles)
        return replace(self, vehicles=vehicles)

    @property
    def track(self) -> tuple[Vehicle, ...]:
        return tuple([vehicle for vehicle in self.vehicles if vehicle.on_track])

    @property
    def dogfighters(self) -> tuple[Vehicle, ...]:
        return tuple([vehicle for vehicle in self.vehicles if vehicle.dogfighting])

    @property
    def prizes(self) -> tuple[Vehicle, ...]:
        """The vehicles whose fate settles the chase, if it is not about the whole of the quarry."""
        return tuple([vehicle for vehicle in self.vehicles if vehicle.prize])

    @property
    def reference(self) -> Vehicle | None:
        """The Reference Vehicle. While the chosen one is off the track, the first on it is."""
        for each in self.vehicles:
            if each.id == self.reference_id and each.on_track:
                return each
        return next(iter(self.track), None)

    @property
    def acting(self) -> Vehicle | None:
        return self.vehicle(self.turn_id) if self.turn_id else None

    def position(self, vehicle: Vehicle) -> int:
        """Counted from the Reference Vehicle, even if an edit has moved that off 0."""
        reference = self.reference
        return vehicle.position - (reference.position if reference else 0)

    @property
    def safe_speed(self) -> int:
        return self.settings.safe_speed(self.environment.safe_speed)

    def toll(self, vehicle: Vehicle) -> int:
        """The Hits that the vehicle has yet to reserve this round, at its Current Speed."""
        return hazard_hits(vehicle.speed, self.safe_speed) if vehicle.owes_toll else 0

    def hostiles(self, vehicle: Vehicle) -> tuple[Vehicle, ...]:
        """The hostile vehicles that share its track, or its dogfight."""
        side, zone = vehicle.side, vehicle.zone
        return tuple(
            [v for v in self.vehicles if v.side is not side and v.zone is zone and v.in_play]
        )

    def engagement(self, one_id: str, other_id: str) -> Engagement | None:
        return next((pair for pair in self.engagements if pair.holds(one_id, other_id)), None)

    def engagements_of(self, vehicle: Vehicle) -> tuple[Engagement, ...]:
        return tuple(pair for pair in self.engagements if pair.holds(vehicle.id))

    def boarding(self, one_id: str, other_id: str) -> Boarding | None:
        return next((pair for pair in self.boardings if pair.holds(one_id, other_id)), None)

    def towed(self, vehicle: Vehicle) -> bool:
        """Whether it has tethered itself to another vehicle, and so goes where that one goes."""
        return any(pair.tethered and pair.first == vehicle.id for pair in self.boardings)
