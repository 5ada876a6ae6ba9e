"""Operate tests, rams and Collisions."""

from collections.abc import Sequence

from chaselib.core.action import Prospect
from chaselib.core.dice import DiceSource
from chaselib.core.dice.terms import Sum
from chaselib.core.events import Event
from chaselib.core.odds import Distribution
from chaselib.core.text.words import signed
from chaselib.persona import Point, odds, places
from chaselib.persona.actions import Move, Operate
from chaselib.persona.rules.checks import spins_out, target
from chaselib.persona.rules.crashes import collision_damage, ram_damage, stops
from chaselib.persona.rules.harm import damage_through
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Vehicle
from chasewidgets.features.calculation import Reckoning
from chasewidgets.persona.calculations.shared import (
    SKILLS,
    TEST_RULINGS,
    PersonaCalculation,
    driver,
    evader,
    skill_field,
)
from chasewidgets.ui.charts import bar_chart, line_chart, spread_chart
from chasewidgets.ui.fields import Number
from chasewidgets.ui.layout import percent

_AHEAD = 60
"""Meters enough to part any two vehicles, and the Speed to cover them."""


class _Driving(PersonaCalculation):
    sheet = {"skill": "skills.operate"}

    def __init__(self, skill: int = 45) -> None:
        self.skill = skill_field("Operate", skill)
        self.handling = Number("Handling", 0, -9, 9)

    def _target(self, others: int = 0) -> str:
        extras = ("Handling", self.handling.value), ("others", others)
        return str(target("Operate", self.skill.value, self.settings, *extras))

    def _degrees(self, skill: int, others: int = 0) -> Distribution[int]:
        return odds.operate_odds(skill, self.handling.value + others, self.settings)

    def _spinning(self, degrees: Distribution[int]) -> Prospect:
        return Prospect("Spin out", degrees.chance(lambda n: spins_out(n, self.settings)))

    def _facing(
        self, bonus: Number, their_bonus: Number, their_size: Number, **own: int
    ) -> tuple[Vehicle, Vehicle]:
        """The reader's vehicle, and what lies ahead of it."""
        yours = self.vehicle_with(bonus.value, speed=_AHEAD, handling=self.handling.value, **own)
        ahead = {"id": "target", "name": "the target", "at": Point(0, _AHEAD)}
        return yours, self.vehicle_with(their_bonus.value, size=their_size.value, **ahead)


class OperateTest(_Driving):
    title = "Operate test"

    def __init__(self) -> None:
        super().__init__()
        self.advantages = Number("Other Advantages", 0, -9, 9)

    def estimate(self) -> Reckoning:
        skill, others = self.skill.value, self.advantages.value
        degrees, *curve = (self._degrees(each, others) for each in (skill, *SKILLS))
        passes, spin = degrees.at_least(1), self._spinning(degrees)
        reading = (
            f"At Operate {skill} with {signed(self.handling.value + others)} Advantages you pass "
            f"{percent(passes, 0)} of the time and spin out {percent(spin.chance, 0)}."
        )
        lines = {
            "Pass": [each.at_least(1) for each in curve],
            "Spin out": [self._spinning(each).chance for each in curve],
        }
        outcomes = Prospect("Pass", passes), Prospect("Just fail", 1 - passes - spin.chance), spin
        chart = line_chart(reading, "Operate", SKILLS, lines)
        return Reckoning([self._target(others)], outcomes, chart, places.OPERATE, TEST_RULINGS)

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        car = self.vehicle_with(handling=self.handling.value)
        state = Encounter((car,), (driver(self.skill.value),))
        return self.rolled(state, Operate("you", self.advantages.value), dice)


class Ram(_Driving):
    title = "Ram"

    def __init__(self) -> None:
        super().__init__(50)
        self.size = Number("Your Size", 3, 1, 50)
        self.bonus = Number("Your TB", 4, 0, 99)
        self.their_size = Number("Their Size", 4, 1, 50)
        self.their_bonus = Number("Their TB", 4, 0, 99)
        self.evasion = skill_field("Evasion (0: none)", 0)

    def _both(self) -> tuple[Vehicle, Vehicle]:
        return self._facing(self.bonus, self.their_bonus, self.their_size, size=self.size.value)

    def estimate(self) -> Reckoning:
        (own, other), skill, evasion = self._both(), self.skill.value, self.evasion.value
        results = odds.ram_odds(own, other, skill, evasion or None, self.settings)
        dealt, recoil = results.map(lambda r: r[0]), results.map(lambda r: r[1])
        terms = [self._target(), f"Damage: {ram_damage(own, self.settings)}, plus Degrees"]
        if stops(own, other):
            terms.append(f"Recoil: {collision_damage(other, self.settings)}, less Degrees")
        reading = (
            f"Counting misses as 0, you deal {float(dealt.mean()):.1f} on average and take "
            f"{float(recoil.mean()):.1f}, before TB and AP."
        )
        ticks = range(max(*dealt, *recoil) + 1)
        bars = {"Dealt": [dealt[n] for n in ticks], "Recoil": [recoil[n] for n in ticks]}
        outcomes = Prospect("Hit", dealt.at_least(1)), self._spinning(self._degrees(skill))
        rulings = ["ramming", *TEST_RULINGS, *(["evasion"] if evasion else [])]
        chart = bar_chart(reading, "Damage", ticks, bars)
        return Reckoning(terms, outcomes, chart, places.RAM, rulings)

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        own, other = self._both()
        crews = driver(self.skill.value), *evader(other, self.evasion)
        ram = Move("you", (other.at,), ram=True)
        return self.rolled(Encounter((own, other), crews), ram, dice, "miss", "ram", "collisions")


class Collision(_Driving):
    title = "Collision"

    def __init__(self) -> None:
        super().__init__()
        self.their_size = Number("Its Size", 4, 1, 50)
        self.their_bonus = Number("Its TB", 6, 0, 99)
        self.bonus = Number("Your TB", 4, 0, 99)
        self.armour = Number("Your AP", 1, 0, 99)

    def _both(self) -> tuple[Vehicle, Vehicle]:
        return self._facing(self.bonus, self.their_bonus, self.their_size, armour=self.armour.value)

    def _through(self, own: Vehicle, wall: Vehicle, degrees: int) -> Sum:
        damage = collision_damage(wall, self.settings, degrees)
        return damage_through(own, damage.total, self.settings)

    def estimate(self) -> Reckoning:
        (own, wall), degrees = self._both(), self._degrees(self.skill.value)
        through = degrees.map(lambda n: self._through(own, wall, n).total)
        reading = f"On average {float(through.mean()):.1f} damage gets past TB and AP."
        return Reckoning(
            [self._target(), f"Damage: {collision_damage(wall, self.settings)}, ± Degrees"],
            [Prospect("Unharmed", 1 - through.at_least(1)), self._spinning(degrees)],
            spread_chart(reading, "Damage past TB and AP", through),
            places.COLLISION,
            ("collisions", *TEST_RULINGS),
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        own, wall = self._both()
        state = Encounter((own, wall), (driver(self.skill.value),))
        events = self.rolled(state, Move("you", (wall.at,)), dice, "collisions")
        degrees = next(event.rolls[0].result for event in events if event.topic == "test")
        through = self._through(own, wall, degrees)
        return *events, Event(f"To the Chassis: {through}.", places.COLLISION)
