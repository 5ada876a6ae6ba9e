"""The questions that end each chapter. The engine works out every answer."""

from dataclasses import replace
from functools import partial
from random import Random

from chaselib.core.dice import ScriptedDice
from chaselib.core.text.words import signed
from chaselib.persona import odds, places, samples
from chaselib.persona.data.injuries import TABLES, TOP_ROW, Location, injuries_at
from chaselib.persona.engine import apply
from chaselib.persona.rules.checks import Percentile, in_words, spins_out, target
from chaselib.persona.rules.crashes import collision_damage, ram_damage, stops
from chaselib.persona.rules.harm import damage_through
from chaselib.persona.rules.moving import Move, ahead, allowance, turning_cost
from chaselib.persona.rules.targets import soothe
from chaselib.persona.settings import SHEET
from chaselib.persona.state.profiles import Skills
from chasewidgets.book.quiz import Problem, how_many, yes_or_no

_how_far = partial(how_many, unit=" m")


def _handling(rng: Random) -> Problem:
    skill, handling = rng.randrange(30, 70, 5), rng.choice((-2, -1, 1, 2))
    aim = target("Operate", skill, SHEET, ("Handling", handling))
    text = (
        f"Operate {skill}, Handling {signed(handling)}. With our assumed Advantage of "
        f"{SHEET.advantage}, what is the target?"
    )
    slips = skill, skill + handling, 2 * skill - aim.total
    return how_many(text, aim.total, f"{aim}.", places.OPERATE, *slips)


def _spin(rng: Random) -> Problem:
    degrees = rng.choice((2, -1, -2, -3, -4))
    results = ("It works", "Nothing happens", "It goes Out of Control")
    return Problem(
        f"An Operate test to jump a ditch ends on {in_words(degrees)}. What does the car do?",
        results[2 if spins_out(degrees) else int(degrees < 0)],
        results,
        f"A failure only means you do not do it, until it reaches {SHEET.spin_out} Degrees.",
        places.OPERATE,
    )


def _degrees(rng: Random) -> Problem:
    skill, face = rng.randrange(30, 70, 5), rng.randint(1, 100)
    degrees = Percentile.against(target("Operate", skill, SHEET), SHEET).score((face,))
    further = degrees + (1 if degrees > 0 else -1)
    return Problem(
        f"On our assumed test, you roll {face} against {skill}. What is the result?",
        in_words(degrees),
        map(in_words, (further, -degrees, -further)),
        f"At or under passes. The margin is {abs(skill - face)}: one Degree, and one more for "
        f"each full {SHEET.degree_step}.",
        places.DEGREES,
    )


def _momentum(rng: Random) -> Problem:
    state = samples.getaway(quarry_speed=rng.randint(5, 9))
    state = apply(state, ahead(state, "mika", run=True), ScriptedDice()).state
    car, metres = state.vehicles[0], rng.randint(2, 11)
    brakes = Move("mika", (car.at.step(car.facing, metres),)).brakes(state)
    return yes_or_no(
        f"Your Speed {car.speed} car Ran last turn. Now you want to go {metres} m. Must you test?",
        brakes,
        f"After a Run, anything under its Speed of {car.speed} m takes an Operate test.",
        places.BRAKING,
    )


def _crash(rng: Random) -> Problem:
    wall = replace(
        samples.PILLAR, size=rng.randint(4, 7), toughness=SHEET.toughness_step * rng.randint(4, 8)
    )
    degrees = rng.choice((-2, -1, 1, 2))
    damage = collision_damage(wall, SHEET, degrees)
    return Problem(
        f"Your small car hits a wall of Size {wall.size} and TB {wall.toughness_bonus()}. You get "
        f"{in_words(degrees)}. What is the damage, before TB and AP?",
        str(damage.total),
        (str(damage.total + degrees * n) for n in (1, 2, -1)),
        f"Success takes off and failure adds: {damage}.",
        places.COLLISION,
    )


def _gallop(rng: Random) -> Problem:
    own, horse = rng.randint(2, 4), replace(samples.HORSE, speed=rng.randint(5, 8))
    text = (
        f"Your Agility Bonus is {own} and your horse's is {horse.speed}. "
        "How far is one mounted Move?"
    )
    why = f"You move at the mount's pace: {horse.speed} × {SHEET.move_pace}."
    slips = own * SHEET.move_pace, horse.speed, (own + horse.speed) * SHEET.move_pace
    return _how_far(text, allowance(horse, run=False), why, places.RIDING, *slips)


