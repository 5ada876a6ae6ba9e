"""Shots and dogfights, priced."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chaselib.core.action import Prospect
from chaselib.core.dice import DiceSource
from chaselib.core.errors import Refusal
from chaselib.core.events import Event
from chaselib.veil import odds, places, samples
from chaselib.veil.actions import StartRound
from chaselib.veil.data.dice import MAX_TARGET
from chaselib.veil.data.tables import Cover, Scale
from chaselib.veil.rules.attacks import loose_shot
from chaselib.veil.rules.dogfight import dogfight_target
from chaselib.veil.rules.shots import Shot
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Side
from chasewidgets.features.calculation import Reckoning
from chasewidgets.ui.charts import bar_chart, spread_chart
from chasewidgets.ui.fields import Choice, Field, Number, Toggle
from chasewidgets.ui.layout import percent
from chasewidgets.veil.calculations.driving import (
    Opposed,
    VeilCalculation,
    played,
    target_field,
    terms,
)
from chasewidgets.veil.calculations.staging import SCALES, driven

_STOPPED, _STEADY = "Stopped", "Holding Steady"
_DRIVING: dict[str, int | str] = {
    "Driving": 0,
    _STEADY: _STEADY,
    **{f"Evade {n}": n for n in range(1, 9)},
}
_WHERE = {
    "On the track": None,
    "Dogfight, with Advantage": 1,
    "Dogfight, tied": 0,
    "Dogfight, against Advantage": -1,
}
_AIMS = {"The vehicle": None, "An exposed occupant": Cover.NONE} | {
    f"Occupant, {cover} Cover": cover for cover in (Cover.LIGHT, Cover.MEDIUM, Cover.HEAVY)
}


class Shooting(VeilCalculation):
    title = "Attack"
    sheet = {
        "attack": "attack",
        "range": lambda person: next((each.range for each in person.weapons), None),
    }

    def __init__(self) -> None:
        self.attack = target_field("Attack target", 55)
        self.where: Choice[int | None] = Choice("Where", _WHERE)
        self.gap = Number("Gap in Positions", 2, 0, 999)
        self.scale = Choice("Chase Scale", SCALES, Scale.STANDARD)
        self.range = Number("Weapon Range, m", 100, 1, 99_999, step=10)
        self.own: Choice[int | str] = Choice("Your vehicle", _DRIVING | {_STOPPED: _STOPPED})
        self.theirs: Choice[int | str] = Choice("Their vehicle", _DRIVING)
        self.aim: Choice[Cover | None] = Choice("Aiming at", _AIMS)
        self.defense = Number("Active Defense", 40, 0, MAX_TARGET, step=5)
        self.earlier = Number("Earlier attacks", 0, 0, 9)
        self.modifier = Number("Other modifier", 0, -100, 100, step=10)
        self.mounted = Toggle("Mounted weapon")

    def inputs(self) -> dict[str, Field[Any]]:
        unused = ["gap", "scale", "range", "own", "theirs"] if self.where.value is not None else []
        unused += ["defense"] if self.aim.value is None else []
        return {name: field for name, field in super().inputs().items() if name not in unused}

    def estimate(self) -> Reckoning:
        shot = self._shot()
        if not shot.in_range:
            raise Refusal(f"At {shot.distance:,} m the target is out of range.", places.RANGE)
        net = odds.shot_hits(shot)
        hit = net.at_least(1)
        lines = [f"d100 against {shot.target}"]
        if shot.distance is not None:
            lines.append(f"Distance: {shot.distance:,} m")
        if self.where.value == 0:
            lines.append("On a tie, only a turret can fire.")
        reading = f"It hits {percent(hit, 0)} of the time. Net Hits add to the weapon's damage."
        chart = spread_chart(reading, "Net Hits (0 misses)", net, range(max(net) + 1))
        chances = [Prospect("Hit", hit), Prospect("3 Net Hits or more", net.at_least(3))]
        rulings = ["attacks-need-a-hit" if self.aim.value is None else "active-defense"]
        if shot.distance is None:
            rulings.append("dogfight-actions")
        return Reckoning(lines, chances, chart, places.ATTACKS, rulings)

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return loose_shot(
            self._shot(), dice, at_occupant=self.aim.value is not None, who=self.you or "Gunner"
        )

    def _shot(self) -> Shot:
        cover, edge = self.aim.value, self.where.value
        shot = Shot(
            self.attack.value,
            self.range.value,
            mounted=self.mounted.value,
            earlier_attacks=self.earlier.value,
            modifier=self.modifier.value,
            cover=cover or Cover.NONE,
            defense=0 if cover is None else self.defense.value,
            settings=self.settings,
        )
        if edge is not None:
            return shot._replace(distance=None, edge=edge)
        own, theirs = self.own.value, self.theirs.value
        return shot._replace(
            distance=self.gap.value * self.scale.value.metres,
            moving=own != _STOPPED,
            own_evade=own if isinstance(own, int) else 0,
            own_steady=own == _STEADY,
            target_evade=theirs if isinstance(theirs, int) else 0,
            target_steady=theirs == _STEADY,
        )


class Dogfighting(Opposed):
    title = "Dogfighting Test"
    _COUNTS = range(1, 5)

    def __init__(self) -> None:
        super().__init__()
        self.opponents = Number("Opponents", 2, 1, 9)

    def estimate(self) -> Reckoning:
        count, chase = self.opponents.value, self._chase()
        held = {
            n: odds.advantages_held(self.operator, self.opponent, n, self.settings)
            for n in {*self._COUNTS, count}
        }
        bars = {
            "Over at least one": [held[n].at_least(1) for n in self._COUNTS],
            "Over all of them": [held[n][n] for n in self._COUNTS],
        }
        alone, swarmed = (percent(held[n][n], 0) for n in (1, 4))
        reading = f"You can Break Off in {alone} of rounds against one, and {swarmed} against four."
        own = terms(self.operator, dogfight_target(chase, chase.vehicles[0]))
        return Reckoning(
            [f"You: {own}", f"Each of them: {terms(self.opponent)}"],
            [
                Prospect("Advantage over all", held[count][count]),
                Prospect("Over at least one", held[count].at_least(1)),
            ],
            bar_chart(reading, "Opponents", self._COUNTS, bars),
            places.OPPONENTS,
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return played(self._chase(), dice, StartRound())

    def _chase(self) -> Chase:
        opponents = (
            driven(f"Opponent {n + 1}", self.opponent, side=Side.PURSUERS)
            for n in range(self.opponents.value)
        )
        chase = samples.dogfight(self.yours(driven("Pilot", self.operator)), *opponents)
        return replace(chase, settings=self.settings)
