"""Driving rolls, priced: for the GM's calculator, and one at a time in the chapters."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from chaselib.core.action import Prospect
from chaselib.core.dice import DiceSource
from chaselib.core.errors import Refusal
from chaselib.core.events import Event, Outcome
from chaselib.veil import actions as do
from chaselib.veil import odds, places
from chaselib.veil.data.dice import HANDLING_SIDES, MAX_HANDLING, MAX_TARGET, MIN_TARGET, count_hits
from chaselib.veil.data.tables import BREAK_AWAY_GAP, MAX_SPEED, Environment
from chaselib.veil.engine import apply
from chaselib.veil.odds import Operator
from chaselib.veil.rules.collisions import ram_impact
from chaselib.veil.rules.maneuvers import CONTEST_RULES, break_away_target
from chaselib.veil.settings import USUAL, Settings
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Side, ThisRound, Vehicle
from chasewidgets.features.calculation import Calculation, Reckoning, RuleNumber
from chasewidgets.ui.charts import bar_chart, line_chart, spread_chart
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import percent
from chasewidgets.veil.calculations.staging import ENVIRONMENTS, driven, staged

_TESTED = ThisRound(tested_on_pass=1)
_OPERATOR = {"target": "vehicle_target.total"}


def target_field(label: str = "Success Target", value: int = 65) -> Number:
    return Number(label, value, MIN_TARGET, MAX_TARGET, step=5)


def terms(operator: Operator, target: object = None) -> str:
    die = f", with a Hot d{HANDLING_SIDES[operator.handling]}" if operator.handling else ""
    return f"d100 against {target or operator.target}{die}"


def played(chase: Chase, dice: DiceSource, *actions: do.Action) -> list[Event]:
    """The events of a staged roll, without the stand-in vehicles' Health or endings."""
    done = Outcome(chase)
    for action in actions:
        done += apply(done.state, action, dice)
    return [e for e in done.events if e.topic not in ("damage", "ending", "reference", "turn")]


class VeilCalculation(Calculation):
    settings: Settings = USUAL

    def adopt(self, settings: Settings) -> None:
        super().adopt(replace(settings, ask_collision_damage=False))

    def staged(self, *vehicles: Vehicle, **changes: Any) -> Chase:
        return staged(self.yours(vehicles[0]), *vehicles[1:], settings=self.settings, **changes)

    def yours(self, vehicle: Vehicle) -> Vehicle:
        crew = (replace(each, name=self.you or each.name) for each in vehicle.crew)
        return replace(vehicle, crew=tuple(crew))


class Driving(VeilCalculation):
    """A calculation that starts from one operator's Vehicle Test."""

    sheet = _OPERATOR

    def __init__(self) -> None:
        self.target = target_field()
        self.handling = Number("Handling", 2, 0, MAX_HANDLING)

    @property
    def operator(self) -> Operator:
        return Operator(self.target.value, self.handling.value)


class Opposed(Driving):
    def __init__(self) -> None:
        super().__init__()
        self.their_target = target_field("Their target")
        self.their_handling = Number("Their Handling", 2, 0, MAX_HANDLING)

    @property
    def opponent(self) -> Operator:
        return Operator(self.their_target.value, self.their_handling.value)


