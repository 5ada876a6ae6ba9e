"""The questions that close each chapter. The rules give the answers."""

from fractions import Fraction
from random import Random

from chaselib.core.text.words import signed
from chaselib.grid import data, odds, places, samples
from chaselib.grid.data import MOVING, Mass, Momentum, Size, Speed, Task
from chaselib.grid.rules.driving import Drive
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Seat, Side
from chasewidgets.book.quiz import Problem, ProblemMaker, how_many, yes_or_no
from chasewidgets.ui.layout import percent


def _chance(text: str, chance: Fraction, why: str, rule: str) -> Problem:
    near = (chance + Fraction(n, 20) for n in (1, -1, 3, -3))
    return Problem(text, percent(chance, 0), (percent(c, 0) for c in near if 0 < c < 1), why, rule)


def _momentum(random: Random) -> Problem:
    size, speed = random.choice(list(Size)), random.choice(MOVING)
    return Problem(
        f"A {size} vehicle at {speed} Speed has moved just one tile. What is its Momentum?",
        data.momentum(size, speed),
        random.sample(list(Momentum)[1:], 4),
        "Only Size and Speed count. Distance does not.",
        places.MOMENTUM,
    )


def _footprint(random: Random) -> Problem:
    size, area = random.choice(list(Size)[:-1]), random.randint(2, 6)
    fewest, most = data.FOOTPRINTS[size]
    text, why = f"Can a {size} vehicle cover {area} tiles?", f"It covers {fewest} to {most}."
    return yes_or_no(text, fewest <= area <= (most or area), why, places.SIZES)


def _legal_turn(random: Random) -> Problem:
    speed, turns = random.choice(MOVING), "".join(random.choices("LR", k=random.randint(1, 3)))
    car = samples.vehicle("Car", "The car", Side.QUARRY, 10, 6, speed=speed)
    state = Encounter(vehicles=(car,), people=(samples.crew("Juno", car, Seat.DRIVER, 1),))
    refusal = Drive(car.id, turns).refusal(state)
    words = ", then ".join(f"45° {'left' if turn == 'L' else 'right'}" for turn in turns)
    why = refusal.reason if refusal else f"That is within the limit of {data.TURN_LIMITS[speed]}°."
    if len(set(turns)) > 1:
        why += " By our ruling, left and right add up."
    text = f"At {speed} Speed, may a car turn {words} in one move?"
    return yes_or_no(text, refusal is None, why, places.TURNING)


def _tiles_left(random: Random) -> Problem:
    points, degrees = random.randint(*data.EXAMPLE_POINTS[Speed.MEDIUM]), random.choice((45, 90))
    cost = data.turn_cost(degrees)
    text = f"You have {points} Momentum Points and turn {degrees}°. How many must you still spend?"
    return how_many(
        text, points - cost, f"The turn costs {cost}, and none may be kept.", places.POINTS
    )


def _pilot_odds(random: Random) -> Problem:
    agility, skill, dc = random.randint(4, 8), random.randint(1, 4), random.choice((10, 15, 20))
    bonus = data.modifier(agility) + skill
    text = f"AGI {agility}, Pilot {skill}, no Handling, DC {dc}. What is the chance to pass?"
    why = f"The bonus is {signed(bonus)}, so the die must show {dc - bonus} or more."
    return _chance(text, odds.check(bonus, dc), why, places.TESTS)


def _tight(random: Random) -> Problem:
    speed = random.choice(MOVING)
    degrees = random.randrange(45, (data.TURN_LIMITS[speed] or 0) + 1, 45)
    text = f"You turn {degrees}° at {speed} Speed on open ground. Is a Pilot check due?"
    why = "By our ruling, only a turn that uses the whole limit at Medium or High Speed is tight."
    return yes_or_no(text, data.is_tight(speed, degrees), why, places.PILOT_CHECKS)


def _mass(random: Random) -> Problem:
    size, speed, mass = random.choice(list(Size)), random.choice(MOVING), random.choice(list(Mass))
    tier, needed = data.momentum(size, speed), data.MOMENTUM_NEEDED.get(mass)
    text = f"A {size} vehicle at {speed} Speed hits an object of {mass} Mass. Can it break it?"
    why = f"Its Momentum is {tier}. By our ruling, "
    why += f"{mass} Mass takes {needed} or more." if needed else "nothing shifts Immovable."
    return yes_or_no(text, data.can_damage(tier, mass), why, places.OBJECTS)


def _gunner(random: Random) -> Problem:
    speed, bonus, evasion = random.choice(MOVING), random.randint(2, 6), random.randint(9, 13)
    text = (
        f"A gunner with {signed(bonus)} fires at {speed} Speed at Evasion {evasion}. What chance?"
    )
    why = f"Speed gives {signed(data.GUNNER_PENALTIES[speed])}, and a tie with Evasion misses."
    return _chance(text, odds.gunnery(bonus, speed, evasion), why, places.GUNNERS)


def _passenger(random: Random) -> Problem:
    speed, task = random.choice(MOVING), random.choice(list(Task))
    allowed = data.PASSENGER_TASKS[speed]
    why = f"At that Speed the choices are: {', '.join(allowed) or 'Brace or Hold On'}."
    text = f"Is {task} open to a passenger at {speed} Speed?"
    return yes_or_no(text, task in allowed, why, places.PASSENGERS)


def _way_out(random: Random) -> Problem:
    speed, ways = random.choice(MOVING), ("Disembark, with no test", "Bail Out, with a test")
    why = f"You can step off only when {' or at '.join(data.SLOW)} Speed."
    text = f"The car is at {speed} Speed, and you want out. How?"
    return Problem(text, ways[speed not in data.SLOW], ways, why, places.BAIL_OUT)


def _boarding_ap(random: Random) -> Problem:
    agility, needed = random.randint(3, 7), data.LATCH_AP + data.BREACH_AP
    ap = data.action_points(agility)
    text = f"Can a raider with AGI {agility} Latch On and Hijack in the same turn?"
    return yes_or_no(text, ap >= needed, f"That takes {needed} AP. They have {ap}.", places.BREACH)


QUIZZES: dict[str, tuple[ProblemMaker, ...]] = {
    "vehicles": (_momentum, _footprint, _momentum),
    "driving": (_legal_turn, _tiles_left),
    "checks": (_pilot_odds, _tight, _pilot_odds),
    "collisions": (_mass, _momentum, _mass),
    "crew": (_gunner, _passenger),
    "boarding": (_way_out, _boarding_ap),
}
