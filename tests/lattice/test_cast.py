"""Order of play, and the Turn's bookkeeping when the cast changes in the middle of it."""

from dataclasses import replace

import pytest

from chaselib import lattice
from chaselib.lattice import actions as act
from chaselib.lattice.engine import refusal
from chaselib.lattice.rules.monitoring import pierced
from chaselib.lattice.rules.summary import slots
from chaselib.lattice.state.effects import Effect
from tests.lattice.rig import acting, car, chase, declare, play, refused, told, words

LOSSES = [act.StopVehicle("p"), act.RemoveVehicle("p")]


def fire(state, *shooters):
    for key in shooters:
        state = play(state, act.Shoot(key, "q"), 0)
    return state


def topics(outcome):
    return [event.topic for event in outcome.events]


@pytest.mark.parametrize("loss", [*LOSSES, act.Damage("p", 99)])
def test_a_new_lead_has_its_own_slots(loss):
    state = fire(acting("near", car("p2")), "p.a", "p.b")
    state = play(state, loss, *([2] * 4 if isinstance(loss, act.Damage) else []))
    assert slots(state)[-1][:2] == ("Pursuer Lead", 0)
    assert "used its 2" in refused(fire(state, "p2.a", "p2.b"), act.Shoot("p2.c", "q"))


@pytest.mark.parametrize("loss", LOSSES)
def test_one_surge_buys_a_new_lead_one_maneuver(loss):
    state = play(play(acting("contact", car("p2")), loss), act.Surge("p2.d"))
    state = play(state, act.Perform("p2.d", "ram"), 1, 1)
    assert "spent the Surge" in refused(state, act.Perform("p2.d", "ram"))
    assert refusal(state, act.Shoot("p2.d", "q")) is None


def test_a_stalled_side_cannot_maneuver_through_a_new_driver():
    state = replace(chase("contact", car("p2")), effects=(Effect("stall", "Gate", 0, "pursuer"),))
    state = play(play(play(state, act.MovePhase()), LOSSES[0]), act.Surge("p2.d"))
    assert "stalled" in refused(state, act.Perform("p2.d", "pit-maneuver"))


def test_promotion_does_not_refund_a_piercers_action():
    state = play(acting("near", car("p2", driver={"piercing": True})), LOSSES[0])
    assert pierced(state)
    assert "no Primary" in refused(state, act.Shoot("p2.d", "q"))


def test_focused_fire_goes_by_who_was_a_support_when_they_fired():
    def focused(state):
        return "Focused Fire" in str(act.Shoot("p3.a", "q").attempt(state))

    state = acting("near", car("p2"), car("p3"))
    assert focused(play(fire(state, "p2.a"), act.StopVehicle("p2")))
    assert focused(play(fire(state, "p2.a"), LOSSES[0], "1. p2"))
    assert not focused(play(fire(state, "p.a"), act.ChangeLead("p2"), override=True))


def test_acting_out_of_order_is_allowed_and_logged():
    state = declare(chase("near", car("q", driver={"initiative": "top"})), "quarry", "hard-brake")
    assert lattice.GAME.up(state)[0] == "q.d"
    assert lattice.GAME.next_action(state) == act.Perform("q.d", "hard-brake")
    early = told(state, act.Shoot("p.a", "q"), 0)
    assert "p.a acts out of initiative order, ahead of q.d." in words(early)
    braked = play(state, act.Perform("q.d", "hard-brake"), 2)
    assert "order" not in topics(told(braked, act.Shoot("p.b", "q"), 0))


@pytest.mark.parametrize("loss", [act.RemovePerson("q.d"), act.RemoveVehicle("q")])
def test_a_maneuver_that_leaves_with_its_driver_is_logged(loss):
    assert "lapse" in topics(told(declare(chase(), "quarry", "hard-brake"), loss))


def test_the_log_names_everyone_who_leaves_with_a_vehicle():
    assert "with p.d, p.a, p.b, p.c." in words(told(chase(), act.RemoveVehicle("p")))


@pytest.mark.parametrize("action", [act.Pass("q.d"), act.EndTurn()])
def test_an_unused_surge_is_logged(action):
    assert topics(told(play(acting(), act.Surge("q.d")), action)).count("lapse") == 1


def test_hiding_follows_people_across_vehicles():
    ours = car("q", rider={"player": True, "initiative": "top", "speed": 5})
    state = acting("contact", ours, car("p", rider={"speed": 6}, hidden=True, health=14))
    state = play(play(state, act.Board("q.a", "p"), 3), act.Board("p.a", "q"), 3)
    seen = lattice.GAME.public(state)
    assert seen.person("q.a") == state.person("q.a")
    assert seen.person("p.a").speed != 6
    assert seen.vehicle("p").health != 14
    assert seen.vehicle("p").conditions() == ("frame-compromised",)
    assert lattice.GAME.public(play(state, LOSSES[1])).person("p.a").speed != 6
