"""What the grid game gives through the shared interface: records, hiding and rules of thumb."""

from dataclasses import replace

import pytest

from chaselib import grid
from chaselib.core import InputError, RandomDice
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import play_out
from chaselib.grid import GAME, samples
from chaselib.grid.actions import (
    Add,
    Attack,
    Disembark,
    Drive,
    EndTurn,
    Hijack,
    LatchOn,
    Support,
    TakeSeat,
)
from chaselib.grid.data import Speed
from chaselib.grid.state.pieces import Seat, Side
from tests.grid.rig import FAIL, PASS, aboard, after, assuming, board, brick, car, rival, walker


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: grid.Encounter(columns=-3), "columns"),
        (lambda: grid.Vehicle("v", "V", x=0), "x"),
        (lambda: grid.Vehicle("v", "V", hull=-5), "hull"),
        (lambda: grid.Settings(exit_edge="up"), "north"),
        (lambda: Add("a car"), "Vehicle, Person, Obstacle or Hazard"),
        (lambda: Drive("car", 4), "text"),
        (lambda: after(board(), Disembark("juno", (1, 2, 3))), "a column and a row"),
        (lambda: grid.Course(None, "car"), "Encounter"),
        (lambda: samples.getaway(extra_points="two"), "whole number"),
    ],
)
def test_nonsense_is_refused_with_its_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


def test_lists_and_figures_too_big_to_save_still_play():
    state = board(hull=5000)
    state = grid.Encounter(200, 20, list(state.vehicles), list(state.people))
    assert car(after(state, Drive("car", "FFFF"))).x == 14


def test_hiding_follows_the_person_and_not_the_seat():
    crew = [
        replace(brick(), initiative=30, pilot=7),
        aboard("Moth", "rider", ride="rival", player=True, pilot=6),
    ]
    state = board(others=[rival(10, 11, hidden=True)], people=crew)
    state = after(state, LatchOn("brick", "car"), PASS, FAIL)
    assert state.person("brick").aboard == "car"
    assert [person.pilot for person in GAME.public(state).people] == [3, 0, 6]


def test_the_offers_alone_can_play_a_turn():
    start = samples.roadblock()
    assert "Drive straight on" in [o.label for o in GAME.offers(start) if not o.refusal]
    moths = GAME.offers(start, "moth")
    assert "Fire at Gun truck" in [offer.label for offer in moths]
    assert all(offer.refusal for offer in moths)


def kinds(state, seeds=3):
    return {
        finished(play_out(GAME, state, RandomDice(seed), 15)).verdict.kind for seed in range(seeds)
    }


def test_a_driver_finds_the_way_round_a_wall_without_touching_it():
    state = assuming(board(objects=(samples.block("Building", 16, 4, 1, 17),)), exit_edge="east")
    state = replace(state, people=(replace(state.people[0], pilot=20),))
    end = finished(play_out(GAME, state, RandomDice(0), 15))
    assert (end.verdict.kind, car(end.state).condition) == ("edge", 20)


@pytest.mark.parametrize(
    "start",
    [
        board(Speed.STOPPED, facing="west"),
        board(Speed.STOPPED, objects=(samples.block("Barricade", 11, 1, 1, 20),), condition=99),
        board(Speed.LOW, reversing=True),
        board(Speed.HIGH, facing="north"),
    ],
)
def test_a_driver_gets_out_from_an_awkward_start(start):
    assert kinds(assuming(start, exit_edge="east")) == {"edge"}


def test_crews_shoot_mend_board_and_take_an_empty_wheel():
    def first(*people, **changes):
        return GAME.next_action(board(others=[rival(20, 10)], people=people, **changes))

    moth = aboard("Moth", Seat.PASSENGER)
    assert first(moth) == Attack("moth", "rival")
    assert first(replace(moth, weapon_dice=0), condition=5) == Support("moth", "repair")
    assert first(walker(10, 11, Side.PURSUER, athletics=9)) == LatchOn("walker", "car")
    assert first(aboard("Tick", Seat.RIDER, side=Side.PURSUER)) == Hijack("tick")
    assert GAME.next_action(replace(board(), people=(moth,))) == TakeSeat("moth", Seat.DRIVER)


def test_free_attacks_do_not_go_on_for_ever():
    state = board(others=[rival(20, 10)], people=[aboard("Moth", Seat.PASSENGER)])
    state = after(assuming(state, action_ap=0), Attack("moth", "rival"), FAIL)
    assert GAME.next_action(state) == EndTurn()
