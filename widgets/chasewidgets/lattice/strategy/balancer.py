"""The encounter balancer: name the odds, and get the opposition."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from chaselib.core.text.tables import Row
from chaselib.lattice.data.track import Side
from chaselib.lattice.game import GAME
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import new_vehicle
from chaselib.lattice.strategy.balance import Brief, Match, closest, rolled_matches, solved_matches
from chaselib.lattice.strategy.duel import MAX_FEATURES, driver_of
from chaselib.lattice.strategy.solution import MAX_HORIZON
from chasewidgets.features.files.start_at_table import play_at_table
from chasewidgets.lattice.builder.menus import GaragePanel
from chasewidgets.lattice.strategy import wording
from chasewidgets.lattice.toys.own import driving, own_character
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number, Slider, Toggle
from chasewidgets.ui.layout import (
    badge,
    callout,
    card,
    columns,
    details,
    fields,
    heading,
    meter,
    muted,
    row,
    table,
)
from chasewidgets.ui.markup import Child, el

_SHOWN = 5
_NEAR_ENOUGH = 0.05
_ROLES = {"Flees": Side.QUARRY, "Pursues": Side.PURSUER}

_rolled = lru_cache(maxsize=8)(rolled_matches)


class Balancer(GaragePanel):
    name = "lattice-balancer"

    def __init__(self) -> None:
        super().__init__()
        self.role: Choice[Side] = Choice("The party", _ROLES, look="tabs")
        self.target = Slider("Chance of escape, in percent", 60, 5, 95, step=5)
        self.turns = Slider("Within this many Turns", 8, 1, MAX_HORIZON)
        self.vehicle = self.vehicle_menu("Party vehicle", "Standard car", self._drop_stale)
        self.speed = Number("Driver's Speed", 3, 1, 12)
        self.pilot = Number("Driver's Pilot", 2, 0, 12)
        self.assist = Toggle("A passenger Assists every Turn")
        self.features = Number("Features each", 1, 0, MAX_FEATURES)
        self._own = own_character(self, driving, self._drop_stale)
        self._own.choice.label = "Who drives"
        self._searched: tuple[Brief, int] | None = None
        self._solved: list[Match] = []

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "party_vehicle": self._menus[0],
            "role": self.role,
            "target": self.target,
            "turns": self.turns,
            "speed": self.speed,
            "pilot": self.pilot,
            "assist": self.assist,
            "features": self.features,
        }

    def changed(self) -> None:
        self._drop_stale()
        self._read_out()

    def _drop_stale(self) -> None:
        """A search covers every target, so only the other controls spoil it."""
        if self._searched != (self._brief(), self.features.value):
            self._stop()
            self._searched, self._solved = None, []

    def result(self) -> list[Row]:
        return [
            {
                "vehicle": match.rival.name,
                "driver": driver_of(match.rival).name,
                "start": match.start.value,
                "chance": float(match.escape),
            }
            for match in self._best()
        ]

    def view(self) -> Child:
        wish = card(
            "What you want",
            self.role,
            self.target,
            self.turns,
            fields(self.vehicle, None if self._own.person else (self.speed, self.pilot)),
            self._own,
            self.assist,
        )
        return columns(wish, self._results()), self._search()

    def _brief(self) -> Brief:
        driver = self._own.person or Person(
            "driver", "Driver", player=True, speed=self.speed.value, pilot=self.pilot.value
        )
        party = new_vehicle("party", self.vehicle.build, self.role.value, (driver,))
        return Brief(party, self.turns.value, self.assist.value, self._own.rules.settings)

    def _play(self, match: Match) -> Child:
        def start() -> None:
            brief = self._brief()
            limited = replace(brief.settings, turn_limit=brief.turns)
            chase = replace(brief.against(match.rival), position=match.start, settings=limited)
            play_at_table(self, GAME.key, f"Against a {match.rival.name}", chase)

        who = f"{driver_of(match.rival).name} in a {match.rival.name}"
        return button("Play", start, name=f"Play {who}, from {match.start.label}")

    def _best(self) -> list[Match]:
        return closest(self._solved or _rolled(self._brief()), self.target.value / 100)[:_SHOWN]

    def _results(self) -> Child:
        best, target = self._best(), self.target.value
        who = "The party" if self.role.value is Side.QUARRY else "The party's quarry"
        model = "Solved: both play well" if self._solved else "Exact: both only roll"
        rows = (
            (
                _rival(match),
                match.start.label,
                row(el("b", wording.chance(float(match.escape))), self._play(match)),
            )
            for match in best
        )
        missed = abs(float(best[0].escape) - target / 100) > _NEAR_ENOUGH
        return card(
            None,
            row(heading("Closest opposition"), badge(model, "accent")),
            el(
                "p",
                f"{who} should escape about {target}% of the time, ",
                wording.within(self.turns.value),
                ".",
            ),
            missed and callout("Nothing comes close. Try another number of Turns.", tone="warn"),
            table(("Against", "Start at", "Escape"), rows),
            muted("The drivers are our own samples, not part of the game."),
        )

    def _search(self) -> Child:
        whole = len(_rolled(self._brief()))
        done = len(self._solved) / whole
        running = self.is_running("balance")
        act = (
            button("Stop", self._stop)
            if running
            else button("Solve them all", self._start, look="primary")
        )
        return card(
            "Allow for maneuvers",
            muted("Rams, Hard Brakes and Exploits shift the odds. The likeliest fits come first."),
            row(self.features),
            row(act),
            (running or 0 < done < 1) and meter("Searched", done, 1, f"{done:.0%}"),
            details("What the solver leaves out", wording.left_out()),
        )

    def _start(self) -> None:
        brief, features = self._searched = self._brief(), self.features.value
        self._solved = []
        target = self.target.value / 100
        self.start_job("balance", solved_matches, brief, target, features, on_value=self._receive)

    def _receive(self, matches: list[Match]) -> None:
        self._solved += matches
        if len(self._solved) == len(_rolled(self._brief())):
            self._read_out()

    def _stop(self) -> None:
        self.cancel_job("balance")

    def _read_out(self) -> None:
        best = self._best()[0]
        self.announce(
            f"Closest: {driver_of(best.rival).name} in a {best.rival.name}, from "
            f"{best.start.label}, {wording.chance(float(best.escape))}."
        )


def _rival(match: Match) -> Child:
    driver = driver_of(match.rival)
    scores = f"{driver.name}: Speed {driver.speed}, Pilot {driver.pilot_dice}"
    return match.rival.name, el("br"), el("span.detail", scores)
