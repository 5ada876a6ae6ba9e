"""The garage: fit modifications, and see what they cost and what they change."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from typing import Any

from chaselib.core.text.words import counted, signed
from chaselib.lattice import GAME
from chaselib.lattice import garage as workshop
from chaselib.lattice.data.builds import STANDARD, Build
from chaselib.lattice.data.conditions import health_marks
from chaselib.lattice.data.modifications import MODIFICATIONS, Mod
from chaselib.lattice.data.track import Position
from chaselib.lattice.garage import price
from chaselib.lattice.odds.forecast import step_odds
from chaselib.lattice.rules.dice import MAX_POOL, pool
from chaselib.lattice.rules.monitoring import monitoring_check
from chaselib.lattice.rules.move import lead_pool
from chaselib.lattice.samples.staging import RIVAL, YOU, matchup
from chaselib.lattice.state.chase import Chase
from chasewidgets.book.rulings import Rulings
from chasewidgets.lattice.builder.build_form import BuildForm
from chasewidgets.lattice.builder.menus import GaragePanel, side_tabs
from chasewidgets.lattice.builder.parking import Parking
from chasewidgets.lattice.sheets.setting import work_time
from chasewidgets.lattice.toys.own import driving, own_character
from chasewidgets.ui.charts import bar_chart
from chasewidgets.ui.fields import Field, Number
from chasewidgets.ui.layout import (
    callout,
    card,
    details,
    fields,
    heading,
    muted,
    percent,
    row,
    stat,
    table,
)
from chasewidgets.ui.markup import Child, el

_STEPS = range(-2, 3)


class Builder(GaragePanel):
    name = "lattice-garage"

    def __init__(self) -> None:
        super().__init__()
        self.form = BuildForm(Build(STANDARD, (Mod.PERFORMANCE_TUNE,)))
        talents = dict.fromkeys(each.roll.split()[0] for each in MODIFICATIONS.values())
        self.mechanic = {talent: Number(f"{talent} pool", 6, 1, MAX_POOL) for talent in talents}
        self.side, self.rival = side_tabs(), self.vehicle_menu("Rival vehicle", "Strike Runner")
        self.speed, self.pilot = Number("Your Speed", 3, 1, 6), Number("Your Pilot", 2, 0, 6)
        self.their_speed = Number("Their Speed", 3, 1, 6)
        self.their_pilot = Number("Their Pilot", 2, 0, 6)
        self.own = own_character(self, driving)
        self.parking = Parking(self, self.form)

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            **self.form.inputs(),
            "rival_vehicle": self._menus[0],
            "side": self.side,
            "speed": self.speed,
            "pilot": self.pilot,
            "their_speed": self.their_speed,
            "their_pilot": self.their_pilot,
            "title": self.parking.title,
            "technical": self.mechanic["Technical"],
            "craft": self.mechanic["Craft"],
            "attunement": self.mechanic["Attunement"],
        }

    def result(self) -> Build:
        return self.form.build

    def view(self) -> Child:
        build = self.form.build
        traps = (
            callout(trap.text, " ", Rulings.of(GAME).mark(trap.ruling), tone="warn")
            for trap in workshop.traps(build, self.own.rules.settings)
        )
        return (
            el(
                "div.stack",
                _stat_block(build, self.parking.on_the_bench),
                self.form.view(),
                data_reveal=self.parking.openings,
            ),
            traps,
            self._bill(build),
            self._on_the_road(build),
            self.parking.view(),
        )

    def _bill(self, build: Build) -> Child:
        if not build.mods:
            return heading("The bill"), muted("Nothing is fitted yet.")
        bill = workshop.bill(build)
        time = counted(bill.hours, "hour") if bill.hours else "Time"
        untimed = ", ".join(mod.label for mod in bill.untimed)
        caption = f"of work, and the GM times {untimed}" if bill.hours else "is up to the GM"
        totals = stat(price(bill.cost), "in all"), stat(time, caption if untimed else "of work")
        return (
            heading("The bill"),
            row(totals),
            table(["Modification", "Cost", "Install roll"], map(self._bill_line, build.mods)),
            details("Your mechanic", fields(self.mechanic.values())),
        )

    def _bill_line(self, mod: Mod) -> list[Child]:
        part = MODIFICATIONS[mod]
        talent = part.roll.split()[0]
        dice = self.mechanic[talent].value
        chance = percent(workshop.install_chance(mod, pool(dice, settings=self.own.rules.settings)))
        roll = f"{talent} {dice}D, Threshold {part.threshold}"
        return [
            part.name,
            (price(part.cost), el("div.detail", work_time(part))),
            (el("b", chance), el("div.detail", roll)),
        ]

    def _chase(self, build: Build) -> Chase:
        driver = replace(YOU, speed=self.speed.value, pilot=self.pilot.value)
        rival = replace(RIVAL, speed=self.their_speed.value, pilot=self.their_pilot.value)
        crew = self.own.among((driver,), driver.id)
        chase = matchup(self.side.value, Position.FAR, build, self.rival.build, crew, (rival,))
        ruled: Chase = self.own.rules.over(chase)
        return ruled

    def _gains(self, build: Build) -> list[Fraction]:
        odds = step_odds(self._chase(build))
        return [odds.get(step * self.side.value.direction, Fraction()) for step in _STEPS]

    def _on_the_road(self, build: Build) -> Child:
        before, after = self._gains(Build(build.model)), self._gains(build)
        was, now = (percent(sum(gains[-2:], Fraction())) for gains in (before, after))
        reading = f"You win the Move Phase {now} of the time"
        reading += ", as you did before." if was == now else f". Unmodified, it was {was}."
        chase, side = self._chase(build), self.side.value
        pools = f"You roll {lead_pool(chase, side)}. They roll {lead_pool(chase, side.rival)}."
        if check := monitoring_check(chase):
            pools += f" The pursuer first makes a monitoring check: {check[1]}."
        series = {"Unmodified": before, "Your build": after}
        yours = None if self.own.person else (self.speed, self.pilot)
        return (
            heading("On the road"),
            fields(self.rival, self.side),
            bar_chart(reading, "Steps in your favor", [signed(step) for step in _STEPS], series),
            muted(pools),
            details("The drivers", fields(yours, self.their_speed, self.their_pilot)),
            self.own,
        )


def _stat_block(build: Build, name: str) -> Child:
    model, stock = build.model, Build(build.model)

    def figure(label: str, now: int, was: int, unit: str = "") -> Child:
        return stat(f"{now}{unit}", label if now == was else f"{label}, was {was}{unit}")

    half, quarter = health_marks(model.health)
    notes = [f"Frame Compromised at {half}, Systems Failure at {quarter}."]
    notes.append("The crew has Partial Cover." if model.cover else "The crew has no cover.")
    if model.built_in:
        notes.append(f"Built in: {', '.join(mod.label for mod in model.built_in)}.")
    figures = row(
        figure("Speed Rating", build.speed_rating, stock.speed_rating, "D"),
        stat(model.health, "Structural Health"),
        figure("Armor", build.armor, stock.armor),
        figure("Defense", build.defense(), stock.defense()),
    )
    effects = (el("p", el("b", m.label), ". ", MODIFICATIONS[m].effect) for m in build.mods)
    fitted = bool(build.mods) and details("What the modifications do", effects)
    return card(
        (name and (el("bdi", name), ": "), model.name), figures, muted(" ".join(notes)), fitted
    )
