"""The same getaway under all four games, simulated while the reader watches."""

import os
from collections.abc import Mapping
from typing import Any, NamedTuple

import chaselib
from chaselib.core.analysis.comparison import Gain, gain
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import Tally
from chaselib.core.text.words import counted
from chasewidgets.features.what_if.findings import gain_words, points
from chasewidgets.features.what_if.getaway import STAGINGS, Match, Staging, lattice_odds, versions
from chasewidgets.features.what_if.sampling import Sampler
from chasewidgets.ui.charts import bar_chart
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import (
    badge,
    card,
    columns,
    fields,
    link,
    meter,
    muted,
    percent,
    row,
    simulated_badge,
    stack,
    table,
)
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.show import HOST_VARIABLE, Widget, show

OPENING = Match(rounds=10, both_drivers=0, driver=1, car=1)
_BATCH = 300
_MOST = 3000


class _Figure(NamedTuple):
    """How often the quarry escapes, and how much more often than in an even match."""

    share: float
    margin: float
    gain: Gain


class Getaways(Panel):
    """`seen` is what `played_ahead` gave."""

    name = "getaways"

    def __init__(self, seen: list[Any]) -> None:
        super().__init__()
        levels = {"Green": -1, "Ordinary": 0, "Ace": 1}
        self.drivers = Choice("Both drivers are", levels, OPENING.both_drivers)
        self.driver = Number("A better driver, in steps", OPENING.driver, 1, 3)
        self.car = Number("A faster car, in steps", OPENING.car, 1, 3)
        self.rounds = Number("Rounds", OPENING.rounds, 1, 20)
        self._sampler = sampler = Sampler[Tally](self, "getaways")
        self._match, self._versions = OPENING, versions(OPENING)
        sampler.totals = [
            Tally(
                {tuple(end): n for end, n in endings},
                dict(lengths),
                rolls,
                {"quarry": int(escapes, 16)},
            )
            for endings, lengths, rolls, escapes in seen
        ]
        sampler.done = sampler.goal = self._asked = sampler.totals[0].chases

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "drivers": self.drivers,
            "driver": self.driver,
            "car": self.car,
            "rounds": self.rounds,
        }

    def opened(self, query: Mapping[str, str]) -> None:
        if self._sampler.done < _BATCH:
            self._run_more()

    def view(self) -> Child:
        self._follow_inputs()
        if self._sampler.running:
            control = button("Stop", self._sampler.stop)
        else:
            control = button("Run more", self._run_more, disabled=self._sampler.done >= _MOST)
        shown = {
            each: self._figures(each) for each in STAGINGS if self._sampler.done or not each.start
        }
        chart = bar_chart(
            f"Escapes within {counted(self._match.rounds, 'round')}. Iron Lattice's are exact. "
            f"Every other bar comes from {self._sampler.done} simulated getaways.",
            "Game",
            [each.game.title() for each in shown],
            {case: [f[case].share for f in shown.values()] for case in self._match.cases()},
        )
        return (
            fields(self.drivers, self.driver, self.car, self.rounds),
            chart,
            row(control, simulated_badge()),
            meter("Getaways in each case", self._sampler.done, self._sampler.goal),
            columns(self._findings(*pair) for pair in shown.items()),
        )

    def _follow_inputs(self) -> None:
        match = Match(self.rounds.value, self.drivers.value, self.driver.value, self.car.value)
        if match != self._match:
            self._match, self._versions, self._asked = match, versions(match), _BATCH
            self._sampler.start([*self._versions.values()], _BATCH, self._read_out)

    def _run_more(self) -> None:
        # Workers stop at different numbers, so a fresh batch starts past all that were asked for.
        numbers = range(self._asked, self._asked + _BATCH - self._sampler.done % _BATCH)
        self._asked = numbers.stop
        self._sampler.go_on([*self._versions.values()], numbers, self._read_out)

    def _read_out(self) -> None:
        if self._sampler.finished:
            self.announce(f"Finished {self._sampler.done} getaways in each case.")

    def _tallies_of(self, staging: Staging) -> dict[str, Tally]:
        found = zip(self._versions, self._sampler.totals, strict=True)
        return {case: total for (key, case), total in found if key == staging.game}

    def _figures(self, staging: Staging) -> dict[str, _Figure]:
        if staging.start is None:
            odds = {name: lattice_odds(case) for name, case in self._match.cases().items()}
            base = next(iter(odds.values()))
            return {name: _Figure(each, 0, Gain(each - base, 0)) for name, each in odds.items()}
        tallies = self._tallies_of(staging)
        even = next(iter(tallies.values()))
        # Where no die is rolled, every getaway goes the same way.
        return {
            name: _Figure(each.escaped.share, each.escaped.margin, gain(even, each))
            if each.rolls or even.rolls
            else _Figure(each.escaped.share, 0, Gain(gain(even, each).share, 0))
            for name, each in tallies.items()
        }

    def _findings(self, staging: Staging, figures: dict[str, _Figure]) -> Node:
        (name, _), *edges = figures.items()
        pace: Child = badge("Exact", "good")
        if staging.start:
            score = self._tallies_of(staging)[name]
            rolls = score.rolls / score.chases / score.mean_rounds
            pace = f"An even match takes {rolls:.1f} rolls a round."
        worths = [f"A {case.lower()} {gain_words(figure.gain)}. " for case, figure in edges]
        waiting = staging.start and self._sampler.running and "Still playing… "
        lines = ([case, percent(f.share, 0), _spread(f.margin)] for case, f in figures.items())
        body = card(
            chaselib.game(staging.game).name,
            el("p", (waiting or worths), pace),
            table(["Quarry", "Escaped", "Give or take"], lines),
            muted(
                link(f"{staging.game}/rulings", "Assumed", look="mark.assumed"),
                f" {staging.rests_on}",
            ),
            tone="accent",
        )
        return el("div.stack", body, data_game=staging.game)


def _spread(margin: float) -> str:
    return counted(points(margin), "point") if margin else "Exact"


def played_ahead(chases: int) -> list[Any]:
    """The opening match's tallies, in a form that can travel as JSON."""
    tallies = (finished(play(range(chases))) for play in versions(OPENING).values())
    return [
        ([*each.endings.items()], [*each.lengths.items()], each.rolls, hex(each.wins["quarry"]))
        for each in tallies
    ]


def getaways(**inputs: object) -> Widget:
    """The same getaway under each game, with and without a better driver or a faster car."""
    # The site plays a whole batch once, as it is built. A kernel would keep its reader waiting.
    ahead = _BATCH if os.environ.get(HOST_VARIABLE) == "site" else 10
    return show(Getaways, inputs, seen=played_ahead(ahead))


def stagings() -> Node:
    return stack(
        card(
            chaselib.game(each.game).name,
            el("p", el("b", "One step for a driver: "), each.driver),
            el("p", el("b", "One step for a car: "), each.car),
            muted(each.tactics),
        )
        for each in STAGINGS
    )
