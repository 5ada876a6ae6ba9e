"""Quiz questions on passengers, convoys, damage and endings. The engine supplies every answer."""

from dataclasses import replace
from random import Random

from chaselib.core.dice import ScriptedDice
from chaselib.lattice import STOCK, Build, Chase, Person, apply, new_vehicle, places
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import GHOST, HEAVY, STANDARD
from chaselib.lattice.data.conditions import (
    ENGINE_DAMAGE,
    TIRE_DAMAGE,
    Condition,
    health_marks,
    pilot_penalties,
)
from chaselib.lattice.data.maneuvers import FORCED_STOP_MARGIN, Maneuver
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.engine import refusal
from chaselib.lattice.odds import after_hit
from chaselib.lattice.rules.economy import SLOTS
from chaselib.lattice.samples.staging import DRIVER, car, duel, mid_turn
from chasewidgets.book.quiz import Problem, how_many

_GUNNER = Person("gunner", "Gunner", precision=2, charges=1)
_YOU, _THEM = f"{Side.QUARRY}.{_GUNNER.id}", Side.PURSUER.value
_ENDINGS = ("Escape", "Intercept", "The chase goes on")


def _riding(position: Position, gunner: Person = _GUNNER) -> Chase:
    return mid_turn(duel(position, car(Side.QUARRY, STANDARD, DRIVER, gunner)))


def how_far(random: Random) -> Problem:
    deeds: dict[str, act.Action] = {
        "shoot at their car": act.Shoot(_YOU, _THEM),
        "try to board": act.Board(_YOU, _THEM),
        "wage Network Warfare": act.NetworkWarfare(_YOU),
        "punch their driver": act.Strike(_YOU, f"{_THEM}.{DRIVER.id}"),
    }
    deed = random.choice(list(deeds))
    allowed = [position.label for position in TRACK if not refusal(_riding(position), deeds[deed])]
    return Problem(
        f"You are a passenger. What is the farthest Position at which you can {deed}?",
        allowed[-1],
        [position.label for position in TRACK],
        f"You can at {', '.join(allowed)}.",
        places.RANGES,
    )


def shoot_the_car(random: Random) -> Problem:
    rating, rolled = random.randint(1, 3), random.randint(2, 4)
    chase = _riding(Position.FAR, replace(_GUNNER, weapon=rating))
    after = apply(chase, act.Shoot(_YOU, _THEM), ScriptedDice(rolled)).state
    dealt = STANDARD.health - after.vehicle(_THEM).health
    return how_many(
        f"Your gun is rated {rating}, and you hit a car that has Armor {STANDARD.armor} with "
        f"{rolled} successes. How much Structural damage do you deal?",
        dealt,
        "We rule that each success deals the weapon's rating, and that Armor soaks none of it.",
        places.SHOOTING,
    )


def _convoy(*gunners: int) -> Chase:
    """A pursuing convoy with this many gunners in each car, the Lead first."""
    pack = (
        new_vehicle(
            f"car{number}",
            STANDARD,
            Side.PURSUER,
            (DRIVER, *(replace(_GUNNER, id=f"gunner{n}") for n in range(count))),
        )
        for number, count in enumerate(gunners)
    )
    return mid_turn(Chase((car(Side.QUARRY), *pack), Position.NEAR))


def count_the_guns(random: Random) -> Problem:
    gunners = random.randint(1, 3), random.randint(1, 3), random.randint(1, 3)
    chase, fired = _convoy(*gunners), 0
    for person, _ in chase.people():
        shot = act.Shoot(person.id, Side.QUARRY.value)
        if person.name == _GUNNER.name and not refusal(chase, shot):
            chase, fired = apply(chase, shot, ScriptedDice(0)).state, fired + 1
    return how_many(
        "The armed passengers in a convoy number {} in the Lead, {} in one Support and {} in "
        "another. How many can fire this Turn?".format(*gunners),
        fired,
        f"The Lead's passengers have {SLOTS} slots, and the Supports share {SLOTS} more.",
        places.SUPPORTS,
        sum(gunners),
    )


def focus_fire(random: Random) -> Problem:
    firsts = {
        "the Lead": "car0.gunner0",
        "another Support": "car1.gunner0",
        "your own car": "car2.gunner0",
    }
    where, target = random.choice(list(firsts)), Side.QUARRY.value
    chase, yours = _convoy(1, 1, 2), act.Shoot("car2.gunner1", target)
    alone = yours.attempt(chase).pool.size
    chase = apply(chase, act.Shoot(firsts[where], target), ScriptedDice(0)).state
    size = yours.attempt(chase).pool.size
    return how_many(
        f"You ride in a Support, and shoot with {alone}D. A gunner in {where} has just fired on "
        "your target. What do you roll?",
        size,
        "Focused Fire needs an earlier shot from a different Support.",
        places.FOCUSED_FIRE,
        unit="D",
    )


