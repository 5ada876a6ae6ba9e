import pytest

from chaselib import grid
from chaselib.core.dice import NeedsAnswer
from chaselib.grid.actions import ChangeSpeed, Coast, Drive, EndTurn
from chaselib.grid.data import Speed
from chaselib.grid.samples import block
from chaselib.grid.state.geometry import Facing
from chaselib.grid.state.pieces import Seat
from tests.grid.rig import (
    FAIL,
    PASS,
    aboard,
    after,
    assuming,
    board,
    brick,
    car,
    rival,
    spot,
    walker,
)

LOW_RUN = Drive("car", "FFFF")


def dice_asked(state, action, *answers):
    with pytest.raises(NeedsAnswer) as asked:
        after(state, action, *answers)
    return len(asked.value.prompt.dice.sides)


def flat_out(state):
    return Drive("car", "F" * car(state).points.at(car(state).speed))


def test_damage_equal_to_integrity_breaks_through_and_still_costs_condition():
    state = after(board(objects=(block("Barricade", 12, 10),)), LOW_RUN, FAIL, 10, 4)
    assert (car(state).x, car(state).condition, car(state).hull) == (14, 16, 30)
    assert not state.obstacles


def test_an_object_that_holds_stops_the_vehicle_and_keeps_its_damage():
    state = after(board(objects=(block("Barricade", 12, 10),)), LOW_RUN, FAIL, 9, 4)
    assert (car(state).x, car(state).speed, state.obstacles[0].integrity) == (11, Speed.STOPPED, 1)


@pytest.mark.parametrize(("kind", "speed"), [("Concrete barrier", "Low"), ("Building", "High")])
def test_too_much_mass_stops_the_vehicle_with_no_roll_against_integrity(kind, speed):
    state = board(Speed(speed), objects=(block(kind, 12, 10),))
    assert grid.Course(state, "car").plan("FFFF").crashes
    crashed = after(state, LOW_RUN, FAIL, 2)
    assert (car(crashed).x, car(crashed).speed) == (11, Speed.STOPPED)
    assert crashed.obstacles == state.obstacles


def test_mitigating_halves_the_condition_dice():
    state = board(Speed.MEDIUM, objects=(block("Building", 12, 10),))
    assert [dice_asked(state, LOW_RUN, roll) for roll in (FAIL, PASS)] == [2, 1]


def test_a_failed_brake_can_skid_into_a_wall():
    state = after(board(objects=(block("Building", 13, 10),)), Drive("car", "F"), FAIL, 5)
    assert (car(state).x, car(state).condition) == (12, 15)


def test_a_creature_that_evades_leaves_the_path_unhurt():
    state = after(board(people=[walker(12, 10)]), LOW_RUN, "Evade", PASS, PASS)
    assert (spot(state.person("walker")), state.person("walker").health) == ((12, 11), 20)


@pytest.mark.parametrize(
    ("speed", "prone", "moved"),
    [("Low", True, False), ("Medium", False, True), ("High", True, True)],
)
@pytest.mark.parametrize(
    "reaction", [("Evade", FAIL), ("Brace",), ("Hold Position",), ("No Reaction",)]
)
def test_creature_effects_by_speed(speed, prone, moved, reaction):
    state = board(Speed(speed), people=[walker(12, 10)])
    victim = after(state, flat_out(state), *reaction, 7, PASS).person("walker")
    assert (victim.health, victim.prone, spot(victim) != (12, 10)) == (13, prone, moved)


def test_size_sets_the_damage_to_a_creature():
    states = [board(model=model, people=[walker(12, 10)]) for model in ("Motorcycle", "Tank")]
    assert [dice_asked(state, flat_out(state), "Brace") for state in states] == [1, 4]


def test_a_vehicle_falls_back_rather_than_park_on_a_creature():
    state = after(board(people=[walker(14, 10)]), LOW_RUN, "Brace", 1, PASS)
    assert car(state).x == 13


def duel(x):
    return board(others=[rival(x, 10)], people=[brick()])


def test_the_loser_takes_full_dice_loses_condition_and_can_be_turned():
    assert dice_asked(duel(15), LOW_RUN, 15, 14) == 2
    assert dice_asked(duel(15), LOW_RUN, 14, 15) == 1
    state = after(duel(15), LOW_RUN, 15, 14, 9, 3, 2, "Spin left")
    other = state.vehicle("rival")
    assert (other.hull, other.condition, other.facing) == (21, 17, Facing.NORTHEAST)
    assert (car(state).hull, car(state).condition, car(state).x) == (28, 20, 13)


def test_a_tie_has_no_loser_unless_the_sheet_names_one():
    assert after(duel(15), LOW_RUN, 9, 9, 1, 1).vehicle("rival").condition == 20
    state = after(assuming(duel(15), ties="the mover"), LOW_RUN, 9, 9, 1, 2, 1, "No change")
    assert state.vehicle("rival").condition == 18


def test_a_vehicle_may_pass_through_another():
    assert car(after(duel(12), LOW_RUN, 9, 9, 1, 1)).x == 14


def test_an_uncontrolled_vehicle_makes_no_roll_and_loses():
    assert car(after(duel(15), Coast("car"), 2, 1, 5, 6, "No change")).condition == 14


def test_a_wreck_stops_where_it_is_and_ends_the_chase():
    state = after(duel(12), LOW_RUN, FAIL, 20, 0, 99, 0, "No change")
    assert (car(state).hull, car(state).speed, car(state).x) == (0, Speed.STOPPED, 10)
    assert state.proposal.winner == "pursuer"


def test_lost_condition_costs_handling_and_then_speed():
    state = board(Speed.HIGH, objects=(block("Fence", 12, 10),))
    state = after(after(state, flat_out(state), PASS, 9, 15), EndTurn())
    assert car(state).speed is Speed.MEDIUM
    faster = ChangeSpeed("car", 1)
    assert "too damaged" in faster.refusal(state).reason
    assert "− wear 2" in str(faster.test(state))


def test_riders_hold_on_through_collisions_and_tight_turns():
    rider = [aboard("Tick", Seat.RIDER, 1)]
    crash = after(board(people=rider, objects=(block("Fence", 12, 10),)), LOW_RUN, PASS, 9, 1, PASS)
    assert crash.person("tick").aboard == "car"
    tick = after(
        board(Speed.HIGH, people=rider), Drive("car", "L" + "F" * 8), PASS, FAIL, 12
    ).person("tick")
    assert (tick.aboard, tick.prone, tick.health) == ("", True, 8)
