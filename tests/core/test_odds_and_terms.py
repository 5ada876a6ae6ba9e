import json
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from chaselib.core import InputError, NeedsAnswer, RandomDice, ScriptedDice
from chaselib.core.dice import Dice, Request
from chaselib.core.dice.terms import Sum
from chaselib.core.odds import dice_total
from chaselib.core.records.codec import encode

TWO_DICE = Request("Ant", "Drive", Dice((6, 6)))


def test_a_total_of_dice_matches_brute_force():
    counts = Counter(map(sum, product(range(1, 5), repeat=3)))
    assert dict(dice_total(3, 4)) == {total: Fraction(n, 64) for total, n in counts.items()}


def test_a_dependent_roll_weighs_each_branch_by_its_own_total():
    odds = dice_total(1, 2).then(lambda count: dice_total(count, 3))
    assert odds[2] == Fraction(1, 2) * Fraction(1, 3) + Fraction(1, 2) * Fraction(1, 9)
    assert odds.mean() == 3


def test_a_sum_shows_its_terms_and_its_floor():
    pool = Sum(unit="D", floor=1).plus("Speed", 3).plus("nothing", 0).plus("tire", -1)
    assert str(pool) == "Speed 3 − tire 1 = 2D"
    assert str(pool.plus("engine", -4)) == "Speed 3 − tire 1 − engine 4 = 1D (minimum)"


def test_a_script_takes_faces_or_a_result_then_asks_for_more():
    dice = ScriptedDice((3, 4), 9)
    assert [dice.roll(TWO_DICE).result for _ in range(2)] == [7, 9]
    with pytest.raises(NeedsAnswer) as need:
        dice.roll(TWO_DICE)
    assert need.value.prompt == TWO_DICE


def test_a_script_takes_lists_and_numpy_numbers():
    dice = ScriptedDice([3, 4], np.array([3, 4]), np.int64(7))
    rolls = [encode(dice.roll(TWO_DICE)) for _ in range(3)]
    assert (
        json.dumps([roll.get("faces", roll["result"]) for roll in rolls]) == "[[3, 4], [3, 4], 7]"
    )


@pytest.mark.parametrize("answer", [(3,), (3, 7), 13, "Yes"])
def test_a_script_refuses_an_answer_that_the_dice_cannot_give(answer):
    with pytest.raises(InputError):
        ScriptedDice(answer).roll(TWO_DICE)


def test_only_a_seed_repeats_the_dice():
    handful = Request("Ant", "Drive", Dice((6,) * 60))
    assert RandomDice(1).roll(handful) == RandomDice(1).roll(handful)
    assert RandomDice().roll(handful) != RandomDice().roll(handful)
    assert set(RandomDice(1).roll(handful).faces) == {1, 2, 3, 4, 5, 6}


def test_an_impossible_outcome_has_no_chance_and_is_not_listed():
    odds = dice_total(2, 6)
    assert (odds[1], 1 in odds, odds.get(1), odds.get(2)) == (0, False, None, odds[12])
