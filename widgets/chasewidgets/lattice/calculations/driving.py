"""The calculator's driving rolls: the Pilot contest and the six maneuvers."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from chaselib.core.action import Prospect
from chaselib.core.dice import Dice, DiceSource, Request
from chaselib.core.events import Event
from chaselib.core.text.words import counted, signed
from chaselib.lattice import places
from chaselib.lattice.data.maneuvers import (
    MANEUVERS,
    Degree,
    Maneuver,
    contest_result,
    ram_blows,
    threshold_result,
)
from chaselib.lattice.data.track import margin_steps
from chaselib.lattice.odds import maneuver_odds, margin_odds, ram_damage_odds
from chasewidgets.features.calculation import Reckoning, Sheet
from chasewidgets.lattice.calculations.pools import (
    PoolCalculation,
    PoolInputs,
    speed_condition,
    successes_chart,
)
from chasewidgets.ui.charts import bar_chart, spread_chart
from chasewidgets.ui.fields import Toggle
from chasewidgets.ui.layout import percent
from chasewidgets.ui.markup import Node

_DRIVER = {"speed": 3, "pilot": 2}
_TOO_RARE_TO_DRAW = Fraction(1, 2000)


def _driver_sheet(prefix: str = "") -> Sheet:
    return {
        f"{prefix}speed": "speed",
        f"{prefix}pilot": "pilot_dice",
        f"{prefix}modifier": speed_condition,
    }


def _shift(steps: int) -> str:
    if not steps:
        return "The Track holds"
    return f"{'Quarry' if steps > 0 else 'Pursuer'} gains {counted(abs(steps), 'step')}"


def _margin_chart(first: PoolInputs, second: PoolInputs) -> Node:
    odds = margin_odds(first.pool, second.pool)
    margins = sorted(margin for margin in odds if odds[margin] >= _TOO_RARE_TO_DRAW)
    reading = (
        f"The {first.who.lower()} rolls more successes {percent(odds.at_least(1))} of the time, "
        f"and ties {percent(odds.get(0, 0))}."
    )
    axis, chances = f"{first.who}'s margin", [odds[margin] for margin in margins]
    return bar_chart(reading, axis, list(map(signed, margins)), {"Chance": chances})


class PilotContest(PoolCalculation):
    title = "Pilot contest"

    def __init__(self) -> None:
        self.quarry = PoolInputs("quarry", _DRIVER | {"speed-rating": 2})
        self.pursuer = PoolInputs("pursuer", {"speed": 4, "pilot": 3, "speed-rating": 3})

    def roles(self) -> Mapping[str, Sheet]:
        return {f", as the {side}": _driver_sheet(f"{side}-") for side in ("quarry", "pursuer")}

    def estimate(self) -> Reckoning:
        odds = self.quarry.pool.against(self.pursuer.pool, self.settings)
        return Reckoning(
            [str(self.quarry), str(self.pursuer)],
            [Prospect(_shift(steps), odds[steps]) for steps in sorted(odds, reverse=True)],
            _margin_chart(self.quarry, self.pursuer),
            places.PILOT_ROLL,
            self.quarry.rulings or self.pursuer.rulings,
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        quarry, pursuer = (side.roll(dice, "Move Phase") for side in (self.quarry, self.pursuer))
        shift = _shift(margin_steps(quarry.result - pursuer.result, self.settings))
        return [Event(f"{quarry.result} to {pursuer.result}. {shift}.", rolls=(quarry, pursuer))]


class _ManeuverRoll(PoolCalculation):
    def __init__(self, maneuver: Maneuver) -> None:
        self.maneuver, self.title = maneuver, maneuver.label

    def _told(self, result: Degree) -> str:
        return f"{result.label.capitalize()}: {MANEUVERS[self.maneuver].results[result]}"

    def _estimate(self, pools: list[PoolInputs], chart: Node, against: str = "") -> Reckoning:
        rule = MANEUVERS[self.maneuver]
        odds = maneuver_odds(self.maneuver, *(each.pool for each in pools), settings=self.settings)
        who = f"the {rule.side}" if rule.side else "either side"
        where = " or ".join(each.label for each in rule.positions) if rule.side else "any Position"
        armor = f", with Armor {rule.armor} or more" if rule.armor else ""
        return Reckoning(
            [*(f"{pool}{against}" for pool in pools), f"For {who}, at {where}{armor}"],
            [Prospect(self._told(each), odds[each]) for each in rule.results if each in odds],
            chart,
            rule.rule,
            list(dict.fromkeys([*rule.rulings, *(key for each in pools for key in each.rulings)])),
        )

    def _contest(
        self, dice: DiceSource, attacker: PoolInputs, target: PoolInputs
    ) -> tuple[Event, int]:
        """What comes of it, and the attacker's margin."""
        rolls = attacker.roll(dice, self.title), target.roll(dice, "Resisting")
        margin = rolls[0].result - rolls[1].result
        result = contest_result(self.maneuver, margin, self.settings)
        return Event(f"{self._told(result)}.", rolls=rolls), margin


class AgainstThreshold(_ManeuverRoll):
    sheet = _driver_sheet()

    def __init__(self, maneuver: Maneuver) -> None:
        super().__init__(maneuver)
        self.driver = PoolInputs("", _DRIVER)
        self._threshold = MANEUVERS[maneuver].threshold or 0

    def estimate(self) -> Reckoning:
        chart = successes_chart(self.driver.pool, self._threshold)
        return self._estimate([self.driver], chart, f" against Threshold {self._threshold}")

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        roll = self.driver.roll(dice, self.title)
        result = threshold_result(self.maneuver, roll.result, self._threshold, roll.faces[0])
        return [Event(f"{self._told(result)}.", rolls=(roll,))]


class ForcedStop(_ManeuverRoll):
    sheet = _driver_sheet("attacker-")

    def __init__(self) -> None:
        super().__init__(Maneuver.FORCED_STOP)
        self.attacker = PoolInputs("attacker", {"speed": 3, "pilot": 3})
        self.target = PoolInputs("target", _DRIVER)

    def estimate(self) -> Reckoning:
        pools = [self.attacker, self.target]
        return self._estimate(pools, _margin_chart(*pools))

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return self._contest(dice, self.attacker, self.target)[:1]


class Ram(_ManeuverRoll):
    sheet = {"rammer-pilot": "pilot_dice"}

    def __init__(self) -> None:
        super().__init__(Maneuver.RAM)
        self.rammer = PoolInputs("rammer", {"armor": 3, "pilot": 3})
        self.target = PoolInputs("target", _DRIVER)
        self.compromised = Toggle("The target is Frame Compromised")

    def estimate(self) -> Reckoning:
        pools, bent = (self.rammer.pool, self.target.pool), self.compromised.value
        dealt, _ = ram_damage_odds(*pools, compromised=bent, settings=self.settings)
        hits = [n for n in sorted(dealt) if n and dealt[n] >= _TOO_RARE_TO_DRAW]
        reading = f"The target takes {float(dealt.mean()):.1f} damage on average, misses included."
        chart = spread_chart(reading, "Damage to the target", dealt, hits)
        return self._estimate([self.rammer, self.target], chart)

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        result, margin = self._contest(dice, self.rammer, self.target)
        events = [result]
        for who, count in ram_blows(
            margin, "Target", "Rammer", compromised=self.compromised.value, settings=self.settings
        ):
            harm = dice.roll(Request(who, "Ram damage", Dice((6,) * count)))
            events.append(Event(f"The {who.lower()} takes {harm.result}.", rolls=(harm,)))
        return events