def _turning(rng: Random) -> Problem:
    size, angle = rng.randint(3, 6), rng.choice((90, 180))
    text = f"A Size {size} vehicle turns through {angle}°. How much movement does that cost?"
    why = f"Each 90° costs the Size in meters, but is free below Size {SHEET.slow_turning_size}."
    return _how_far(text, turning_cost(size, angle), why, places.TURNING, 0, step=size)


def _ram(rng: Random) -> Problem:
    car, degrees = rng.choice(samples.VEHICLES), rng.randint(1, 4)
    damage = ram_damage(car, SHEET, degrees)
    return Problem(
        f"A vehicle of TB {car.toughness_bonus()}, Size {car.size} and Speed {car.speed} rams with "
        f"{in_words(degrees)}. What is the damage, before TB and AP?",
        str(damage.total),
        (str(damage.total + slip) for slip in (-degrees, car.speed, -car.size, 1)),
        f"{damage}. Speed plays no part.",
        places.RAM,
    )


def _recoil(rng: Random) -> Problem:
    car, other = rng.sample(samples.VEHICLES, 2)
    damage, stopped = collision_damage(other, SHEET, 2), stops(car, other)
    return Problem(
        f"Your Size {car.size} vehicle rams one of Size {other.size} and TB "
        f"{other.toughness_bonus()}, with {in_words(2)}. What hits you, before TB and AP?",
        str(odds.ram_result(car, other, 2)[1]),
        map(str, (0, damage.total, damage.total + 2, damage.total + 4)),
        f"It is at least your Size: {damage}." if stopped else "A smaller target gives no recoil.",
        places.COLLISION,
    )


def _soak(rng: Random) -> Problem:
    car, damage = rng.choice(samples.VEHICLES[1:]), rng.randint(9, 15)
    through = damage_through(car, damage, SHEET)
    return Problem(
        f"{damage} damage hits a Chassis with TB {car.toughness_bonus()} and AP {car.armour}. How "
        "much gets through?",
        str(through.total),
        map(str, (damage, damage - car.armour, damage - car.toughness_bonus())),
        f"Both soak: {through}.",
        places.WOUNDS,
    )


def _injury(rng: Random) -> Problem:
    location, left = rng.choice(list(Location)), rng.randint(1, TOP_ROW + 1)
    suffered = injuries_at(location, left)
    return Problem(
        f"A hit to the {location} costs a Heavy Wound and leaves {left}. Which row do you read?",
        suffered[-1],
        (line.injury for line in TABLES[location].values()),
        f"Go by the Heavy Wounds left. In all it suffers {', '.join(suffered)}.",
        places.INJURIES,
    )


def _thrown(rng: Random) -> Problem:
    size, each = rng.randint(2, 4), SHEET.thrown_metres
    text = f"Your Size {size} mount falls and you fail to land. How far a fall does it count as?"
    why = f"It is {each} m for each point of the mount's Size."
    return _how_far(text, SHEET.thrown_from(size), why, places.THROWN, size, 2 * size, each)


def _calming(rng: Random) -> Problem:
    mounted, animals, command, leaping = rng.sample(range(25, 75, 5), 4)
    skills = Skills(mounted=mounted, animals=animals, command=command, leaping=leaping)
    aim = soothe(replace(samples.PERSON, skills=skills), SHEET)
    return Problem(
        f"Your wounded horse may bolt. You have Operate (Mounted) {mounted}, Survival (Animals) "
        f"{animals}, Authority (Command) {command} and Acrobatics {leaping}. What is your best "
        "target?",
        str(aim.total),
        map(str, (mounted, animals, command, leaping)),
        f"Any of the first three will do, so use {aim.terms[0][0]}.",
        places.STAMPEDE,
    )


QUIZZES = {
    "vehicles": (_handling, _degrees, _spin),
    "driving": (_momentum, _turning),
    "crashes": (_ram, _recoil, _crash),
    "combat": (_soak, _injury),
    "mounts": (_gallop, _thrown, _calming),
}
