"""What a reader who looks a rule up is given: its source, its card and the group's rulings."""

import re

import pytest

import chaselib
from chasewidgets.book.rulings import slug
from chasewidgets.features.group.checklist import Checklist
from chasewidgets.hosts.pages.book import Book, book_root
from tests.support.driver import Driver

BOOK = Book(book_root())
# These teach or tell, and state no rule of their own.
NOT_RULES = {"index", "primer", "paths", "example", "worked-chase", "worked-dogfight"}
EXERCISES = {"check-yourself", "a-position-to-solve"}


@pytest.fixture(params=["lattice", "veil", "grid", "persona"])
def game(request):
    return chaselib.game(request.param)


def test_every_section_of_the_rules_has_its_place_in_the_original(game):
    learned = [page for page in BOOK.contents(game.key)["Learn"] if page.game]
    chapters = {page.place for page in learned if page.place.split("/")[1] not in NOT_RULES}
    chapters |= {place.partition("#")[0] for place in game.sources}
    sections = {
        f"{place}#{slug(heading)}"
        for place in chapters
        for heading in re.findall(r"(?m)^## (.+)", BOOK.source(place).read_text("utf-8"))
        if slug(heading) not in EXERCISES
    }
    assert sections == set(game.sources)


def test_every_ruling_has_its_place_in_the_original(game):
    readings = [each for each in game.rulings.values() if each.kind != "house"]
    assert [each.key for each in readings if each.rule not in game.sources] == []


def test_the_checklist_has_each_ruling_that_can_change_who_wins(game):
    decisive = [each for each in game.rulings.values() if each.decisive]
    page = Driver(Checklist(game.key))
    for ruling in decisive:
        page.press(f"We have settled this: {ruling.name}")
    assert f"You have ticked {len(decisive)} of {len(decisive)}." in page.text
