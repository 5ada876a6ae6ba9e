"""What the conformance suite needs to know about the grid game."""

from dataclasses import replace

from chaselib import grid
from chaselib.core.dice import RandomDice
from chaselib.grid import samples
from chaselib.grid.actions import Add, ChangeSpeed, Coast, Drive, Embark, LatchOn
from chaselib.grid.data import Speed
from chaselib.grid.state.geometry import Facing
from chaselib.grid.state.ground import Ground
from chaselib.grid.state.pieces import Seat, Side

VISIBLE = ("x", "y", "length", "width", "pivot", "slot", "initiative")
ENDLESS = ("yard",)


def random_start(rng):
    state = grid.Encounter(14, 12)
    for n in range(24):
        x, y = rng.randint(4, 11), rng.randint(4, 9)
        side = rng.choice([Side.QUARRY, Side.PURSUER])
        if n < 7:
            looks = {"facing": rng.choice(list(Facing)), "speed": rng.choice(list(Speed))}
            ride = samples.vehicle(rng.choice(list(samples.MODELS)), f"V{n}", side, x, y, **looks)
            seats = (Seat.DRIVER, Seat.RIDER)
            crew = [samples.crew(f"{seat}{n}", ride, seat, rng.randint(1, 20)) for seat in seats]
            add = Add(ride, tuple(crew))
        elif n < 16:
            add = Add(grid.Person(f"p{n}", f"P{n}", rng.choice(list(Side)), x, y))
        elif n < 21:
            add = Add(replace(samples.block(rng.choice(list(samples.OBJECTS)), x, y), id=f"b{n}"))
        else:
            add = Add(grid.Hazard(f"h{n}", "Oil", x, y, 2, 2))
        if add.refusal(state) is None:
            state = grid.apply(state, add, RandomDice()).state
    return state


def more_actions(state, rng):
    """Legal paths, and some wild tries that are mostly refused."""
    vehicle, person = rng.choice(state.vehicles).id, rng.choice(state.people).id
    actions = [
        Drive(vehicle, "".join(rng.choices("FFFBLR", k=9)), evasive=True),
        Coast(vehicle),
        ChangeSpeed(vehicle, rng.randint(-2, 2)),
        Embark(person, vehicle, rng.choice(list(Seat))),
        LatchOn(person, vehicle),
    ]
    if acting := state.acting_vehicle:
        routes = grid.Course(state, acting.id).routes()
        actions += [Drive(acting.id, rng.choice(routes).path, n == 0) for n in range(6)]
    return actions


def check(before, action, outcome):
    """Nothing ends up on top of anything else, or off the board."""
    state = outcome.state
    tiles = [t for piece in state.vehicles + state.people + state.obstacles for t in piece.tiles]
    assert len(tiles) == len(set(tiles))
    assert Ground(state).holds(tiles)
