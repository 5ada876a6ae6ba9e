import pytest

from chaselib.core import InputError
from chaselib.core.dice import Dice
from chaselib.core.dice.entry import parse_roll
from chaselib.lattice.rules.dice import pool

FOUR = pool(4).dice


@pytest.mark.parametrize(
    "text",
    [
        "6 5 3 1",
        "6,5,3,1",
        "6531",
        " 6, 5, 3, 1, ",
        "6-5-3-1",
        "[6] 531",
        "6\u00a05\t3 1",
        "\uff16531",
    ],
)
def test_faces_as_people_type_them(text):
    assert parse_roll(text, FOUR) == (6, 5, 3, 1)


@pytest.mark.parametrize("text", ["3", " 3 ", "=3", "3s", "3 Successes"])
def test_a_count_of_successes(text):
    assert parse_roll(text, FOUR) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("653", "takes 4 dice, and you gave 3"),
        ("6 5 3 1 1", "takes 4 dice, and you gave 5"),
        ("6 5 3 7", "from 1 to 6, not 7"),
        ("9", "successes must be from 0 to 5"),
        ("-1", "successes must be from 0 to 5"),
        ("", "Type the faces"),
        ("six", "Type the faces"),
    ],
)
def test_a_wrong_entry_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_roll(text, FOUR)


@pytest.mark.parametrize(("text", "face"), [("00", 100), ("100", 100), ("07", 7), ("34", 34)])
def test_percentile_dice(text, face):
    assert parse_roll(text, Dice((100,))) == (face,)


def test_an_entry_that_reads_two_ways_is_not_guessed_at():
    two = Dice((6, 6))
    with pytest.raises(InputError, match=r"=11 for the total, or \(1 1\)"):
        parse_roll("11", two)
    assert (parse_roll("=11", two), parse_roll("(1 1)", two)) == (11, (1, 1))
    assert (parse_roll("10", two), parse_roll("65", two)) == (10, (6, 5))
    assert parse_roll("(2)", pool(1).dice) == (2,)