class Hits(Driving):
    title = "Hits on a Test"

    def __init__(self) -> None:
        super().__init__()
        self.wanted = Number("Hits wanted", 3, 1, 20)

    def estimate(self) -> Reckoning:
        hits, wanted = odds.handling_hits(*self.operator), self.wanted.value
        chances = (
            Prospect("Pass", odds.pass_chance(self.target.value)),
            Prospect(f"At least {count_hits(wanted)}", hits.at_least(wanted)),
        )
        reading = (
            f"{float(hits.mean()):.1f} Hits on average, and none {percent(hits[0], 0)} of the time."
        )
        return Reckoning(
            [terms(self.operator)], chances, spread_chart(reading, "Hits", hits), places.HITS
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return played(
            self.staged(driven("Operator", self.operator)), dice, do.ManeuveringTest("Operator")
        )


class CrashRisk(Driving):
    title = "Maneuvering Test and crash risk"

    def __init__(self) -> None:
        super().__init__()
        self.speed = Number("Current Speed", 4, 0, MAX_SPEED)
        self.environment = Choice("Environment", ENVIRONMENTS, Environment.CONSTRAINED)

    def estimate(self) -> Reckoning:
        speed, here = self.speed.value, self.environment.value
        safe, risk = self.settings.safe_speed(here.safe_speed), self._risk(speed, here)
        toll = odds.hazard_hits(speed, here.safe_speed, settings=self.settings)
        chances = (
            Prospect("Crash", risk),
            Prospect("Hits to spare", odds.handling_hits(*self.operator).at_least(toll + 1)),
            Prospect("Three rounds unscathed", (1 - risk) ** 3),
        )
        speeds = range(MAX_SPEED + 1)
        lines = {str(each): [self._risk(n, each) for n in speeds] for each in Environment}
        first = percent(self._risk(min(safe, MAX_SPEED), here), 0)
        reading = (
            f"{self.environment.value}: no risk up to Speed {safe - 1}, then {first} a round at "
            f"Speed {safe}."
        )
        return Reckoning(
            [terms(self.operator), f"Speed {speed}, Safe Speed {safe}: reserve {count_hits(toll)}"],
            chances,
            line_chart(reading, "Current Speed", speeds, lines),
            places.SAFE_SPEED,
            ["braking-never-rescues"],
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        car = driven("Operator", self.operator, speed=self.speed.value)
        chase = self.staged(car, environment=self.environment.value)
        return played(chase, dice, do.ManeuveringTest(car.id), do.EndTurn())

    def _risk(self, speed: int, where: Environment) -> Fraction:
        return odds.crash_chance(self.operator, speed, where.safe_speed, self.settings)


class BreakingAway(VeilCalculation):
    title = "Break Away"
    sheet = _OPERATOR

    def __init__(self) -> None:
        self.target = target_field()
        self.gap = RuleNumber("Gap in Positions", USUAL, "break_away_gap", BREAK_AWAY_GAP, 99)

    def adopt(self, settings: Settings) -> None:
        super().adopt(settings)
        self.gap.low = min(BREAK_AWAY_GAP, settings.break_away_gap)

    def estimate(self) -> Reckoning:
        chase, target = self._chase(), self.target.value
        needed = self.settings.break_away_gap
        if self.gap.value < needed:
            raise Refusal(f"Your group needs a gap of {needed} to Break Away.", places.BREAK_AWAY)
        chance = odds.break_away_chance(target, self.gap.value, self.settings)
        gaps = range(max(1, needed - 2), needed + 4)
        by_gap = {"Escape": [odds.break_away_chance(target, gap, self.settings) for gap in gaps]}
        reading = (
            f"{percent(chance, 0)} at a gap of {self.gap.value}. "
            "Handling does not help: only passing counts."
        )
        return Reckoning(
            [f"d100 against {break_away_target(chase, chase.vehicles[0])}"],
            [Prospect("Escape", chance)],
            bar_chart(reading, "Gap in Positions", gaps, by_gap),
            places.BREAK_AWAY,
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        return played(self._chase(), dice, do.BreakAway("Quarry"))

    def _chase(self) -> Chase:
        operator = Operator(self.target.value)
        pursuer = driven("Pursuer", operator, side=Side.PURSUERS, position=-self.gap.value)
        return self.staged(driven("Quarry", operator, now=_TESTED), pursuer)


class Stunting(Driving):
    title = "Stunt"

    def estimate(self) -> Reckoning:
        costs = odds.handling_hits(*self.operator).map(self.settings.hazard_cost)
        reading = f"Followers face a Hazard {percent(costs.at_least(1), 0)} of the time."
        chances = [Prospect(f"Hazard of {n}" if n else "No Hazard", p) for n, p in costs.items()]
        chart = spread_chart(reading, "Cost of the Hazard", costs)
        return Reckoning([terms(self.operator)], chances, chart, places.STUNT)

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        follower = driven("Each follower", self.operator, side=Side.PURSUERS, position=-1)
        leader = driven("Leader", self.operator, now=_TESTED)
        return played(self.staged(leader, follower), dice, do.Stunt(leader.id))


class Contests(Opposed):
    title = "Ram, Force or Board"

    def __init__(self) -> None:
        kinds: dict[str, type[do.Contest]] = {"Ram": do.Ram, "Force": do.Force, "Board": do.Board}
        self.maneuver: Choice[type[do.Contest]] = Choice("Maneuver", kinds, look="tabs")
        super().__init__()
        self.difference = Number("Speed difference", 0, 0, MAX_SPEED)

    def inputs(self) -> dict[str, Field[Any]]:
        ramming = self.maneuver.value is do.Ram
        return {k: field for k, field in super().inputs().items() if ramming or k != "difference"}

    def estimate(self) -> Reckoning:
        kind = self.maneuver.value
        effects = odds.contest(self.operator, self.opponent).map(self._effect)
        ordered = sorted(
            effects.items(), key=lambda item: (item[0] == "Fails", len(item[0]), item[0])
        )
        targets = range(25, 126, 10)
        lines = {
            f"Handling {n}": [odds.win_chance(Operator(t, n), self.opponent) for t in targets]
            for n in sorted({0, self.handling.value, MAX_HANDLING})
        }
        win = percent(odds.win_chance(self.operator, self.opponent), 0)
        reading = (
            f"You win {win} of the time. The lines show other attackers against this defender."
        )
        return Reckoning(
            [f"You: {terms(self.operator)}", f"They: {terms(self.opponent)}"],
            [Prospect(*item) for item in ordered],
            line_chart(reading, "Attacker's Success Target", targets, lines),
            CONTEST_RULES[kind],
            ["ram-impact"] if kind is do.Ram else [],
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        attacker = driven("Attacker", self.operator, speed=self.difference.value, now=_TESTED)
        chase = self.staged(attacker, driven("Defender", self.opponent, side=Side.PURSUERS))
        return played(chase, dice, self.maneuver.value("Attacker", "Defender"))

    def _effect(self, net: int | None) -> str:
        if net is None:
            return "Fails"
        if self.maneuver.value is do.Ram:
            return f"Impact Speed {ram_impact(self.difference.value, net, self.settings).total}"
        forced = self.maneuver.value is do.Force
        return f"Hazard of {self.settings.hazard_cost(net)}" if forced else "Alongside"


class Collision(VeilCalculation):
    title = "Collision damage"

    def __init__(self) -> None:
        self.impact = Number("Impact Speed", 3, 1, 20)
        self.per_speed = RuleNumber("Damage per Speed", USUAL, "damage_per_speed", 0, 999)

    def _rules(self) -> Settings:
        return replace(self.settings, damage_per_speed=self.per_speed.value)

    def estimate(self) -> Reckoning:
        impact, settings = self.impact.value, self._rules()
        damage = odds.collision_damage(impact, settings)
        reading = (
            f"From {min(damage)} to {max(damage)} damage, {float(damage.mean()):.1f} on average."
        )
        rolled = f"and 1 for each {settings.impact_die_hurts_from}+ on {impact}d6"
        how = rolled if settings.listed_damage(impact) is None else "from your group’s own table"
        return Reckoning(
            [f"{min(damage)}, {how}"],
            [Prospect(f"At least {n}", damage.at_least(n)) for n in list(damage)[1:5] or damage],
            spread_chart(reading, "Damage", damage),
            places.COLLISIONS,
            ["collision-damage"],
        )

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        car = driven("Vehicle", Operator(MIN_TARGET))
        chase = staged(car, settings=self._rules())
        return played(chase, dice, do.Collide(car.id, self.impact.value))
