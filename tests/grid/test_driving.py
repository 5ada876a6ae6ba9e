from dataclasses import replace

import pytest

from chaselib import grid
from chaselib.core import InputError, Refusal
from chaselib.grid import places, samples
from chaselib.grid.actions import (
    Add,
    ChangeSpeed,
    Coast,
    Drive,
    EndTurn,
    Place,
    Remove,
    SettleEnding,
)
from chaselib.grid.data import Speed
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
    outcome,
    rival,
    slippery,
    spot,
)

RUBBLE = (grid.Hazard("rubble", "Rubble", 11, 10, 2, 1),)


def test_plain_driving_costs_four_ap_and_no_dice():
    state = after(board(), Drive("car", " ff, Ff"))
    assert spot(car(state)) == (14, 10)
    assert state.person("juno").ap == 4


def test_a_speed_change_applies_at_once_and_is_paid_for_once():
    state = after(after(board(), ChangeSpeed("car", 1)), Drive("car", "F" * 7))
    assert (car(state).speed, car(state).x, state.person("juno").ap) == (Speed.MEDIUM, 17, 4)


def test_stopping_costs_ap_but_staying_stopped_and_pivoting_do_not():
    assert after(board(), ChangeSpeed("car", -1)).person("juno").ap == 4
    state = after(board(Speed.STOPPED), Drive("car", "LLLLLL"))
    assert (car(state).facing, state.person("juno").ap) == (Facing.SOUTH, 8)


@pytest.mark.parametrize(
    ("speed", "action", "rule"),
    [
        (Speed.LOW, ChangeSpeed("car", 2), places.CHANGING_SPEED),
        (Speed.HIGH, ChangeSpeed("car", 1), places.SPEEDS),
        (Speed.LOW, ChangeSpeed("car", 1, reverse=True), places.FACING),
        (Speed.STOPPED, Drive("car", "F"), places.POINTS),
        (Speed.STOPPED, Coast("car"), places.UNCONTROLLED),
        (Speed.LOW, Drive("car", "FFFFF"), places.POINTS),
        (Speed.LOW, Drive("car", "FBFB"), places.FACING),
        (Speed.LOW, Drive("car", "LLLLL"), places.TURNING),
        (Speed.MEDIUM, Drive("car", "LRLFFFF"), places.TURNING),
        (Speed.HIGH, Drive("car", "LFFFFFFFR"), places.TURNING),
        (Speed.LOW, EndTurn(), places.POINTS),
    ],
)
def test_an_illegal_move_names_its_rule_and_can_be_allowed(speed, action, rule):
    with pytest.raises(Refusal) as refused:
        after(board(speed), action)
    assert refused.value.rule == rule
    tight = [PASS] if rule == places.TURNING and speed is not Speed.LOW else []
    assert outcome(board(speed), action, *tight, override=True).events[0].kind == "override"


@pytest.mark.parametrize(("path", "cause"), [("FS", "sideways"), ("F" * 61, "at most 60")])
def test_nonsense_paths(path, cause):
    with pytest.raises(InputError, match=cause):
        after(board(), Drive("car", path), override=True)


def test_only_one_speed_change_and_one_move_a_turn():
    with pytest.raises(Refusal, match="once"):
        after(after(board(), ChangeSpeed("car", 1)), ChangeSpeed("car", 1))
    with pytest.raises(Refusal, match="has moved"):
        after(after(board(), Drive("car", "FFFF")), Drive("car", "FFFF"))


def test_reversing_starts_from_stopped():
    state = after(board(Speed.STOPPED), ChangeSpeed("car", 1, reverse=True))
    assert spot(car(after(state, Drive("car", "BBBB")))) == (6, 10)


def test_a_half_circle_at_low_speed_takes_four_points_and_no_check():
    assert car(after(board(), Drive("car", "RRRR"))).facing is Facing.WEST


@pytest.mark.parametrize(
    ("speed", "path", "checks"),
    [(Speed.MEDIUM, "LFFFFFF", 0), (Speed.MEDIUM, "LFFRFFF", 1), (Speed.HIGH, "RFFFFFFFF", 1)],
)
def test_using_the_whole_turning_limit_takes_a_check(speed, path, checks):
    events = outcome(board(speed), Drive("car", path), *[PASS] * checks).events
    assert sum("Tight turn" in event.text for event in events) == checks


