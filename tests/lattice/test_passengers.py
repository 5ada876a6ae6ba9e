from dataclasses import replace

import pytest

from chaselib import lattice
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import STRIKE_RUNNER
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.engine import refusal
from chaselib.lattice.rules.move import lead_pool
from tests.lattice.rig import (
    acting,
    asked,
    car,
    chase,
    conditions,
    declare,
    end,
    play,
    refused,
    tie,
    told,
)


def reach(action, *vehicles):
    return {at.label for at in Position if not refusal(acting(at, *vehicles), action)}


def test_actions_by_position():
    close, in_sight = {"Contact", "Near"}, {"Contact", "Near", "Far", "Distant"}
    assert reach(act.Assist("q.a")) == in_sight | {"Separated"}
    for action in (act.Shoot("q.a", "p"), act.NetworkWarfare("q.a"), act.Disrupt("q.a", "p")):
        assert reach(action) == in_sight
    assert reach(act.Board("q.a", "p")) == close
    assert reach(act.ThrowCharge("q.a", "p"), car("q", rider={"charges": 1})) == close
    assert reach(act.Strike("q.a", "p.a")) == {"Contact"}
    edges = [act.Shoot("q.a", "p").attempt(acting(at)).pool.edge for at in ("far", "distant")]
    assert edges == ["none", "disadvantage"]


def test_two_passengers_act_outward_and_the_rest_inward():
    state = play(chase(), act.MovePhase(act.FORGO))
    state = play(play(state, act.Shoot("q.a", "p"), 0), act.NetworkWarfare("q.b"), 0)
    assert "2 action slots" in refused(state, act.Shoot("q.c", "p"))
    assert "no Primary" in refused(state, act.Assist("q.a"))
    assert refusal(state, act.Assist("q.c")) is None
    assert refusal(state, act.Shoot("q.d", "p")) is None
    assert refusal(tie(end(state)), act.Shoot("q.c", "p")) is None


def test_assist_helps_the_next_move_roll_only():
    state = play(acting(), act.Assist("q.a"))
    assert "already" in refused(state, act.Assist("q.b"))
    state = end(state)
    assert asked(state, act.MovePhase()).dice.hits_on == 4
    braking = declare(state, "quarry", "hard-brake")
    assert asked(braking, act.EndTurn()).dice.hits_on == 5
    assert lead_pool(end(braking, 2), Side.QUARRY).edge == "none"


def test_cover_is_lost_for_the_turn_by_leaning_out():
    shot = act.Shoot("p.a", "q.a")
    assert shot.attempt(acting()).threshold == 3
    assert act.Shoot("p.a", "q.d").attempt(acting()).threshold == 3
    leaning = play(acting(), act.Shoot("q.a", "p"), 0)
    assert shot.attempt(leaning).threshold == 2
    assert shot.attempt(end(leaning)).threshold == 3
    assert shot.attempt(acting("near", car("q", STRIKE_RUNNER))).threshold == 2


@pytest.mark.parametrize(
    ("reading", "health"), [("per-success", 14), ("flat", 20), ("from-defense-up", 18)]
)
def test_weapon_damage(reading, health):
    state = acting("near", car("q", rider={"weapon": 2, "precision": 2}), weapon_damage=reading)
    assert play(state, act.Shoot("q.a", "p.d"), 4).person("p.d").health == health
    assert play(state, act.Shoot("q.a", "p.d"), 2).person("p.d").health == 22


@pytest.mark.parametrize(
    ("reading", "defenses"), [("speed-only", [1, 1, 2, 1]), ("with-armor", [2, 2, 2, 2])]
)
def test_vehicle_defense(reading, defenses):
    states = [acting("near", car("p", m), vehicle_defense=reading) for m in lattice.STOCK.values()]
    assert [act.Shoot("q.a", "p").attempt(state).threshold for state in states] == defenses


