"""A kit filled with data gives working panels, each rebuilt from its class and JSON options."""

import json
from fractions import Fraction

import pytest

from chaselib.core.errors import Refusal
from chaselib.core.events import Event
from chaselib.lattice import GAME
from chaselib.lattice.reference import RULINGS
from chasewidgets.book.quiz import Problem
from chasewidgets.features.calculation import Calculation, Reckoning
from chasewidgets.features.kit import Kit
from chasewidgets.features.screens import Screens
from chasewidgets.lattice.pieces import PIECES
from chasewidgets.ui.fields import Number
from chasewidgets.ui.markup import el
from tests.support.driver import Driver

RULING = next(iter(RULINGS.values()))


class Lots(Calculation):
    title = "Drawing lots"

    def __init__(self):
        self.straws = Number("Straws", 4, 1, 9)

    def estimate(self):
        if self.straws.value == 1:
            raise Refusal("One straw is no draw.", "")
        return Reckoning([], [("The short one", Fraction(1, self.straws.value))], el("div"))

    def roll(self, dice):
        return [Event("A straw is drawn.")]


SCREENS = Screens(
    GAME,
    pieces=PIECES,
    calculations={"lots": Lots},
    quizzes={"lots": [lambda random: Problem("How many are short?", "One", ["Two"], "Only one.")]},
    guesses={"lots": lambda: ("How often?", Fraction(1, 4), "One in four.", [RULING.key])},
)
KIT = Kit(SCREENS)


@pytest.fixture(autouse=True)
def on_the_site(monkeypatch):
    monkeypatch.setattr("chasewidgets.lattice.screens.SCREENS", SCREENS)
    monkeypatch.setenv("CHASELIB_HOST", "site")


def rebuilt(shown, **query):
    return Driver(shown.panel_class(**json.loads(json.dumps(shown.options))), **query)


def test_a_curve_rolls_forgets_a_stale_roll_and_explains_a_refusal():
    page = rebuilt(KIT.curve("lots"))
    assert (page.panel.name, page.panel.game) == ("lattice-curve", "lattice")
    page.press("Roll")
    assert "25.0%" in page.text
    assert "A straw is drawn." in page.text
    page.enter("Straws", 2)
    assert "50.0%" in page.text
    assert "A straw is drawn." not in page.text
    page.enter("Straws", 1)
    assert "One straw is no draw." in page.text


def test_the_calculator_opens_a_shared_link():
    assert "20.0%" in rebuilt(KIT.calculator(), **{"a": "drawing-lots", "a.straws": "5"}).text


def test_a_guess_marks_the_rulings_that_it_rests_on():
    page = rebuilt(KIT.guess("lots"))
    assert "25.0%" not in page.text
    page.press("Show the odds")
    assert "25.0%" in page.text
    assert RULING.name in page.text


def test_a_quiz_keeps_score():
    page = rebuilt(KIT.quiz("lots"))
    page.press("One")
    assert "You got 1 of 1." in page.text
