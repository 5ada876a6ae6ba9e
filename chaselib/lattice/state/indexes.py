"""Answers that the rules need many times in each action, kept beside the state they describe."""

from __future__ import annotations

from operator import attrgetter

from chaselib.lattice.data.harmonics import Discipline
from chaselib.lattice.data.track import PURSUER, QUARRY, Side
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle

_RANK = attrgetter("rank")


class Roster:
    """Who is where. `order` is everyone awake in a running vehicle, by initiative.

    `fleets` counts each side's running vehicles.
    """

    def __init__(self, vehicles: tuple[Vehicle, ...]) -> None:
        self.vehicles: dict[str, Vehicle] = {}
        self.seats: dict[str, tuple[Person, Vehicle]] = {}
        self.leads: dict[Side, Vehicle] = {}
        self.fleets = {QUARRY: 0, PURSUER: 0}
        self.equipped: list[str] = []
        able: list[Person] = []
        for vehicle in vehicles:
            self._place(vehicle)
            if vehicle.running:
                self.fleets[vehicle.side] += 1
                if vehicle.lead > self.leads.setdefault(vehicle.side, vehicle).lead:
                    self.leads[vehicle.side] = vehicle
                if vehicle.driver and (vehicle.build.armed or vehicle.driver.white_noise):
                    self.equipped.append(vehicle.id)
                able += vehicle.crew
        self.order, self.boarded, self.piercers, self.nudgers = _parts(*able)

    def _place(self, vehicle: Vehicle) -> None:
        self.vehicles[vehicle.id] = vehicle
        for person in vehicle.crew:
            self.seats[person.id] = person, vehicle

    def scratched(self, vehicle: Vehicle) -> Roster:
        """With a vehicle that has changed only by damage, and still runs."""
        after = object.__new__(Roster)
        after.__dict__ = self.__dict__.copy()
        after.vehicles, after.seats = self.vehicles.copy(), self.seats.copy()
        after._place(vehicle)
        if self.leads[vehicle.side].id == vehicle.id:
            after.leads = {**self.leads, vehicle.side: vehicle}
        return after


def _parts(*crews: Person) -> tuple[list[Person], bool, list[Person], list[Person]]:
    order, boarded, piercers, nudgers = [], False, [], []
    for person in crews:
        if person.awake:
            order.append(person)
            boarded |= person.boarder
            if person.piercing:
                piercers.append(person)
            if person.disciplines and Discipline.NUDGE in person.disciplines:
                nudgers.append(person)
    return sorted(order, key=_RANK), boarded, piercers, nudgers
