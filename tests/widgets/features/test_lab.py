import re
from html import unescape

import pytest

import chaselib
from chaselib import core, lattice
from chaselib.core.gm import house
from chasewidgets.features.what_if import lab
from chasewidgets.lattice.table import LatticeTable
from tests.support.driver import Driver

FACE = "Lowest face that succeeds"


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setattr(lab, "CHASES", 2)
    return Driver(lab.Lab())


def test_before_and_after_are_the_engines_own_figures(page):
    assert "House rule:" not in page.text
    page.enter(FACE, 4)
    assert page.text.count("House rule:") == 1
    game, bent = chaselib.game("lattice"), lattice.Settings(success_on=4)
    old, new = game.gauges(lattice.Settings())[0], game.gauges(bent)[0]
    assert f"{new.text} {float(old.chance):.1%} {float(new.chance):.1%}" in page.text
    start = game.scenarios["ghost-run"].start
    states = start, house.under(game, start, bent)
    assert page.panel._sampler.totals == [core.simulate(game, state, chases=2) for state in states]
    assert f"{FACE}: 4 (was 5)" in page.text


def test_the_verdict_names_the_side_that_gains(page):
    page.enter(FACE, 4)
    before, worse, alike = (
        core.Tally(
            {("quarry", "escape"): n, ("pursuer", "stopped"): 400 - n},
            {5: 400},
            wins={"quarry": 2**n - 1, "pursuer": 2**400 - 2**n},
        )
        for n in (200, 180, 198)
    )
    sampler = page.panel._sampler
    for after, done, words in (
        (worse, 400, "The pursuer gains."),  # Five points, which unpaired runs could not tell.
        (alike, 400, "Neither side clearly gains: no chance moves by more than 2 points."),
        (worse, 2, "Stopped too soon to say."),
    ):
        sampler.totals, sampler.done, sampler.goal = [before, after], done, 400
        page.press("Change:The game’s numbers")
        assert words in page.text


def test_a_link_shows_its_rules_and_replaces_nothing(page):
    page.enter(FACE, 4)
    link = unescape(re.search(r'data-page="[^"]*(#open=[^"]*)"', page.html)[1])
    other = Driver(lab.Lab())
    other.enter("Game", "Persona")
    other.answer("link", link + ").")
    assert f"{FACE}: 4 (was 5)" in other.text
    assert not [effect for effect in other.effects if effect["kind"] == "save"]


def test_rules_go_to_the_table_and_a_ruling_made_there_comes_back(page):
    page.enter(FACE, 4)
    page.press("Take these to the table")
    table = Driver(LatticeTable())
    table.panel.forecast.shown.value = False
    stored = page.last("save", shelf="lattice-rules")
    table.answer(table.last("list", shelf="lattice-rules")["reply"], [stored | {"updated": 1}])
    table.enter("Scenario", "The rolling hijack")
    table.press("Start chase")
    assert table.panel.session.state.settings == lattice.Settings(
        success_on=4, turn_limit=8, destination="the depot"
    )
    table.press("Rulings")
    table.enter("Escape", "On arrival")
    kept = table.panel.ours.file_format.read(table.last("save", shelf="lattice-rules")["head"])
    assert kept == lattice.Settings(success_on=4, escape="on-arrival")


@pytest.mark.parametrize("key", chaselib.GAMES)
def test_every_game_has_numbers_to_bend(page, key):
    game = chaselib.game(key)
    page.enter("Game", game.name)
    page.press(next(name for name in page.controls if name.startswith("Raise ")))
    assert len(re.findall(r"\(was ", page.text)) == 1
    assert game.gauges(house.by_the_book(game))
