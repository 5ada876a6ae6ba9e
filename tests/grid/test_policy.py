"""Our tactics on the grid."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.grid_chases import with_a_party
from chaselib.core import RandomDice, simulate
from chaselib.grid import GAME, samples
from chaselib.grid.data import Speed
from chaselib.grid.policy.aim import marks
from chaselib.grid.policy.crew import attacks, chores, leaps, ways_out
from chaselib.grid.policy.worth import volleys
from chaselib.grid.rules.boarding import LatchOn, Sabotage, TakeSeat
from chaselib.grid.rules.crew import Attack, Support, damage_dice
from chaselib.grid.rules.driving import Coast, Drive
from chaselib.grid.rules.routes import Course
from chaselib.grid.rules.seats import BailOut, Disembark, Embark
from chaselib.grid.state.geometry import Facing
from chaselib.grid.state.pieces import Hazard, Seat


def changed(state, **pieces):
    """With these changes to the vehicles and people whose ids start so."""

    def each_of(row):
        return tuple(replace(each, **pieces.get(each.id.split()[0], {})) for each in row)

    return replace(state, vehicles=each_of(state.vehicles), people=each_of(state.people))


def met_on_the_next_move(state):
    while not isinstance(action := GAME.next_action(state), Drive):
        state = GAME.apply(state, action, RandomDice(0)).state
    return [piece.id for piece in Course(state, action.vehicle).plan(action.path).met]


def test_a_pursuer_settles_things_with_a_quarry_that_has_got_out():
    parked, on_foot = {"speed": Speed.STOPPED, "y": 1}, {"aboard": "", "x": 12, "y": 2}
    played = simulate(GAME, changed(samples.getaway(), getaway=parked, juno=on_foot), chases=30)
    assert played.caught.hits
    assert (None, GAME.out_of_time) not in played.endings


@pytest.mark.parametrize(("condition", "met"), [(20, ["oil"]), (2, [])])
def test_only_a_worn_quarry_gives_up_ground_to_miss_a_hazard(condition, met):
    start = replace(samples.getaway(), hazards=(Hazard("oil", "Oil", 18, 4),), turn="juno")
    car = replace(start.vehicles[0], speed=Speed.MEDIUM, stage="speed set", condition=condition)
    assert met_on_the_next_move(replace(start, vehicles=(car,), people=start.people[:1])) == met


def test_a_wide_van_does_not_steer_into_the_corner_behind_a_building():
    van = {"x": 23, "y": 4, "facing": Facing.NORTHEAST, "speed": Speed.MEDIUM}
    start = changed(samples.convoy(), water=van, odell={"pilot": 20})
    alone = replace(start, vehicles=start.vehicles[:1], people=start.people[:1])
    assert simulate(GAME, alone, rounds=5, chases=5).escaped.hits == 5


@pytest.mark.parametrize(("own", "theirs", "rams"), [(30, 5, True), (2, 30, False)])
def test_a_pursuer_rams_only_if_it_stands_to_gain(own, theirs, rams):
    quarry = {"x": 10, "speed": Speed.MEDIUM, "hull": theirs}
    start = replace(samples.getaway(), hazards=())
    state = changed(start, getaway=quarry, chase={"speed": Speed.HIGH, "hull": own})
    assert ("getaway car" in met_on_the_next_move(state)) is rams


def test_a_driver_swerves_to_shake_off_a_boarder():
    boarder = {"aboard": "water van", "seat": Seat.RIDER}
    state = changed(samples.convoy(), water={"stage": "speed set"}, tick=boarder)
    drive = GAME.next_action(state)
    assert drive.evasive
    assert "Hold On" in GAME.reason(state, drive)


@pytest.mark.parametrize(
    ("dice", "ways", "share"), [(2, ["pursuers-out"], 0.8), (0, ["edge", "gap"], 0.6)]
)
def test_a_marksman_fights_an_unarmed_pursuer_and_runs_only_with_no_gun(dice, ways, share):
    """With no gun, the rest of the escapes come of collisions."""
    juno, brick = {"attack": 9, "weapon_dice": dice}, {"weapon_dice": 0}
    played = simulate(GAME, changed(samples.getaway(3, 8), juno=juno, brick=brick), chases=30)
    assert sum(played.endings.get(("quarry", way), 0) for way in ways) > share * played.escaped.hits


@pytest.mark.parametrize("temperament", ["none", "rammer"])
def test_a_driver_thinks_of_leaving_the_wheel_unless_that_is_out_of_character(temperament):
    start = changed(samples.roadblock(), gun={"temperament": temperament})
    state = replace(start, turn="brick", people=start.people[:3])
    seats = (TakeSeat("brick", seat) for seat in (Seat.PASSENGER, Seat.GUNNER))
    ways = [BailOut("brick"), *seats, Coast("gun truck")] if temperament == "none" else []
    assert [each.choice for each in ways_out(state, state.person("brick"))] == ways


def test_nobody_gets_out_of_a_vehicle_only_to_get_straight_back_in():
    state = replace(samples.getaway(), turn="juno")
    outside = GAME.apply(state, Disembark("juno"), RandomDice(0)).state
    assert chores(outside, outside.person("juno")) == []
    later = changed(outside, juno={"this_turn": "", "ap_spent": 0})
    assert [type(each.choice) for each in chores(later, later.person("juno"))] == [Embark]


def test_a_passenger_with_no_gun_assists_the_gunner_once():
    unarmed = {"aboard": "gun truck", "seat": Seat.PASSENGER, "weapon_dice": 0}
    state = replace(changed(samples.roadblock(), lookout=unarmed), turn="lookout")
    action = GAME.next_action(state)
    assert action == Support("lookout", "assist", "sprocket")
    assert "gunner" in GAME.reason(state, action)
    assert GAME.next_action(GAME.apply(state, action, RandomDice(0)).state) != action


def test_a_boarder_sabotages_a_vehicle_that_is_about_to_give_out():
    boarder, van = {"aboard": "water van", "seat": Seat.RIDER}, {"condition": 2}
    state = changed(samples.convoy(), water=van, tick=boarder, odell={"pilot": 15})
    state = replace(state, turn="tick")
    assert GAME.next_action(state) == Sabotage("tick")


def test_the_quarrys_passenger_seizes_the_last_pursuer_when_it_comes_alongside():
    beside = {"x": 7, "y": 8, "speed": Speed.LOW}
    slow = changed(samples.roadblock(), rustbucket={"speed": Speed.LOW}, gun=beside)
    assert GAME.next_action(replace(slow, turn="moth")) == LatchOn("moth", "gun truck")


@pytest.mark.parametrize("speed", Speed)
@pytest.mark.parametrize("rules", [{}, {"action_ap": 3, "medium_penalty": 1, "damage_die": 8}])
def test_the_tactics_expect_of_a_volley_what_the_rules_give(speed, rules):
    rng = Random(f"{speed} {rules}")
    for _ in range(20):
        state = with_a_party(rng, samples.getaway())
        ride, target = (replace(each, speed=speed, stage="moved") for each in state.vehicles[:2])
        settings = replace(state.settings, **rules)
        state = replace(state, vehicles=(ride, target), obstacles=(), settings=settings)
        for person in (each for each in state.crew(ride) if not each.sits(Seat.DRIVER)):
            shot, state = Attack(person.id, target.id), replace(state, turn=person.id)
            shots = 0 if shot.refusal(state) else person.ap // settings.action_ap
            damage = damage_dice(state, person) * (settings.damage_die + 1) / 2
            expected = volleys(state, person, target, state.apart(person, target))[speed.rank]
            assert expected == pytest.approx(shots * shot.test(state).chance * damage)


def shot_by_the_gunner(**pieces):
    state = changed(samples.roadblock(), **pieces)
    return attacks(replace(state, turn="sprocket"), state.person("sprocket"))[0].choice.target


def test_a_gunner_turns_on_a_lone_driver_whose_vehicle_would_outlast_them():
    armored = {"hull": 200, "max_hull": 200, "condition": 200, "max_condition": 200}
    assert shot_by_the_gunner() == "rustbucket"
    assert shot_by_the_gunner(rustbucket=armored, moth={"health": 0}) == "juno"


@pytest.mark.parametrize("frail", ["red", "black"])
def test_a_shot_goes_to_the_rival_that_is_nearly_wrecked(frail):
    state = changed(samples.convoy(), **{frail: {"hull": 4}})
    assert marks(state, state.person("wren"))[0].id == f"{frail} bike"


@pytest.mark.parametrize(("athletics", "tries"), [(4, True), (-13, False)])
def test_nobody_makes_a_hopeless_leap(athletics, tries):
    state = changed(samples.alongside(), tick={"athletics": athletics})
    assert LatchOn("tick", "water van").test(state).chance > 0
    assert bool(leaps(state, state.person("tick"), [state.vehicle("water van")])) is tries
