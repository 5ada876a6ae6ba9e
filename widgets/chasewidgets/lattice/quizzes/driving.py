"""Quiz questions on dice, the Move Phase and maneuvers. The engine supplies every answer."""

from dataclasses import replace
from random import Random

from chaselib.core.dice import RandomDice, Request, ScriptedDice
from chaselib.lattice import STOCK, Build, Person, apply, places, successes
from chaselib.lattice import actions as act
from chaselib.lattice.data.maneuvers import HARD_BRAKE_STEPS, MANEUVERS, Maneuver, ram_dice
from chaselib.lattice.data.track import TRACK, TWO_STEP_MARGIN, Position, Side
from chaselib.lattice.rules.dice import Edge, pool
from chaselib.lattice.rules.pools import move_pool
from chaselib.lattice.samples.staging import DRIVER, car, duel
from chasewidgets.book.quiz import Problem, how_many
from chasewidgets.ui.art.tray import die, result
from chasewidgets.ui.layout import percent
from chasewidgets.ui.markup import el

_MID_TRACK = TRACK[1:-1]


def _count(random: Random, edge: Edge, wild_face: int) -> Problem:
    dice = pool(random.randint(4, 7), edge).dice
    request = Request("", "", dice)
    others = RandomDice(random.getrandbits(32)).roll(request).faces[1:]
    roll = request.read((wild_face, *others))
    kind = "" if edge is Edge.NONE else f" with {edge.label}"
    return Problem(
        f"You roll these{kind}. The round one is the Wild Die. How many successes?",
        result(roll),
        [result(replace(roll, result=abs(roll.result + slip))) for slip in (1, -1, 2, 3)],
        f"Dice succeed on {dice.hits_on} or more, so the ordinary ones give {sum(roll.worth[1:])}. "
        f"The Wild {wild_face} is worth {roll.worth[0]}.".replace("-", "−"),
        places.WILD_DIE if edge is Edge.NONE else places.EDGES,
        el("span.dice", (die(face, wild=not n) for n, face in enumerate(roll.faces))),
    )


def count_successes(random: Random) -> Problem:
    return _count(random, Edge.NONE, random.choice((1, 6)))


def count_with_advantage(random: Random) -> Problem:
    return _count(random, Edge.ADVANTAGE, random.randint(1, 6))


def best_help(random: Random) -> Problem:
    size, extra = random.randint(3, 8), random.choice((1, 2, 5))
    chances = {
        "Advantage": successes(size, Edge.ADVANTAGE).at_least(3),
        f"+{extra}D": successes(size + extra).at_least(3),
    }
    return Problem(
        f"You have {size}D against Threshold 3. Which helps more?",
        max(chances, key=chances.__getitem__),
        chances,
        " ".join(f"{name} passes {percent(chance)}." for name, chance in chances.items()),
        places.EDGES,
    )


def build_the_pool(random: Random) -> Problem:
    speed, pilot = random.randint(2, 5), random.randint(1, 4)
    build = Build(random.choice(list(STOCK.values())))
    vehicle = car(Side.QUARRY, build, Person("you", "You", speed=speed, pilot=pilot))
    made = move_pool(duel(Position.FAR, vehicle), vehicle.crew[0], vehicle)
    return how_many(
        f"You have Speed {speed} and Pilot {pilot}. Your vehicle has Speed Rating "
        f"+{build.speed_rating}D and Armor {build.armor}. What do you roll in the Move Phase?",
        made.size,
        f"{made}. Armor plays no part.",
        places.PILOT_ROLL,
        speed + pilot,
        unit="D",
    )


def move_the_track(random: Random) -> Problem:
    start, quarry, pursuer = random.choice(_MID_TRACK), random.randint(0, 5), random.randint(0, 5)
    end = apply(duel(start), act.MovePhase(), ScriptedDice(quarry, pursuer)).state.position
    return Problem(
        f"The Track is at {start.label}. In successes, the quarry rolls {quarry} and the pursuer "
        f"{pursuer}. Where is it now?",
        end.label,
        _nearest(end),
        f"The margin is {abs(quarry - pursuer)}. A tie holds, a win is one step, and a win by "
        f"{TWO_STEP_MARGIN} or more is two, if the Track has room.",
        places.PILOT_ROLL,
    )


def _nearest(position: Position) -> list[str]:
    return [each.label for each in sorted(TRACK, key=lambda each: abs(each.gap - position.gap))]


def brake_hard(random: Random) -> Problem:
    brake = Maneuver.HARD_BRAKE
    start, rolled = random.choice(MANEUVERS[brake].positions), random.randint(1, 3)
    moved = apply(duel(start), act.MovePhase(act.Declaration(brake)), ScriptedDice())
    body_save = 4
    braked = apply(
        moved.state,
        act.Perform(f"{Side.QUARRY}.{DRIVER.id}", brake),
        ScriptedDice(rolled, body_save),
    )
    return Problem(
        f"At {start.label} you declare a Hard Brake, and the pursuer drives on. Your successes "
        f"come to {rolled}. Where does that leave you?",
        braked.state.position.label,
        _nearest(braked.state.position),
        f"Giving up the roll leaves you at {moved.state.position.label}. From there, "
        f"{MANEUVERS[brake].threshold} successes or more win you {HARD_BRAKE_STEPS} steps.",
        places.HARD_BRAKE,
    )


def ram_home(random: Random) -> Problem:
    mine, theirs = random.randint(1, 4), random.randint(0, 3)

    def told(dealt: int, taken: int) -> str:
        if dealt or taken:
            return f"They take {dealt}D6" if dealt else f"You take {taken}D6"
        return "Nobody is hurt"

    return Problem(
        f"You Ram an undamaged car. In successes, you roll {mine} and they roll {theirs}. "
        "What happens?",
        told(*ram_dice(mine - theirs, compromised=False)),
        [told(mine, 0), told(0, 1), told(0, 0), told(1, 0), told(2, 0)],
        "A win deals 1D6 for each success by which you won. A loss costs you 1D6. "
        "We rule that a tie does nothing.",
        places.RAM,
    )