@pytest.mark.parametrize(
    ("aim", "needed", "result"), [("tire", 3, "Tire Blown"), ("engine", 4, "Engine Hit")]
)
def test_called_shots(aim, needed, result):
    shot = act.Shoot("q.a", "p", aim)
    state = play(acting(), shot, needed)
    assert (conditions(state, "p"), state.vehicle("p").health) == ({result}, 30 - needed)
    assert play(acting(), shot, needed - 1).vehicle("p") == car("p")


def test_a_heavy_tire_shot_blows_one_tire():
    state = acting("near", car("q", rider={"weapon": 2}))
    assert play(state, act.Shoot("q.a", "p", "tire"), 3).vehicle("p").tires_blown == 1


def test_disruption_costs_no_dice():
    state = play(acting(), act.Disrupt("q.a", "p"), 3)
    assert not state.vehicle("p").electronics_work()
    assert lead_pool(state, Side.PURSUER).size == 7
    assert play(acting(), act.Disrupt("q.a", "p"), 2).vehicle("p").electronics_work()


@pytest.mark.parametrize(("answers", "stalls"), [((1,), False), ((2, 3), False), ((2, 2), True)])
def test_breaching_charge(answers, stalls):
    state = play(
        acting("near", car("q", rider={"charges": 1})), act.ThrowCharge("q.a", "p"), *answers
    )
    assert (lead_pool(end(state), Side.PURSUER) is None) == stalls
    assert "no Breaching Charge" in refused(state, act.ThrowCharge("q.a", "p"))


def test_network_warfare_hampers_technical_rolls_for_the_scene():
    state = end(tie(end(play(acting(), act.NetworkWarfare("q.a"), 2))))
    assert act.Disrupt("p.a", "q").attempt(state).pool.edge == "disadvantage"
    assert act.Disrupt("q.a", "p").attempt(state).pool.edge == "none"
    assert lead_pool(state, Side.PURSUER).edge == "none"


def test_no_friendly_fire_and_no_shot_without_a_gun():
    assert "own side" in refused(acting(), act.Shoot("q.a", "q.b"))
    assert "no gun" in refused(acting("near", car("q", rider={"weapon": 0})), act.Shoot("q.a", "p"))


@pytest.mark.parametrize(("position", "needed"), [("near", 3), ("contact", 2)])
def test_boarding(position, needed):
    board = act.Board("p.a", "q")
    person, vehicle = play(acting(position), board, needed).find("p.a")
    assert (vehicle.id, vehicle.side_of(person)) == ("q", "pursuer")
    fell = told(acting(position), board, needed - 1)
    assert (fell.state.find("p.a")[1].id, fell.events[-1].kind) == ("p", "prompt")


def test_a_boarder_uses_the_better_talent():
    state = acting("near", car("p", rider={"athletics": 3}))
    assert str(act.Board("p.a", "q").attempt(state).pool) == "Body 2 + Athletics 3 = 5D"


def boarded(*vehicles):
    return tie(end(play(acting("contact", *vehicles), act.Board("p.a", "q"), 2)))


def test_a_fight_inside_needs_no_range_slot_or_cover():
    state = replace(boarded(), position="separated")
    assert act.Shoot("p.a", "q.d").attempt(state).threshold == 2
    for rider in ("q.a", "q.b", "q.c"):
        state = play(state, act.Strike(rider, "p.a"), 2)
    assert state.person("p.a").health == 16


def test_a_boarder_can_hijack_once_the_driver_is_out():
    assert "still driving" in refused(boarded(), act.TakeWheel("p.a"))
    state = play(boarded(car("q", driver={"health": 2})), act.Shoot("p.a", "q.d"), 2)
    state = play(play(state, act.Surge("p.a")), act.TakeWheel("p.a"), 3)
    assert (state.ending.kind, state.ending.winner) == ("hijacked", "pursuer")


def test_a_boarder_can_jump_home():
    person, vehicle = play(boarded(), act.Board("p.a", "p"), 2).find("p.a")
    assert (vehicle.id, person.seat) == ("p", "passenger")
