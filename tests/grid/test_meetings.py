"""Where two rules meet: a restriction holds on every route to the effect that it forbids."""

from dataclasses import replace

import pytest

from chaselib import grid
from chaselib.grid import places
from chaselib.grid.actions import (
    Add,
    Attack,
    BailOut,
    Brace,
    ChangeSpeed,
    Coast,
    Disembark,
    Drive,
    Embark,
    EndTurn,
    LatchOn,
    Place,
    Remove,
    Sabotage,
    SettleEnding,
    StandUp,
    Support,
    TakeSeat,
)
from chaselib.grid.data import Speed
from chaselib.grid.samples import block
from chaselib.grid.state.pieces import Seat, Side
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
    walker,
)

ACTIONS = {
    "shoot": Attack("moth", "rival"),
    "assist": Support("moth", "assist", "gus"),
    "repair": Support("moth", "repair"),
    "sabotage": Sabotage("moth"),
    "latch": LatchOn("moth", "rival"),
    "step": Disembark("moth"),
    "bail": BailOut("moth"),
    "brace": Brace("moth"),
    "faster": ChangeSpeed("car", 1),
    "drive": Drive("car", ""),
}


def changed(state, key, **values):
    people = (replace(p, **values) if p.id == key else p for p in state.people)
    return replace(state, people=tuple(people))


@pytest.mark.parametrize(
    ("seat", "speed", "values", "allowed"),
    [
        ("passenger", "low", {}, "shoot assist repair sabotage latch step"),
        ("passenger", "medium", {}, "shoot assist sabotage latch bail"),
        ("passenger", "high", {}, "sabotage latch bail brace"),
        ("passenger", "high", {"this_turn": "acted"}, "sabotage latch bail"),
        ("passenger", "low", {"ap_spent": 5}, "step"),
        ("passenger", "high", {"health": 0}, ""),
        ("passenger", "low", {"initiative": 1}, ""),
        ("rider", "high", {}, "shoot sabotage latch bail"),
        ("driver", "stopped", {}, "shoot assist repair sabotage latch step faster drive"),
        (
            "driver",
            "stopped",
            {"this_turn": "acted"},
            "shoot assist repair sabotage latch step drive",
        ),
        ("driver", "low", {}, "latch step faster drive"),
        ("driver", "low", {"perk": True}, "latch step faster drive"),
        ("driver", "low", {"this_turn": "acted"}, "latch step"),
        ("driver", "low", {"this_turn": "took the wheel"}, "latch step drive"),
        ("driver", "medium", {"ap_spent": 5}, "bail"),
    ],
)
def test_what_each_restriction_leaves_open(seat, speed, values, allowed):
    state = board(speed, model="Pickup", others=[rival(10, 11)], condition=15)
    crew = (aboard("Moth", seat), aboard("Gus", Seat.GUNNER, 5))
    state = changed(replace(state, people=crew), "moth", **values)
    assert [
        name for name, action in ACTIONS.items() if not action.refusal(state)
    ] == allowed.split()


@pytest.mark.parametrize(
    ("first", "dice"), [(Attack("juno", "rival"), [FAIL]), (Sabotage("juno"), [FAIL])]
)
def test_a_driver_who_acts_first_cannot_then_pull_away(first, dice):
    state = after(board(Speed.STOPPED, others=[rival(20, 10)]), first, *dice)
    assert ChangeSpeed("car", 1).refusal(state).rule == places.CHANGING_SPEED
    assert ChangeSpeed("car", 1).refusal(after(state, EndTurn())) is None


def test_a_perk_does_not_let_a_driver_mend_what_a_passenger_could_not():
    state = changed(board(Speed.HIGH, condition=15), "juno", perk=True)
    state = after(state, Drive("car", "F" * 9))
    assert Support("juno", "repair").refusal(state).rule == places.PASSENGERS


def test_a_new_driver_pays_to_steer_but_cannot_change_speed():
    state = board(people=[aboard("Moth", Seat.PASSENGER, 3)])
    state = after(after(after(state, ChangeSpeed("car", 1)), BailOut("juno"), PASS), EndTurn())
    state = after(replace(state, turn="moth"), TakeSeat("moth", Seat.DRIVER), PASS)
    assert ChangeSpeed("car", -1).refusal(state).rule == places.CHANGING_SPEED
    assert after(state, Drive("car", "F" * 7)).person("moth").ap == 0


@pytest.mark.parametrize(("brakes", "x"), [(PASS, 10), (FAIL, 19)])
def test_running_into_a_parked_car_does_not_spare_the_brakes(brakes, x):
    state = assuming(board(Speed.HIGH, others=[rival(12, 10)]), braking_step=1)
    course = grid.Course(state, "car")
    assert course.unspent(course.plan("F")) == 8
    result = outcome(state, Drive("car", "F"), PASS, 1, 1, 1, brakes, "No change")
    assert any("Emergency Braking" in event.text for event in result.events)
    assert car(result.state).x == x


def test_steps_planned_past_a_wall_are_never_driven():
    state = board(
        objects=(block("Building", 12, 10),), hazards=(grid.Hazard("oil", "Oil", 11, 10),)
    )
    state = after(slippery(state), Drive("car", "FF" + "F" * 9), FAIL, "Spin right", PASS)
    assert (car(state).x, car(state).y) == (12, 11)


def test_a_leap_from_a_fast_vehicle_is_no_easier_for_landing_on_a_parked_one():
    state = board(Speed.HIGH, others=[rival(10, 11)], people=[aboard("Moth", Seat.PASSENGER)])
    assert LatchOn("moth", "rival").test(state).dc == 20