def lose_the_lead(random: Random) -> Problem:
    start = random.choice(TRACK[:-1])
    chase = replace(_convoy(0, 0), position=start)
    after = apply(chase, act.Damage("car0", STANDARD.health), ScriptedDice(4)).state
    return Problem(
        f"At {start.label} the pursuing Lead is Disabled, with one Support left. What now?",
        "The quarry escapes" if after.ending else f"It leads, at {after.position.label}",
        ["The quarry escapes", f"It leads, at {TRACK[start.gap + 1].label}"],
        "A Support takes over at once, at the same Position.",
        places.LOSING_A_LEAD,
    )


def _listed(conditions: tuple[Condition, ...]) -> str:
    return " and ".join(condition.label for condition in conditions) or "None"


def one_big_hit(random: Random) -> Problem:
    amount = random.randint(3, 13)
    left, caused = after_hit(Build(STANDARD), STANDARD.health, amount, collision=False)
    tire, engine = Condition.TIRE_BLOWN, Condition.ENGINE_HIT
    return Problem(
        f"An undamaged standard car takes {amount} damage in one hit. Which conditions follow?",
        _listed(caused),
        map(_listed, ((), (tire,), (tire, engine), (Condition.FRAME_COMPROMISED,))),
        f"{TIRE_DAMAGE} in one hit blows a tire, and {ENGINE_DAMAGE} hits the engine as well. "
        f"With {left} of {STANDARD.health} left, the frame holds.",
        places.VEHICLE_CONDITIONS,
    )


def stack_penalties(random: Random) -> Problem:
    conditions = tuple(random.sample(list(Condition)[:-1], 2))
    counted = pilot_penalties(conditions)
    lost = -sum(dice for _, dice in counted)
    return how_many(
        f"Your car has {_listed(conditions)}. How many dice does your Pilot roll lose?",
        lost,
        f"Count {' and '.join(f'{name} (−{-dice}D)' for name, dice in counted)}. We take the worse "
        "of tire and engine, and add the worse of frame and systems.",
        places.VEHICLE_CONDITIONS,
        unit="D",
    )


def find_the_mark(random: Random) -> Problem:
    full = random.choice(list(STOCK.values())).health
    half, quarter = health_marks(full)
    return how_many(
        f"A vehicle starts with {full} Structural Health. When does Systems Failure begin?",
        quarter,
        f"At a quarter, rounded up. Frame Compromised came first, at {half}.",
        places.STRUCTURAL_HEALTH,
        half,
        0,
    )


def _ending(chase: Chase, move: act.MovePhase, *rolled: int) -> str:
    dice = ScriptedDice(*rolled)
    chase = apply(chase, move, dice).state
    if not chase.ending:
        chase = apply(chase, act.EndTurn(), dice).state
    return chase.ending.kind.label if chase.ending else _ENDINGS[-1]


def get_away(random: Random) -> Problem:
    start, quarry = random.choice(TRACK[-2:]), random.randint(2, 5)
    return Problem(
        f"A standard car starts the Turn at {start.label}. It rolls {quarry} successes to the "
        "pursuer's 2. How does the Turn end?",
        _ending(duel(start), act.MovePhase(), quarry, 2),
        _ENDINGS,
        "To escape, the quarry must start the Move Phase at Separated and win it.",
        places.ESCAPE,
    )


def vanish(random: Random) -> Problem:
    start, quarry = random.choice(TRACK[2:4]), random.randint(2, 5)
    return Problem(
        f"A Ghost starts the Turn at {start.label}. It rolls {quarry} successes to the pursuer's "
        "1. How does the Turn end?",
        _ending(duel(start, car(Side.QUARRY, GHOST)), act.MovePhase(), quarry, 1),
        _ENDINGS,
        "A Ghost needs no further win, but it must end the Turn at Separated.",
        places.ESCAPE,
    )


def box_in(random: Random) -> Problem:
    mine, chase = random.randint(2, 5), duel(Position.CONTACT, None, car(Side.PURSUER, HEAVY))
    move = act.MovePhase(pursuer=act.Declaration(Maneuver.FORCED_STOP))
    return Problem(
        f"A Heavy Transport tries a Forced Stop, and rolls {mine} successes to the quarry's 2. "
        "How does the Turn end?",
        _ending(chase, move, mine, 2),
        _ENDINGS,
        f"A Forced Stop must win by {FORCED_STOP_MARGIN} or more.",
        places.INTERCEPT,
    )
