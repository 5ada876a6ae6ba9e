"""Grid chases of all kinds, drawn at random, for the tactics to learn from."""

from dataclasses import replace

from chaselib.core.analysis.improvise import Picks, improvise
from chaselib.core.gm.places import PLACES
from chaselib.grid import GAME, samples
from chaselib.grid.data import Speed
from chaselib.grid.samples.scenery import furnished
from chaselib.grid.settings import Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Seat, Side

_MODELS = ("Car",) * 5 + ("Pickup", "Van", "Motorcycle") * 3 + ("Tank",)
_SAMPLES = [
    each.start
    for each in (*GAME.scenarios.values(), *GAME.beat_rules.samples.values())
    if any(vehicle.side is Side.PURSUER for vehicle in each.start.vehicles)
]


def _crew(rng, ride, player):
    seats = [Seat.DRIVER, *[Seat.GUNNER] * len(ride.weapons)]
    seats += [Seat.PASSENGER] * min(3, ride.passenger_seats)
    return [
        samples.crew(
            f"{ride.name} {number + 1}",
            ride,
            seat,
            rng.randint(5, 20),
            pilot=rng.randint(0, 7),
            attack=rng.randint(0, 7),
            athletics=rng.randint(0, 5),
            agility=rng.randint(4, 8),
            weapon_dice=rng.choice((0, 1, 1, 1, 1, 1, 2, 2)),
            perk=rng.random() < 0.1,
            player=player,
        )
        for number, seat in enumerate(seats[: rng.choice((1, 2, 2, 3, 4))])
    ]


def with_a_party(rng, state):
    """Strangers in place of the players' first crew, most often in another vehicle."""
    old = state.vehicle(next(each.aboard for each in state.people if each.player and each.aboard))
    ride = samples.vehicle(rng.choice(_MODELS), old.name, old.side, old.x, old.y, speed=old.speed)
    ride = old if rng.random() < 0.2 else ride
    others = (each for each in state.people if each.aboard != old.id)
    vehicles = tuple(ride if each is old else each for each in state.vehicles)
    return replace(state, vehicles=vehicles, people=(*_crew(rng, ride, True), *others))


def _made_up(rng):
    edge, gap = rng.choice((("east", 0), ("east", 20), ("east", 14), ("none", 12), ("none", 20)))
    columns, rows = rng.choice(((28, 14), (40, 10), (50, 12), (60, 8)))
    vehicles, people, players = [], [], rng.choice((Side.QUARRY, Side.PURSUER))
    ranks = (Side.QUARRY, rng.randint(7, 13), (1, 1, 1, 1, 2)), (Side.PURSUER, 3, (1, 1, 2, 3))
    for side, x, counts in ranks:
        count, speed = rng.choice(counts), rng.choice((*Speed, Speed.LOW, Speed.MEDIUM))
        for number in range(count):
            y = (rows - 2 * count) // 2 + 2 * number + 1
            model, name = rng.choice(_MODELS), f"{side} {number + 1}"
            vehicles.append(samples.vehicle(model, name, side, x, y, speed=speed))
            people += _crew(rng, vehicles[-1], side is players)
    settings = Settings(exit_edge=edge, escape_gap=gap)
    state = Encounter(columns, rows, tuple(vehicles), tuple(people), settings=settings)
    return furnished(state, rng.choice(list(PLACES))) if rng.random() < 0.7 else state


def any_chase(rng):
    kind = rng.random()
    if kind < 0.15:
        return _made_up(rng)
    if kind < 0.3:
        return rng.choice(_SAMPLES)
    picks = Picks(*(rng.randrange(1000) for _ in Picks._fields))
    side, place = rng.choice(("quarry", "pursuer")), rng.choice(list(PLACES))
    start = rng.choice(_SAMPLES) if kind < 0.4 else improvise(GAME, side, place, picks).start
    return with_a_party(rng, start) if rng.random() < 0.6 else start
