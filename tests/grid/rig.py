"""Small boards for the rule tests."""

from dataclasses import replace

from chaselib import grid
from chaselib.core.dice import ScriptedDice
from chaselib.grid import samples
from chaselib.grid.data import Speed
from chaselib.grid.settings import BySpeed
from chaselib.grid.state.pieces import Seat, Side

PASS, FAIL = (20,), (1,)


def board(speed=Speed.LOW, *, others=(), people=(), objects=(), hazards=(), model="Car", **changes):
    """Juno (+5 to Pilot checks in a Car) drives "car", its nose at (10, 10), facing east."""
    car = samples.vehicle(model, "Car", Side.QUARRY, 10, 10, speed=speed, **changes)
    driver = samples.crew("Juno", car, Seat.DRIVER, 15)
    return grid.Encounter(30, 20, (car, *others), (driver, *people), objects, hazards)


def aboard(name, seat, initiative=20, *, side=Side.QUARRY, ride="car", **changes):
    """Someone who, by default, acts before Juno."""
    return grid.Person(
        name.lower(), name, side, aboard=ride, seat=seat, initiative=initiative, **changes
    )


def walker(x, y, side=Side.BYSTANDER, initiative=20, **changes):
    return grid.Person("walker", "Walker", side, x, y, initiative=initiative, **changes)


def rival(x, y, model="Car", **changes):
    return samples.vehicle(model, "Rival", Side.PURSUER, x, y, **changes)


def brick():
    return aboard("Brick", Seat.DRIVER, 5, side=Side.PURSUER, ride="rival")


def assuming(state, **values):
    return replace(state, settings=replace(state.settings, **values))


def slippery(state):
    """At the usual DC, Juno cannot fail a Pilot check at Low Speed."""
    return assuming(state, pilot_dc=BySpeed(10, 10, 10, 15))


def outcome(state, action, *answers, override=False):
    """Apply an action, insisting that it asks for exactly these answers."""
    dice = ScriptedDice(*answers)
    result = grid.apply(state, action, dice, override=override)
    assert not dice.unused
    return result


def after(state, action, *answers, override=False):
    return outcome(state, action, *answers, override=override).state


def car(state):
    return state.vehicle("car")


def spot(piece):
    return piece.x, piece.y