@pytest.mark.parametrize(("face", "speed"), [(5, Speed.HIGH), (4, Speed.MEDIUM)])
def test_a_damaged_vehicle_must_meet_the_dc_to_change_speed(face, speed):
    state = after(board(Speed.MEDIUM, condition=19), ChangeSpeed("car", 1), (face,))
    assert car(state).speed is speed


def test_a_driver_who_cannot_pay_runs_on_and_slows_at_the_end_of_the_turn():
    state = board(Speed.MEDIUM)
    state = replace(state, people=(replace(state.people[0], ap_spent=5),))
    with pytest.raises(Refusal, match="takes 4 AP"):
        after(state, Drive("car", "F" * 7))
    state = after(state, Coast("car"))
    assert (car(state).x, car(state).speed) == (17, Speed.MEDIUM)
    state = after(state, EndTurn())
    assert (car(state).speed, state.round, state.person("juno").ap) == (Speed.LOW, 2, 8)


def test_a_vehicle_with_its_driver_down_moves_in_their_slot_and_loses_one_tier():
    state = board(Speed.HIGH, people=[aboard("Moth", Seat.PASSENGER, 3)])
    state = replace(state, people=(replace(state.people[0], health=0), state.people[1]))
    assert [actor.id for actor in state.waiting()] == ["car", "moth"]
    state = after(after(state, Coast("car")), EndTurn())
    assert (car(state).speed, state.actor.id) == (Speed.MEDIUM, "moth")


def test_a_vehicle_waits_for_its_drivers_turn():
    with pytest.raises(Refusal, match="not Brick’s turn"):
        after(
            board(others=[rival(3, 3, speed=Speed.LOW)], people=[brick()]), Drive("rival", "FFFF")
        )


def test_braking_gets_harder_with_each_point_and_keeps_the_speed():
    held = after(after(board(Speed.MEDIUM), Drive("car", "FFFF"), 16), EndTurn())
    assert (car(held).x, car(held).speed) == (14, Speed.MEDIUM)
    skid = after(after(board(Speed.MEDIUM), Drive("car", "FFFF"), 15), EndTurn())
    assert (car(skid).x, car(skid).speed) == (17, Speed.LOW)


@pytest.mark.parametrize(
    ("answers", "end", "condition"),
    [
        ([PASS], (14, 11), 20),
        ([FAIL, "Condition damage", 3], (14, 11), 17),
        ([FAIL, "Forced movement"], (16, 11), 20),
        ([FAIL, "Spin left"], (14, 8), 20),
        ([FAIL, "Loss of control"], (15, 10), 20),
    ],
)
def test_a_hazard_takes_one_check_and_failure_does_not_stop_the_move(answers, end, condition):
    state = board(hazards=RUBBLE, points=grid.Points(low=5))
    state = after(slippery(state), Drive("car", "FFFRF"), *answers)
    assert (spot(car(state)), car(state).condition) == (end, condition)


def test_diagonals_cost_what_the_sheet_says():
    course = grid.Course(assuming(board(), diagonal_cost=2), "car")
    assert course.plan("FLF").cost == 4


def test_reachable_tiles_at_high_speed():
    course = grid.Course(board(Speed.HIGH), "car")
    full = {t for t, routes in course.reachable().items() if not course.unspent(routes[0])}
    assert full == {(19, 10)} | {(18, 10 + n) for n in range(-8, 9)}


def test_reaching_the_exit_needs_no_braking_and_proposes_an_escape():
    state = replace(assuming(board(), exit_edge="east"), columns=12)
    state = after(state, Drive("car", "FF"))
    assert state.proposal.kind == "edge"
    assert after(state, SettleEnding(confirm=True)).ending == replace(
        state.proposal, confirmed=True
    )
    assert not after(after(state, SettleEnding(confirm=False)), EndTurn()).proposal


