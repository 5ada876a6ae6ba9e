"""The odds of pools and of the Move Phase, as charts."""

from fractions import Fraction
from functools import cache, partial
from typing import Any

from chaselib.core.odds import Distribution
from chaselib.lattice import move_odds, successes
from chaselib.lattice.game import GAME
from chaselib.lattice.rules.dice import MAX_POOL, Edge
from chaselib.lattice.settings import Settings
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.lattice.builder.menus import EDGES
from chasewidgets.lattice.toys.own import driving, own_character, own_dice, racing
from chasewidgets.ui.charts import bar_chart, heat_map, line_chart
from chasewidgets.ui.fields import Choice, Field, Slider
from chasewidgets.ui.layout import fields, percent
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel

POOL_SIZES = range(1, 13)
_THRESHOLDS = range(1, 6)
_CONTEST_SIZES = range(3, 13)
_TYPICAL_RACER = 7
_SHIFTS = {
    "Quarry wins": (1, 2),
    "Pursuer wins": (-1, -2),
    "A tie": (0,),
    "Two steps": (-2, 2),
}


class SuccessCurve(Panel):
    name = "lattice-successes"

    def __init__(self) -> None:
        super().__init__()
        self.dice = Slider("Dice in the pool", 6, 1, 20)
        self.edge = Choice[Edge]("Kind of roll", EDGES, look="tabs")
        self.own = own_dice(self, self.dice, driving)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"dice": self.dice, "edge": self.edge}

    def result(self) -> Distribution[int]:
        return successes(self.dice.value, self.edge.value, settings=self.own.rules.settings)

    def view(self) -> Child:
        odds = self.result()
        likeliest = max(odds, key=odds.__getitem__)
        reading = (
            f"{self.dice.value}D averages {float(odds.mean()):.1f} successes. The likeliest count "
            f"is {likeliest}, and you roll at least that {percent(odds.at_least(likeliest))} of "
            "the time."
        )
        series = {"Exactly": list(odds.values()), "At least": [odds.at_least(n) for n in odds]}
        chart = bar_chart(reading, "Successes", list(odds), series)
        return fields(self.dice, self.edge), chart, self.own


class ThresholdCurves(Panel):
    name = "lattice-thresholds"

    def __init__(self) -> None:
        super().__init__()
        self.edge = Choice[Edge]("Kind of roll", EDGES, look="tabs")
        self._rules = GroupRules(self, GAME)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"edge": self.edge}

    def view(self) -> Child:
        return self.edge, _threshold_chart(self.edge.value, self._rules.settings), self._rules


@cache
def _threshold_chart(edge: Edge, settings: Settings) -> Node:
    series = {
        f"Threshold {needed}": [
            successes(size, edge, settings=settings).at_least(needed) for size in POOL_SIZES
        ]
        for needed in _THRESHOLDS
    }
    evens = (
        f"{_dice_for(Fraction(1, 2), t, edge, settings)}D for Threshold {t}" for t in (2, 3, 4)
    )
    reading = f"To pass at least half the time you need {', '.join(evens)}."
    return line_chart(reading, "Dice in the pool", POOL_SIZES, series)


def _dice_for(chance: Fraction, threshold: int, edge: Edge, settings: Settings) -> int:
    sizes = range(1, MAX_POOL + 1)
    enough = (
        n for n in sizes if successes(n, edge, settings=settings).at_least(threshold) >= chance
    )
    return next(enough, MAX_POOL)


class AdvantageCurves(Panel):
    name = "lattice-advantage"

    def __init__(self) -> None:
        super().__init__()
        self.dice = Slider("Your pool", 6, POOL_SIZES[0], POOL_SIZES[-1])
        self.threshold = Slider("Threshold", 3, 2, _THRESHOLDS[-1])
        self.own = own_dice(self, self.dice, driving)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"dice": self.dice, "threshold": self.threshold}

    def view(self) -> Child:
        size, needed, settings = self.dice.value, self.threshold.value, self.own.rules.settings
        helps = {
            "Advantage": (0, Edge.ADVANTAGE),
            "Plain": (0, Edge.NONE),
            "+1D": (1, Edge.NONE),
            "+2D": (2, Edge.NONE),
            "+3D": (3, Edge.NONE),
        }
        series = {
            name: [
                successes(n + extra, edge, settings=settings).at_least(needed) for n in POOL_SIZES
            ]
            for name, (extra, edge) in helps.items()
        }
        plain, helped = (series[name][size - 1] for name in ("Plain", "Advantage"))
        extra = _dice_for(helped, needed, Edge.NONE, settings) - size
        reading = f"On {size}D, Advantage makes no difference at Threshold {needed}."
        if helped > plain:
            reading = (
                f"On {size}D, Advantage lifts your chance from {percent(plain)} to "
                f"{percent(helped)}. Without it you would need +{extra}D to do as well."
            )
        chart = line_chart(reading, "Dice before the bonus", POOL_SIZES, series)
        return fields(self.dice, self.threshold), chart, self.own


class ContestMap(Panel):
    name = "lattice-contest-map"

    def __init__(self) -> None:
        super().__init__()
        self.shown = Choice("Show the chance of", {name: name for name in _SHIFTS})
        self.quarry = Choice[Edge]("Quarry roll", EDGES)
        self.pursuer = Choice[Edge]("Pursuer roll", EDGES)
        self.own = own_character(self, racing)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"shown": self.shown, "quarry": self.quarry, "pursuer": self.pursuer}

    def view(self) -> Child:
        chart = _contest_map(
            self.own.rules.settings, self.shown.value, self.quarry.value, self.pursuer.value
        )
        return fields(self.shown, self.quarry, self.pursuer), chart, self._own_match(), self.own

    def _own_match(self) -> Child:
        if not (person := self.own.person):
            return None
        chance = partial(
            _chance,
            self.own.rules.settings,
            self.shown.value,
            self.quarry.value,
            self.pursuer.value,
        )
        dice, rival = racing(person), _TYPICAL_RACER
        return el(
            "p",
            el("bdi", person.name),
            f" rolls {dice}D in a standard car. {self.shown.value}: {percent(chance(dice, rival))} "
            f"when fleeing from {rival}D, and {percent(chance(rival, dice))} when chasing it.",
        )


def _chance(
    settings: Settings, shown: str, quarry_edge: Edge, pursuer_edge: Edge, quarry: int, pursuer: int
) -> Fraction:
    odds = move_odds(quarry, pursuer, quarry_edge.value, pursuer_edge.value, settings=settings)
    return odds.chance(_SHIFTS[shown].__contains__)


@cache
def _contest_map(settings: Settings, shown: str, quarry_edge: Edge, pursuer_edge: Edge) -> Node:
    chance = partial(_chance, settings, shown, quarry_edge, pursuer_edge)
    sizes = _CONTEST_SIZES
    reading = (
        f"{shown}: {percent(chance(7, 7))} with 7D on each side, {percent(chance(7, 10))} when "
        f"the pursuer has 10D, and {percent(chance(10, 7))} when the quarry does."
    )
    grid = [[chance(quarry, pursuer) for pursuer in sizes] for quarry in sizes]
    return heat_map(reading, "Pursuer's dice", sizes, "Quarry's dice", sizes, grid)
