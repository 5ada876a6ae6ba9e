"""Whole chases: the rules of thumb and the worked example."""

from functools import partial

import pytest

from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import play_out
from chaselib.core.dice import RandomDice, ScriptedDice
from chaselib.persona import GAME, Point, Weapon, apply
from chaselib.persona.actions import ClearJam, EndTurn, Move, TakeSeat
from chaselib.persona.examples import EXAMPLE
from chaselib.persona.policy import next_action
from chaselib.persona.samples import getaway
from tests.persona.rig import car, scene, someone, wall


def drive(start, dice, rounds):
    return finished(play_out(GAME, start, dice, rounds, partial(next_action, shooting=False)))


def test_the_faster_car_gets_away_in_the_round_that_opened_the_gap():
    run = drive(getaway(quarry_speed=10, pursuer_speed=5), RandomDice(1), 20)
    assert (run.verdict.kind, run.rounds, run.state.round) == ("escape", 4, 5)


def test_equal_cars_run_until_the_round_limit():
    run = drive(getaway(quarry_speed=7, pursuer_speed=7), ScriptedDice(), 5)
    assert (run.verdict, run.state.round) == (None, 6)


def turn(state):
    """The rules of thumb, to the end of one turn in which every test passes."""
    actions = []
    while (action := next_action(state)) != EndTurn():
        actions.append(action)
        state = apply(state, action, Lucky()).state
    return actions, state


class Lucky(RandomDice):
    def roll(self, request):
        return request.read((1,) * len(request.dice.sides))


QUARRY = {"side": "quarry", "initiative": 9}
FOE = car("van", -30, side="pursuer"), someone("bob", "van", side="pursuer")


def test_the_quarry_swerves_round_a_wall_and_turns_from_a_pursuer_ahead():
    _, state = turn(scene(car(), someone(**QUARRY), wall(12), *FOE))
    assert (state.vehicle("car").last_move, state.vehicle("car").wounds) == (20, car().wounds)
    _, state = turn(scene(car(facing=180), someone(**QUARRY), *FOE))
    assert state.gap(*state.vehicles) > 27


@pytest.mark.parametrize(("size", "rams"), [(3, True), (4, False)])
def test_a_pursuer_rams_nothing_bigger(size, rams):
    prey = car("van", 12, side="quarry", size=size), someone("bob", "van", side="quarry")
    (move,), _ = turn(scene(car(), someone(side="pursuer", initiative=9), *prey))
    assert move.ram == rams


def test_empty_seats_are_filled_jams_cleared_and_rides_found():
    gun = Weapon("gun", 5, 99, seat=1, status="jammed")
    actions, _ = turn(scene(car(), someone(seat=2, **QUARRY), *FOE))
    assert [type(action) for action in actions] == [TakeSeat, Move]
    crew = someone(seat=2, **QUARRY), someone("cy", side="quarry")
    actions, _ = turn(scene(car(weapons=(gun,)), *crew, *FOE))
    assert actions == [TakeSeat("ann", 1), ClearJam("ann", 0)]
    walker = someone(aboard=None, at=Point(9, 0), **QUARRY)
    assert turn(scene(car(side="quarry"), walker, *FOE))[1].creature("ann").aboard == "car"


def test_the_worked_example_does_what_its_story_says():
    steps = EXAMPLE.play(apply).steps
    cars = [step.state.vehicle("hatchback") for step in steps]
    assert cars[0].ran
    assert "Shearing" in cars[2].injuries
    assert any("collides with Pillar" in event.text for event in steps[3].entry.events)
    assert not cars[4].mobile
    assert steps[-1].state.vehicle("gun-truck").wounds == EXAMPLE.start.vehicles[1].wounds
    assert steps[-1].state.over
