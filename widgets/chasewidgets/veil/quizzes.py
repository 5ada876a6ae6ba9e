"""Quiz questions. The engine works out every answer."""

from random import Random

from chaselib.core.text.words import signed
from chaselib.veil import places
from chaselib.veil.actions import Spend
from chaselib.veil.data import tables
from chaselib.veil.data.dice import (
    HANDLING_SIDES,
    Reading,
    bonus_hits,
    count_hits,
    net_hits,
    read_test,
)
from chaselib.veil.data.tables import Environment, Scale
from chaselib.veil.rules.collisions import ram_impact
from chaselib.veil.rules.shots import Shot
from chaselib.veil.rules.track import drifted, moved
from chaselib.veil.settings import USUAL, Settings
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Person, Vehicle
from chasewidgets.book.quiz import Problem, ProblemMaker, how_many, yes_or_no


def _placed(text: str, answer: int, why: str, rule: str) -> Problem:
    return Problem(text, signed(answer), (signed(answer + n) for n in (1, -1, 2)), why, rule)


def _two_cars(position: int, speed: int = 0, reference_speed: int = 0) -> Chase:
    return Chase(
        (
            Vehicle("a", "a", speed=reference_speed),
            Vehicle("b", "b", position=position, speed=speed),
        )
    )


def _hits(random: Random) -> Problem:
    target, handling = random.randrange(45, 96, 5), random.randint(1, 5)
    roll, face = random.randint(10, target), random.randint(1, HANDLING_SIDES[handling])
    result = read_test(roll, target)
    return how_many(
        f"You roll {roll} against {target}, and {face} on your Handling die. How many Hits?",
        result.plus_hot(bonus_hits(face)).hits,
        f"The tens give {target // 10} − {roll // 10} = {result.hits}. "
        f"The die adds {bonus_hits(face)}.",
        places.HITS,
    )


def _opposed(random: Random) -> Problem:
    own, other = (random.randrange(40, 80) for _ in range(2))
    mine, theirs = read_test(own, 65), read_test(other, 65)
    return yes_or_no(
        "You Ram a rival. You both have a target of 65. "
        f"You roll {own} and they roll {other}, with nothing from Handling. Do you win?",
        net_hits(mine, theirs) is not None,
        f"Your roll {mine}. Theirs {theirs}. You must beat them: a tie is not enough.",
        places.OPPOSED,
    )


def _drift(random: Random) -> Problem:
    position, (speed, other) = -random.randint(1, 6), random.sample(range(2, 7), 2)
    return _placed(
        f"The Reference Vehicle is at Speed {other}. "
        f"You are at {signed(position)}, at Speed {speed}. Where does the new round put you?",
        drifted(_two_cars(position, speed, other))["b"],
        f"The difference in Speed is {signed(speed - other)}, and you move that many Positions.",
        places.RELATIVE_SPEED,
    )


def _reference_moves(random: Random) -> Problem:
    position = random.choice((-4, -3, -2, 2, 3))
    return _placed(
        f"You are at {signed(position)}. The Reference Vehicle Changes Position forward. "
        "Where are you now?",
        moved(_two_cars(position), {"a": 1}).vehicle("b").position,
        "It stays at 0, so everyone else moves 1 Position back.",
        places.REFERENCE,
    )


def _distance(random: Random) -> Problem:
    scale, gap = random.choice(list(Scale)), random.randint(2, 5)
    return Problem(
        f"Two cars are {gap} Positions apart at {scale} scale. How far is that?",
        f"{gap * scale.metres:,} m",
        (f"{gap * other.metres:,} m" for other in Scale),
        f"At {scale} scale a Position is {scale.metres} m.",
        places.SCALE,
    )


def _initiative(random: Random) -> Problem:
    person = Person("operator", "Operator", random.randint(12, 28), random.randint(12, 28))
    face = random.randint(1, 10)
    return how_many(
        f"An operator with Agility {person.agility} and Instinct {person.instinct} rolls {face} "
        "for Initiative. When does the group act?",
        face + person.initiative_bonus,
        f"A fifth of {person.agility + person.instinct}, rounded up, adds "
        f"{person.initiative_bonus}.",
        places.INITIATIVE,
    )


def _spare_ap(random: Random) -> Problem:
    ap, cost = random.randint(tables.DEFAULT_AP, 6), tables.ACTION_COST
    return how_many(
        f"An operator has {ap} AP and no Grit. "
        "After the Maneuvering Test, how many maneuvers can they afford this round?",
        (ap - cost) // cost,
        f"The Test leaves {ap - cost} AP, and each maneuver costs {cost}.",
        places.ACTION_POINTS,
    )


def _shopping(random: Random) -> Problem:
    spend = Spend("", speed=random.randint(1, 2), position=1, evade=random.randint(1, 3))
    penalty = signed(spend.evade * tables.EVADE_PENALTY)
    return how_many(
        f"You want {signed(spend.speed)} Speed, a Position, and {penalty} on shots at you. "
        "The road is free. How many Hits?",
        spend.cost,
        f"That is {spend.speed} for Speed, 1 for the Position and {spend.evade} for Evade.",
        places.MANEUVERING,
    )


