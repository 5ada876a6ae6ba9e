from collections import Counter
from dataclasses import replace
from fractions import Fraction
from typing import get_type_hints

import pytest

from chaselib import lattice
from chaselib.core.dice import NeedsAnswer, ScriptedDice
from chaselib.core.records.schema import Label
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import GHOST, HEAVY
from chaselib.lattice.data.track import Position
from chaselib.lattice.engine import refusal
from chaselib.lattice.reference import RULINGS
from chaselib.lattice.rules.summary import stakes
from tests.lattice.rig import acting, car, chase


def by_label(offers):
    return {offer.label: offer for offer in offers}


def outcomes(state, action, answers=(), chance=Fraction(1)):
    """Every state that an action can lead to, found by answering each roll every way."""
    try:
        yield lattice.apply(state, action, ScriptedDice(*answers)).state, chance
    except NeedsAnswer as need:
        for result, share in need.prompt.dice.odds().items():
            if share:
                yield from outcomes(state, action, (*answers, result), chance * share)


@pytest.mark.parametrize(
    "state",
    [
        chase("near", car("q", GHOST)),
        chase("separated", car("q", engine_hit=True)),
        chase("distant", escape="spill-over"),
        chase("far", escape="on-arrival"),
        chase("distant", car("q", GHOST), automatic_escape="on-arrival"),
        chase("separated", car("q", GHOST), automatic_escape="next-move-phase"),
        chase("far", car("p", driver={"health": 0})),
    ],
)
def test_move_prospects_are_what_the_engine_does(state):
    played = Counter()
    for after, chance in outcomes(state, act.MovePhase()):
        played["Escape" if after.ending else after.position.label] += chance
    assert dict(by_label(lattice.offers(state))["Roll Move Phase"].prospects) == played


def test_declarations_say_where_each_leads_and_why_not():
    choices = by_label(lattice.declarations(chase("near"), "quarry"))
    passed, failed = choices["Hard Brake"].prospects
    assert (passed.text[:12], failed.text[:16]) == ("Pass, at Far", "Fail, at Contact")
    assert passed.chance == lattice.successes(5).at_least(2)
    assert choices["Exploit: Alley"].prospects[0].text.startswith("Pass, at Far")
    assert choices["Ram"].refusal.reason == "Ram is for the pursuer."


def test_declarations_allow_for_a_rival_who_forgoes():
    choices = by_label(lattice.declarations(chase("near"), "quarry", act.FORGO))
    assert choices["Roll"].prospects == (("Far", 1),)
    assert choices["Hard Brake"].prospects[0].text.startswith("Pass, at Distant")


def test_a_pursuer_is_warned_that_forgoing_at_separated_loses():
    choices = by_label(lattice.declarations(chase("separated"), "pursuer"))
    assert choices["Exploit: Alley"].prospects == (("Escape", 1),)


def test_a_passenger_sees_pool_target_and_odds():
    choices = by_label(lattice.offers(acting("far"), "q.a"))
    tire = choices["Shoot a tire of p"]
    assert tire.terms == "Speed 3D against Threshold 3"
    assert tire.prospects[0] == ("Tire Blown", lattice.successes(3).at_least(3))
    assert "needs Near or closer" in choices["Board p"].refusal.reason


def test_a_charge_counts_the_swerve():
    state, throw = acting("near", car("q", rider={"charges": 1})), act.ThrowCharge("q.a", "p")
    stalls = sum(chance for after, chance in outcomes(state, throw) if after.effects)
    assert (
        by_label(lattice.offers(state, "q.a"))["Throw a charge at p"].prospects[0].chance == stalls
    )


def test_stakes_follow_the_state():
    assert "Forced Stop" in stakes(chase("contact", car("p", HEAVY)))[0]
    assert "winning a Move Phase" in stakes(chase("separated"))[0]
    assert "no further roll" in stakes(chase("distant", car("q", GHOST)))[0]
    assert "whatever the roll" in stakes(chase("separated", car("q", GHOST)))[0]


def test_the_scenarios_start_everywhere_and_include_a_convoy_and_a_boarding():
    chases = [scenario.start for scenario in lattice.SCENARIOS.values()]
    assert {each.position for each in chases} == set(Position)
    assert any(len(each.vehicles) > 2 for each in chases)
    hijack = replace(lattice.SCENARIOS["hijack"].start, phase="action")
    assert refusal(hijack, act.Board("pickup.okoro", "hauler")) is None


def test_ten_rulings_have_a_switch():
    labels = [
        note
        for hint in list(get_type_hints(lattice.Settings, include_extras=True).values())[:11]
        for note in hint.__metadata__
        if isinstance(note, Label)
    ]
    decisive = {ruling.key for ruling in RULINGS.values() if ruling.decisive}
    assert len({label.ruling for label in labels} & decisive) == 10
    assert len({ruling.key for ruling in RULINGS.values()}) == len(RULINGS)
