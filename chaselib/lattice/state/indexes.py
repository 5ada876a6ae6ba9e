"""Answers that the rules need many times in each action, kept beside the state they describe."""

from __future__ import annotations

from operator import attrgetter

from chaselib.lattice.data.harmonics import Discipline
from chaselib.lattice.state.vehicles import Vehicle


class Roster:
    """Who is where. `order` is everyone awake in a running vehicle, by initiative."""

    def __init__(self, vehicles: tuple[Vehicle, ...]) -> None:
        self.vehicles = {vehicle.id: vehicle for vehicle in vehicles}
        self.seats = {p.id: (p, vehicle) for vehicle in vehicles for p in vehicle.crew}
        running = [vehicle for vehicle in vehicles if vehicle.running]
        named_last = [*reversed(running), *[v for v in reversed(running) if v.lead]]
        self.leads = {vehicle.side: vehicle for vehicle in named_last}
        able = [person for vehicle in running for person in vehicle.crew if person.awake]
        self.order = sorted(able, key=attrgetter("rank"))
        self.boarded = any(person.boarder for person in able)
        self.piercers = [person for person in able if person.piercing]
        self.nudgers = [p for p in able if p.disciplines and Discipline.NUDGE in p.disciplines]
        self.equipped = [
            v.id for v in running if v.driver and (v.build.armed or v.driver.white_noise)
        ]

    def scratched(self, vehicle: Vehicle) -> Roster:
        """With a vehicle that has changed only by damage, and still runs."""
        after = object.__new__(Roster)
        after.__dict__ = self.__dict__.copy()
        after.vehicles = {**self.vehicles, vehicle.id: vehicle}
        after.seats = self.seats.copy()
        for person in vehicle.crew:
            after.seats[person.id] = person, vehicle
        if self.leads[vehicle.side].id == vehicle.id:
            after.leads = {**self.leads, vehicle.side: vehicle}
        return after
