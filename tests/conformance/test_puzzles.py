"""The positions that end the chapters: each answer stays best, and solving one is remembered."""

from pathlib import Path

import pytest

import chaselib
from chaselib.core.analysis.judging import Decision, judged
from chaselib.core.analysis.pauses import finished
from chaselib.core.gm import solo
from chaselib.core.gm.puzzles import posed
from chasewidgets.features.practice.puzzle import PuzzlePanel
from tests.support.pages import Pages
from tests.support.storage import StoredPage

PUZZLES = [(key, name) for key in chaselib.GAMES for name in chaselib.game(key).puzzles]


@pytest.mark.parametrize(("key", "name"), PUZZLES)
def test_every_other_choice_is_clearly_worse_than_the_answer(key, name):
    game = chaselib.game(key)
    puzzle = game.puzzles[name]
    state, (answer, *others) = posed(game, puzzle)
    assert len(others) == len(puzzle.choices) - 1 >= 2
    assert puzzle.person in solo.choosers(game, solo.seated(game, state, [puzzle.person]))
    assert f'KIT.puzzle("{name}")' in Path(f"book/{key}/{name}.md").read_text()
    for other in others:
        decision = Decision(0, 0, puzzle.person, "", "", other, answer)
        found = finished(judged(game, state, decision))
        assert (found.is_mistake, found.other) == (True, answer), (other.label, found.cost)


def test_the_answer_is_hidden_until_a_choice_is_made_and_a_right_one_is_remembered():
    held = {}
    page = StoredPage(PuzzlePanel("grid", "boarding"), held)
    why = page.panel._puzzle.why
    assert why not in page.text
    page.press("Sabotage")
    assert "There is a better choice" in page.text
    assert why in page.text
    assert not held
    page.press("Choose again")
    assert why not in page.text
    page.press("Hijack")
    assert "That is the best choice" in page.text
    assert "solved 1 of this game’s 3 puzzles" in page.text
    assert 'data-page="grid/driving#a-position-to-solve"' in page.html
    game = chaselib.game("grid")
    elsewhere = Pages(game)
    elsewhere.restore(Pages(game, held).back_up())
    assert "Solved" in StoredPage(PuzzlePanel("grid", "boarding"), elsewhere.held).text
    assert "Solved" not in StoredPage(PuzzlePanel("grid", "crew"), elsewhere.held).text
