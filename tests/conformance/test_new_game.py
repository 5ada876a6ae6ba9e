"""A game that is registered gets every feature, with no other edit."""

import pytest

import chaselib
from chaselib import core, registry
from chasewidgets.features.group.page.panel import PartyPage
from chasewidgets.features.kit import Kit
from chasewidgets.features.practice.chase import Practice
from chasewidgets.features.seat.page import SeatPanel
from chasewidgets.features.table.panel import table_of
from tests.support import gallop
from tests.support.driver import Driver
from tests.support.pages import Pages
from tests.support.storage import StoredPage


@pytest.fixture
def register():
    yield lambda screens: chaselib.register("gallop", "Gallop", f"{gallop.__name__}:GAME", screens)
    del registry.LISTED["gallop"]


@pytest.fixture
def pages(register):
    register(f"{gallop.__name__}:SCREENS")
    pages = Pages(chaselib.game("gallop"))
    pages.add("a character", "Calamity")
    pages.edit("Calamity", "Skill")
    return pages


def riders(page):
    return [(each.name, each.skill) for each in page.panel.session.state.riders]


def test_its_party_rides_at_its_table_and_is_backed_up(pages):
    assert chaselib.GAMES[-1] == "gallop"
    table = pages.set_up()
    table.press("Start chase")
    table.press("Spur Calamity")
    assert riders(pages.table()) == [("Calamity", 1), ("The sheriff", 0)]
    assert '"game":"gallop"' in core.dumps(table.panel.session.history)
    elsewhere = Pages(pages.game)
    elsewhere.restore(pages.back_up())
    assert elsewhere.kept("Calamity") == pages.kept("Calamity")
    assert elsewhere.table().panel.session.state == table.panel.session.state


def test_a_chase_is_prepared_with_a_beat_and_played(pages):
    prep = pages.prep()
    prep.press("New chase")
    prep.press("Add a beat")
    prep.enter("Name of the beat", "The creek")
    prep.enter("Read aloud", "Water glints ahead.")
    prep.press("Save the beat")
    table = pages.play(prep)
    assert riders(table)[0] == ("Calamity", 1)
    assert [each.read_aloud for each in table.panel.session.state.beats] == ["Water glints ahead."]


def test_a_player_gets_a_seat_and_a_practice_chase(pages):
    seat = StoredPage(SeatPanel(), pages.held)
    seat.enter("Game", "Gallop")
    seat.press("Spur Calamity")
    assert "Calamity gallops on." in seat.text
    practice = StoredPage(Practice("gallop"), pages.held)
    practice.press("Start chase")
    while "Play again" not in practice.controls:
        practice.press("Spur Calamity")
    assert pages.game.verdict(practice.panel.lesson.solo.session.state).reason in practice.text


def test_with_no_screens_it_has_a_plain_table_and_says_that_it_has_no_party(register):
    register("")
    table = Driver(table_of("gallop"))
    assert "Custom chase" not in table.html
    table.press("Start chase")
    table.press("Spur Kit")
    assert "Kit gallops on." in table.text
    with pytest.raises(core.InputError, match="Gallop keeps no party"):
        PartyPage("gallop").view()


def test_its_table_is_a_widget(pages):
    assert Kit(gallop.SCREENS).table(gallop.POSSE).result == gallop.POSSE


@pytest.mark.parametrize(
    ("key", "cause"), [("veil", "belongs to Static Veil"), ("my-game", "one word")]
)
def test_a_key_that_is_taken_or_would_garble_storage_is_refused(key, cause):
    with pytest.raises(core.InputError, match=cause):
        chaselib.register(key, "Mine", "mine:GAME")
