from random import Random

import pytest

from chaselib.core.dice import RandomDice
from chaselib.veil import GAME
from chasewidgets.features.chapter_panels import KitCurve
from chasewidgets.features.screen.panel import Screen
from chasewidgets.ui.fields import Number
from chasewidgets.veil.quizzes import QUIZZES
from chasewidgets.veil.screens import SCREENS
from chasewidgets.veil.toys.budget import HitBudget
from chasewidgets.veil.toys.printed import DogfightExample, DriftExample, TollExample
from chasewidgets.veil.toys.stories import Story
from tests.support.driver import Driver


def test_the_relative_speed_example_opens_as_printed_and_can_be_changed():
    page = Driver(DriftExample())
    assert "Pursuer: −5 to −3 next round. The gap goes from 125 m to 75 m" in page.text
    page.press("Next round")
    page.press("Next round")
    assert "Pursuer will shoot past Quarry" in page.text
    page.enter("Reference Vehicle", "Pursuer")
    assert "Quarry: +1 to −1" in page.text


def test_the_safe_speed_example():
    page = Driver(TollExample())
    assert "3 Hits to reserve" in page.text
    page.enter("Current Speed", 7)
    assert "Crash ahead" in page.text


def test_the_three_attackers_example():
    page = Driver(DogfightExample())
    assert "extra opponents 20 = 45" in page.text
    assert "Not held over: Attacker 2, Attacker 3" in page.text
    page.enter("Attackers", 2)
    assert "extra opponents 10 = 55" in page.text


def test_the_budget_warns_before_an_overshoot_and_a_crash():
    page = Driver(HitBudget())
    assert "4 Hits in hand: reserve 1, spend 3" in page.text
    page.press("Position +1")
    page.press("Speed +1")
    assert "Crash ahead" not in page.text
    page.press("Speed +1")
    assert "Crash ahead" in page.text
    assert "will shoot past" in page.text
    page.press("End turn")
    assert "needs 3 Hits for Speed 5, has 1, and crashes" in page.text


@pytest.mark.parametrize(("story", "end"), [("chase", "Courier"), ("dogfight", "Kestrel")])
def test_a_worked_example_steps_to_an_escape_and_back(story, end):
    page = Driver(Story(story))
    for _ in GAME.examples[story].beats:
        page.press("Next")
    assert f"The chase is over. {end} has escaped." in page.text
    page.press("Back")
    page.press("Take over")
    assert "Play on" in page.controls


@pytest.mark.parametrize("kind", SCREENS.calculations)
def test_every_calculation_prices_and_rolls_at_the_ends_of_its_inputs(kind):
    assert "%" in Driver(KitCurve("veil", kind)).text
    for end in ("low", "high"):
        calculation = SCREENS.calculations[kind]()
        for field in calculation.inputs().values():
            if isinstance(field, Number):
                field.value = getattr(field, end)
        assert all(0 <= chance <= 1 for _, chance in calculation.estimate().prospects)
        assert any(event.rolls for event in calculation.roll(RandomDice(1)))


def test_a_shared_link_restores_a_shot():
    link = {"a": "attack", "a.own": "evade 2", "a.aim": "An exposed occupant", "a.defense": "0"}
    page = Driver(Screen("veil"), **link)
    assert "Attack 55 + range 10 − Unstable Shooting 10 − own Evade 20 = 35" in page.text
    assert "Hit 29.0%" in page.text
    page.enter("Gap in Positions", 13)
    assert "At 325 m the target is out of range" in page.text


@pytest.mark.parametrize("chapter", QUIZZES)
def test_every_question_has_a_wrong_answer_and_a_rule(chapter):
    for seed in range(30):
        for make in QUIZZES[chapter]:
            problem = make(Random(seed))
            assert set(problem.wrong) - {problem.answer}
            assert problem.rule
