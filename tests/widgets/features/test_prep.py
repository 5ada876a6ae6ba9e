"""Preparing a chase on its page, and playing its beats at the table."""

import json
import re
import zlib
from base64 import b64encode, urlsafe_b64encode
from dataclasses import replace
from html import unescape
from importlib import import_module

import pytest

import chaselib
from chaselib.core import History
from chaselib.core.gm import prep
from chaselib.core.gm.beats import Hazard, Upshot, When
from chaselib.core.gm.secrecy import sight
from chasewidgets.features.files.autosave import history_in
from chasewidgets.features.group.page import backup
from chasewidgets.features.prep.page import PrepPage
from chasewidgets.features.prep.sheet import run_sheet
from chasewidgets.ui.markup import render
from tests.support.driver import Driver
from tests.support.storage import StoredPage

MARKET = "The night market run"


class Page(StoredPage):
    def __init__(self, held, draft=None, **query):
        super().__init__(PrepPage(), held, draft, **query)

    def stored(self, game="lattice"):
        file_format = prep.file_format(chaselib.game(game))
        return [
            file_format.read(e["head"]) for e in self.held.values() if e["shelf"] == f"{game}-prep"
        ]

    def reloaded(self):
        return Page(self.held, self.draft, **self.last("address")["query"])


def table_with(key, start):
    panel = getattr(import_module(f"chasewidgets.{key}.table"), f"{key.title()}Table")()
    panel.begin(History(start))
    return Driver(panel)


@pytest.mark.parametrize("key", chaselib.GAMES)
def test_a_chase_is_written_played_and_not_used_up(key):
    game, page = chaselib.game(key), Page({}, game=key)
    beat_rules, effect = prep.beat_rules_of(game), next(iter(prep.beat_rules_of(game).effects))
    page.press("New chase")
    page.enter("Name", "Friday <b>night</b>")
    page.enter("Date", "2031-04-26")
    page.enter("Your notes", "The mayor\ndid it.")
    page.press("Add a beat")
    page.enter("Name of the beat", "Landslide")
    page.enter(game.round_name.capitalize(), 1)
    page.enter("Read aloud", "The hill moves.")
    page.enter("A hazard of my own", "yes")
    page.enter(f"On a failure: {beat_rules.damage_name}", 2)
    page.enter("On a pass: effect", beat_rules.effects[effect])
    page.press("Add a vehicle to the cast")
    page.press("Add a pursuer vehicle")
    page = page.reloaded()
    page.press("Use this cast")
    page.enter(newcomer := game.vehicles(page.stored(key)[0].start)[-1].name, "yes")
    page.press("Save the beat")

    (prepared,) = page.stored(key)
    (beat,) = prepared.start.beats
    assert (beat.when, beat.round, beat.read_aloud) == (When.ROUND, 1, "The hill moves.")
    assert beat.hazard == Hazard(beat_rules.usual_threshold, Upshot(2), Upshot(0, (effect,)))
    assert [each.name for each in beat.vehicles] == [newcomer]
    assert len(game.vehicles(prepared.start)) == 2
    page.press("Run sheet")
    assert all(words in page.text for words in ("26 April 2031", "The mayor did it.", newcomer))
    assert "<b>night" not in page.html
    page.press("Back")
    page.press("Play")
    chase = page.held[f"{key}-chases", page.last("go")["query"]["chase"]]
    assert history_in(chase, game.state_type).start == prepared.start
    assert page.stored(key) == [prepared]
    assert backup.read(json.loads(backup.dumps(page.held.values())))[1] == []

    table = table_with(key, prepared.start)
    history = table.panel.session.history
    for answer in ("Delay", "Skip"):
        table.press(f"{answer} Landslide")
        assert "Reveal Landslide" not in table.controls
        assert sight(game, history) == sight(game, History(prepared.start))
        table.press("Undo")
    table.press("Reveal Landslide")
    assert len(game.vehicles(history.state)) == 3
    assert sight(game, history).news[0][0].text == "The hill moves."
    assert "mayor" not in repr(sight(game, history))
    table.press("Undo")
    table.enter("Real dice", "yes")
    table.press("Beats")
    assert "The mayor did it." in table.text
    table.press("Reveal Landslide")
    assert table.panel.session.waiting


