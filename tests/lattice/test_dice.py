from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from chaselib import lattice
from chaselib.core.errors import InputError
from chaselib.lattice import actions as act
from chaselib.lattice import odds
from chaselib.lattice.data.builds import HEAVY, Build
from chaselib.lattice.data.maneuvers import Degree
from chaselib.lattice.rules.dice import SuccessDice, pool
from tests.lattice.rig import acting, chase, told, words

EDGES = {"none": 5, "advantage": 4, "disadvantage": 6}


def rolls(size, hits_on):
    """Successes and Wild Die face for every way that a pool can land."""
    for wild, *rest in product(range(1, 7), repeat=size):
        count = sum(face >= hits_on for face in (wild, *rest)) + (wild == 6) - (wild == 1)
        yield max(0, count), wild


def shares(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def possible(distribution):
    return {outcome: chance for outcome, chance in distribution.items() if chance}


def test_published_checks():
    assert lattice.successes(6).at_least(2) == Fraction(449, 729)
    steps = {step: round(float(p), 6) for step, p in lattice.move_odds(7, 10).items()}
    assert steps == {-2: 0.250210, -1: 0.335513, 0: 0.160541, 1: 0.195701, 2: 0.058035}
    assert odds.critical_odds(pool(6), 2) == (Fraction(1, 6), Fraction(32, 243))


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize("size", [1, 2, 4])
def test_successes_match_brute_force(size, edge):
    expected = shares(count for count, _ in rolls(size, EDGES[edge]))
    assert possible(lattice.successes(size, edge)) == expected
    dice = SuccessDice((6,) * size, EDGES[edge])
    assert shares(map(dice.score, product(range(1, 7), repeat=size))) == expected


@pytest.mark.parametrize(("mine", "theirs"), list(product(EDGES, repeat=2)))
def test_move_odds_match_brute_force(mine, theirs):
    margins = (a - b for (a, _), (b, _) in product(rolls(3, EDGES[mine]), rolls(2, EDGES[theirs])))
    steps = shares((m > 0) + (m > 2) - (m < 0) - (m < -2) for m in margins)
    assert possible(lattice.move_odds(3, 2, mine, theirs)) == steps


@pytest.mark.parametrize("pools", [(1, 1), (1, 60), (60, 1), (60, 60)])
def test_move_odds_always_hold_five_steps(pools):
    steps = lattice.move_odds(*pools)
    assert list(steps) == [-2, -1, 0, 1, 2]
    assert sum(steps.values()) == 1
    assert steps[2] == lattice.move_odds(*reversed(pools))[-2]


def test_typed_words_match_clean_ones():
    assert lattice.move_odds(7, 10, " Advantage ") == lattice.move_odds(7, 10, "advantage")
    assert chase(" Near ") == chase("near")


@pytest.mark.parametrize("size", [0, 61, 10**9, 2.5, "6", True, None, [6]])
def test_bad_pools_are_refused(size):
    with pytest.raises(InputError, match="number of dice"):
        lattice.successes(size)
    with pytest.raises(InputError, match="number of dice"):
        lattice.move_odds(5, size)


def test_an_unknown_edge_lists_the_real_ones():
    with pytest.raises(InputError, match="none, advantage, disadvantage"):
        lattice.move_odds(5, 5, "lucky")


def test_disadvantage_may_lose_dice():
    settings = lattice.Settings(disadvantage="lose-dice")
    assert lattice.successes(6, "disadvantage", settings=settings) == lattice.successes(4)
    assert lattice.move_odds(2, 5, "disadvantage", settings=settings) == lattice.move_odds(1, 5)


def test_disadvantage_may_roll_twice():
    worse = pool(2, "disadvantage", lattice.Settings(disadvantage="roll-twice"))
    kept = [min(pair, key=lambda roll: roll[0]) for pair in product(rolls(2, 5), repeat=2)]
    assert worse.odds() == shares(count for count, _ in kept)
    assert worse.odds_with_wild() == shares(kept)


def test_maneuver_odds_match_brute_force():
    pit = shares(
        "pass" if count >= 3 else "fumble" if (count, wild) == (0, 1) else "fail"
        for count, wild in rolls(4, 5)
    )
    assert odds.maneuver_odds("PIT Maneuver", pool(4)) == pit
    margins = [a - b for (a, _), (b, _) in product(rolls(3, 5), rolls(2, 5))]
    stop = shares("pass" if m >= 2 else "stalemate" if m == 1 else "fail" for m in margins)
    assert odds.maneuver_odds("forced-stop", pool(3), pool(2)) == stop
    evade = odds.maneuver_odds("evasive-routing", pool(5))
    assert evade[Degree.STRONG_PASS] == lattice.successes(5).at_least(4)


def test_ram_damage_matches_brute_force():
    dealt, taken = Counter(), Counter()
    for (mine, _), (theirs, _) in product(rolls(1, 5), repeat=2):
        for dice in product(range(1, 7), repeat=3):
            dealt[sum(dice[: mine - theirs + 1]) if mine > theirs else 0] += 1
            taken[dice[0] if mine < theirs else 0] += 1
    target, rammer = odds.ram_damage_odds(pool(1), pool(1), compromised=True)
    assert possible(target) == shares(dealt.elements())
    assert possible(rammer) == shares(taken.elements())


def test_shot_damage_matches_brute_force():
    expected = shares(2 * count if count >= 2 else 0 for count, _ in rolls(3, 5))
    assert odds.shot_damage_odds(pool(3), 2, 2) == expected


def test_a_hit_can_be_worked_out_without_a_chase():
    left, caused = odds.after_hit(Build(HEAVY), 35, 15, collision=True)
    assert (left, caused) == (25, ("tire-blown", "engine-hit", "frame-compromised"))


def test_criticals_are_called_only_when_switched_on():
    shot, faces = act.Shoot("q.a", "p"), (6, 2, 2)
    assert "Critical" not in words(told(acting(), shot, faces))
    assert "Critical Success" in words(told(acting(criticals=True), shot, faces))
    assert "Critical Failure" in words(told(acting(criticals=True), shot, 0, 1))
