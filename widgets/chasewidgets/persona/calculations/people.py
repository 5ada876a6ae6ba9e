"""The risks that crew and riders run."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from chaselib.core.action import Prospect
from chaselib.core.dice import DiceSource
from chaselib.core.dice.terms import Sum
from chaselib.core.events import Event
from chaselib.persona import Settings, Wounds, odds, places, samples
from chaselib.persona.actions import GetOut, Hit, Topple
from chaselib.persona.rules import targets
from chaselib.persona.rules.checks import Percentile
from chaselib.persona.rules.harm import fall_damage
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Skills
from chasewidgets.features.calculation import Reckoning
from chasewidgets.persona.calculations.shared import (
    SKILLS,
    TEST_RULINGS,
    PersonaCalculation,
    driver,
    skill_field,
)
from chasewidgets.ui.charts import line_chart
from chasewidgets.ui.fields import Choice, Number, Toggle


def _fall(metres: int, settings: Settings) -> str:
    return f"A failure is a fall of {metres} m, for {fall_damage(metres, settings)} damage."


class Jump(PersonaCalculation):
    title = "Jump on or off a vehicle"
    sheet = {"skill": "skills.balance"}

    def __init__(self) -> None:
        self.skill = skill_field("Acrobatics")
        self.metres = Number("Meters it last moved", 14, 1, 999)
        self.ran = Toggle("It Ran")

    def _target(self, skill: int) -> Sum:
        jumper = replace(samples.PERSON, skills=Skills(balance=skill))
        return targets.balance(jumper, replace(samples.VAN, ran=self.ran.value), self.settings)

    def _chance(self, skill: int) -> Fraction:
        return Percentile.against(self._target(skill), self.settings).odds().at_least(1)

    def estimate(self) -> Reckoning:
        chance = self._chance(self.skill.value)
        curve = {"Make it": [self._chance(skill) for skill in SKILLS]}
        return Reckoning(
            [str(self._target(self.skill.value))],
            [Prospect("Make it", chance), Prospect("Fall", 1 - chance)],
            line_chart(_fall(self.metres.value, self.settings), "Acrobatics", SKILLS, curve),
            places.CREW,
            (*TEST_RULINGS, "falling"),
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        van = self.vehicle_with(ran=self.ran.value, last_move=self.metres.value)
        return self.rolled(
            Encounter((van,), (driver(self.skill.value),)), GetOut("you"), dice, "fall"
        )


class Saddle(PersonaCalculation):
    title = "Stay safe on a mount"

    def __init__(self) -> None:
        self.trouble = Choice("Trouble", ("Wounded and Bestial", "Thrown"))
        self.skill = skill_field("Best skill for it")
        self.size = Number("Size of the mount", 2, 1, 50)

    def estimate(self) -> Reckoning:
        skill, thrown = self.skill.value, self.trouble.value == "Thrown"
        chance, *curve = (
            odds.operate_odds(n, 0, self.settings).at_least(1) for n in (skill, *SKILLS)
        )
        fall = _fall(self.settings.thrown_from(self.size.value), self.settings)
        stakes = fall if thrown else "A failure starts a stampede."
        return Reckoning(
            [f"Target {skill}"],
            [Prospect("Pass", chance), Prospect("Fail", 1 - chance)],
            line_chart(stakes, "Skill", SKILLS, {"Pass": curve}),
            places.THROWN if thrown else places.STAMPEDE,
            ("tests", "falling") if thrown else ("tests",),
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        mount = replace(samples.HORSE, size=self.size.value)
        state = Encounter(creatures=(driver(self.skill.value, mount.id), mount))
        thrown = self.trouble.value == "Thrown"
        trouble = Topple("you") if thrown else Hit(mount.id, wounds=Wounds(light=1))
        return self.rolled(state, trouble, dice, "fall", "stampede")