def _speeding_up(random: Random) -> Problem:
    environment, bands = random.choice(list(Environment)), random.randint(1, 2)
    safe = environment.safe_speed
    toll = tables.hazard_hits(safe + bands, safe)
    return how_many(
        f"You are at Speed {safe}, which is the Safe Speed. "
        f"How many Hits take you to Speed {safe + bands} without a crash?",
        bands + toll,
        f"You pay {bands} to speed up, then reserve {toll} for the Speed you finish on.",
        places.CHANGE_SPEED,
    )


def _toll(random: Random) -> Problem:
    environment, hazard = random.choice(list(Environment)), random.choice(list(tables.HAZARD_COSTS))
    safe, cost = environment.safe_speed, tables.HAZARD_COSTS[hazard]
    speed = safe + random.randint(-1, 2)
    toll = tables.hazard_hits(speed, safe)
    return how_many(
        f"Safe Speed is {safe}, you are at Speed {speed}, and a {hazard} Hazard lies ahead. "
        "How many Hits get you through?",
        toll + cost,
        f"The Hazard costs {cost}, and your Speed costs {toll}.",
        places.HAZARDS,
    )


def _braking(random: Random) -> Problem:
    speed, hits = random.randint(4, 6), random.randint(1, 4)
    toll = tables.hazard_hits(speed, 3)
    return Problem(
        f"Safe Speed is 3. You are at Speed {speed} with {count_hits(hits)}. "
        "Can you avoid a crash?",
        "Yes" if hits >= toll else "No",
        ["Yes", "No", "Only by braking"],
        f"You need {toll}. Braking costs a Hit for each Hit it saves, so it changes nothing.",
        places.SAFE_SPEED,
    )


def _break_away(random: Random) -> Problem:
    target, gap = random.randrange(55, 91, 5), random.randint(4, 7)
    modifier = tables.break_away_modifier(gap)
    text = (
        f"Your target is {target}, and you are {gap} Positions clear. "
        "What must you roll to Break Away?"
    )
    return how_many(
        text,
        target + modifier,
        f"At that gap the modifier is {signed(modifier)}.",
        places.BREAK_AWAY,
        step=10,
    )


def _ram(random: Random) -> Problem:
    net = random.randint(1, 6)
    return how_many(
        f"You win a Ram by {net}. How much does that add to the Impact Speed?",
        ram_impact(0, net, Settings()).total,
        f"Net Hits add up to {tables.MAX_RAM_BONUS}, and both vehicles take the collision.",
        places.RAM,
    )


def _shot(random: Random) -> Problem:
    shot = Shot(
        60,
        100,
        100,
        mounted=random.random() < 0.5,
        own_evade=random.randint(0, 1),
        target_evade=random.randint(1, 2),
    )
    weapon = "mounted gun" if shot.mounted else "carbine"
    text = (
        f"You fire a {weapon} at 60 from a moving car, with no range modifier. Your driver has "
        f"{count_hits(shot.own_evade)} in Evade, and theirs has {shot.target_evade}. "
        "What is your target?"
    )
    return how_many(text, shot.target.total, f"{shot.target}.", places.ATTACKS, step=10)


def _range(random: Random) -> Problem:
    gap, reach = random.randint(1, 6), random.choice((50, 100))
    distance = gap * Scale.STANDARD.metres
    return Problem(
        f"The target is {gap} Positions off at Standard scale. Your weapon's Range is {reach} m. "
        "What is the modifier?",
        signed(tables.range_modifier(distance, reach) or 0),
        (signed(band.modifier) for band in random.sample(tables.RANGE_BANDS, 4)),
        f"That is {distance} m, or {distance / reach:g} times the Range.",
        places.RANGE,
    )


def _outnumbered(random: Random) -> Problem:
    target, count = random.randrange(60, 96, 5), random.randint(2, 4)
    penalty = USUAL.outnumbered(count)
    text = f"Your target is {target}, and {count} fighters engage you. What do you roll against?"
    return how_many(
        text,
        target + penalty,
        f"Those after the first cost you {signed(penalty)}.",
        places.OPPONENTS,
        step=10,
    )


def _break_off(random: Random) -> Problem:
    own, *others = (random.randint(low, 5) for low in (3, 1, 1))
    beaten = all(net_hits(Reading(True, own), Reading(True, each)) is not None for each in others)
    return yes_or_no(
        f"You get {own} Hits. Your two opponents get {others[0]} and {others[1]}. "
        "Can you Break Off?",
        beaten,
        "You need the Advantage over both, and a tie gives none.",
        places.BREAK_OFF,
    )


QUIZZES: dict[str, tuple[ProblemMaker, ...]] = {
    "tests": (_hits, _opposed, _hits),
    "track": (_drift, _distance, _reference_moves),
    "rounds": (_initiative, _spare_ap),
    "handling": (_shopping, _speeding_up),
    "hazards": (_toll, _braking),
    "maneuvers": (_break_away, _ram),
    "attacks": (_range, _shot),
    "dogfights": (_outnumbered, _break_off),
}
