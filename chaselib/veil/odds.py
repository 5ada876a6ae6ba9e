"""Exact odds, counted through the same functions that read real dice."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from chaselib.core.action import Prospect
from chaselib.core.errors import whole_number
from chaselib.core.odds import Distribution, certain, dice_total
from chaselib.core.records.checks import one_of_kind
from chaselib.core.text.tables import Chance
from chaselib.veil.data import dice, tables
from chaselib.veil.data.dice import Reading
from chaselib.veil.rules.collisions import impact_dice, ram_impact
from chaselib.veil.rules.shots import Shot, harm, landed_hits
from chaselib.veil.settings import USUAL, Settings
from chaselib.veil.state.vehicles import Weapon


class Operator(NamedTuple):
    """All that a Vehicle Test depends on."""

    target: int
    handling: int = 0

    def modified(self, modifier: int) -> Operator:
        return Operator(self.target + modifier, self.handling)


def results(operator: Operator) -> Distribution[Reading]:
    target = whole_number("The Success Target", operator.target, -999, 999)
    handling = whole_number("Handling", operator.handling, 0, dice.MAX_HANDLING)
    return _results(dice.success_target("Target", target).total, handling)


@lru_cache(maxsize=1024)
def _results(target: int, handling: int) -> Distribution[Reading]:
    rolled = dice_total(1, 100).map(lambda roll: dice.read_test(roll, target))
    if not handling:
        return rolled
    return rolled.combine(_bonus_die(dice.HANDLING_SIDES[handling]), Reading.plus_hot)


def _bonus_die(sides: int) -> Distribution[int]:
    return dice_total(1, sides).map(dice.bonus_hits)


def handling_hits(target: int, handling: int = 0) -> Distribution[int]:
    """The chance of each number of Handling Hits. A failure gives 0; Handling 0 is no die.

    >>> handling_hits(65, handling=2)[8]
    Fraction(3, 100)
    """
    return results(Operator(target, handling)).map(lambda result: result.hits)


def pass_chance(target: int) -> Fraction:
    return results(Operator(target)).chance(lambda result: result.passed)


def hazard_hits(current_speed: int, safe_speed: int, *, settings: Settings = USUAL) -> int:
    """The Handling Hits that an operator must reserve for the environment.

    >>> hazard_hits(5, 3)
    3
    """
    current_speed = whole_number("Current Speed", current_speed, 0, tables.MAX_SPEED)
    safe_speed = whole_number("Safe Speed", safe_speed, 1, tables.MAX_SPEED)
    rules = one_of_kind("The settings", Settings, settings)
    return tables.hazard_hits(current_speed, rules.safe_speed(safe_speed))


def crash_chance(
    operator: Operator, speed: int, safe_speed: int, settings: Settings = USUAL
) -> Fraction:
    """The chance that one Maneuvering Test falls short of the Hits to be reserved."""
    needed = hazard_hits(speed, safe_speed, settings=settings)
    return handling_hits(*operator).chance(lambda hits: hits < needed)


def break_away_chance(target: int, gap: int, settings: Settings = USUAL) -> Fraction:
    if gap < settings.break_away_gap:
        return Chance(0)
    return pass_chance(target + settings.break_away_modifier(gap))


@lru_cache(maxsize=1024)
def contest(attacker: Operator, defender: Operator | None) -> Distribution[int | None]:
    """The attacker's Net Hits, or None for a loss or a tie. No defender is a failed one."""
    resisting = results(defender) if defender else certain(dice.FAILURE)
    return results(attacker).combine(resisting, dice.net_hits)


def win_chance(attacker: Operator, defender: Operator | None) -> Fraction:
    return contest(attacker, defender).chance(lambda net: net is not None)


def advantages_held(
    pilot: Operator, opponent: Operator, opponents: int, settings: Settings = USUAL
) -> Distribution[int]:
    """Over how many equal opponents, each engaging only the pilot, the pilot has the Advantage."""
    whole_number("The number of opponents", opponents, 1, 20)
    theirs = results(opponent)
    mine = results(pilot.modified(settings.outnumbered(opponents)))
    return mine.then(lambda own: theirs.map(lambda other: int(own > other)).summed(opponents))


@lru_cache(maxsize=1024)
def shot_hits(shot: Shot) -> Distribution[int]:
    """The Net Hits of a shot. 0 is a miss."""
    defense = _bonus_die(6).summed(shot.cover.dice)
    if shot.defense:
        defense = defense.combine(handling_hits(shot.defense), int.__add__)
    return results(Operator(shot.target.total)).combine(defense, landed_hits)


@lru_cache(maxsize=256)
def collision_damage(impact_speed: int, settings: Settings) -> Distribution[int]:
    if (listed := settings.listed_damage(impact_speed)) is not None:
        return certain(listed)
    one = impact_dice(1, settings)
    die = dice_total(1, 6).map(lambda face: settings.damage_per_speed + one.score((face,)))
    return die.summed(impact_speed)


def shot_damage(shot: Shot, weapon: Weapon, armor: int) -> Fraction:
    """The average damage of a shot, with misses counted."""
    return shot_hits(shot).map(lambda net: net and harm(weapon, net, armor).total).mean()


@lru_cache(maxsize=1024)
def ram_damage(
    attacker: Operator, defender: Operator | None, difference: int, armor: int, settings: Settings
) -> Fraction:
    """The average damage of a Ram to a vehicle with this Armor, with failures counted."""

    def dealt(net: int | None) -> Distribution[int]:
        impact = 0 if net is None else ram_impact(difference, net, settings).total
        return collision_damage(impact, settings).map(lambda n: settings.after_armor(n, armor))

    return contest(attacker, defender).then(dealt).mean()


def gauges(settings: Settings) -> tuple[Prospect, ...]:
    """Everyday rolls for a professional in a sedan, which between them feel most house rules."""
    driver, city = Operator(65, 2), tables.Environment.CONSTRAINED.safe_speed
    shot = Shot(55, 300, None, mounted=True, edge=1, settings=settings)
    evaded = Shot(55, 100, 100, target_evade=2, settings=settings)
    return (
        Prospect(
            "A driver at Speed 4 in city streets avoids a crash",
            1 - crash_chance(driver, 4, city, settings),
        ),
        Prospect(
            "A driver Breaks Away from 5 Positions clear",
            break_away_chance(driver.target, 5, settings),
        ),
        Prospect("A carbine hits a car with 2 Hits in Evade", shot_hits(evaded).at_least(1)),
        Prospect(
            "A pilot beats two equal opponents", advantages_held(driver, driver, 2, settings)[2]
        ),
        Prospect("A turret hits with the Advantage", shot_hits(shot).at_least(1)),
    )