def test_a_sample_is_stored_only_once_it_is_changed_and_changes_can_be_undone():
    page = Page({})
    page.press(f"Open {MARKET}")
    assert page.stored() == []
    page.press("Remove The patrol joins in")
    assert [len(each.start.vehicles) for each in page.stored()] == [2]
    page.press("Undo")
    sample = prep.beat_rules_of(chaselib.game("lattice")).samples["night-market"]
    assert [each.start for each in page.stored()] == [sample.start]
    page.press("Duplicate")
    assert [each.name for each in page.stored()] == [MARKET, f"{MARKET} 2"]
    page.press("Delete")
    assert len(page.stored()) == 1
    page.press(f"Undo: {MARKET} 2")
    assert len(page.stored()) == 2


def test_a_beat_cannot_hold_back_a_whole_side():
    page = Page({})
    page.press(f"Open {MARKET}")
    page.press("Edit The offer")
    page.enter("Strike Runner", "yes")
    page.press("Save the beat")
    assert "The pursuer needs a vehicle" in page.text
    assert page.stored() == []


def test_a_link_or_a_file_of_any_game_is_shown_and_replaces_nothing():
    sender = Page({}, game="veil")
    sender.press("Open Curfew")
    sender.press("Export")
    link = unescape(sender.html).split("gm/prep#")[1].split('"')[0]
    file = b64encode(b"\xef\xbb\xbf" + sender.last("download")["text"].encode()).decode()
    page = Page({})
    page.follow(f"#{link[:70]}\n> {link[70:]}).")
    assert "The lifting bridge" in page.text
    assert page.held == {}
    page.press("Keep a copy")
    assert page.last("unlink")
    page.press("All chases")
    page.press("Import a file", file)
    page.press("Keep a copy")
    assert [each.name for each in page.stored("veil")] == ["Curfew", "Curfew 2"]


def packed(data):
    return "#open=" + urlsafe_b64encode(zlib.compress(data) + bytes(6)).decode()


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (packed(b" " * 5_000_000), "more than the limit"),
        (packed(b'{"format": "chaselib-spell", "game": "veil"}'), "knows no"),
        (packed(b'{"game": []}'), "not from chaselib"),
        (packed(bytes(range(256)))[:90], "cut short"),
    ],
    ids=["inflates", "foreign", "odd", "short"],
)
def test_a_bad_link_is_refused_with_its_cause_and_loses_nothing(link, cause):
    page = Page({})
    page.press(f"Open {MARKET}")
    page.follow(link)
    assert cause in page.text
    assert "Falling scaffold" in page.text


def test_another_tabs_change_is_followed():
    one = Page({})
    one.press("New chase")
    other = one.reloaded()
    other.enter("Your notes", "From the other tab.")
    one.answer(one.last("watch", shelf="lattice-prep")["reply"], "")
    one.enter("Name", "Both")
    assert [(each.name, each.start.notes) for each in one.stored()] == [
        ("Both", "From the other tab.")
    ]


def test_a_run_sheet_shrinks_to_fit_its_page_but_stays_readable():
    def fit(count):
        game = chaselib.game("lattice")
        beats = (
            prep.beat_rules_of(game).beat("Sirens", read_aloud="They close in. " * 10),
        ) * count
        start = replace(game.scenarios["ghost-run"].start, beats=beats)
        html = render(run_sheet(game, prep.file_format(game).record("Run", start))).html
        return float(re.search(r"--fit:([\d.]+)", html)[1])

    assert fit(3) == 1 > fit(20) > fit(40) > 0.6
