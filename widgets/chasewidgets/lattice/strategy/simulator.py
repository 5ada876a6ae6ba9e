"""Whole crews and convoys, played many times over."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from chaselib.lattice.scenarios import SCENARIOS, Scenario
from chaselib.lattice.state import Chase, End
from chaselib.lattice.strategy.policy import Orders, Policy
from chaselib.lattice.strategy.simulation import Estimate, Tally, tallies
from chaselib.lattice.track import Side
from chasewidgets.hosts.widget import Widget, show
from chasewidgets.lattice.strategy.asking import now_and_then
from chasewidgets.lattice.strategy.switches import SWITCHES, Switchboard
from chasewidgets.parts.controls import button
from chasewidgets.parts.fields import Choice, Number
from chasewidgets.parts.layout import (
    badge,
    card,
    columns,
    details,
    fields,
    meter,
    muted,
    row,
    table,
)
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.panel import Panel

_DRIVING = {"Rules of thumb": True, "Only rolls": False}
_ORDERS = {"Fight": Orders.FIGHT, "Assist": Orders.ASSIST, "Sit tight": Orders.SIT_TIGHT}


class _Trial(NamedTuple):
    chase: Chase
    turns: int
    chases: int
    seed: int
    quarry: Policy
    pursuer: Policy


def run_trial(trial: _Trial) -> Iterator[Tally]:
    return now_and_then(tallies(*trial))


class Simulator(Panel):
    name = "lattice-simulator"
    game = "lattice"

    def __init__(self) -> None:
        super().__init__()
        samples = {scenario.name: scenario for scenario in SCENARIOS.values()}
        self.scenario: Choice[Scenario] = Choice(
            "Sample chase", samples, SCENARIOS["highway-convoy"]
        )
        self.turns = Number("Turns", 10, 1, 50)
        self.chases: Choice[int] = Choice("Chases", {f"{n:,}": n for n in (200, 1000, 10_000)})
        self.seed = Number("Seed", 1, 0, 999_999)
        self.driving: dict[Side, Choice[bool]] = {
            side: Choice(f"{side.label} driving", _DRIVING) for side in Side
        }
        self.orders: dict[Side, Choice[Orders]] = {
            side: Choice(f"{side.label} passengers", _ORDERS) for side in Side
        }
        self.switches = Switchboard(SWITCHES)
        self._tally: Tally | None = None
        self._tried: _Trial | None = None

    def view(self) -> Child:
        policies = dict.fromkeys(str(self._policy(side)) for side in Side)
        sides = ("Both sides",) if len(policies) == 1 else tuple(side.label for side in Side)
        return (
            fields(self.scenario, self.turns, self.chases, self.seed),
            muted(self.scenario.value.about),
            columns(card(None, fields(self.driving[s], self.orders[s])) for s in Side),
            (muted(el("b", f"{who}. "), how) for who, how in zip(sides, policies, strict=True)),
            self.switches,
            self._controls(),
            self._tally is not None and _results(self._tally),
        )

    def changed(self) -> None:
        """Figures never stay beside settings that did not make them."""
        if self._trial() != self._tried:
            self._cancel()
            self._tally = self._tried = None

    def _policy(self, side: Side) -> Policy:
        return Policy(self.driving[side].value, self.orders[side].value)

    def _trial(self) -> _Trial:
        chase = self.scenario.value.chase
        chase = replace(chase, settings=self.switches.applied_to(chase.settings))
        quarry, pursuer = map(self._policy, Side)
        return _Trial(chase, self.turns.value, self.chases.value, self.seed.value, quarry, pursuer)

    def _controls(self) -> Child:
        if not self.is_running("simulate"):
            return row(button("Simulate", self._start, look="primary"))
        played = self._tally.chases if self._tally else 0
        return row(button("Cancel", self._cancel)), meter("Played", played, self.chases.value)

    def _start(self) -> None:
        self._tally, self._tried = None, self._trial()
        self.start_job("simulate", run_trial, self._tried, on_value=self._receive)

    def _cancel(self) -> None:
        self.cancel_job("simulate")

    def _receive(self, tally: Tally) -> None:
        self._tally = tally
        if tally.chases == self.chases.value:
            self.announce(f"Simulated. The quarry escapes {_about(tally.escaped)} of the time.")


def _about(estimate: Estimate) -> str:
    return f"about {estimate.share:.0%}"


def _results(tally: Tally) -> Child:
    estimates = {"Escapes": tally.escaped, "Caught": tally.caught, "Undecided": tally.undecided}
    rows = (
        (name, _about(estimate), "{:.1%} to {:.1%}".format(*estimate.interval))
        for name, estimate in estimates.items()
    )
    endings = (
        (_ending_name(kind), winner.label if winner else "Nobody", count)
        for (winner, kind), count in sorted(tally.endings.items(), key=lambda item: -item[1])
    )
    return (
        row(badge("Simulated, not exact", "warn"), f"From {tally.chases:,} chases"),
        table(("The quarry", "Estimate", "95% confidence interval"), rows),
        details("How they ended", table(("Ending", "Winner", "Chases"), endings)),
    )


def _ending_name(kind: End) -> str:
    return "Out of Turns" if kind is End.TURN_LIMIT else kind.label


def simulator() -> Widget:
    """Estimated odds for the sample chases, with their Supports and gunfire."""
    return show(Simulator)
