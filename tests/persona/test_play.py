"""Whole chases: the rules of thumb and the worked example."""

from functools import partial

import pytest

from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import play_out
from chaselib.core.dice import RandomDice, ScriptedDice
from chaselib.persona import GAME, Point, Skills, Weapon, Wounds, apply
from chaselib.persona.actions import Attack, ClearJam, EndTurn, GetIn, Move, TakeSeat
from chaselib.persona.examples import EXAMPLE
from chaselib.persona.policy import next_action
from chaselib.persona.samples import PISTOL, getaway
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


def first(state, kind):
    return next((each for each in turn(state)[0] if isinstance(each, kind)), None)


def test_the_quarry_fires_at_the_pursuer_that_can_keep_up_and_not_the_nearest():
    slow = car("truck", -8, side="pursuer", speed=2), someone("cy", "truck", side="pursuer")
    fast = car("van", -20, side="pursuer", speed=20), FOE[1]
    state = scene(car(), someone(weapons=(PISTOL,), **QUARRY), *slow, *fast)
    assert first(state, Attack).target == "van"


@pytest.mark.parametrize(("armour", "spot"), [(0, None), (9, "Cockpit")])
def test_a_shot_is_called_at_a_weak_spot_only_if_a_plain_one_does_less(armour, spot):
    ace = someone(weapons=(PISTOL,), skills=Skills(ballistic=60), **QUARRY)
    state = scene(car(), ace, car("van", -20, side="pursuer", armour=armour), FOE[1])
    assert first(state, Attack).location == spot


@pytest.mark.parametrize(
    ("armour", "temperament", "boards"),
    [(20, "none", True), (0, "none", False), (20, "cautious", False), (0, "boarder", True)],
)
def test_a_pursuer_boards_what_it_cannot_stop_from_outside(armour, temperament, boards):
    prey = car("van", 4, side="quarry", armour=armour, speed=1, size=4, wounds=Wounds(0, 0, 1))
    hunter = someone(side="pursuer", initiative=9, weapons=(PISTOL,))
    driver = someone("bob", "van", side="quarry", weapons=(PISTOL,))
    state = scene(car(temperament=temperament), hunter, prey, driver)
    assert (first(state, GetIn) == GetIn("ann", "van")) is boards


def test_a_pursuer_that_means_to_board_pulls_up_and_does_not_race_past():
    prey = car("van", 10, side="quarry", armour=20, speed=1, size=1)
    hunter = someone(side="pursuer", initiative=9, weapons=(PISTOL,))
    state = scene(car(), hunter, prey, someone("bob", "van", side="quarry", weapons=(PISTOL,)))
    assert first(state, GetIn) == GetIn("ann", "van")


@pytest.mark.parametrize(("player", "swaps"), [(False, True), (True, False)])
def test_a_far_better_driver_takes_the_wheel_but_never_from_a_player(player, swaps):
    ace = someone(seat=1, skills=Skills(operate=90), **QUARRY)
    driver = someone("cy", side="quarry", initiative=8, player=player)
    assert (first(scene(car(), ace, driver, *FOE), TakeSeat) == TakeSeat("ann", 0)) is swaps


def test_the_worked_example_does_what_its_story_says():
    steps = EXAMPLE.play(apply).steps
    cars = [step.state.vehicle("hatchback") for step in steps]
    assert cars[0].ran
    assert "Shearing" in cars[2].injuries
    assert any("collides with Pillar" in event.text for event in steps[3].entry.events)
    assert not cars[4].mobile
    assert steps[-1].state.vehicle("gun-truck").wounds == EXAMPLE.start.vehicles[1].wounds
    assert steps[-1].state.over
