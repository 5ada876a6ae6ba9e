"""The game's own numbers, bent."""

from dataclasses import replace
from fractions import Fraction

import pytest

from chaselib import grid
from chaselib.core.dice import ScriptedDice
from chaselib.grid import odds
from chaselib.grid.actions import Attack, ChangeSpeed, Drive, LatchOn
from chaselib.grid.data import Cover, Speed
from chaselib.grid.settings import HOUSE
from chaselib.grid.state.pieces import Seat, Side
from tests.grid.rig import FAIL, PASS, aboard, after, assuming, board, brick, outcome, rival, walker


def marked(result):
    return any(HOUSE in event.rulings for event in result.events)


@pytest.mark.parametrize(
    ("speed", "cover", "rules", "decides"),
    [
        (Speed.LOW, Cover.FULL, {}, False),
        (Speed.LOW, Cover.FULL, {"low_penalty": 0, "full_cover": 7}, True),
        (Speed.MEDIUM, Cover.HALF, {"medium_penalty": 5}, True),
        (Speed.HIGH, Cover.HALF, {"high_penalty": 1, "half_cover": 0}, True),
        (Speed.HIGH, Cover.NONE, {"low_penalty": 9, "half_cover": 9}, False),
    ],
)
def test_a_shot_follows_the_table_and_is_marked_when_that_matters(speed, cover, rules, decides):
    people = [aboard("Gus", Seat.GUNNER), brick()]
    state = board(speed, model="Pickup", others=[rival(20, 10, cover=cover)], people=people)
    state, shot = assuming(state, **rules), Attack("gus", "brick")
    hits = 0
    for face in range(1, 21):
        first = grid.apply(state, shot, ScriptedDice((face,), 1)).events[0]
        hits += "hits" in first.text
        assert (HOUSE in first.rulings) == decides
    evasion = 10 + state.settings.cover_bonus(cover)
    assert (
        Fraction(hits, 20)
        == shot.test(state).chance
        == odds.gunnery(2, speed, evasion, state.settings)
    )


def test_prices_follow_the_table():
    assert not marked(outcome(board(), Drive("car", "LFFF")))
    cheap = outcome(assuming(board(), driver_ap=1), Drive("car", "FFFF"))
    assert (cheap.state.person("juno").ap, marked(cheap)) == (7, True)
    wide = assuming(board(), turn_points=2)
    assert not marked(outcome(wide, Drive("car", "FFFF")))
    assert marked(outcome(wide, Drive("car", "LFF")))
    assert "costs 5" in Drive("car", "LFFF").refusal(wide).reason
    state = assuming(board(people=[walker(10, 11, Side.PURSUER)]), latch_ap=2)
    leap = outcome(state, LatchOn("walker", "car"), PASS, FAIL)
    assert (leap.state.person("walker").ap, marked(leap)) == (6, True)


def test_free_driving_still_comes_first_in_the_turn():
    state = assuming(board(Speed.STOPPED, others=[rival(20, 10)]), driver_ap=0)
    assert ChangeSpeed("car", 1).refusal(after(state, Attack("juno", "rival"), FAIL))


@pytest.mark.parametrize(
    "rule",
    ["turn_points", "low_penalty", "medium_penalty", "high_penalty", "half_cover", "full_cover"],
)
def test_a_gauge_moves_with_each_rule_that_touches_a_roll(rule):
    printed = grid.Settings()
    assert grid.GAME.gauges(replace(printed, **{rule: 0})) != grid.GAME.gauges(printed)