def test_the_gap_is_measured_between_rounds():
    state = assuming(board(others=[rival(4, 10)], people=[brick()]), escape_gap=9)
    state = after(after(state, Drive("car", "FFFF")), EndTurn())
    assert not state.proposal
    assert after(state, EndTurn()).proposal.kind == "gap"


def test_other_edges_refuse_a_path_and_halt_a_runaway():
    state = replace(board(), columns=12)
    with pytest.raises(Refusal, match="leaves the board"):
        after(state, Drive("car", "FFFF"))
    halted = car(after(state, Coast("car")))
    assert (halted.x, halted.speed) == (12, Speed.STOPPED)


def test_staging_checks_profiles_and_space():
    with pytest.raises(Refusal, match="Medium vehicle covers 2 to 4 tiles, not 5"):
        after(board(), Add(rival(8, 3, length=5)))
    with pytest.raises(Refusal, match="share a tile with Car"):
        after(board(), Add(samples.block("Fence", 9, 10)))
    with pytest.raises(InputError, match="does not fit"):
        after(board(), Place("car", 1, 1), override=True)
    with pytest.raises(InputError, match="same id"):
        after(board(others=[rival(8, 3)]), Add(rival(8, 5)))
    joined = after(board(), Add(rival(8, 3), (brick(),)))
    assert joined.driver(joined.vehicle("rival")).name == "Brick"
    assert after(joined, Remove("rival")).people == board().people


def test_a_driver_who_has_paid_cannot_let_go_to_shed_a_second_tier():
    with pytest.raises(Refusal, match="under control"):
        after(after(board(Speed.HIGH), ChangeSpeed("car", -1)), Coast("car"))


def test_of_two_ways_to_a_tile_the_one_over_rubble_beats_the_one_through_a_fence():
    for fence, rubble in (((11, 10), (11, 9)), ((11, 9), (11, 10))):
        state = board(
            model="Motorcycle",
            objects=(samples.block("Fence", *fence),),
            hazards=(grid.Hazard("rubble", "Rubble", *rubble),),
            points=grid.Points(low=6),
        )
        routes = grid.Course(state, "car").reachable()[13, 9]
        (east,) = (route for route in routes if route.end.facing is Facing.EAST)
        assert not east.collisions


@pytest.mark.parametrize(("condition", "marked"), [(11, False), (10, True)])
def test_a_check_that_includes_assumed_wear_says_so(condition, marked):
    events = outcome(board(condition=condition), ChangeSpeed("car", 1), PASS).events
    assert any("wear" in event.rulings for event in events) == marked


def test_forced_movement_is_marked_as_assumed():
    answers = FAIL, "Forced movement"
    events = outcome(slippery(board(hazards=RUBBLE)), Drive("car", "FFFF"), *answers).events
    assert "damage-dice" in events[-1].rulings


def test_a_skid_keeps_the_count_of_points_from_the_players():
    skid = outcome(board(), Drive("car", "F"), FAIL).events[-1]
    assert (skid.text, skid.detail) == (
        "Car skids on, out of control.",
        "Momentum Points unspent: 3.",
    )


def test_pieces_take_words_as_typed():
    van = grid.Vehicle("van", "Van", " large ", x=3, y=3, facing="south", speed="LOW", width=2)
    driver = grid.Person("kit", "Kit", "quarry", aboard="van", seat="driver")
    wall = grid.Obstacle("wall", "Wall", 3, 6, mass="immovable")
    state = grid.Encounter(vehicles=(van,), people=(driver,), obstacles=(wall,))
    assert spot(after(state, Drive("van", "FFFF"), PASS, 1).vehicle("van")) == (3, 5)
    with pytest.raises(InputError, match="Small, Medium, Large, Massive"):
        grid.Vehicle("van", "Van", "huge")


@pytest.mark.parametrize(("total", "example"), [(5, "5"), (26, "20"), (-9, "20")])
def test_a_total_that_the_d20_cannot_give_is_refused(total, example):
    with pytest.raises(InputError, match=rf"from 6 to 25, not {total}\..*such as \({example},\)"):
        after(board(), Drive("car", "F"), total)
