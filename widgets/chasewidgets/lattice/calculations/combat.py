"""The calculator's rolls for crews and for damage."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from chaselib.core.action import Prospect
from chaselib.core.dice import Dice, DiceSource, Request
from chaselib.core.errors import InputError
from chaselib.core.events import Event
from chaselib.core.odds import certain, dice_total
from chaselib.lattice import places
from chaselib.lattice.data.builds import STANDARD, STOCK, Build, Model
from chaselib.lattice.data.conditions import Condition, from_health
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import Position
from chaselib.lattice.data.weapons import CALLED_SHOTS, COVER, Aim, shot_threshold, weapon_damage
from chaselib.lattice.odds import after_hit, shot_damage_odds
from chaselib.lattice.rules.seats import BOARDING_THRESHOLDS
from chasewidgets.features.calculation import Reckoning
from chasewidgets.lattice.calculations.pools import (
    PoolCalculation,
    PoolInputs,
    speed_condition,
    successes_chart,
)
from chasewidgets.ui.charts import spread_chart
from chasewidgets.ui.fields import Choice, Number, Toggle


class _Test(PoolCalculation):
    """One pool against a number."""

    roller: PoolInputs
    passed, failed = "Pass", "Fail"
    rule: str = places.POOLS
    rulings: tuple[str, ...] = ()

    def needed(self) -> int:
        raise NotImplementedError

    def estimate(self) -> Reckoning:
        pool, needed = self.roller.pool, self.needed()
        chance = pool.chance(needed)
        return Reckoning(
            [f"{pool} against Threshold {needed}"],
            [Prospect(self.passed, chance), Prospect(self.failed, 1 - chance)],
            successes_chart(pool, needed),
            self.rule,
            [*self.rulings, *self.roller.rulings],
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        roll = self.roller.roll(dice, self.title)
        verdict = self.passed if roll.result >= self.needed() else self.failed
        return [Event(f"{verdict}.", rolls=(roll,))]


class ThresholdRoll(_Test):
    title = "Roll against a Threshold"

    def __init__(self) -> None:
        self.roller = PoolInputs("", {"attribute": 3, "talent": 2})
        self.threshold = Number("Threshold", 2, 1, 20)

    def needed(self) -> int:
        return self.threshold.value


class Boarding(_Test):
    title = "Boarding"
    passed, failed = "Gets across", "Does not make it"
    rule, rulings = places.BOARDING, ("boarding-roll",)

    def __init__(self) -> None:
        self.roller = PoolInputs("", {"body-or-speed": 3, "athletics-or-acrobatics": 2})
        self.position = Choice[Position]("From", list(BOARDING_THRESHOLDS))

    def needed(self) -> int:
        return BOARDING_THRESHOLDS[self.position.value]


class Shot(PoolCalculation):
    title = "Shot"
    sheet = {
        "speed": "speed",
        "precision": "precision",
        "modifier": speed_condition,
        "rating": lambda person: person.weapon or None,
    }

    def __init__(self) -> None:
        self.shooter = PoolInputs("", {"speed": 4, "precision": 2})
        targets = {"A vehicle or a person": Aim.PLAIN, "A tire": Aim.TIRE, "The engine": Aim.ENGINE}
        self.aim = Choice[Aim]("Aimed at", targets)
        self.defense = Number("Defense", 2, 1, 20)
        self.rating = Number("Weapon rating", 2, 1, 20)
        self.cover = Toggle(f"A person in Partial Cover (+{COVER})")

    def estimate(self) -> Reckoning:
        pool, needed, called = self.shooter.pool, self._needed(), self.aim.value in CALLED_SHOTS
        chance = pool.chance(needed)
        damage = shot_damage_odds(pool, needed, self.rating.value, self.settings)
        rulings = ["weapon-damage", "weapon-ratings", *(["called-shots"] if called else [])]
        reading = f"It deals {float(damage.mean()):.1f} damage on average, misses included."
        return Reckoning(
            [f"{pool} against {'Threshold' if called else 'Defense'} {needed}"],
            [Prospect(self._hit(), chance), Prospect("Miss", 1 - chance)],
            spread_chart(reading, "Damage", damage, sorted(damage)),
            places.CALLED_SHOTS if called else places.SHOOTING,
            [*rulings, *self.shooter.rulings],
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        roll = self.shooter.roll(dice, self.title)
        damage = weapon_damage(self.rating.value, roll.result, self._needed(), self.settings)
        return [Event(f"{self._hit()}, for {damage} damage." if damage else "Miss.", rolls=(roll,))]

    def _needed(self) -> int:
        return shot_threshold(self.defense.value, self.aim.value, covered=self.cover.value)

    def _hit(self) -> str:
        called = CALLED_SHOTS.get(self.aim.value)
        return f"Hit: {called[1].label}" if called else "Hit"


class DamageRoll(PoolCalculation):
    title = "Damage into conditions"

    def __init__(self) -> None:
        models = {model.name: model for model in STOCK.values()}
        self.vehicle = Choice[Model]("Vehicle", models, on_change=self._fill_health)
        self.full = Number("Full Structural Health", STANDARD.health, 1, 999)
        self.health = Number("Structural Health now", STANDARD.health, 1, 999)
        self.d6s = Number("D6s of damage", 2, 0, 12)
        self.flat = Number("Flat damage", 0, 0, 999)
        self.collision = Toggle("A collision", value=True)
        self.reinforced = Toggle(Mod.DRIVE_TRAIN.label)

    def estimate(self) -> Reckoning:
        if self.health.value > self.full.value:
            raise InputError("Structural Health now cannot be above Full Structural Health.")
        rolled = dice_total(self.d6s.value, 6) if self.d6s.value else certain(0)
        odds = rolled.map(self._after)
        chances = {each: sum(odds[o] for o in odds if each in o[1]) for each in Condition}
        unharmed = Prospect("No new condition", odds.chance(lambda after: not after[1]))
        found = [*(Prospect(c.label, Fraction(chance)) for c, chance in chances.items()), unharmed]
        left = odds.map(lambda after: after[0])
        reading = f"{float(left.mean()):.1f} Structural Health is left on average."
        return Reckoning(
            [f"{self._damage()} damage to {self.health.value} of {self.full.value}"],
            [prospect for prospect in found if prospect.chance],
            spread_chart(reading, "Structural Health left", left, sorted(left)),
            places.VEHICLE_CONDITIONS,
            ["big-hits", "health-marks"],
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        request = Request(self.vehicle.text, "Damage", Dice((6,) * self.d6s.value))
        rolls = (dice.roll(request),) if self.d6s.value else ()
        left, new = self._after(sum(roll.result for roll in rolls))
        conditions = ", ".join(each.label for each in new) or "No new condition"
        return [Event(f"{left} Structural Health left. {conditions}.", rolls=rolls)]

    def _fill_health(self) -> None:
        self.full.value = self.health.value = self.vehicle.value.health

    def _damage(self) -> str:
        parts = [f"{self.d6s.value}D6"] if self.d6s.value else []
        return " + ".join([*parts, str(self.flat.value)] if self.flat.value or not parts else parts)

    def _after(self, rolled: int) -> tuple[int, tuple[Condition, ...]]:
        """The Structural Health left, and the conditions that this hit brings."""
        health, full = self.health.value, self.full.value
        mods = (Mod.DRIVE_TRAIN,) if self.reinforced.value else ()
        build = Build(replace(self.vehicle.value, health=full), mods)
        amount, collision = rolled + self.flat.value, self.collision.value
        left, held = after_hit(build, health, amount, collision=collision, settings=self.settings)
        before = from_health(health, full, self.settings)
        return left, tuple(each for each in held if each not in before)
