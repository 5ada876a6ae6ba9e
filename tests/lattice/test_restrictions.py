"""Each restriction against every route to the effect that it forbids."""

from dataclasses import replace

import pytest

from chaselib import lattice
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import GHOST, HEAVY, STANDARD
from chaselib.lattice.data.terrain_tables import feature_at
from chaselib.lattice.data.track import Side
from chaselib.lattice.engine import refusal
from chaselib.lattice.odds.forecast import move_prospects
from chaselib.lattice.rules.monitoring import monitoring_check, suppressed
from chaselib.lattice.rules.move import lead_pool
from chaselib.lattice.state.effects import Effect
from tests.lattice.rig import (
    acting,
    asked,
    car,
    chase,
    declare,
    end,
    maneuver,
    play,
    refused,
    tie,
    told,
    words,
)

EXPLOIT = "environment-exploit"
GIFTED = {
    "can_pierce": True,
    "charges": 1,
    "disciplines": ("ground-sense", "logic-speak", "obscurement"),
}


def under(state, kind, side):
    return replace(state, effects=(*state.effects, Effect(kind, "Terrain", 1, side)))


def outward(key):
    return (
        act.Shoot(key, "q"),
        act.Shoot(key, "q.d"),
        act.Shoot(key, "q", mounted=True),
        act.Strike(key, "q.d"),
        act.ThrowCharge(key, "q"),
        act.NetworkWarfare(key),
        act.Disrupt(key, "q"),
        act.Board(key, "q"),
        act.Pierce(key),
        act.Detect(key, "q"),
        act.UseHarmonics(key, "ground-sense"),
        act.UseHarmonics(key, "logic-speak", "distant"),
    )


def armed(position):
    return acting(position, car("p2", STANDARD, "swivel-hardpoint", rider=GIFTED))


@pytest.mark.parametrize("action", outward("p2.a"), ids=repr)
def test_nothing_reaches_out_from_separated_or_from_a_support_that_sits_out(action):
    assert refusal(armed("contact"), action) is None
    assert "Track is at Separated" in refused(armed("separated"), action)
    assert "too narrow" in refused(under(armed("contact"), "no-supports", "pursuer"), action)


def test_a_support_that_sits_out_neither_pierces_nor_nudges():
    gifts = {"piercing": True, "disciplines": ("nudge",)}
    state = chase("far", car("q", GHOST), car("p", uses_grid=False), car("p2", rider=gifts))
    assert not suppressed(state)
    assert "Nudge" in asked(state, act.MovePhase(), 1, 1).text
    assert suppressed(tie(under(state, "no-supports", "pursuer")))


@pytest.mark.parametrize("fault", [{"health": 8}, {"disrupted": True}, {}], ids=repr)
def test_dead_electronics_lose_the_signal_and_the_pilot_assist(fault):
    pursuer = car("p", STANDARD, "pilot-assist-system", driver={"faction": "ntc"}, **fault)
    state = chase("far", car("q", GHOST), pursuer, features=(feature_at("border", 1),))
    if not fault:
        assert "Pilot-Assist" in str(lead_pool(state, Side.PURSUER))
        state = end(maneuver(state, "quarry", EXPLOIT, 0))
    roll = asked(state, act.MovePhase(), 1)
    assert (roll.who, roll.why) == ("p.d", "Move Phase")
    assert "Disadvantage (no signal)" in roll.terms
    assert "Pilot-Assist" not in roll.terms
    assert roll.terms == lattice.declarations(state, "pursuer")[0].terms
    assert "no NTC tracking" in words(told(state, act.MovePhase(), 1, 1))


def test_the_monitoring_check_can_come_before_the_declarations():
    state = chase("far", car("q", GHOST))
    assert act.CheckSignal() in [offer.action for offer in lattice.offers(state)]
    for successes, hampered in ((2, True), (3, False)):
        checked = play(state, act.CheckSignal(), successes)
        assert ("no signal" in asked(checked, act.MovePhase(), 1).terms) is hampered
        assert "No monitoring check is due" in refused(checked, act.CheckSignal())
        assert monitoring_check(end(tie(checked)))


