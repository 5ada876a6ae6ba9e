from dataclasses import replace

import pytest

from chaselib.core.errors import Refusal
from chaselib.grid.actions import (
    Attack,
    BailOut,
    Coast,
    Disembark,
    Drive,
    Embark,
    EndTurn,
    Hijack,
    LatchOn,
    Sabotage,
    Support,
    TakeSeat,
)
from chaselib.grid.data import Cover, Speed, Task
from chaselib.grid.menu import reactions
from chaselib.grid.rules.crew import Mode, evasion
from chaselib.grid.samples import block
from chaselib.grid.state.pieces import Seat, Side
from tests.grid.rig import (
    FAIL,
    PASS,
    aboard,
    after,
    board,
    brick,
    car,
    outcome,
    rival,
    spot,
    walker,
)


def gun_truck(speed=Speed.LOW, **changes):
    people = [aboard("Moth", Seat.PASSENGER, 30), aboard("Gus", Seat.GUNNER), brick()]
    return board(speed, model="Pickup", others=[rival(20, 10)], people=people, **changes)


def gunners_turn(speed=Speed.LOW, **changes):
    return after(gun_truck(speed, **changes), EndTurn())


@pytest.mark.parametrize(("speed", "penalty"), list(zip(Speed, (0, -1, -2, -4), strict=True)))
def test_gunner_penalties(speed, penalty):
    assert Attack("gus", "rival").test(gunners_turn(speed)).bonus.total == 2 + penalty


def test_an_attack_must_exceed_evasion():
    assert after(gunners_turn(), Attack("gus", "rival"), 8).vehicle("rival").hull == 30
    assert after(gunners_turn(), Attack("gus", "rival"), 9, 7).vehicle("rival").hull == 23


def test_called_shots_hit_condition_and_suppression_is_left_to_the_gm():
    state = after(gunners_turn(), Attack("gus", "rival", Mode.CALLED), PASS, 7)
    assert state.vehicle("rival").condition == 13
    events = outcome(gunners_turn(Speed.HIGH), Attack("gus", "rival", "suppress")).events
    assert events[-1].kind == "prompt"


@pytest.mark.parametrize(
    ("speed", "allowed"), [("Stopped", 5), ("Low", 5), ("Medium", 2), ("High", 0)]
)
def test_passenger_limits(speed, allowed):
    state = gun_truck(Speed(speed), condition=15)
    actions = [Attack("moth", "rival"), *(Support("moth", task, "gus") for task in list(Task)[1:])]
    assert [action for action in actions if action.refusal(state) is None] == actions[:allowed]


def test_an_assist_lasts_for_one_attack():
    state = after(after(gun_truck(), Support("moth", Task.ASSIST, "gus")), EndTurn())
    shot = Attack("gus", "rival")
    assert (shot.test(state).bonus.total, shot.test(after(state, shot, FAIL)).bonus.total) == (3, 1)


def test_repair_mends_condition_but_never_hull():
    state = after(gun_truck(condition=20, hull=5), Support("moth", Task.REPAIR), PASS, 6)
    assert (car(state).condition, car(state).hull) == (22, 5)


def test_a_driver_needs_a_perk_to_shoot_and_never_gets_the_mounted_weapon():
    state = after(board(model="Pickup", others=[rival(20, 10)]), Drive("car", "FFFF"))
    assert "perk" in Attack("juno", "rival").refusal(state).reason
    state = replace(state, people=(replace(state.people[0], perk=True),))
    assert Attack("juno", "rival").refusal(state) is None
    assert "gunner" in Attack("juno", "rival", Mode.SUPPRESS).refusal(state).reason


@pytest.mark.parametrize(("cover", "bonus"), list(zip(Cover, (0, 2, 4), strict=True)))
def test_those_inside_get_cover_and_riders_get_none(cover, bonus):
    state = board(Speed.STOPPED, people=[walker(3, 3), aboard("Tick", Seat.RIDER)], cover=cover)
    juno, shooter, tick = state.people
    assert [evasion(state, shooter, target).total for target in (juno, tick)] == [10 + bonus, 10]


def test_objects_give_cover_and_buildings_block_the_shot():
    assert Attack("gus", "rival").test(gunners_turn(objects=(block("Fence", 15, 10),))).dc == 11
    with pytest.raises(Refusal, match="line of sight"):
        after(gunners_turn(objects=(block("Building", 15, 10),)), Attack("gus", "rival"))


