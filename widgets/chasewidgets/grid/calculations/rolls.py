"""Each kind of roll, for the calculator and for the chapters' curves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chaselib.core.dice import DiceSource
from chaselib.core.play import Event, Prospect
from chaselib.core.terms import Sum
from chaselib.grid import odds, places
from chaselib.grid.data import (
    DIFFICULTIES,
    MOVING,
    Cover,
    Speed,
    modifier,
)
from chaselib.grid.odds import ASSUMED
from chaselib.grid.rules.checks import Check, Contest, braking_dc, describe, shot
from chaselib.grid.rules.trials import roll_test
from chaselib.grid.settings import BySpeed
from chasewidgets.grid.calculations.inputs import GridCalculation, bonus_field, speed_field
from chasewidgets.parts.calculator import Estimate, RuleNumber
from chasewidgets.parts.charts import bar_chart, line_chart
from chasewidgets.parts.fields import Choice, Number
from chasewidgets.parts.layout import percent


class _Driver(GridCalculation):
    sheet = {"agility": "agility", "pilot": "pilot"}

    def __init__(self) -> None:
        self.agility = Number("AGI", 6, 1, 20)
        self.pilot = bonus_field("Pilot", 3)
        self.handling = bonus_field("Handling", 1)

    def bonus(self) -> Sum:
        terms = Sum().plus("AGI", modifier(self.agility.value)).plus("Pilot", self.pilot.value)
        return terms.plus("Handling", self.handling.value)


class PilotCheck(_Driver):
    title = "Pilot check"

    def __init__(self) -> None:
        super().__init__()
        self.dc = Number("DC", 15, 0, 60)

    def check(self) -> Check:
        return Check("The driver", "Pilot check", self.bonus(), self.dc.value)

    def estimate(self) -> Estimate:
        check, skills = self.check(), range(11)
        rest = check.bonus.total - self.pilot.value
        curves = {f"DC {dc}": [odds.check(rest + n, dc) for n in skills] for dc in DIFFICULTIES}
        reading = f"You pass {percent(check.chance, 0)} of the time. The lines are the usual DCs."
        chart = line_chart(reading, "Pilot skill", skills, curves)
        passing = [Prospect("Pass", check.chance)]
        return Estimate([str(check)], passing, chart, places.PILOT_CHECKS, ["pilot-checks"])

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return roll_test(self.check(), places.PILOT_CHECKS, dice)


class Braking(_Driver):
    title = "Emergency Braking"

    def __init__(self) -> None:
        super().__init__()
        self.unspent = Number("Unspent points", 3, 1, 20)
        self.base = RuleNumber("Base DC", ASSUMED, "braking_dc", 0, 40)
        self.step = RuleNumber("DC per point", ASSUMED, "braking_step", 0, 40)

    def check(self, unspent: int) -> Check:
        sheet = replace(self.settings, braking_dc=self.base.value, braking_step=self.step.value)
        return Check("The driver", self.title, self.bonus(), braking_dc(unspent, sheet))

    def estimate(self) -> Estimate:
        check, points = self.check(self.unspent.value), range(1, 11)
        chances = [self.check(n).chance for n in points]
        reading = f"With one point left you brake {percent(chances[0], 0)} of the time; "
        reading += f"with {points[-1]}, {percent(chances[-1], 0)}."
        chart = bar_chart(reading, "Unspent points", points, {"Brakes hold": chances})
        outcomes = [Prospect("Brakes hold", check.chance), Prospect("Skid", 1 - check.chance)]
        return Estimate([str(check)], outcomes, chart, places.BRAKING, ["difficulties"])

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return roll_test(self.check(self.unspent.value), places.BRAKING, dice, "difficulties")


class Gunnery(GridCalculation):
    title = "Gunner’s attack"
    sheet = {"attack": "attack"}

    def __init__(self) -> None:
        self.attack = bonus_field("Attack bonus", 4)
        self.evasion = Number("Target’s Evasion", 10, 0, 40)
        self.cover = Choice("Target’s cover", Cover)
        self.speed = Choice("Your Speed", Speed, Speed.MEDIUM, look="tabs")

    def _evasion(self) -> int:
        return self.evasion.value + self.settings.cover_bonus(self.cover.value)

    def check(self) -> Check:
        bonus = Sum().plus("attack", self.attack.value)
        bonus = bonus.plus("Speed", self.settings.speed_term(self.speed.value))
        return shot("The gunner", bonus, self._evasion())

    def estimate(self) -> Estimate:
        check = self.check()
        chances = [
            odds.gunnery(self.attack.value, speed, self._evasion(), self.settings)
            for speed in Speed
        ]
        reading = f"Stopped, you hit {percent(chances[0], 0)} of the time. "
        reading += f"At High Speed it is {percent(chances[-1], 0)}."
        chart = bar_chart(reading, "Your Speed", list(Speed), {"Hit": chances})
        terms = [f"{describe(check.bonus)} must beat {self._evasion()}"]
        return Estimate(terms, [Prospect("Hit", check.chance)], chart, places.GUNNERS)

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return roll_test(self.check(), places.GUNNERS, dice)


class Stunt(GridCalculation):
    title = "Bail Out, Hold On or board"

    def __init__(self) -> None:
        self.feat: Choice[tuple[str, str]] = Choice(
            "Test",
            {
                "Bail Out": ("bail_dc", places.BAIL_OUT),
                "Hold On": ("hold_dc", places.HOLD_ON),
                "Latch On, unopposed": ("latch_dc", places.LATCH_ON),
                "Breach or Sabotage": ("breach_dc", places.BREACH),
            },
        )
        self.athletics = bonus_field("AGI and Athletics bonus", 3)
        self.speed = speed_field()

    def check(self, speed: Speed) -> Check:
        bonus = Sum().plus("bonus", self.athletics.value)
        dcs: BySpeed = getattr(self.settings, self.feat.value[0])
        return Check("The character", self.feat.text, bonus, dcs.at(speed))

    def estimate(self) -> Estimate:
        check = self.check(self.speed.value)
        reading = f"At {self.speed.value} Speed you make it {percent(check.chance, 0)} of the time."
        chart = bar_chart(
            reading, "Speed", MOVING, {"Pass": [self.check(s).chance for s in MOVING]}
        )
        passing = [Prospect("Pass", check.chance)]
        return Estimate([str(check)], passing, chart, self.feat.value[1], ["difficulties"])

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return roll_test(self.check(self.speed.value), self.feat.value[1], dice, "difficulties")


class OpposedBoarding(GridCalculation):
    title = "Latch On or Hijack, opposed"

    def __init__(self) -> None:
        self.athletics = bonus_field("AGI and Athletics bonus", 5)
        self.pilot = bonus_field("Driver’s Pilot bonus", 3)
        self.speed = speed_field()

    def contest(self, speed: Speed) -> Contest:
        driver = (
            Sum()
            .plus("Pilot", self.pilot.value)
            .plus("Speed", self.settings.boarding_edge.at(speed))
        )
        boarder = Sum().plus("bonus", self.athletics.value)
        return Contest("The boarder", "Boarding", boarder, "The driver", driver)

    def estimate(self) -> Estimate:
        contest = self.contest(self.speed.value)
        reading = (
            f"The boarder wins {percent(contest.chance, 0)} of the time. Ties go to the driver."
        )
        chances = {"Boarder wins": [self.contest(speed).chance for speed in MOVING]}
        chart = bar_chart(reading, "Speed", MOVING, chances)
        winning = [Prospect("Boarder wins", contest.chance)]
        return Estimate(
            [str(contest)], winning, chart, places.LATCH_ON, ["latching", "difficulties"]
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return roll_test(self.contest(self.speed.value), places.LATCH_ON, dice, "difficulties")
