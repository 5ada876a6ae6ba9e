"""Operate tests, movement, rams, Collisions and spins."""

import pytest

from chaselib.core.errors import InputError
from chaselib.persona import Injury, Location, Point, Wounds
from chaselib.persona.actions import EndTurn, Hit, Move, Operate, Right
from tests.persona.rig import car, north, outcome, play, prompt, refusal, scene, someone, wall


def driving(*others, **profile):
    return scene(car(**profile), someone(initiative=9), *others)


@pytest.mark.parametrize(("face", "degrees"), [(1, 4), (31, 1), (40, 1), (41, -1), (60, -3)])
def test_reading_the_die(face, degrees):
    events = outcome(driving(spun=True), Operate("ann"), (face,)).events
    assert (events[0].rolls[0].result, events[0].rulings) == (degrees, ("tests",))


def test_typed_degrees_rest_on_nothing_assumed_and_cannot_be_zero():
    assert outcome(driving(), Operate("ann"), 2).events[0].rulings == ()
    with pytest.raises(InputError, match="at least one Degree"):
        play(driving(), Operate("ann"), 0)


@pytest.mark.parametrize(("handling", "target"), [(2, 60), (0, 40), (-2, 20)])
def test_handling(handling, target):
    assert prompt(driving(handling=handling), Operate("ann")).dice.target == target


def test_three_degrees_of_failure_spin_and_only_once_a_round():
    assert not play(driving(), Operate("ann"), -2).vehicle("car").spun
    spun = play(driving(), Operate("ann"), -3, 8, 4)
    assert spun.vehicle("car").at == Point(0, 9)
    assert play(spun, Operate("ann"), -5).vehicle("car").at == Point(0, 9)
    assert not play(spun, EndTurn()).vehicle("car").spun


@pytest.mark.parametrize(
    ("face", "heading"),
    [(1, 225), (2, 180), (3, 135), (4, 270), (6, 90), (7, 315), (8, 0), (9, 45), (10, 30)],
)
def test_scatter(face, heading):
    at = play(driving(facing=30), Operate("ann"), -3, face, 15).vehicle("car").at
    assert (Point().heading(at), round(Point().distance(at))) == (heading, 20)


def test_a_five_flips_it_and_rams_everyone_inside():
    state = play(driving(someone("bob", seat=1), toughness=50), Operate("ann"), -3, 5)
    assert [c.wounds.light for c in state.creatures] == [7, 7]
    assert "roof" in refusal(state, Move("ann", north(1)))
    assert play(state, Right("car")).vehicle("car").mobile


@pytest.mark.parametrize(("run", "limit"), [(False, 10), (True, 20)])
def test_how_far_a_move_goes(run, limit):
    assert play(driving(), Move("ann", north(limit), run)).vehicle("car").at == Point(0, limit)
    assert "Too far" in refusal(driving(), Move("ann", north(limit + 1), run))


def test_a_table_can_make_running_take_the_action():
    state = scene(car(), someone(), wall(15), run_takes_action=True)
    assert play(state, Move("ann", north(5), run=True)).creature("ann").acted
    assert "Action" in refusal(state, Move("ann", north(15), run=True, ram=True))


@pytest.mark.parametrize(
    ("size", "path", "cost"),
    [
        (3, [(0, -5)], 5),
        (4, [(0, 5)], 5),
        (4, [(5, 0)], 9),
        (4, [(3, 4)], 9),
        (5, [(0, -5)], 15),
        (4, [(3, 4), (8, 4)], 14),
        (4, [(5, 0), (5, 5)], 18),
    ],
)
def test_turning(size, path, cost):
    assert Move("ann", tuple(Point(*p) for p in path)).cost(driving(size=size)).total == cost


def test_reversing_keeps_the_facing_and_turning_on_the_spot_changes_it():
    assert play(driving(size=5), Move("ann", north(-10), reverse=True)).vehicle("car").facing == 0
    assert play(driving(size=5), Move("ann", face=180)).vehicle("car").facing == 180
    assert "turning 12" in refusal(driving(size=6), Move("ann", face=180))


@pytest.mark.parametrize(
    ("metres", "answers", "end"), [(5, (), 5), (2, (1,), 2), (2, (-2,), 5), (0, (-3, 10, 1), 11)]
)
def test_braking_after_a_run(metres, answers, end):
    vehicle = play(driving(ran=True), Move("ann", north(metres)), *answers).vehicle("car")
    assert (vehicle.at, vehicle.ran) == (Point(0, end), False)


def test_ending_the_turn_does_not_dodge_momentum():
    state = play(play(driving(), Move("ann", north(20), run=True)), EndTurn())
    assert play(state, EndTurn(), -1).vehicle("car").at == Point(0, 25)


