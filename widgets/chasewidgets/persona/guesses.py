"""The chance that each chapter asks its reader to guess."""

from dataclasses import replace

from chaselib.persona import odds, samples
from chaselib.persona.rules.checks import Percentile, spins_out
from chaselib.persona.rules.targets import balance
from chaselib.persona.settings import SHEET
from chaselib.persona.state.profiles import Skills
from chasewidgets.book.quiz import Riddle
from chasewidgets.ui.layout import percent


def _spin_guess() -> Riddle:
    degrees = odds.operate_odds(45, -1)
    return (
        "You have Operate 45 and a van with Handling −1. How often does one test spin you out?",
        degrees.chance(spins_out),
        f"You pass only {percent(degrees.at_least(1), 0)} of the time. On our assumed test, an "
        "ordinary driver should stay clear of anything that needs a roll.",
    )


def _jump_guess() -> Riddle:
    jumper = replace(samples.PERSON, skills=Skills(balance=50))
    aim = balance(jumper, replace(samples.VAN, ran=True), SHEET)
    return (
        "With Acrobatics 50, you jump from a van that has just Run. How often do you land well?",
        Percentile.against(aim, SHEET).odds().at_least(1),
        f"On our assumed values, {aim}. Ask the Driver to slow down first.",
    )


def _ram_guess() -> Riddle:
    results = odds.ram_odds(samples.PATROL_CAR, samples.HATCHBACK, 50, evasion=50)
    return (
        "Two drivers both test Operate at 50. One rams the other. How often does it connect?",
        results.chance(lambda result: result[0] > 0),
        "On our assumed tests, you must pass and they must fail to evade.",
    )


def _wreck_guess() -> Riddle:
    car, damage, hits = samples.HATCHBACK, 8, 4
    return (
        f"Our hatchback has TB {car.toughness_bonus()}, AP {car.armour} and {car.wounds.count} "
        f"wounds. It takes {hits} hits of {damage} damage. How often is it wrecked?",
        odds.battering(car, damage, hits)[-1].chance(lambda vehicle: not vehicle.alive),
        "On our assumed wounds, each hit starts out costing one. But Chassis injuries strip "
        "AP and open a weak spot, so damage snowballs.",
    )


def _stampede_guess() -> Riddle:
    calm = odds.operate_odds(60).at_least(1)
    return (
        "You ride at 60, and your horse is wounded twice. How often does it bolt at least once?",
        1 - calm**2,
        f"On our assumed test you hold it {percent(calm, 0)} of the time, and you must do it "
        "twice.",
    )


GUESSES = {
    "vehicles": _spin_guess,
    "driving": _jump_guess,
    "crashes": _ram_guess,
    "combat": _wreck_guess,
    "mounts": _stampede_guess,
}
