from collections import Counter
from dataclasses import replace

import pytest

from chaselib import lattice
from chaselib.lattice import actions as act
from chaselib.lattice import solve
from chaselib.lattice.strategy.balance import Brief, closest, rolled_matches, solved_matches
from tests.lattice.test_offers import outcomes

CREW = lattice.CREWS["lone-driver"].people


def brief(side="quarry", turns=8, assist=False):
    return Brief(lattice.new_vehicle("party", lattice.STOCK["standard"], side, CREW), turns, assist)


def pool(vehicle):
    return vehicle.driver.speed + vehicle.driver.pilot_dice + vehicle.build.speed_rating


def test_the_closest_rival_gives_the_odds_asked_for():
    best = closest(rolled_matches(brief()), 0.6)[0]
    assert best.escape == lattice.escape_odds(7, pool(best.rival), best.start, 8)
    assert best.escape == pytest.approx(0.6, abs=0.02)


def test_a_party_can_pursue():
    match = rolled_matches(brief("pursuer"))[0]
    assert match.escape == lattice.escape_odds(pool(match.rival), 7, match.start, 8)


def test_an_assist_starts_with_the_second_turn():
    plain, helped = (rolled_matches(brief(turns=2, assist=on))[3] for on in (False, True))
    always = lattice.escape_odds(7, pool(plain.rival), plain.start, 2, quarry_edge="advantage")
    assert plain.escape < helped.escape < always


def test_solved_matches_are_the_solvers_own_figures():
    asked = brief(turns=2, assist=True)
    match = next(solved_matches(asked, 0.3, features=0))[-1]
    chase = replace(asked.against(match.rival), position=match.start)
    assert match.escape == solve(chase, 2, assist=["quarry"]).escaped > 0


def engine_escape(chase, turns):
    """The chance of escape when both only roll, from every way that the engine's dice can fall."""
    escaped, running = 0, Counter({chase: 1})
    for action in (act.MovePhase(), act.EndTurn()) * turns:
        before, running = running, Counter()
        for state, chance in before.items():
            for after, share in outcomes(state, action):
                if after.ending is None:
                    running[after] += chance * share
                elif after.ending.winner == "quarry":
                    escaped += chance * share
    return escaped


def test_the_quoted_figure_is_the_engines_when_escape_comes_on_arrival():
    driver = replace(CREW[0], initiative="top")
    party = lattice.new_vehicle("party", lattice.STOCK["standard"], "quarry", (driver,))
    asked = Brief(party, 3, settings=lattice.Settings(escape="on-arrival"))
    match = closest(rolled_matches(asked), 0.7)[0]
    chase = replace(asked.against(match.rival), position=match.start)
    assert match.escape == engine_escape(chase, 3)
    assert match.escape > engine_escape(replace(chase, settings=lattice.Settings()), 3)
