"""The chance that each chapter asks its reader to guess."""

from fractions import Fraction
from functools import partial

from chaselib.lattice import escape_odds, move_odds, successes
from chaselib.lattice.data.builds import STANDARD
from chaselib.lattice.data.conditions import CONDITIONS, Condition
from chaselib.lattice.data.maneuvers import MANEUVERS, Degree, Maneuver
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import Position
from chaselib.lattice.data.weapons import CALLED_SHOTS, FOCUSED_FIRE, Aim
from chaselib.lattice.garage import install_chance
from chaselib.lattice.odds import maneuver_odds
from chaselib.lattice.odds.forecast import step_odds
from chaselib.lattice.rules.dice import pool
from chaselib.lattice.samples.staging import hunt
from chaselib.lattice.state.people import default_pilot
from chasewidgets.book.quiz import Riddle
from chasewidgets.ui.layout import percent


def _quarry_wins(quarry: int, pursuer: int, edge: str = "none") -> Fraction:
    return move_odds(quarry, pursuer, edge).at_least(1)


def _dice() -> Riddle:
    odds = successes(5)
    return (
        "You roll 5D and need 3 successes. How often do you pass?",
        odds.at_least(3),
        f"Five dice feel like plenty, but they average only {float(odds.mean()):.1f} successes. "
        f"At Threshold 2 the same pool passes {percent(odds.at_least(2))} of the time.",
    )


def _move_phase() -> Riddle:
    return (
        "You flee with 6D, and your pursuer has 6D too. How often do you gain ground?",
        _quarry_wins(6, 6),
        f"Less than half, because {percent(move_odds(6, 6)[0])} of such rolls tie. "
        f"One extra die would take you to {percent(_quarry_wins(7, 6))}.",
    )


def _maneuvers() -> Riddle:
    odds = maneuver_odds(Maneuver.HARD_BRAKE, pool(5))
    return (
        f"Your 7D beats a pursuer's 10D only {percent(_quarry_wins(7, 10))} of the time. So you "
        "try a Hard Brake, on 5D without your Speed Rating. How often does it work?",
        odds[Degree.PASS],
        f"It needs {MANEUVERS[Maneuver.HARD_BRAKE].threshold} successes, however good the pursuer "
        "is. Maneuvers against a Threshold are the underdog's best friend.",
    )


def _passengers() -> Riddle:
    return (
        f"With 7D against 10D, your driver wins {percent(_quarry_wins(7, 10))} of the time. "
        "You Assist. How often now?",
        _quarry_wins(7, 10, "advantage"),
        "And an Assist needs no roll. Blowing the pursuer's tire would only bring it to "
        f"{percent(_quarry_wins(7, 10 - CONDITIONS[Condition.TIRE_BLOWN].penalty))}, though that "
        "lasts all chase.",
    )


def _convoys() -> Riddle:
    needed = CALLED_SHOTS[Aim.TIRE][0]
    first, second = (successes(5 + bonus).at_least(needed) for bonus in (0, FOCUSED_FIRE))
    return (
        "Gunners in two Supports each have 5D, and each shoots at the quarry's tires. "
        "How often does at least one hit?",
        1 - (1 - first) * (1 - second),
        f"The first hits {percent(first)} of the time. Focused Fire lifts the second to "
        f"{percent(second)}. From a single car, the pair would manage "
        f"{percent(1 - (1 - first) ** 2)}.",
    )


def _damage() -> Riddle:
    lost = CONDITIONS[Condition.ENGINE_HIT].penalty
    return (
        f"With 7D on each side you win {percent(_quarry_wins(7, 7))} of Move Phases. "
        "Then you take an Engine Hit. How many do you win now?",
        _quarry_wins(7 - lost, 7),
        f"Losing {lost}D hurts, and none of those wins can be worth two steps.",
    )


def _endings() -> Riddle:
    odds = move_odds(7, 7)
    return (
        "You start a Turn at Separated, with 7D on each side. How often do you escape that Turn?",
        odds.at_least(1),
        f"You must win the roll outright. Another {percent(odds[0])} of the time you tie and try "
        "again. The rest of the time, you are reeled back in.",
    )


def _strategy() -> Riddle:
    odds = partial(escape_odds, 7, start=Position.NEAR, turns=10)
    return (
        "You flee from Near with 7D. Your pursuer has 10D, and you both just roll. "
        "How often do you escape within 10 Turns?",
        odds(10),
        f"A small edge in each Turn grows large over a chase. Against 7D you would get away "
        f"{percent(odds(7))} of the time. Against 10D, but with no signal to follow, "
        f"{percent(odds(10, suppressed=True))}.",
    )


def _terrain() -> Riddle:
    exploit = successes(5).at_least(MANEUVERS[Maneuver.EXPLOIT].threshold or 0)
    return (
        "You have Speed + Pilot 5D in a standard car, and a 10D pursuer. You ignore the terrain "
        "and just roll. How often do you gain ground?",
        move_odds(5 + STANDARD.speed_rating, 10).at_least(1),
        f"An Exploit gains ground {percent(exploit)} of the time. Terrain does not care how fast "
        "your rival is.",
    )


def _garage() -> Riddle:
    return (
        "A practitioner with 6D fits a Harmonic Shielding Package. How often does it work first "
        "time?",
        install_chance(Mod.SHIELDING, pool(6)),
        f"The same 6D would fit a rollcage {percent(install_chance(Mod.ROLLCAGE, pool(6)))} of "
        "the time. For the best parts, hire the best hands.",
    )


def _setting() -> Riddle:
    return (
        "Your 7D Ghost is chased by a 10D Strike Runner. Its passenger pierces the monitoring gap. "
        "How often do you win the Move Phase now?",
        step_odds(hunt(piercing=True)).at_least(1),
        f"While they had to make the check, it was {percent(step_odds(hunt()).at_least(1))}. One "
        "passenger can undo the whole car.",
    )


def _threats() -> Riddle:
    guard = 3 + default_pilot(3) + STANDARD.speed_rating
    return (
        "Swap the gate guard for a specialist in a Strike Runner, with 10D in all. How often does "
        "that driver beat the party's 7D?",
        move_odds(10, 7).at_least(1),
        f"The guard's {guard}D managed {percent(move_odds(guard, 7).at_least(1))}. Save your "
        "specialists for the chases that should hurt.",
    )


def _what_now() -> Riddle:
    return (
        "Your driver rolls 7D against 10D. You Assist. How often does your side now win the Move "
        "Phase?",
        move_odds(7, 10, "advantage").at_least(1),
        f"Without you it was {percent(move_odds(7, 10).at_least(1))}. An Assist takes no roll and "
        "no action slot.",
    )


GUESSES = {
    "dice": _dice,
    "move-phase": _move_phase,
    "maneuvers": _maneuvers,
    "passengers": _passengers,
    "convoys": _convoys,
    "damage": _damage,
    "endings": _endings,
    "strategy": _strategy,
    "terrain": _terrain,
    "garage": _garage,
    "setting": _setting,
    "threats": _threats,
    "what-now": _what_now,
}