def test_a_driverless_vehicle_spends_its_momentum_and_stops():
    state = play(scene(car(ran=True), someone(seat=1)), EndTurn())
    assert state.vehicle("car").at == Point(0, 5)
    parked = play(state, EndTurn()).vehicle("car")
    assert (parked.at, parked.last_move) == (Point(0, 5), 0)


@pytest.mark.parametrize(("metres", "answers", "end"), [(5, (), 5), (10, (1,), 10), (10, (-1,), 5)])
def test_crippled_movement(metres, answers, end):
    state = driving(injuries=(Injury.CRIPPLED_MOVEMENT,))
    assert play(state, Move("ann", north(metres)), *answers).vehicle("car").at == Point(0, end)


@pytest.mark.parametrize(("degrees", "left"), [(5, (1, 4, 1)), (1, (0, 4, 1)), (-2, (0, 3, 1))])
def test_a_collision_stops_the_vehicle_and_the_driver_tests(degrees, left):
    vehicle = play(driving(wall(8)), Move("ann", north(20), run=True), degrees).vehicle("car")
    assert (vehicle.at, vehicle.ran, vehicle.last_move) == (Point(0, 5), False, 0)
    assert vehicle.wounds == Wounds(*left)


def test_a_collision_uses_the_degrees_of_the_test_that_caused_it():
    events = outcome(driving(wall(6), ran=True), Move("ann"), -2).events
    assert "its Size 3 + its TB 6 + Degrees 2 = 11." in [event.detail for event in events]


def test_a_spin_from_an_injury_tests_for_its_collision():
    hit = Hit("car", 0, Location.MOTIVES, Wounds(heavy=1))
    assert prompt(driving(wall(6)), hit, 8, 1).why == "softening the crash"


def test_smaller_things_do_not_stop_a_vehicle():
    vehicle = play(driving(wall(5, size=2)), Move("ann", north(10))).vehicle("car")
    assert (vehicle.at, vehicle.wounds) == (Point(0, 10), car().wounds)


def test_a_vehicle_can_pull_away_from_what_it_hit():
    crashed = play(play(driving(wall(8)), Move("ann", north(10)), 9), EndTurn())
    assert play(crashed, Move("ann", north(0), reverse=True)).vehicle("car").at == Point()


RAM = Move("ann", north(10), ram=True)


def test_ramming_an_equal_hurts_both_and_stops_the_rammer():
    result = outcome(driving(car("van", 8, toughness=50)), RAM, 2, 50)
    details = [event.detail for event in result.events]
    assert "TB 3 + Size 3 + Degrees 2 = 8." in details
    assert "its Size 3 + its TB 5 − Degrees 2 = 6." in details
    assert any("Knockdown" in event.text for event in result.events)
    assert [v.wounds.light for v in result.state.vehicles] == [0, 0]
    assert result.state.vehicle("car").at == Point(0, 5)
    assert result.state.creature("ann").acted


def test_one_roll_rams_every_smaller_target_that_fails_to_evade():
    crowd = [someone(name, None, at=Point(0, y)) for name, y in [("bob", 3), ("cy", 6)]]
    state = play(driving(*crowd), RAM, 2, 1, -1)
    assert [c.wounds.light for c in state.creatures] == [9, 9, 7]
    assert (state.vehicle("car").at, state.vehicle("car").wounds) == (Point(0, 10), car().wounds)


@pytest.mark.parametrize("answers", [(-1,), (3, 1)])
def test_a_missed_or_evaded_ram_does_no_harm(answers):
    state = play(driving(car("van", 9), someone("bob", "van")), RAM, *answers)
    assert [v.wounds for v in state.vehicles] == [car().wounds] * 2
    assert state.vehicle("car").at == Point(0, 6)


def test_a_ram_needs_a_target_and_a_move_needs_the_driver_on_their_turn():
    state = driving(someone("bob", seat=1))
    assert "nothing" in refusal(state, RAM)
    assert "not the turn" in refusal(state, Move("bob"))
    assert "Only the Driver" in refusal(play(state, EndTurn()), Move("bob"))


def test_an_override_goes_ahead_and_is_logged():
    result = outcome(driving(), Move("ann", north(50)), override=True)
    assert (result.state.vehicle("car").at, result.events[0].kind) == (Point(0, 50), "override")


@pytest.mark.parametrize("x", [float("nan"), float("inf"), 1e9])
def test_a_path_stays_on_the_map(x):
    with pytest.raises(InputError, match=r"Point\.x must be"):
        Move("ann", (Point(x, 0),))
