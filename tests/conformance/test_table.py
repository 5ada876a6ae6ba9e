"""Every game gets the same table, the toy one with no code of its own."""

import json
from base64 import b64encode
from importlib import import_module

import pytest

from chaselib import lattice, veil
from chaselib.core import simulate
from chasewidgets.features.table import forecast
from chasewidgets.features.table.panel import Table
from tests.conformance.player import every_game
from tests.support import gallop
from tests.support.driver import Driver

DRAWERS = [
    "Scene",
    "Vehicles",
    "Damage",
    "Ending",
    "Odds",
    "Review",
    "Post",
    "Edit",
    "Rulings",
    "Chases",
]


class Patient(Driver):
    forecasts = True


@pytest.fixture
def unstarted(game, monkeypatch):
    monkeypatch.setenv("CHASELIB_HOST", "site")
    monkeypatch.setattr(forecast, "MOST_CHASES", 4)
    if game is gallop.GAME:
        return Patient(Table(gallop.GAME))
    shown = import_module(f"chasewidgets.{game.key}").table()
    return Patient(shown.panel_class(**shown.options))


@pytest.fixture
def table(unstarted):
    unstarted.press("Start chase")
    return unstarted


@every_game
def test_drawers_have_the_same_names_in_the_same_order(game, table):
    tools = table.html.partition('class="cl-tools"')[2].partition("</div>")[0]
    names = [name for name in table.controls if f'data-on="{name}"' in tools]
    assert names.pop() == "Player view"
    assert names == [name for name in DRAWERS if name in names]
    assert names[-5:] == DRAWERS[-5:]


@every_game
def test_the_headline_is_the_chase_on_the_table_played_out(game, table):
    def assert_fresh(rounds):
        tally = simulate(game, table.panel.session.state, rounds, chases=4)
        assert f"Escape {tally.escaped.share:.0%}, caught {tally.caught.share:.0%}" in table.text
        assert table.panel.forecast.tally == tally

    assert_fresh(10)
    table.press("Forecast")
    assert game.tactics in table.text
    table.enter(f"{game.round_name.capitalize()}s ahead", 2)
    assert_fresh(2)
    table.enter("Show odds and advice", "no")
    assert "Forecast" not in table.controls
    shelf, again = f"{game.key}-advisor", Driver(type(table.panel)(game))
    again.answer(again.last("load", shelf=shelf)["reply"], table.last("save", shelf=shelf))
    assert not again.panel.forecast.shown.value


@pytest.mark.parametrize(
    ("game", "sample", "words"),
    [(lattice.GAME, "The rolling hijack", "by Turn 8"), (veil.GAME, "Convoy heist", "by round 4")],
)
def test_the_headline_looks_no_further_than_the_chases_own_clock(game, sample, words, unstarted):
    table = unstarted
    table.enter("Scenario", sample)
    table.press("Start chase")
    assert f"{words}, simulated" in table.text
    table.press("Forecast")
    assert f"of {words.split()[2]} {words.split()[1]}s at most" in table.text
    table.enter(f"{words.split()[1].capitalize()}s ahead", 2)
    assert f"within 2 {words.split()[1]}s, simulated" in table.text


@every_game
def test_a_gm_ends_a_chase_in_their_own_words_and_takes_it_back(game, table):
    table.press("Ending")
    table.enter("How it ends", "The bridge <falls>")
    table.enter("Who comes off best", "The quarry")
    table.press("End the chase")
    verdict = game.verdict(table.panel.session.state)
    assert (verdict.winner, verdict.reason, verdict.confirmed) == (
        "quarry",
        "The bridge <falls>",
        True,
    )
    assert "<falls>" not in table.html
    assert "Forecast" not in table.controls
    table.press("Undo")
    assert game.verdict(table.panel.session.state) is None


def test_the_toy_game_is_played_saved_and_reopened():
    table = Driver(Table(gallop.GAME))
    table.press("Start chase")
    table.press("Spur Kit")
    table.press("Chases")
    table.press("Export chase")
    saved = table.last("download")["text"]
    assert json.loads(saved)["steps"][0]["label"] == "Spur Kit"
    other = Driver(Table(gallop.GAME))
    other.press("Import chase", b64encode(saved.encode()).decode())
    assert other.panel.session.state == table.panel.session.state
    assert other.panel.session.state.horses[0].place > 5
