"""The questions that end each chapter. The engine supplies every answer."""

from dataclasses import replace
from random import Random

from chaselib.core.dice import ScriptedDice
from chaselib.lattice import actions as act
from chaselib.lattice import apply, offers, places
from chaselib.lattice.data.builds import HEAVY, STANDARD, STOCK, STRIKE_RUNNER, Build, clash
from chaselib.lattice.data.conditions import damage_taken
from chaselib.lattice.data.harmonics import DISCIPLINES, Discipline
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.modifications import MODIFICATIONS, Mod
from chaselib.lattice.data.terrain_tables import TABLES, TERRAIN_PLACES
from chaselib.lattice.data.threats import threat
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.rules.pools import move_pool
from chaselib.lattice.samples.staging import YOU, YOURS, matchup
from chaselib.lattice.state.chase import Chase, Feature, Phase, Terrain
from chaselib.lattice.state.people import Person, default_pilot
from chasewidgets.book.quiz import Problem, how_many


def _exploit_lands(random: Random) -> Problem:
    start, passed = random.choice(TRACK[:3]), random.choice([True, False])
    chase = replace(
        matchup(Side.QUARRY, start, STANDARD, STANDARD), features=(Feature("An alley"),)
    )
    dice = ScriptedDice(3 if passed else 0, 3)
    declared = apply(chase, act.MovePhase(act.Declaration(Maneuver.EXPLOIT)), dice).state
    end = apply(declared, act.EndTurn(), dice).state.position
    then = (
        "A pass wins back any step lost, and gains one."
        if passed
        else "A failure wins nothing back."
    )
    return Problem(
        f"At {start.label}, the quarry tries an Exploit and {'passes' if passed else 'fails'}. The "
        "pursuer rolls as usual. Where does the Turn end?",
        end.label,
        [position.label for position in TRACK],
        f"Giving up the roll leaves the Track at {declared.position.label}. {then}",
        places.FEATURES,
    )


def _row_failure(random: Random) -> Problem:
    terrain = random.choice(list(Terrain))
    feature = random.choice(TABLES[terrain])
    return Problem(
        f"{terrain.label}, {feature.name}: you fail the Exploit. What happens?",
        feature.on_failure(),
        [each.on_failure() for each in random.sample(TABLES[terrain], len(TABLES[terrain]))],
        "A row's own failure takes the place of the usual Save against a blown tire.",
        TERRAIN_PLACES[terrain],
    )


def _shell_defense(random: Random) -> Problem:
    build = Build(
        random.choice(list(STOCK.values())),
        (random.choice([Mod.ARMORED_SHELL, Mod.PERFORMANCE_TUNE]),),
    )
    return how_many(
        f"The {build.model.name} gets one modification: {build.mods[0].label}. What is its Vehicle "
        "Defense now?",
        build.defense(),
        f"Its Speed Rating is now {build.speed_rating}D, and Defense follows that, not Armor.",
        places.INSTALLING,
    )


def _will_it_fit(random: Random) -> Problem:
    model, first = STANDARD, random.choice(list(Mod))
    second = random.choice(
        [m for m in Mod if m is not first and MODIFICATIONS[m].slot is MODIFICATIONS[first].slot]
    )
    fitting = [mod.label for mod in Mod if not clash(model, (first,), mod)]
    return Problem(
        f"Your car already has this fitted: {first.label}. Which of these will not go in?",
        second.label,
        random.sample(fitting, 3),
        clash(model, (first,), second),
        places.INSTALLING,
    )


def _song_smithed(random: Random) -> Problem:
    amount, collision = random.randint(6, 12), random.choice([True, False])
    taken = [
        damage_taken(Build(HEAVY), amount, collision=kind) for kind in (collision, not collision)
    ]
    return Problem(
        f"{'A Ram' if collision else 'Gunfire'} deals {amount} to a Heavy Transport. How much "
        "Structural Health does it lose?",
        str(taken[0]),
        map(str, (taken[1], amount - HEAVY.armor, 0)),
        "The Song-Smithed chassis softens collisions only, and Armor stops nothing.",
        places.SONG_SMITHED,
    )


def _which_discipline(random: Random) -> Problem:
    answer, *others = random.sample([each for each in Discipline if DISCIPLINES[each].changed], 4)
    return Problem(
        f"Which discipline is this? “{DISCIPLINES[answer].text}”",
        answer.label,
        [other.label for other in others],
        f"It belongs to the {DISCIPLINES[answer].tradition.label} tradition.",
        places.HARMONICS,
    )


def _threat_pilot(random: Random) -> Problem:
    speed = random.randint(1, 6)
    return how_many(
        f"A threat has Speed {speed}D and no Pilot entry. What is its Pilot?",
        default_pilot(speed),
        "Halve Speed and round down, but never go below 1D.",
        places.DEFAULT_PILOT,
        unit="D",
    )


def _threat_pool(random: Random) -> Problem:
    guard, model = (
        threat("Guard", speed=random.randint(2, 5)),
        random.choice([STANDARD, HEAVY, STRIKE_RUNNER]),
    )
    chase = matchup(Side.PURSUER, Position.FAR, model, STANDARD, (guard,))
    dice = move_pool(chase, guard, chase.vehicle(YOURS))
    return how_many(
        f"An untrained guard with Speed {guard.speed}D drives the {model.name}, Speed Rating "
        f"+{model.speed_rating}D. What is the Move Phase pool?",
        dice.size,
        f"{dice}.",
        places.DEFAULT_PILOT,
        dice.size - guard.speed,
        unit="D",
    )


def _riding(position: Position) -> Chase:
    crew = YOU, Person("you", "You", charges=1)
    return replace(matchup(Side.QUARRY, position, STANDARD, STANDARD, crew), phase=Phase.ACTION)


def _out_of_reach(random: Random) -> Problem:
    position = random.choice([Position.NEAR, Position.FAR, Position.DISTANT])
    kinds = act.Shoot, act.Strike, act.Board, act.ThrowCharge, act.Assist, act.NetworkWarfare
    on_hand = [o for o in offers(_riding(position), f"{YOURS}.you") if isinstance(o.action, kinds)]
    label, refusal = random.choice([(o.label, o.refusal) for o in on_hand if o.refusal])
    return Problem(
        f"You are a passenger at {position.label}. Which of these is out of reach?",
        label,
        random.sample([offer.label for offer in on_hand if not offer.refusal], 3),
        refusal.reason,
        refusal.rule,
    )


def _needed_to_hit(random: Random) -> Problem:
    chase, you = _riding(Position.NEAR), f"{YOURS}.you"
    shot, roll = random.choice(
        [
            (o, roll)
            for o in offers(chase, you)
            if isinstance(o.action, act.Shoot) and (roll := o.action.attempt(chase))
        ]
    )
    return Problem(
        f"They drive a standard car, with a Speed 3 driver. You choose “{shot.label}”. How many "
        "successes do you need?",
        str(roll.threshold),
        "1234",
        f"You would roll {roll}.",
        shot.rule,
    )


QUIZZES = {
    "terrain": (_exploit_lands, _row_failure),
    "garage": (_shell_defense, _will_it_fit),
    "setting": (_song_smithed, _which_discipline),
    "threats": (_threat_pilot, _threat_pool),
    "what-now": (_out_of_reach, _needed_to_hit),
}
