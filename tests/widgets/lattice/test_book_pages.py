import re
from pathlib import Path
from random import Random

import pytest

from chaselib.lattice import places
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.reference import GLOSSARY, RULINGS
from chasewidgets.features.chapter_panels import KitGuess
from chasewidgets.lattice.screens import SCREENS
from chasewidgets.lattice.sheets.cards import maneuver_cards, vehicle_cards
from chasewidgets.lattice.sheets.one_page import cheat_sheet
from chasewidgets.lattice.sheets.tables import hits, wild_die
from chasewidgets.ui.markup import render
from tests.support.driver import Driver

BOOK = Path(__file__).parents[3] / "book" / "lattice"
MAKERS = sorted(
    {maker for each in SCREENS.quizzes.values() for maker in each}, key=lambda m: m.__name__
)


@pytest.mark.parametrize("maker", MAKERS)
def test_each_question_varies_and_has_a_wrong_answer_to_pick(maker):
    problems = [maker(Random(seed)) for seed in range(25)]
    assert len({problem.answer for problem in problems}) > 1
    for problem in problems:
        assert set(problem.wrong) - {problem.answer}
        assert problem.explanation


@pytest.mark.parametrize("chapter", SCREENS.guesses)
def test_a_guess_hides_the_odds_until_asked(chapter):
    reader, (question, chance, explanation) = (
        Driver(KitGuess("lattice", chapter)),
        SCREENS.guesses[chapter](),
    )
    assert 0 < chance < 1
    assert "%" not in reader.text.replace(question, "")
    assert explanation not in reader.text
    reader.press("Show the odds")
    assert "The dice say" in reader.text
    assert explanation in reader.text


def test_every_ruling_of_a_teaching_chapter_is_shown_beside_a_rule():
    text = "".join(path.read_text(encoding="utf-8") for path in BOOK.glob("*.md"))
    beside = {getattr(places, name) for name in re.findall(r"notes\(places\.(\w+)\)", text)}
    chapters = {f"lattice/{chapter}" for chapter in SCREENS.guesses}
    taught = [ruling for ruling in RULINGS.values() if ruling.rule.partition("#")[0] in chapters]
    assert taught
    assert [r.key for r in taught if r.rule not in beside and f'"{r.key}"' not in text] == []


def test_the_rulings_page_covers_every_chapter_that_has_one():
    page = (BOOK / "rulings.md").read_text(encoding="utf-8")
    assert [r.key for r in RULINGS.values() if f'"{r.rule.partition("#")[0]}"' not in page] == []


def test_the_glossary_defines_each_word_once():
    names = [term.name.casefold() for term in GLOSSARY]
    assert len(set(names)) == len(names)


def test_the_sheet_and_the_cards_list_every_maneuver():
    for page in (cheat_sheet(), maneuver_cards()):
        assert all(maneuver.label in render(page).html for maneuver in Maneuver)


def test_the_dice_are_described_from_the_engine():
    assert [hits(edge) for edge in ("none", "advantage", "disadvantage")] == [
        "5 or 6",
        "4, 5 or 6",
        "6",
    ]
    assert wild_die() == "One die is Wild: its 6 is 2 successes, and its 1 takes 1 away."


def test_a_vehicle_card_marks_where_its_conditions_begin():
    ghost = render(vehicle_cards()).html.partition("HIA Ghost")[2]
    assert "Frame Compromised at 13" in ghost
    assert "Systems Failure at 7" in ghost
