"""Odds for the reader to guess before they see them."""

from chaselib.core.text.words import signed
from chaselib.grid import odds, samples
from chaselib.grid.data import GUNNER_PENALTIES, TURN_LIMITS, Size, Speed
from chaselib.grid.odds import ASSUMED
from chaselib.grid.rules.checks import braking_dc
from chasewidgets.book.quiz import Riddle
from chasewidgets.ui.layout import percent


def _braking() -> Riddle:
    bonus, unspent = 5, 4
    return (
        f"A wall looms. You have {signed(bonus)} to Pilot checks, and want to stop with {unspent} "
        "Momentum Points unspent. How often do the brakes hold?",
        odds.braking(bonus, unspent),
        f"Each spare point makes it worse: this is DC {braking_dc(unspent, ASSUMED)}. "
        "Slow down a turn early.",
        ["difficulties"],
    )


def _swerving() -> Riddle:
    bonus = 5
    slower = odds.check(bonus, ASSUMED.pilot_dc.at(Speed.MEDIUM))
    return (
        f"By our ruling, even {TURN_LIMITS[Speed.HIGH]}° is a tight turn at High Speed, and takes "
        f"a Pilot check. With {signed(bonus)}, how often do you make it cleanly?",
        odds.check(bonus, ASSUMED.pilot_dc.at(Speed.HIGH)),
        f"At Medium Speed you could turn {TURN_LIMITS[Speed.MEDIUM]}°, and make it "
        f"{percent(slower, 0)} of the time.",
        ["difficulties"],
    )


def _collision() -> Riddle:
    edge = 4
    chances = odds.opposed(edge, 0)
    return (
        f"You ram a driver whose bonus is {edge} lower than yours. How often do you win the roll?",
        chances.win,
        f"A d20 is wild: the worse driver still beats you {percent(chances.lose)} of the time.",
    )


def _gunnery() -> Riddle:
    bonus, evasion = 4, 12
    parked = odds.gunnery(bonus, Speed.STOPPED, evasion)
    return (
        f"Parked, your gunner hits a target {percent(parked, 0)} of the time. "
        "How often at High Speed?",
        odds.gunnery(bonus, Speed.HIGH, evasion),
        f"High Speed is {signed(GUNNER_PENALTIES[Speed.HIGH])}: that many faces of the d20.",
    )


def _bailing() -> Riddle:
    bonus = 3
    slower = odds.check(bonus, ASSUMED.bail_dc.at(Speed.MEDIUM))
    return (
        f"You jump from a car at High Speed, with {signed(bonus)} to the test. "
        "How often do you walk away unhurt?",
        odds.check(bonus, ASSUMED.bail_dc.at(Speed.HIGH)),
        f"At Medium Speed it would be {percent(slower, 0)}.",
        ["difficulties"],
    )


def _smashing() -> Riddle:
    wall = samples.OBJECTS["Barricade"]
    slow, fast = (
        odds.smash(Size.MEDIUM, speed, wall.mass, wall.integrity)
        for speed in (Speed.LOW, Speed.MEDIUM)
    )
    return (
        f"At Low Speed, our car breaks through our barricade {percent(slow, 0)} of the time. "
        "How often one Speed higher?",
        fast,
        "Momentum climbs fast, and the damage with it.",
        ["damage-dice"],
    )


GUESSES = {
    "braking": _braking,
    "swerving": _swerving,
    "collision": _collision,
    "gunnery": _gunnery,
    "bailing": _bailing,
    "smashing": _smashing,
}
