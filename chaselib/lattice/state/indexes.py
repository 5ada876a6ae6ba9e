"""Answers that the rules need many times in each action, kept beside the state they describe."""

from __future__ import annotations

from functools import lru_cache
from operator import attrgetter

from chaselib.lattice.data.harmonics import Discipline
from chaselib.lattice.data.track import PURSUER, QUARRY, Side
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle


class Crews:
    """Everyone awake in a running vehicle. `order` has them by initiative."""

    def __init__(self, *people: Person) -> None:
        able = [person for person in people if person.awake]
        self.order = sorted(able, key=attrgetter("rank"))
        self.boarded = any(person.boarder for person in able)
        self.piercers = [person for person in able if person.piercing]
        self.nudgers = [person for person in able if Discipline.NUDGE in person.disciplines]


_crews = lru_cache(maxsize=2048)(Crews)


class Roster:
    """Who is where. `fleets` counts each side's running vehicles. `leading` has the Leads' ids."""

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
        self.crews, self.leading = _crews(*able), [lead.id for lead in self.leads.values()]

    def _place(self, vehicle: Vehicle) -> None:
        self.vehicles[vehicle.id] = vehicle
        for person in vehicle.crew:
            self.seats[person.id] = person, vehicle

    def scratched(self, vehicle: Vehicle) -> Roster:
        """With a vehicle that has changed only by damage, and still runs."""
        after = object.__new__(Roster)
        after.vehicles, after.seats = self.vehicles.copy(), self.seats.copy()
        after.leads, after.fleets = self.leads.copy(), self.fleets
        after.equipped, after.crews, after.leading = self.equipped, self.crews, self.leading
        after._place(vehicle)
        if vehicle.id in self.leading:
            after.leads[vehicle.side] = vehicle
        return after
