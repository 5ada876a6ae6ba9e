"""The sample chases with their whole crews, played many times over."""

from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.analysis.comparison import Comparison
from chaselib.core.analysis.simulation import Tally, tally
from chaselib.core.game import Scenario
from chaselib.lattice import GAME, SCENARIOS, Chase
from chaselib.lattice.data.track import Side
from chaselib.lattice.policy import Orders, Policy, choose
from chaselib.lattice.state.chase import End
from chasewidgets.features.what_if.findings import outcomes, progress
from chasewidgets.features.what_if.sampling import Sampler
from chasewidgets.lattice.strategy.switches import SWITCHES, Switchboard
from chasewidgets.lattice.strategy.wording import about
from chasewidgets.ui.controls import button
from chasewidgets.ui.drafts import Draft, draft_of
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import card, columns, details, fields, muted, row, table
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel

_DRIVING = {"Rules of thumb": True, "Only rolls": False}
_ORDERS = {"Fight": Orders.FIGHT, "Assist": Orders.ASSIST, "Sit tight": Orders.SIT_TIGHT}


class Simulator(Panel):
    name = "lattice-simulator"

    def __init__(self) -> None:
        super().__init__()
        samples = {scenario.name: scenario for scenario in SCENARIOS.values()}
        self.scenario: Choice[Scenario[Chase]] = Choice(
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
        self.switches = Switchboard(self, SWITCHES)
        self._sampler = Sampler[Tally](self, "simulate")
        self._tried: Draft = {}

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "scenario": self.scenario,
            "turns": self.turns,
            "chases": self.chases,
            "seed": self.seed,
            **{f"driving_{side}": field for side, field in self.driving.items()},
            **{f"orders_{side}": field for side, field in self.orders.items()},
            **self.switches.menus,
        }

    def result(self) -> Tally | None:
        return self._sampler.totals[0] if self._sampler.done else None

    def view(self) -> Child:
        policies = dict.fromkeys(str(self._policy(side)) for side in Side)
        sides = ("Both sides",) if len(policies) == 1 else tuple(side.label for side in Side)
        return (
            fields(self.scenario, self.turns, self.chases, self.seed),
            muted(self.scenario.value.about),
            columns(card(None, fields(self.driving[s], self.orders[s])) for s in Side),
            (muted(el("b", f"{who}. "), how) for who, how in zip(sides, policies, strict=True)),
            self.switches,
            self._simulation(),
        )

    def _policy(self, side: Side) -> Policy:
        return Policy(self.driving[side].value, self.orders[side].value)

    def _simulation(self) -> Child:
        """Figures never stay beside inputs that did not make them."""
        sampler = self._sampler
        if draft_of(self) != self._tried:
            sampler.clear()
        start = row(button("Simulate", self._simulate, look="primary"))
        results = sampler.done > 0 and _results(sampler.totals[0], self.turns.value)
        return progress(sampler) or start, results

    def _simulate(self) -> None:
        chase, self._tried = self.scenario.value.start, draft_of(self)
        chase = replace(chase, settings=self.switches.applied_to(chase.settings))
        quarry, pursuer = map(self._policy, Side)
        tactics = partial(choose, quarry=quarry, pursuer=pursuer)
        play = partial(tally, GAME, chase, self.turns.value, seed=self.seed.value, tactics=tactics)
        self._sampler.start([play], self.chases.value, self._read_out)

    def _read_out(self) -> None:
        if self._sampler.finished:
            escapes = about(self._sampler.totals[0].escaped)
            self.announce(f"Simulated. The quarry escapes {escapes} of the time.")


def _results(played: Tally, turns: int) -> Child:
    endings = (
        (_ending_name(kind), winner.title() if winner else "Nobody", count)
        for (winner, kind), count in sorted(played.endings.items(), key=lambda item: -item[1])
    )
    return (
        outcomes(GAME, Comparison({"Estimate": played}), turns),
        details("How they ended", table(("Ending", "Winner", "Chases"), endings)),
    )


def _ending_name(kind: str) -> str:
    return "Out of Turns" if kind == End.TURN_LIMIT else End(kind).label
