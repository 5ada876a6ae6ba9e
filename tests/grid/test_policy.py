"""Our tactics on the grid."""

from dataclasses import replace

from chaselib.core import RandomDice
from chaselib.grid import GAME, samples
from chaselib.grid.data import Speed
from chaselib.grid.rules.crew import Attack
from chaselib.grid.rules.driving import ChangeSpeed, Drive
from chaselib.grid.rules.routes import Course
from chaselib.grid.state.pieces import Hazard


def test_a_pursuer_stops_to_shoot_at_a_quarry_that_has_got_out():
    start = samples.getaway()
    (car, chaser), (juno, brick) = start.vehicles, start.people
    parked, on_foot = replace(car, speed=Speed.STOPPED, y=1), replace(juno, aboard="", x=12, y=2)
    state = replace(start, vehicles=(parked, chaser), people=(on_foot, brick))
    assert (stop := GAME.next_action(state)) == ChangeSpeed(chaser.id, -1)
    assert GAME.next_action(GAME.apply(state, stop, RandomDice(0)).state) == Attack("brick", car.id)


def test_the_quarry_goes_round_a_hazard_that_is_easy_to_miss():
    start = replace(samples.getaway(), hazards=(Hazard("oil", "Oil", 18, 4),), turn="juno")
    car = replace(start.vehicles[0], speed=Speed.MEDIUM, stage="speed set")
    start = replace(start, vehicles=(car,), people=start.people[:1])
    drive = GAME.next_action(start)
    assert isinstance(drive, Drive)
    assert not Course(start, drive.vehicle).plan(drive.path).met