def test_an_evasive_maneuver_adds_evasion():
    state = after(board(people=[walker(3, 3)]), Drive("car", "FFFF", evasive=True), PASS)
    assert evasion(state, state.person("walker"), car(state)).total == 8 + 1 + 2


@pytest.mark.parametrize("speed", Speed)
def test_stepping_on_and_off_is_for_slow_vehicles_and_bailing_out_for_fast(speed):
    state = board(speed, people=[walker(10, 11, Side.QUARRY)])
    inside = board(speed, people=[aboard("Moth", Seat.PASSENGER)])
    slow = speed in (Speed.STOPPED, Speed.LOW)
    assert (Embark("walker", "car").refusal(state) is None) == slow
    assert (Embark("walker", "car", Seat.RIDER).refusal(state) is None) == slow
    assert (Disembark("moth").refusal(inside) is None) == slow
    assert (BailOut("moth").refusal(inside) is None) != slow


def test_ap_costs():
    state = board(people=[walker(10, 11, Side.QUARRY)])
    seated = after(state, Embark("walker", "car"))
    assert seated.person("walker").ap == 4
    assert after(state, Embark("walker", "car", Seat.RIDER)).person("walker").ap == 6
    out = after(seated, Disembark("walker", (11, 9))).person("walker")
    assert (out.ap, spot(out)) == (2, (11, 9))


def test_embarking_needs_a_neighbouring_friendly_vehicle_with_room():
    def reason(person, seat=Seat.PASSENGER, extra=()):
        return Embark("walker", "car", seat).refusal(board(people=[person, *extra])).reason

    friend = walker(10, 11, Side.QUARRY)
    assert "next to" in reason(walker(10, 12, Side.QUARRY))
    assert "hostile" in reason(walker(10, 11, Side.PURSUER))
    assert "no driver place" in reason(friend, Seat.DRIVER)
    assert "no gunner place" in reason(friend, Seat.GUNNER)
    assert "no external rider" in reason(
        friend, Seat.RIDER, [aboard(n, Seat.RIDER, 1) for n in "AB"]
    )


def test_a_failed_bail_out_hurts_and_the_empty_car_runs_on():
    state = after(board(Speed.HIGH), BailOut("juno"), FAIL, 11)
    assert (state.person("juno").health, state.person("juno").prone) == (9, True)
    assert after(state, EndTurn()).actor.id == "car"


def test_a_driver_who_leaves_after_moving_leaves_the_car_to_slow():
    state = after(after(board(Speed.HIGH), Drive("car", "F" * 9)), BailOut("juno"), PASS)
    assert car(after(state, EndTurn())).speed is Speed.MEDIUM


def test_boarding_takes_two_steps_and_the_driver_wins_ties():
    state = board(Speed.HIGH, people=[walker(10, 11, Side.PURSUER)])
    assert after(state, LatchOn("walker", "car"), 12, 12, 5).person("walker").prone
    state = after(state, LatchOn("walker", "car"), 13, 12)
    assert state.person("walker").sits(Seat.RIDER)
    assert car(after(state, Sabotage("walker"), PASS, 6)).condition == 14
    assert after(state, TakeSeat("walker"), PASS).person("walker").sits(Seat.PASSENGER)
    seized = after(state, Hijack("walker"), 13, 12)
    assert (seized.driver(car(seized)).id, seized.person("walker").ap) == ("walker", 0)
    assert seized.proposal.winner == "pursuer"


def test_latching_on_as_a_reaction_is_against_a_dc_when_nobody_steers():
    state = after(board(people=[walker(11, 11, Side.PURSUER, 1)]), Coast("car"))
    (reaction,) = reactions(state)
    assert after(state, reaction.action, 10).person("walker").aboard == "car"
    assert "not next to" in reaction.action.refusal(after(state, EndTurn())).reason


def test_a_passenger_can_take_over_from_a_fallen_driver():
    state = board(Speed.HIGH, people=[aboard("Moth", Seat.PASSENGER)])
    state = replace(state, people=(replace(state.people[0], health=0), state.people[1]))
    state = after(state, TakeSeat("moth", Seat.DRIVER), PASS)
    assert car(after(state, Drive("car", "F" * 9))).x == 19


def test_a_repair_does_not_tell_the_players_how_much_was_missing():
    mended = outcome(gun_truck(condition=20), Support("moth", Task.REPAIR), PASS, 6).events[-1]
    assert (mended.text, mended.detail) == ("Car regains Condition.", "2 regained.")
