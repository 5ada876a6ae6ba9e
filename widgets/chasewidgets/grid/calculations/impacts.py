"""The calculator's three kinds of collision."""

from collections.abc import Sequence

from chaselib.core.action import Prospect
from chaselib.core.dice import DiceSource
from chaselib.core.events import Event
from chaselib.core.text.words import signed
from chaselib.grid import odds, places, samples
from chaselib.grid.data import CREATURE_EFFECTS, MOVING, Mass, Size, can_damage, momentum
from chaselib.grid.rules import collisions, trials
from chaselib.grid.state.pieces import Obstacle
from chasewidgets.features.calculation import Reckoning
from chasewidgets.grid.calculations.inputs import GridCalculation, bonus_field, speed_field
from chasewidgets.ui.charts import bar_chart, line_chart, spread_chart
from chasewidgets.ui.fields import Choice, Number
from chasewidgets.ui.layout import percent


class VehicleCollision(GridCalculation):
    title = "Collision with a vehicle"

    def __init__(self) -> None:
        self.mine = bonus_field("Your Pilot bonus", 5)
        self.theirs = bonus_field("Their Pilot bonus", 3)
        self.size = Choice("Your Size", Size, Size.MEDIUM)
        self.their_size = Choice("Their Size", Size, Size.MEDIUM)
        self.speed = speed_field("The higher Speed")

    def estimate(self) -> Reckoning:
        edge, edges = self.mine.value - self.theirs.value, range(-10, 11, 2)
        names = ("You win", "Tie", "They win")
        outcomes = [*map(Prospect, names, odds.opposed(edge, 0, self.settings))]
        chances = (odds.opposed(n, 0, self.settings) for n in edges)
        curves = dict(zip(names, zip(*chances, strict=True), strict=True))
        reading = (
            f"With an edge of {signed(edge)} you win {percent(outcomes[0].chance, 0)} of the time."
        )
        chart = line_chart(reading, "Your bonus minus theirs", edges, curves)
        terms = [f"d20 {signed(self.mine.value)} against d20 {signed(self.theirs.value)}"]
        for who, size in (("They take", self.size.value), ("You take", self.their_size.value)):
            count = collisions.impact_dice(size, self.speed.value, self.settings)
            lose, hold = (
                f"{n}d{self.settings.damage_die}" for n in (count, collisions.softened(count))
            )
            terms.append(f"{who} {lose} Hull on a loss, otherwise {hold}")
        keys = ["vehicle-collisions", "damage-dice"]
        return Reckoning(terms, outcomes, chart, places.VEHICLES, keys)

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        sizes = self.size.value, self.their_size.value
        return trials.ram_vehicle(
            sizes, (self.mine.value, self.theirs.value), self.speed.value, dice, self.settings
        )


class ObjectCollision(GridCalculation):
    title = "Collision with an object"

    def __init__(self) -> None:
        self.size = Choice("Size", Size, Size.MEDIUM)
        self.mass = Choice("Mass", Mass, Mass.MEDIUM)
        self.integrity = Number("Integrity", samples.OBJECTS["Barricade"].integrity, 1, 999)
        self.speed = speed_field()

    def estimate(self) -> Reckoning:
        size, speed, mass = self.size.value, self.speed.value, self.mass.value
        tier, die = momentum(size, speed), self.settings.damage_die
        chances = {
            pace: odds.smash(size, pace, mass, self.integrity.value, self.settings)
            for pace in MOVING
        }
        damage = f"{collisions.impact_dice(size, speed, self.settings)}d{die} against Integrity"
        worn = self.settings.condition_dice.at(speed)
        terms = [
            f"{tier} Momentum, {mass} Mass: {damage if can_damage(tier, mass) else 'a dead stop'}",
            f"The vehicle loses {worn}d{die} Condition either way",
        ]
        reading = f"At {speed} Speed you get through {percent(chances[speed], 0)} of the time."
        chart = bar_chart(reading, "Speed", MOVING, {"Break through": list(chances.values())})
        through = [Prospect("Break through", chances[speed])]
        return Reckoning(terms, through, chart, places.OBJECTS, ["mass", "damage-dice"])

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        target = Obstacle("o", "the object", mass=self.mass.value, integrity=self.integrity.value)
        return trials.ram_object(self.size.value, self.speed.value, target, dice, self.settings)


class CreatureCollision(GridCalculation):
    title = "Collision with a creature"

    def __init__(self) -> None:
        self.size = Choice("Size", Size, Size.MEDIUM)
        self.athletics = bonus_field("AGI and Athletics bonus", 2)
        self.speed = speed_field()

    def estimate(self) -> Reckoning:
        size, speed = self.size.value, self.speed.value
        dc, damage = self.settings.evade_dc.at(speed), odds.impact(size, speed, self.settings)
        count = collisions.impact_dice(size, speed, self.settings)
        terms = [
            f"Evade: d20 {signed(self.athletics.value)} against DC {dc}",
            f"Otherwise {count}d{self.settings.damage_die}: {CREATURE_EFFECTS[speed]}",
        ]
        reading = f"{momentum(size, speed)} Momentum deals {float(damage.mean()):g} on average."
        chart = spread_chart(reading, "Damage", damage)
        evading = [Prospect("Evade", odds.check(self.athletics.value, dc))]
        return Reckoning(terms, evading, chart, places.CREATURES, ["difficulties", "damage-dice"])

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return trials.ram_creature(
            self.size.value, self.speed.value, self.athletics.value, dice, self.settings
        )
