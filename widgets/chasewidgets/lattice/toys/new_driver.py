"""Make a threat who can drive, and read off the stat line."""

from __future__ import annotations

from chaselib.lattice import GAME, move_odds
from chaselib.lattice.data.builds import STANDARD
from chaselib.lattice.data.threats import stat_line, threat
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.rules.dice import MAX_POOL
from chaselib.lattice.rules.pools import move_pool
from chaselib.lattice.samples.staging import YOURS, matchup
from chaselib.lattice.state.people import Person
from chasewidgets.book.rulings import Rulings
from chasewidgets.lattice.builder.menus import GaragePanel
from chasewidgets.lattice.toys.own import driving, own_character
from chasewidgets.ui.fields import Number, Text, Toggle
from chasewidgets.ui.layout import callout, fields, muted, percent, row, stat
from chasewidgets.ui.markup import Child, el


class DriverMaker(GaragePanel):
    name = "driver-maker"

    def __init__(self) -> None:
        super().__init__()
        self.title = Text("Name", "Gate guard")
        self.body, self.speed = Number("Body", 2, 1, 6), Number("Speed", 3, 1, 6)
        self.wit, self.tier = Number("Wit", 2, 1, 6), Number("Tier modifier", 0, -20, 200)
        self.specialist = Toggle("Drives for a living")
        self.pilot, self.focus = (
            Number("Pilot", 3, 0, 6),
            Text("Focus", placeholder="Strike Runner"),
        )
        self.vehicle = self.vehicle_menu("Vehicle", "Standard car")
        self.party = Number("The party rolls", 7, 1, MAX_POOL)
        self.own = own_character(self, driving)

    def view(self) -> Child:
        person, trained = self._person(), self.specialist.value
        chase = matchup(Side.PURSUER, Position.FAR, self.vehicle.build, STANDARD, (person,))
        chase = self.own.rules.over(chase)
        pool = move_pool(chase, person, chase.vehicle(YOURS))
        own = self.own.person
        theirs = driving(own) + STANDARD.speed_rating if own else self.party.value
        car = ", in a standard car" if own else ""
        wins = move_odds(pool.size, theirs, settings=chase.settings).at_least(1)
        return (
            callout(el("b", stat_line(person), role="status")),
            fields(self.title, self.body, self.speed, self.wit, self.tier),
            fields(self.specialist, (self.pilot, self.focus) if trained else None),
            fields(self.vehicle, None if own else self.party),
            row(
                stat(f"{pool.size}D", "in the Move Phase"),
                stat(
                    percent(wins),
                    f"to beat the party's {theirs}D{car}",
                ),
            ),
            muted(f"{pool}. ", None if trained else Rulings.of(GAME).mark("default-pilot")),
            self.own,
        )

    def _person(self) -> Person:
        trained = self.specialist.value
        return threat(
            self.title.value or "Driver",
            speed=self.speed.value,
            body=self.body.value,
            wit=self.wit.value,
            pilot=self.pilot.value if trained else None,
            focus=self.focus.value if trained else "",
            tier_modifier=self.tier.value,
        )
