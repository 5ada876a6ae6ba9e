"""The party page, and the set-up that seats it, in every game."""

import re
from dataclasses import replace
from importlib import import_module

import pytest

import chaselib
from chaselib.core.gm.harm import Kept
from chaselib.core.records.editing import read
from chasewidgets.features.group.page.panel import PartyPage
from chasewidgets.features.group.pieces import pieces_of
from tests.support.driver import Driver
from tests.support.storage import give_rules
from tests.widgets.panels import made

every_game = pytest.mark.parametrize("key", chaselib.GAMES)
TABLES = {"lattice": "LatticeTable"}


def people(key, *names, **stats):
    blank = pieces_of(chaselib.game(key)).blank
    return {
        n.lower(): Kept(replace(blank, id=n.lower(), name=n, player=True, **stats)) for n in names
    }


def custom(key, *names):
    module = import_module(f"chasewidgets.{key}.table")
    page = Driver(getattr(module, TABLES.get(key, f"{key.title()}Table"))())
    page.panel.group.party.save(people(key, *names))
    page.enter("Scenario", "Custom chase")
    return page


def crews(page):
    found = page.panel.group.pieces.crews(page.panel.session.state)
    return [[(person.name, person.player) for person in crewed.people] for crewed in found]


@every_game
def test_a_character_is_kept_sent_and_brought_back(key):
    pieces, page = pieces_of(chaselib.game(key)), Driver(PartyPage(key))
    path = next(iter(pieces.key_stats))
    page.press("Add a character")
    page.press("Save")
    assert "A name is needed" in page.text
    page.enter("Name", "<Ada>")
    page.press(next(control for control in page.controls if control.startswith("Raise")))
    page = Driver(PartyPage(key), page.draft)
    page.press("Save")
    party = page.panel._lists[key].group.party
    (ada,) = party.characters
    assert (ada.name, read(ada, path)) == ("<Ada>", read(pieces.blank, path) + 1)
    assert "<Ada>" not in page.html

    other = Driver(PartyPage())
    other.answer(other.last("links")["reply"], re.search(r'#open=[^"]*', page.html)[0] + ").")
    assert other.panel._lists[key].group.party.characters == []
    other.press("Add to the party")
    assert other.panel._lists[key].group.party.characters == [ada]

    page.press("Delete <Ada>")
    assert party.characters == []
    page.press("Undo: <Ada>")
    assert party.characters == [ada]


@every_game
def test_any_name_is_one_person_and_a_second_player_car_is_for_players(key):
    page = custom(key, "O’Neil", "Rook, the Bold")
    page.press("Add a quarry vehicle")
    for control in [each for each in page.controls if each.startswith("Stats of")]:
        page.press(control)
    page.press("Start chase")
    first, theirs, second = crews(page)
    assert first == [("O’Neil", True), ("Rook, the Bold", True)]
    assert [player for _, player in second] == [True]
    assert not any(player for _, player in theirs)


@every_game
def test_a_character_has_one_seat(key):
    page = custom(key, "Ada", "Bo")
    page.press("Add a quarry vehicle")
    page.press([c for c in page.controls if c.startswith("field:Add someone")][1], "Bo")
    page.press("Start chase")
    first, _, second = crews(page)
    assert first == [("Ada", True)]
    assert ("Bo", True) in second


def test_six_do_not_fit_in_five_seats():
    page = custom("lattice", *"ABCDEF")
    assert "Not in this chase: F" in page.text
    page.enter("Add someone", "F")
    assert "Car seats 5, so 6 people do not fit" in page.text
    page.press("Add a quarry vehicle")
    page.press("Start chase")
    assert [len(crew) for crew in crews(page)] == [5, 2, 1]


@pytest.mark.parametrize("name", ["calculator", "practice_chase"])
def test_iron_lattice_tools_follow_the_groups_rules(name):
    page = Driver(made("lattice", name))
    before, ours = page.panel.result() if name == "calculator" else None, page.panel._ours
    give_rules(page, ours, replace(ours.settings, success_on=3))
    assert "your group’s" in page.text
    if before:
        assert page.panel.result() != before
        for kind in page.panel._roll._first.kind.options:
            page.enter("What is rolled", kind)
            page.press("Roll")
    else:
        page.press("Start chase")
        assert page.panel.lesson.solo.session.state.settings.success_on == 3
