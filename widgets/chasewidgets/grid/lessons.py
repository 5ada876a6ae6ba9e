"""The chapters' small panels: curves, guesses and the Momentum toy, and the calculator."""

from __future__ import annotations

from fractions import Fraction

from chaselib.core.words import signed
from chaselib.grid import odds, samples
from chaselib.grid.checks import braking_dc
from chaselib.grid.geometry import Facing
from chaselib.grid.odds import ASSUMED
from chaselib.grid.pieces import Side
from chaselib.grid.routes import Course
from chaselib.grid.state import Encounter
from chaselib.grid.tables import (
    GUNNER_PENALTIES,
    TURN_LIMITS,
    Mass,
    Size,
    Speed,
    can_damage,
    momentum,
)
from chasewidgets.grid import board
from chasewidgets.grid.calculations import CALCULATIONS
from chasewidgets.grid.marks import rulings
from chasewidgets.parts.calculator import Calculator
from chasewidgets.parts.fields import Choice
from chasewidgets.parts.layout import fields, muted, percent, prospects, row, stack, stat
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.quiz import Guess


class GridCalculator(Calculator):
    name = "grid-calculator"
    game = "grid"

    def __init__(self) -> None:
        super().__init__(rulings, list(CALCULATIONS.values()))


class Curve(Panel):
    name = "grid-curve"
    game = "grid"

    def __init__(self, kind: str) -> None:
        super().__init__()
        self._calculation = CALCULATIONS[kind]()

    def view(self) -> Child:
        estimate = self._calculation.estimate()
        return (
            fields(self._calculation.inputs().values()),
            el("div", (el("span.terms", line) for line in estimate.terms)),
            prospects(estimate.prospects),
            estimate.chart,
            row(map(rulings.mark, estimate.rulings)),
        )


class Showroom(Panel):
    """One vehicle on empty ground: where it can get to, and how hard it hits."""

    name = "grid-showroom"
    game = "grid"

    def __init__(self) -> None:
        super().__init__()
        self._model = Choice("Vehicle", list(samples.MODELS), "Car", look="tabs")
        self._speed = Choice("Speed", Speed, Speed.MEDIUM, look="tabs")

    def view(self) -> Child:
        model, speed = self._model.value, self._speed.value
        vehicle = samples.vehicle(
            model, model, Side.QUARRY, 10, 11, speed=speed, facing=Facing.NORTH
        )
        state = Encounter(19, 14, (vehicle,))
        course, tier = Course(state, vehicle.id), momentum(vehicle.size, speed)
        full = {tile: r for tile, r in course.reachable().items() if not course.unspent(r[0])}
        breakable = [mass for mass in Mass if can_damage(tier, mass)]
        facts = stack(
            fields(self._model, self._speed),
            row(stat(vehicle.size, "Size"), stat(tier, "Momentum"), stat(course.points, "points")),
            el("p", f"It can damage objects up to {breakable[-1]} Mass.") if breakable else None,
            muted("The lit tiles are where its nose can be once every point is spent."),
            row(rulings.mark("stat-blocks"), rulings.mark("mass")),
        )
        return el("div.grid-play", board.draw(state, under=board.lights(course, full)[0]), facts)


def _braking() -> tuple[str, Fraction, Child]:
    bonus, unspent = 5, 4
    return (
        f"A wall looms. You have {signed(bonus)} to Pilot checks, and want to stop with {unspent} "
        "Momentum Points unspent. How often do the brakes hold?",
        odds.braking(bonus, unspent),
        (
            f"Each spare point makes it worse: this is DC {braking_dc(unspent, ASSUMED)}. "
            "Slow down a turn early. ",
            rulings.mark("difficulties"),
        ),
    )


def _swerving() -> tuple[str, Fraction, Child]:
    bonus = 5
    slower = odds.check(bonus, ASSUMED.pilot_dc.at(Speed.MEDIUM))
    return (
        f"By our ruling, even {TURN_LIMITS[Speed.HIGH]}° is a tight turn at High Speed, and takes "
        f"a Pilot check. With {signed(bonus)}, how often do you make it cleanly?",
        odds.check(bonus, ASSUMED.pilot_dc.at(Speed.HIGH)),
        (
            f"At Medium Speed you could turn {TURN_LIMITS[Speed.MEDIUM]}°, and make it "
            f"{percent(slower, 0)} of the time. ",
            rulings.mark("difficulties"),
        ),
    )


def _collision() -> tuple[str, Fraction, Child]:
    edge = 4
    chances = odds.opposed(edge, 0)
    return (
        f"You ram a driver whose bonus is {edge} lower than yours. How often do you win the roll?",
        chances.win,
        f"A d20 is wild: the worse driver still beats you {percent(chances.lose)} of the time.",
    )


def _gunnery() -> tuple[str, Fraction, Child]:
    bonus, evasion = 4, 12
    parked = odds.gunnery(bonus, Speed.STOPPED, evasion)
    return (
        f"Parked, your gunner hits a target {percent(parked, 0)} of the time. "
        "How often at High Speed?",
        odds.gunnery(bonus, Speed.HIGH, evasion),
        f"High Speed is {signed(GUNNER_PENALTIES[Speed.HIGH])}: that many faces of the d20.",
    )


def _bailing() -> tuple[str, Fraction, Child]:
    bonus = 3
    slower = odds.check(bonus, ASSUMED.bail_dc.at(Speed.MEDIUM))
    return (
        f"You jump from a car at High Speed, with {signed(bonus)} to the test. "
        "How often do you walk away unhurt?",
        odds.check(bonus, ASSUMED.bail_dc.at(Speed.HIGH)),
        (f"At Medium Speed it would be {percent(slower, 0)}. ", rulings.mark("difficulties")),
    )


def _smashing() -> tuple[str, Fraction, Child]:
    wall = samples.OBJECTS["Barricade"]
    slow, fast = (
        odds.smash(Size.MEDIUM, speed, wall.mass, wall.integrity)
        for speed in (Speed.LOW, Speed.MEDIUM)
    )
    return (
        f"At Low Speed, our car breaks through our barricade {percent(slow, 0)} of the time. "
        "How often one Speed higher?",
        fast,
        ("Momentum climbs fast, and the damage with it. ", rulings.mark("damage-dice")),
    )


GUESSES = {
    "braking": _braking,
    "swerving": _swerving,
    "collision": _collision,
    "gunnery": _gunnery,
    "bailing": _bailing,
    "smashing": _smashing,
}


class GridGuess(Guess):
    name = "grid-guess"
    game = "grid"

    def __init__(self, topic: str) -> None:
        super().__init__(*GUESSES[topic]())
