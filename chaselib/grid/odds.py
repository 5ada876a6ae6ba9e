"""Exact chances for the game's rolls. `bonus` is everything added to the d20."""

from fractions import Fraction
from typing import NamedTuple

from chaselib.core.action import Prospect
from chaselib.core.dice.terms import Sum
from chaselib.core.odds import Distribution, dice_total
from chaselib.core.text.tables import Chance, Row, Tabular, chance_rows
from chaselib.grid.data import TURN_STEP, Cover, Mass, Size, Speed, can_damage, momentum
from chaselib.grid.rules.checks import (
    Check,
    braking_check,
    braking_dc,
    margins,
    on_the_move,
    pilot_check,
    piloting,
    shot,
)
from chaselib.grid.rules.collisions import contestant, impact_dice, softened
from chaselib.grid.rules.routes import Course, Route
from chaselib.grid.settings import Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Obstacle, Points, Vehicle

ASSUMED = Settings()


class _Results(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


class Opposed(_Results, Tabular):
    def rows(self) -> list[Row]:
        return chance_rows(self._asdict())


def check(bonus: int, dc: int) -> Fraction:
    return Chance(Check("", "", Sum().plus("bonus", bonus), dc).chance)


def braking(bonus: int, unspent: int, settings: Settings = ASSUMED) -> Fraction:
    return check(bonus, braking_dc(unspent, settings)) if unspent else Chance(1)


def opposed(bonus: int, rival_bonus: int, settings: Settings = ASSUMED) -> Opposed:
    """The first is the mover, where a group gives ties to one side."""
    margin = margins(bonus - rival_bonus)
    win = margin.at_least(0 if settings.ties == "the mover" else 1)
    tie = margin[0] if settings.ties == "neither" else Fraction(0)
    return Opposed(win, tie, 1 - win - tie)


def gunnery(bonus: int, speed: Speed, evasion: int, settings: Settings = ASSUMED) -> Fraction:
    """The chance to hit from a vehicle at `speed`. `evasion` includes any cover."""
    return Chance(shot("", on_the_move("bonus", bonus, speed, settings), evasion).chance)


def impact(size: Size, speed: Speed, settings: Settings = ASSUMED) -> Distribution[int]:
    return dice_total(impact_dice(size, speed, settings), settings.damage_die)


def smash(
    size: Size, speed: Speed, mass: Mass, integrity: int, settings: Settings = ASSUMED
) -> Fraction:
    """The chance to break through an object."""
    if not can_damage(momentum(size, speed), mass):
        return Chance(0)
    return impact(size, speed, settings).at_least(integrity)


def gauges(settings: Settings) -> tuple[Prospect, ...]:
    """Everyday rolls, which between them move with most of the numbers that a table can bend."""
    bonus, evasion = 4, 10
    shots = (
        Prospect(
            f"At {speed} Speed, a +{bonus} gunner hits Evasion {evasion} {where}",
            gunnery(bonus, speed, evasion + settings.cover_bonus(cover), settings),
        )
        for speed, cover, where in (
            (Speed.LOW, Cover.FULL, "in full cover"),
            (Speed.MEDIUM, Cover.HALF, "in half cover"),
            (Speed.HIGH, Cover.NONE, "in the open"),
        )
    )
    points, tiles = Points().medium, 3
    spare = max(0, points - tiles * settings.tile_cost - settings.turn_points)
    stop = (
        f"With {points} points, a +{bonus} driver turns {TURN_STEP}° and stops after {tiles} tiles"
    )
    return (*shots, Prospect(stop, braking(bonus, spare, settings)))


def ram(state: Encounter, mover: Vehicle, other: Vehicle) -> Opposed:
    """Who comes off better in a collision. A `tie` is one that has no loser."""
    mine, theirs, settings = contestant(state, mover), contestant(state, other), state.settings
    if mine is None or theirs is None:
        return Opposed(*map(Fraction, (mine is not None, mine is theirs, theirs is not None)))
    bonuses = piloting(mine, mover, settings).total, piloting(theirs, other, settings).total
    return opposed(*bonuses, settings)


def ram_damage(state: Encounter, mover: Vehicle, other: Vehicle) -> tuple[Fraction, Fraction]:
    """The average Hull damage that `mover` deals, and takes."""
    speed = max(state.speed(mover), state.speed(other), key=lambda tier: tier.rank)

    def average(striker: Vehicle, full_force: Fraction) -> Fraction:
        dice = impact_dice(striker.size, speed, state.settings)
        expected = full_force * dice + (1 - full_force) * softened(dice)
        return expected * (state.settings.damage_die + 1) / 2

    win, _, lose = ram(state, mover, other)
    return average(mover, win), average(other, lose)


def route_prospects(course: Course, route: Route) -> tuple[Prospect, ...]:
    """The chance of each roll that a path calls for."""
    vehicle, settings = course.vehicle, course.state.settings
    driver = course.state.driver(vehicle)
    if driver is None or not course.points:
        return ()
    control = pilot_check(driver, vehicle, settings, "")
    found = []
    if course.is_tight(route):
        found.append(Prospect(f"Make the tight turn, DC {control.dc}", control.chance))
    for piece in route.met:
        if isinstance(piece, Obstacle):
            chance = smash(vehicle.size, course.speed, piece.mass, piece.integrity, settings)
            found.append(Prospect(f"Break through {piece.name}", chance))
        elif not isinstance(piece, Vehicle):
            text = f"Keep control over {piece.name}, DC {control.dc}"
            found.append(Prospect(text, control.chance))
        elif contestant(course.state, piece):
            found.append(Prospect(f"Outdrive {piece.name}", ram(course.state, vehicle, piece).win))
    if unspent := course.unspent(route):
        brakes = braking_check(driver, vehicle, settings, unspent)
        found.append(Prospect(f"Brake {unspent} away, DC {brakes.dc}", brakes.chance))
    return tuple(found)
