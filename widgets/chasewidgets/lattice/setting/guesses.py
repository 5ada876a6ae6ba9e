"""The guess that each chapter asks for before it shows the odds."""

from __future__ import annotations

from fractions import Fraction

from chaselib.lattice import move_odds, successes
from chaselib.lattice.builds import STANDARD
from chaselib.lattice.dice import pool
from chaselib.lattice.forecast import step_odds
from chaselib.lattice.garage import install_chance
from chaselib.lattice.maneuvers import MANEUVERS, Maneuver
from chaselib.lattice.modifications import Mod
from chaselib.lattice.monitoring import monitoring_check
from chaselib.lattice.people import default_pilot
from chasewidgets.lattice.setting.ghost_hunt import hunt
from chasewidgets.parts.layout import percent
from chasewidgets.parts.quiz import Guess

Riddle = tuple[str, Fraction, str]


def _guess_terrain() -> Riddle:
    return (
        "Your Speed + Pilot is 5D. You give up the roll to cut through a street market. How often "
        "do you make it?",
        successes(5).at_least(MANEUVERS[Maneuver.EXPLOIT].threshold or 0),
        f"Rolling 7D against a 10D pursuer wins only {percent(move_odds(7, 10).at_least(1))} of "
        "the time. Terrain does not care how fast your rival is.",
    )


def _guess_garage() -> Riddle:
    return (
        "A practitioner with 6D fits a Harmonic Shielding Package. How often does it work first "
        "time?",
        install_chance(Mod.SHIELDING, pool(6)),
        f"The same 6D would fit a rollcage {percent(install_chance(Mod.ROLLCAGE, pool(6)))} of "
        "the time. For the best parts, hire the best hands.",
    )


def _guess_setting() -> Riddle:
    check = monitoring_check(hunt())
    assert check
    return (
        f"A pursuer rolls {check[1].pool.size}D to keep a Ghost on its screens. How often does it "
        "lose the signal?",
        1 - check[1].chance,
        f"That lifts a 7D Ghost's chance to beat a 10D Strike Runner from "
        f"{percent(step_odds(hunt(piercing=True)).at_least(1))} to "
        f"{percent(step_odds(hunt()).at_least(1))}.",
    )


def _guess_threats() -> Riddle:
    guard = 3 + default_pilot(3) + STANDARD.speed_rating
    return (
        "A guard with Speed 3 and no training chases your 7D driver in a standard car. How often "
        "does the guard win a Move Phase?",
        move_odds(guard, 7).at_least(1),
        f"The guard rolls {guard}D. A specialist with 10D wins "
        f"{percent(move_odds(10, 7).at_least(1))} of the time.",
    )


def _guess_what_now() -> Riddle:
    return (
        "Your driver rolls 7D against 10D. You Assist. How often does your side now win the Move "
        "Phase?",
        move_odds(7, 10, "advantage").at_least(1),
        f"Without you it was {percent(move_odds(7, 10).at_least(1))}. An Assist takes no roll and "
        "no action slot.",
    )


_GUESSES = {
    "terrain": _guess_terrain,
    "garage": _guess_garage,
    "setting": _guess_setting,
    "threats": _guess_threats,
    "what-now": _guess_what_now,
}


class SettingGuess(Guess):
    name = "lattice-setting-guess"
    game = "lattice"

    def __init__(self, chapter: str) -> None:
        super().__init__(*_GUESSES[chapter]())
