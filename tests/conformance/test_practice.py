"""The practice chase, in every game: from any seat, with no GM, and to its review."""

import random
import re
from dataclasses import replace

import pytest

import chaselib
from chaselib.core import RandomDice
from chaselib.core.gm import solo
from chaselib.lattice.state.people import Band
from chasewidgets.features.practice.chase import Practice
from tests.conformance.test_secrets import four_games
from tests.support.driver import use_something
from tests.support.pages import Pages
from tests.support.storage import StoredPage

pytestmark = pytest.mark.usefixtures("brief_reviews")


def practice(game, held=None, draft=None):
    page = StoredPage(Practice(game.key), {} if held is None else held, draft)
    page.session = page.panel.lesson.solo.session
    page.session._dice = RandomDice(1)
    return page


def choose_at_random(page, rng):
    work = re.search(r'class="cl-seat-work".*Everyone in the chase', page.html, re.S)[0]
    use_something(page, rng, work)


@four_games
@pytest.mark.parametrize("side", ["Flee", "Give chase"])
@pytest.mark.parametrize("seat", [0, 1, -1])
def test_any_seat_plays_to_a_review_and_never_hears_of_a_gm(game, side, seat):
    page, rng = practice(game), random.Random(seat)
    page.enter("Scenario", rng.choice(list(page.panel.scenario.options)))
    page.enter("You want to", side)
    page.enter("Your seat", list(page.panel.seat.options)[seat])
    page.press("Start chase")
    for _ in range(300):
        assert not re.search(r"\bGM\b|Proposed", page.text)
        if "Play again" in page.controls:
            break
        choose_at_random(page, rng)
    assert game.verdict(page.session.state).reason in page.text
    assert page.panel.lesson.reviewer.review.verdict in page.text
    assert list(page.held) == [(f"{game.key}-progress", "play")]


@four_games
def test_it_outlasts_a_reload_and_a_slip_on_new_chase_and_undo_goes_back_to_a_choice(game):
    page, rng = practice(game), random.Random(0)
    page.enter("You want to", "Give chase")
    page.press("Start chase")
    first = page.session.state
    while not page.panel.lesson.solo.has_chosen:
        choose_at_random(page, rng)
    again = practice(game, draft=page.draft)
    for name in ("New chase", "Back to the last chase"):
        again.press(name)
    assert again.session.state == page.session.state != first
    again.press("Undo")
    assert again.session.state == first


@four_games
def test_the_readers_character_takes_the_chosen_seat(game):
    pages = Pages(game)
    pages.add("a character", "Zoë <b>")
    page = practice(game, pages.held)
    page.enter("You want to", "Give chase")
    page.press("Start chase")
    (mine,) = (each for each in game.people(page.session.history.start) if each.name == "Zoë <b>")
    assert (mine.id, mine.side, mine.player) == (page.panel.seat.value, "pursuer", True)
    assert "Zoë &lt;b&gt;" in page.html


@four_games
def test_an_easy_rival_is_easier_than_a_sharp_one(game):
    page, wins = practice(game), []
    for rival in ("Easy", "Sharp"):
        page.enter("Your rival", rival)
        wins.append(chaselib.core.simulate(game, page.panel._staged()[0], chases=100).escaped.hits)
    assert wins[0] > wins[1]


def test_a_chase_with_no_rival_is_not_offered():
    assert "The practice yard" not in Practice("grid").scenario.options


@pytest.mark.parametrize(("band", "shots"), [(Band.TOP, False), (Band.BOTTOM, True)])
def test_a_driver_may_surge_when_their_own_band_comes_up(band, shots):
    game = chaselib.game("lattice")
    start = solo.seated(game, game.scenarios["ghost-run"].start, ["ghost.mara"])
    ghost, runner = start.vehicles
    ghost = replace(ghost, crew=(replace(ghost.driver, initiative=band),))
    state = replace(start, vehicles=(ghost, runner))
    rolled = solo.take(game, state, game.declared(state, {}), RandomDice(0)).state
    outcome = solo.play_on(game, rolled, RandomDice(0))
    assert solo.choosers(game, outcome.state) == ("ghost.mara",)
    assert outcome.state.turn == 1
    assert any(event.rolls for event in outcome.events) is shots


def test_a_crewmate_fires_before_the_readers_end_of_turn_closes_it():
    game = chaselib.game("veil")
    state = solo.seated(game, game.scenarios["canal-run"].start, ["skiff-operator"])
    state = replace(
        game.apply(state, game.next_action(state), RandomDice(0)).state, turn_id="skiff"
    )
    end = game.offers(state)[0].action
    rolls = [
        r.by for event in solo.take(game, state, end, RandomDice(0)).events for r in event.rolls
    ]
    assert "skiff-gunner" in rolls