def test_a_pursuer_that_may_not_close_has_no_way_to():
    def held(position):
        return under(chase(position, car("p", HEAVY)), "no-gain", "pursuer")

    assert play(held("far"), act.MovePhase(), 0, 5).position == "far"
    assert declare(held("far"), "quarry", EXPLOIT).position == "far"
    assert maneuver(held("far"), "pursuer", EXPLOIT, 3).position == "distant"
    surged = play(tie(held("far")), act.Surge("p.d"))
    assert play(surged, act.Perform("p.d", EXPLOIT), 3).position == "far"
    for lunge in ("ram", "forced-stop"):
        outcome = told(declare(held("contact"), "pursuer", lunge), act.EndTurn())
        assert "lapses" in words(outcome)
        assert outcome.state.position == "near"


def test_a_quarry_that_may_not_gain_has_no_way_to():
    def held(position):
        return under(chase(position, car("p", HEAVY)), "no-gain", "quarry")

    assert maneuver(held("contact"), "quarry", "hard-brake", 3).position == "contact"
    assert maneuver(held("contact"), "pursuer", "forced-stop", 0, 3).position == "contact"
    assert play(held("separated"), act.MovePhase(), 5, 0).ending is None


@pytest.mark.parametrize("timing", ["end-of-turn", "on-arrival"])
def test_a_ghost_that_begins_at_separated_escapes_whatever_the_roll(timing):
    state = chase("separated", car("q", GHOST), automatic_escape=timing)
    assert move_prospects(state) == (("Escape", 1),)
    lost = play(state, act.MovePhase(), 3, 0, 5)
    assert lost.ending.kind == "escape"
    assert play(lost, act.DismissEnding()).position == "far"
    assert declare(state, "quarry", EXPLOIT).ending.kind == "escape"


def _obscured(state):
    return end(
        play(play(state, act.MovePhase(), 3, 1, 1), act.UseHarmonics("q.a", "obscurement"), 2)
    )


@pytest.mark.parametrize("hide", [_obscured, lambda state: under(state, "underground", "quarry")])
def test_concealment_hampers_every_roll_to_find_a_vehicle(hide):
    quarry = car("q", STANDARD, "ntc-network-suppressor", rider=GIFTED)
    state = chase("near", quarry, car("p", rider=GIFTED))
    searches = [act.Detect("p.a", "q", sense) for sense in act.Sense]
    for search in (*searches, act.CheckSignal(), act.UseHarmonics("p.a", "ground-sense")):
        assert search.attempt(state).pool.edge == "none"
        assert search.attempt(hide(state)).pool.edge == "disadvantage"
    assert "Look for q" in [offer.label for offer in lattice.offers(hide(state), "p.a")]


@pytest.mark.parametrize("gain", [0, 1, 2])
@pytest.mark.parametrize(
    ("row", "steps"),
    [(("highway", 2), 1), (("highway", 6), 1), (("urban", 2), 2), (("urban", 5), 2)],
)
def test_a_row_that_prints_its_steps_ignores_the_exploit_switch(row, steps, gain):
    state = chase("near", features=(feature_at(*row),), exploit_gain=gain)
    assert maneuver(state, "quarry", EXPLOIT, 2).position.gap == state.position.gap + steps


def test_assumed_values_can_be_changed():
    seer = car("q", rider=GIFTED)
    state = play(
        acting("near", seer, obscurement_turns=5), act.UseHarmonics("q.a", "obscurement"), 2
    )
    assert [effect.turns for effect in state.effects] == [5]
    assert play(acting(free_surge=True), act.Surge("q.d")).acts[-1].cost == "free"
    lucky = car("q", driver={"disciplines": ("nudge",), "nudge_on": "every-roll"})
    state = play(chase("near", lucky, nudges_a_turn=2), act.MovePhase(), 1, 1, "q.d: a miss", 1)
    assert "Nudge" in asked(state, act.Shoot("q.a", "p"), 1).text
