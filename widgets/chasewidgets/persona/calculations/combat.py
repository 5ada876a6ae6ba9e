"""Attacks on a vehicle, and what repeated hits do to it."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from chaselib.core.action import Prospect
from chaselib.core.dice import DiceSource
from chaselib.core.events import Event, Outcome
from chaselib.core.odds import Distribution, certain
from chaselib.persona import odds, places, samples
from chaselib.persona.actions import Attack
from chaselib.persona.data.injuries import TABLES, TOP_ROW, Injury, Location
from chaselib.persona.engine import apply
from chaselib.persona.rules.harm import damage_through
from chaselib.persona.rules.referee import Hit
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Vehicle, Weapon
from chaselib.persona.state.wounds import Wounds
from chasewidgets.features.calculation import Reckoning
from chasewidgets.persona.calculations.shared import PersonaCalculation, driver, evader, skill_field
from chasewidgets.ui.charts import line_chart, spread_chart
from chasewidgets.ui.fields import Number, Toggle
from chasewidgets.ui.layout import percent


class Shot(PersonaCalculation):
    title = "Attack on a vehicle"
    sheet = {
        "skill": "skills.ballistic",
        "damage": lambda person: next((each.damage for each in person.weapons), None),
    }

    def __init__(self) -> None:
        self.skill = skill_field("Attack target", 50)
        self.damage = Number("Weapon damage", 8, 1, 99)
        self.evasion = skill_field("Their Operate (0: none)", 40)
        self.bonus = Number("Their TB", 4, 0, 99)
        self.armour = Number("Their AP", 1, 0, 99)

    def _weapon(self) -> Weapon:
        return Weapon("Weapon", self.damage.value)

    def estimate(self) -> Reckoning:
        victim = self.vehicle_with(self.bonus.value, armour=self.armour.value)
        damage = odds.attack_odds(
            self._weapon(), self.skill.value, self.evasion.value or None, self.settings
        )
        lost = damage.then(
            lambda n: odds.wound_odds(victim, n, None, self.settings) if n else certain(0)
        )
        reading = f"One attack takes {float(lost.mean()):.2f} wounds on average."
        soak = f"TB {self.bonus.value} − AP {self.armour.value}"
        return Reckoning(
            [f"Damage {self.damage.value} + Degrees − {soak}"],
            [Prospect("Hit", damage.at_least(1)), Prospect("Wound", lost.at_least(1))],
            spread_chart(reading, "Wounds lost", lost),
            places.WEAPONS,
            ("tests", "evasion", "wounds", "weak-spots"),
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        victim = self.vehicle_with(name="Target", weapons=(self._weapon(),))
        you = driver(self.skill.value, None, weapons=(self._weapon(),))
        state = Encounter((victim,), (you, *evader(victim, self.evasion)))
        return self.rolled(state, Attack(you.id, victim.id), dice, "miss", "hit-locations")


_battering = lru_cache(maxsize=32)(odds.battering)


class Hits(PersonaCalculation):
    title = "Hits into injuries"
    _SHOWN = 8

    def __init__(self) -> None:
        self.damage = Number("Damage per hit", 9, 0, 99)
        self.hits = Number("Hits", 4, 1, self._SHOWN)
        self.bonus = Number("TB", 4, 0, 99)
        self.armour = Number("AP", 1, 0, 99)
        self.light = Number("Light Wounds", 1, 0, 9)
        self.heavy = Number("Heavy Wounds", 4, 0, odds.MAX_HEAVY)
        self.armed = Toggle("It has a weapon")

    def _victim(self) -> Vehicle:
        return replace(
            self.vehicle_with(self.bonus.value, armour=self.armour.value),
            wounds=Wounds(self.light.value, self.heavy.value, 1),
            weapons=samples.GUN_TRUCK.weapons[:1] if self.armed.value else (),
            crew=samples.GUN_TRUCK.crew,
        )

    def estimate(self) -> Reckoning:
        victim, hits = self._victim(), self.hits.value
        after = _battering(victim, self.damage.value, self._SHOWN, self.settings)
        curves = {"Wrecked": [spread.chance(lambda v: not v.alive) for spread in after]}
        for location, rows in TABLES.items():
            if location is not Location.WEAPONS or victim.armed:
                mildest = rows[TOP_ROW].injury
                curves[str(location)] = [_carrying(spread, mildest) for spread in after]
        reading = (
            f"After {hits} hits it is wrecked {percent(curves['Wrecked'][hits - 1])} of the time. "
            "The other lines are the chance that each location has been injured by then."
        )
        suffered = (Prospect(injury, _carrying(after[hits - 1], injury)) for injury in Injury)
        return Reckoning(
            [str(damage_through(victim, self.damage.value, self.settings))],
            [Prospect("Wrecked", curves["Wrecked"][hits - 1]), *(p for p in suffered if p.chance)],
            line_chart(reading, "Hits taken", range(1, self._SHOWN + 1), curves),
            places.INJURIES,
            ("wounds", "weak-spots", "injury-lookup", "last-motives-row"),
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        done = Outcome(Encounter((self._victim(),), settings=self.settings))
        for _ in range(self.hits.value):
            if done.state.vehicles[0].alive:
                done += apply(done.state, Hit("it", self.damage.value), dice)
        return done.events


def _carrying(spread: Distribution[Vehicle], injury: Injury) -> Fraction:
    return spread.chance(lambda vehicle: injury in vehicle.injuries)
