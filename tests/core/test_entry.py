import pytest

from chaselib.core import InputError
from chaselib.core.dice import Dice
from chaselib.core.dice.entry import parse_roll
from chaselib.grid.rules import checks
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


SEVEN, THREE, D100, D20 = pool(7).dice, Dice((6, 6, 6)), Dice((100,)), checks.TestDie((20,), 3)


@pytest.mark.parametrize(
    ("text", "dice", "read"),
    [
        ("7d6 (6, 5, 3, 3, 2, 1, 1)", SEVEN, (6, 5, 3, 3, 2, 1, 1)),
        (
            "@Ana99 Result: 7d6 (**6**, 5, 3, 3, 2, **1**, 1)\nTotal: 21",
            SEVEN,
            (6, 5, 3, 3, 2, 1, 1),
        ),
        ("Bo Request: `[3d6]` Roll: `[4, 2, 2]` Result: `8`", THREE, (4, 2, 2)),
        ("1d6 (2) + 3d6 (6, 5, 1) = `14`", FOUR, (2, 6, 5, 1)),
        ("4d6: 2 6 5 1", FOUR, (2, 6, 5, 1)),
        ("2 6 5 1 = 2", FOUR, (2, 6, 5, 1)),
        ("2651 = 2 successes", FOUR, (2, 6, 5, 1)),
        ("2, 6, 5, 1 2 hits", FOUR, (2, 6, 5, 1)),
        ("4+2+2=8", THREE, (4, 2, 2)),
        ("65 3", THREE, (6, 5, 3)),
        ("total: 15", THREE, 15),
        ("3d6 = 12", THREE, 12),
        ("14+3", D20, (14,)),
        ("1d20 (14) + 3 = 17", D20, (14,)),
        ("1d20+3 [14] = 17", D20, (14,)),
        ("40 7", D100, (47,)),
        ("7, 40", D100, (47,)),
        ("40+7", D100, (47,)),
        ("00 0", D100, (100,)),
        ("00 7", D100, (7,)),
        ("10 0", D100, (10,)),
        ("d% (47) = 47", D100, (47,)),
    ],
)
def test_what_is_plain_is_read(text, dice, read):
    assert parse_roll(text, dice) == read


@pytest.mark.parametrize(
    ("text", "dice", "cause"),
    [
        ("12+3", THREE, r"=15 for the total, or \(1 2 3\)"),
        ("12 3", THREE, r"=15 for the total"),
        ("6 5 3 3 2 1 1 = 2", SEVEN, "come to 3, with the 6 as the Wild Die, not 2"),
        ("4 2 2 = 9", THREE, "come to 8, not 9"),
        ("3d8 (4, 2, 2)", THREE, "roll of 3d8, and this one takes 3d6"),
        ("4d6kh3 (4, 2, 2, ~~1~~)", THREE, "struck out"),
        ("3d6 (4, 2, 2) + 2", THREE, "adds 0, not 2"),
        ("1d20+5 (14)", D20, "adds 3, not 5"),
        ("14+5", D20, "adds 3, not 5"),
        ("40 10", D100, "tens and then the units"),
        ("45 7", D100, "tens and then the units"),
    ],
)
def test_what_could_mean_two_things_is_asked_about(text, dice, cause):
    with pytest.raises(InputError, match=cause):
        parse_roll(text, dice)
