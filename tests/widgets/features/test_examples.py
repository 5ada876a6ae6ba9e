"""A chapter's short examples are played by the engine, and its rulings fold away."""

import pytest
from bs4 import BeautifulSoup

from chaselib.core.dice import NeedsAnswer
from chaselib.core.errors import InputError
from chaselib.lattice import GAME, SCENARIOS, actions
from chaselib.lattice.samples.staging import mid_turn
from chasewidgets.book.rulings import Rulings
from chasewidgets.lattice import KIT
from chasewidgets.lattice.screens import SCREENS

CHASE = mid_turn(SCENARIOS["ghost-run"].start)
SHOT = actions.Shoot("ghost.jax", "runner")


def drawn(node):
    return BeautifulSoup(node._repr_html_(), "html.parser")


def test_an_example_draws_its_dice_and_takes_its_lesson_from_the_last_state():
    def lesson(end):
        return f"It has **{end.vehicle('runner').health}** left."

    page = drawn(KIT.example("Jax fires.", CHASE, (SHOT, (6, 5, 1, 2, 3, 4)), so=lesson))
    assert [die["data-face"] for die in page.select(".cl-die")] == list("651234")
    assert page.select_one(".cl-result").text == "3 successes"
    assert page.select("strong")[-1].text == "14"
    assert not page.select(".cl-panel, .cl-rule")


def test_an_example_whose_dice_do_not_fit_the_rules_fails():
    with pytest.raises(NeedsAnswer):
        KIT.example("Jax fires.", CHASE, (SHOT,))
    with pytest.raises(InputError, match="unused"):
        KIT.example("Jax fires.", CHASE, (SHOT, 3, 3))


def test_an_example_quotes_a_refusal_and_fails_if_there_is_none():
    page = drawn(KIT.example("Jax fires twice.", CHASE, (SHOT, 1), refused=SHOT))
    assert "Not allowed: Jax has no Primary Action left." in page.text
    with pytest.raises(InputError, match="allow"):
        KIT.example("Jax helps.", CHASE, refused=actions.Assist("ghost.jax"))


def test_notes_name_each_kind_and_fold_the_reasons():
    fold = drawn(Rulings.of(GAME).notes("weapon-ratings", "weapon-damage", "cover")).details
    assert not fold.has_attr("open")
    names = "† Ruling Weapon damage, Cover. Assumed Weapon ratings."
    assert fold.summary.text.strip() == names
    assert SCREENS.game.rulings["cover"].why in fold.select(".cl-note")[-1].text
