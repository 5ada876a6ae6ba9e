"""Any two Leads, solved for the reader."""

from dataclasses import replace
from typing import Any

from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.vehicles import Vehicle
from chaselib.lattice.strategy.duel import MAX_FEATURES, plain_features
from chaselib.lattice.strategy.solution import MAX_HORIZON, Solution
from chasewidgets.lattice.builder.menus import Entrant, GaragePanel
from chasewidgets.lattice.strategy import wording
from chasewidgets.lattice.strategy.asking import Answers, Puzzle, puzzle
from chasewidgets.lattice.strategy.switches import DRIVING_SWITCHES, Switchboard
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number, Toggle
from chasewidgets.ui.layout import callout, card, columns, details, fields, meter, muted, row
from chasewidgets.ui.markup import Child, el

_PLAIN_DRIVERS = "Here a driver brings only Speed and Pilot. The chase table uses every score."


class Solver(GaragePanel):
    """It waits to be asked, because a browser must fetch numpy. Then it follows the controls."""

    name = "lattice-solver"

    def __init__(self) -> None:
        super().__init__()
        self.entrants = self.rivals(lambda: None)
        self.start = Choice("Position", TRACK, Position.CONTACT)
        self.turns = Number("Turns", 10, 1, MAX_HORIZON)
        self.features = Number("Features each", 1, 0, MAX_FEATURES)
        self.damage = {side: Number(f"{side.label} damage", 0, 0, 998) for side in Side}
        self.assists = {side: Toggle(f"The {side} gets an Assist every Turn") for side in Side}
        self.switches = Switchboard(self, DRIVING_SWITCHES)
        self._answers = Answers(self, "solve", on_answer=self._read_out)
        self._solving = False

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            **self.entrants[0].inputs(),
            **self.entrants[1].inputs(),
            "start": self.start,
            "turns": self.turns,
            "features": self.features,
            **{f"damage_{side}": field for side, field in self.damage.items()},
            **{f"assists_{side}": field for side, field in self.assists.items()},
            **self.switches.menus,
        }

    def result(self) -> Solution | None:
        answer = self._answers.get(self._puzzle()) if self._solving else None
        return answer if isinstance(answer, Solution) else None

    def view(self) -> Child:
        return (
            columns(self.entrants),
            fields(self.start, self.turns, self.features),
            details("Damage and Assists", fields(self.damage.values()), self.assists.values()),
            self.switches,
            self._result() if self._solving else row(button("Solve", self._solve, look="primary")),
            details("What the solver leaves out", wording.left_out(), muted(_PLAIN_DRIVERS)),
        )

    def _solve(self) -> None:
        self._solving = True

    def _stop(self) -> None:
        self._solving = False
        self._answers.wants()

    def _vehicle(self, entrant: Entrant) -> Vehicle:
        car = entrant.car()
        health = max(0, car.health - self.damage[entrant.side].value)
        return replace(car, health=health, uses_grid=True)

    def _puzzle(self) -> Puzzle | str:
        chase = Chase(
            tuple(map(self._vehicle, self.entrants)),
            self.start.value,
            features=plain_features(self.features.value),
            effects=tuple(effect for entrant in self.entrants for effect in entrant.effects()),
            settings=self.switches.applied_to(DEFAULTS),
        )
        return puzzle(chase, self.turns.value, (s for s, on in self.assists.items() if on.value))

    def _result(self) -> Child:
        asked = self._puzzle()
        self._answers.wants(asked)
        answer = self._answers.get(asked)
        if answer is None:
            done = self._answers.progress
            bar = meter(self._answers.waiting_words(), done, 1, f"{done:.0%}")
            return wording.verdict_bars(None), bar, row(button("Cancel", self._stop))
        if isinstance(answer, str):
            return callout(answer, tone="warn")
        return (
            wording.verdict_bars(answer, 1),
            muted(f"Solved, {wording.within(answer.turns)}, if both drivers play well."),
            columns(_best_play(answer, side) for side in Side),
            wording.payoff_table(answer),
        )

    def _read_out(self, solution: Solution) -> None:
        self.announce(f"Solved. The quarry escapes {wording.chance(solution.escaped, 1)}.")


def _best_play(solution: Solution, side: Side) -> Child:
    return card(f"{side.label}: best play", el("p", wording.mix_words(solution.options(side))))
