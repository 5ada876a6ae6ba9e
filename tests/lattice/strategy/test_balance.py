from dataclasses import replace

import pytest

from chaselib import lattice
from chaselib.lattice.strategy.balance import Brief, closest, rolled_matches, solved_matches
from chaselib.lattice.strategy.solution import solve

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
