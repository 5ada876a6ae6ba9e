"""Each kind of roll, for the calculator and for the chapters' curves."""

from collections.abc import Sequence
from dataclasses import replace

from chaselib.core.action import Prospect
from chaselib.core.dice import DiceSource
from chaselib.core.dice.terms import Sum
from chaselib.core.events import Event
from chaselib.grid import odds, places
from chaselib.grid.data import DIFFICULTIES, MOVING, Cover, Speed
from chaselib.grid.odds import ASSUMED
from chaselib.grid.rules import checks
from chaselib.grid.rules.checks import Check, Contest, braking_dc, on_the_move, pilot_bonus, shot
from chaselib.grid.rules.trials import roll_test
from chasewidgets.features.calculation import Reckoning, RuleNumber
from chasewidgets.grid.calculations.inputs import GridCalculation, bonus_field, speed_field
from chasewidgets.ui.charts import bar_chart, line_chart
from chasewidgets.ui.fields import Choice, Number
from chasewidgets.ui.layout import percent
from chasewidgets.ui.markup import Node

_FEATS = {
    "Bail Out": ("bail_dc", places.BAIL_OUT),
    "Hold On": ("hold_dc", places.HOLD_ON),
    "Latch On, unopposed": ("latch_dc", places.LATCH_ON),
    "Breach or Sabotage": ("breach_dc", places.BREACH),
}


class _Test(GridCalculation):
    """One check or contest. A roll's result carries the `marks`, and its odds the `rulings`."""

    rule: str
    outcomes: tuple[str, ...] = ("Pass",)
    marks: tuple[str, ...] = ("difficulties",)
    rulings: tuple[str, ...] = marks

    def check(self) -> Check | Contest:
        raise NotImplementedError

    def chart(self, chance: str) -> Node:
        raise NotImplementedError

    def estimate(self) -> Reckoning:
        check = self.check()
        chances = [*map(Prospect, self.outcomes, (check.chance, 1 - check.chance))]
        chart = self.chart(percent(check.chance, 0))
        return Reckoning([str(check)], chances, chart, self.rule, self.rulings)

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return roll_test(self.check(), self.rule, dice, *self.marks)


class _Driver(_Test):
    sheet = {"agility": "agility", "pilot": "pilot"}

    def __init__(self) -> None:
        self.agility = Number("AGI", 6, 1, 20)
        self.pilot = bonus_field("Pilot", 3)
        self.handling = bonus_field("Handling", 1)

    def bonus(self) -> Sum:
        return pilot_bonus(self.agility.value, self.pilot.value, self.handling.value)


class PilotCheck(_Driver):
    title = "Pilot check"
    rule, marks, rulings = places.PILOT_CHECKS, (), ("pilot-checks",)

    def __init__(self) -> None:
        super().__init__()
        self.dc = Number("DC", 15, 0, 60)

    def check(self) -> Check:
        return Check(self.you or "The driver", self.title, self.bonus(), self.dc.value)

    def chart(self, chance: str) -> Node:
        rest, skills = self.bonus().total - self.pilot.value, range(11)
        curves = {f"DC {dc}": [odds.check(rest + n, dc) for n in skills] for dc in DIFFICULTIES}
        reading = f"You pass {chance} of the time. The lines are the usual DCs."
        return line_chart(reading, "Pilot skill", skills, curves)


class Braking(_Driver):
    title = "Emergency Braking"
    rule, outcomes = places.BRAKING, ("Brakes hold", "Skid")

    def __init__(self) -> None:
        super().__init__()
        self.unspent = Number("Unspent points", 3, 1, 20)
        self.base = RuleNumber("Base DC", ASSUMED, "braking_dc", 0, 40)
        self.step = RuleNumber("DC per point", ASSUMED, "braking_step", 0, 40)

    def check(self, unspent: int = 0) -> Check:
        sheet = replace(self.settings, braking_dc=self.base.value, braking_step=self.step.value)
        dc = braking_dc(unspent or self.unspent.value, sheet)
        return Check(self.you or "The driver", self.title, self.bonus(), dc)

    def chart(self, chance: str) -> Node:
        points = range(1, 11)
        chances = [self.check(n).chance for n in points]
        reading = f"With one point left you brake {percent(chances[0], 0)} of the time; "
        reading += f"with {points[-1]}, {percent(chances[-1], 0)}."
        return bar_chart(reading, "Unspent points", points, {"Brakes hold": chances})


class Gunnery(_Test):
    title = "Gunner’s attack"
    sheet = {"attack": "attack"}
    rule, outcomes, marks, rulings = places.GUNNERS, ("Hit",), (), ()

    def __init__(self) -> None:
        self.attack = bonus_field("Attack bonus", 4)
        self.evasion = Number("Target’s Evasion", 10, 0, 40)
        self.cover = Choice("Target’s cover", Cover)
        self.speed = Choice("Your Speed", Speed, Speed.MEDIUM, look="tabs")

    def check(self, speed: Speed | None = None) -> Check:
        bonus = on_the_move("attack", self.attack.value, speed or self.speed.value, self.settings)
        evasion = self.evasion.value + self.settings.cover_bonus(self.cover.value)
        return shot(self.you or "The gunner", bonus, evasion)

    def chart(self, chance: str) -> Node:
        chances = [self.check(speed).chance for speed in Speed]
        reading = f"Stopped, you hit {percent(chances[0], 0)} of the time. "
        reading += f"At High Speed it is {percent(chances[-1], 0)}. A tie with Evasion misses."
        return bar_chart(reading, "Your Speed", list(Speed), {"Hit": chances})


class Stunt(_Test):
    title = "Bail Out, Hold On or board"

    def __init__(self) -> None:
        self.feat = Choice[tuple[str, str]]("Test", _FEATS)
        self.athletics = bonus_field("AGI and Athletics bonus", 3)
        self.speed = speed_field()

    @property
    def rule(self) -> str:  # type: ignore[override]
        return self.feat.value[1]

    def check(self, speed: Speed | None = None) -> Check:
        dc = getattr(self.settings, self.feat.value[0]).at(speed or self.speed.value)
        return Check("The character", self.feat.text, Sum().plus("bonus", self.athletics.value), dc)

    def chart(self, chance: str) -> Node:
        reading = f"At {self.speed.value} Speed you make it {chance} of the time."
        return bar_chart(reading, "Speed", MOVING, {"Pass": [self.check(s).chance for s in MOVING]})


class OpposedBoarding(_Test):
    title = "Latch On or Hijack, opposed"
    rule, outcomes, rulings = places.LATCH_ON, ("Boarder wins",), ("latching", "difficulties")

    def __init__(self) -> None:
        self.athletics = bonus_field("AGI and Athletics bonus", 5)
        self.pilot = bonus_field("Driver’s Pilot bonus", 3)
        self.speed = speed_field()

    def check(self, speed: Speed | None = None) -> Contest:
        pilot = Sum().plus("Pilot", self.pilot.value)
        driver = checks.against_boarders(pilot, speed or self.speed.value, self.settings)
        boarder = Sum().plus("bonus", self.athletics.value)
        return Contest("The boarder", "Boarding", boarder, "The driver", driver)

    def chart(self, chance: str) -> Node:
        reading = f"The boarder wins {chance} of the time. Ties go to the driver."
        chances = {"Boarder wins": [self.check(speed).chance for speed in MOVING]}
        return bar_chart(reading, "Speed", MOVING, chances)