@pytest.mark.parametrize(
    ("who", "tiles", "penalty"),
    [("moth", 12, 0), ("moth", 13, -2), ("gus", 20, 0), ("gus", 21, -2), ("gus", 88, -8)],
)
def test_range(who, tiles, penalty):
    crew = [aboard("Moth", Seat.PASSENGER), aboard("Gus", Seat.GUNNER)]
    state = board(Speed.STOPPED, model="Pickup", others=[rival(11 + tiles, 10)], people=crew)
    state, shot = replace(state, columns=100, turn=who), Attack(who, "rival")
    assert shot.test(state).bonus.total == 2 + penalty
    assert shot.test(assuming(state, range_penalty=0)).bonus.total == 2
    (event,) = outcome(state, shot, FAIL).events
    assert f"{tiles} tiles away" in event.detail
    assert ("ranges" in event.rulings) == bool(penalty)


def test_a_knockdown_has_to_be_got_up_from():
    state = board(people=[walker(12, 10, Side.QUARRY, 1)], others=[rival(20, 10)])
    state = after(after(state, Drive("car", "FFFF"), "No Reaction", 1, PASS), EndTurn())
    getting_on = Embark("walker", "car"), Embark("walker", "car", "rider"), LatchOn("walker", "car")
    assert [action.refusal(state).rule for action in getting_on] == [places.PRONE] * 3
    assert Attack("walker", "rival").test(state).bonus.total == 0
    state = after(state, StandUp("walker"))
    assert state.person("walker").ap == 6
    assert not any(action.refusal(state) for action in getting_on)


def test_someone_prone_evades_at_a_penalty():
    state = board(people=[walker(12, 10, prone=True)])
    hit = after(state, Drive("car", "FFFF"), "Evade", (11,), 3, PASS)
    assert hit.person("walker").health == 17


def test_a_passenger_at_high_speed_braces_or_has_to_hold_on():
    state = board(Speed.HIGH, people=[aboard("Moth", Seat.PASSENGER)])
    swerve = Drive("car", "R" + "F" * 8)
    for braced in (after(state, EndTurn()), after(after(state, Brace("moth")), EndTurn())):
        assert after(braced, swerve, PASS).person("moth").health == 20
    busy = after(after(state, Sabotage("moth"), FAIL), EndTurn())
    assert after(busy, swerve, PASS, PASS).person("moth").health == 20
    thrown = after(busy, swerve, PASS, FAIL, 4).person("moth")
    assert (thrown.health, thrown.aboard) == (16, "car")


def test_a_newcomer_waits_for_the_turn_in_hand():
    state = after(board(people=[aboard("Moth", Seat.PASSENGER)]), EndTurn())
    state = after(state, Add(walker(3, 3, Side.PURSUER, 30)))
    assert state.actor.id == "juno"
    assert after(after(state, Drive("car", "FFFF")), EndTurn()).actor.id == "walker"


def test_removing_the_last_to_act_starts_the_next_round():
    state = board(Speed.STOPPED, people=[walker(3, 3, Side.PURSUER, 1)])
    state = after(after(state, EndTurn()), Remove("walker"))
    assert (state.round, state.actor.id) == (2, "juno")


def test_removing_a_vehicle_leaves_its_boarders_on_foot_and_says_so():
    crew = [brick(), aboard("Moth", Seat.RIDER, ride="rival")]
    result = outcome(board(others=[rival(20, 10)], people=crew), Remove("rival"))
    assert [(p.id, p.aboard) for p in result.state.people] == [("juno", "car"), ("moth", "")]
    told = [event.text for event in result.events]
    assert told[:3] == ["Moth is left on foot.", "Brick is removed.", "Rival is removed."]


def at_the_exit():
    state = replace(assuming(board(), exit_edge="east"), columns=12)
    return after(after(state, Drive("car", "FF")), SettleEnding(confirm=False))


def test_a_dismissed_ending_is_offered_when_it_is_earned_afresh():
    away = after(at_the_exit(), Place("car", 8, 10))
    assert not away.proposal
    assert grid.GAME.verdict(after(away, Place("car", 12, 10))).kind == "edge"


def test_a_dismissed_ending_stays_dismissed_while_it_holds():
    state = after(after(at_the_exit(), EndTurn()), ChangeSpeed("car", -1))
    assert not after(state, EndTurn()).proposal


def test_a_dismissed_gap_comes_back_once_it_has_closed():
    state = assuming(board(Speed.STOPPED, others=[rival(2, 10)]), escape_gap=5)
    state = after(after(state, EndTurn()), SettleEnding(confirm=False))
    assert not after(state, EndTurn()).proposal
    home = car(state).x, car(state).y
    state = after(after(state, Place("car", 5, 10)), Place("car", *home))
    assert grid.GAME.verdict(after(state, EndTurn())).kind == "gap"


def test_an_empty_car_does_not_escape_for_its_driver():
    state = replace(assuming(board(), exit_edge="east"), columns=12)
    state = after(after(after(state, Disembark("juno")), EndTurn()), Coast("car"))
    assert (car(state).x, state.proposal) == (12, None)


def test_a_ram_that_wrecks_both_has_no_winner():
    state = board(others=[rival(13, 10)], people=[brick()])
    verdict = grid.GAME.verdict(after(state, Drive("car", "FFFF"), 10, 10, 99, 99))
    assert (verdict.winner, verdict.kind) == (None, "both-out")


@pytest.mark.parametrize(("hull", "health"), [(0, 20), (30, 0)])
def test_a_side_put_out_by_hand_has_lost(hull, health):
    state = changed(board(Speed.STOPPED, hull=hull), "juno", health=health)
    assert grid.GAME.verdict(after(state, EndTurn())).winner == "pursuer"
