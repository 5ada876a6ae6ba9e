"""A group's people, vehicles and rules stay themselves from chase to chase."""

import json
import re
from dataclasses import replace
from importlib import import_module
from operator import attrgetter

import pytest

import chaselib
from chaselib import grid, lattice, persona
from chaselib.core import History, ScriptedDice
from chaselib.core.events import Event
from chaselib.core.gm import prep
from chaselib.core.gm.beats import READ_ALOUD, When
from chaselib.core.gm.harm import Hurt, Kept
from chaselib.core.records.codec import encode
from chaselib.core.storage import saves
from chaselib.core.storage.transcript import transcript
from chaselib.lattice.data.builds import GHOST
from chasewidgets.features.files.links import CHAT_LENGTH
from chasewidgets.features.group.pieces import pieces_of
from chasewidgets.features.group.rules import RulesPacking
from chasewidgets.features.group.stored import Sheets
from chasewidgets.features.what_if.lab import Lab
from chasewidgets.lattice.toys.example import LegalExample
from chasewidgets.lattice.toys.roller import DiceRoller
from chasewidgets.ui.fields import Paragraph
from tests.conformance.test_secrets import four_games
from tests.support.pages import Pages, end_chase, piece, set_in_chase
from tests.support.storage import StoredPage, stored
from tests.widgets.panels import made

LATTICE = lattice.GAME
RULES = RulesPacking(LATTICE)
FOURS = stored("lattice-rules", "ours", RULES.document(lattice.Settings(success_on=4)))
KEEP = "Keep this for the next chase"


def with_rook(game):
    pages = Pages(game)
    pages.add("a character", "Rook")
    return pages


def started(pages):
    table = pages.set_up()
    table.press("Start chase")
    return table


def ride_of(table, name):
    pieces, state = table.panel.group.pieces, table.panel.session.state
    return next(each.vehicle for each in pieces.crews(state) if piece(state, name) in each.people)


@four_games
def test_a_restored_character_never_takes_the_place_of_todays(game):
    pages = with_rook(game)
    old, backup = pages.kept("Rook"), pages.back_up()
    pages.edit("Rook")
    new, page = pages.kept("Rook"), pages.restore(backup)
    assert "Different, and set aside: Rook." in page.text
    assert "(yours: " in page.text
    assert piece(started(pages).panel.session.state, "Rook").id == new.id
    page.press("Use this one: Rook")
    assert pages.kept("Rook") == old
    page.press("Use this one: Rook")
    page.press("Discard: Rook")
    assert (pages.kept("Rook"), pages.group().party.aside) == (new, {})


def test_a_chase_that_did_no_harm_makes_no_difference_to_a_restore():
    pages = with_rook(LATTICE)
    backup, table = pages.back_up(), started(pages)
    end_chase(table)
    table.press(KEEP)
    assert "Already here: Rook." in pages.restore(backup).text


def test_a_browser_with_two_records_for_one_character_opens_whole():
    blank = replace(pieces_of(chaselib.game("lattice")).blank, id="r", name="Rook", player=True)
    sheets = Sheets("lattice", character=lattice.Person)
    now, old = (sheets.document(Kept(replace(blank, pilot=n))) for n in (4, 2))
    bent = RULES.document(lattice.Settings(success_on=3))
    held = stored("lattice-party", "r", now) | stored("lattice-party", "r 2", old)
    pages = Pages(LATTICE, held | FOURS | stored("lattice-rules", "ours 2", bent))
    assert piece(started(pages).panel.session.state, "Rook").pilot == 4
    page = pages.party()
    assert "Pilot: 2 (yours: 4)" in page.text
    page.press("Keep both: Rook")
    page.press("Delete Rook 2")
    assert pages.kept("Rook").sheet.pilot == 4
    page.press("Use this one: A set of house rules")
    assert started(pages).panel.session.state.settings.success_on == 3


def test_a_build_that_was_stored_under_its_name_is_one_of_the_groups_vehicles():
    head = {"version": 1, "build": encode(lattice.Build(GHOST))}
    pages = Pages(LATTICE, stored("lattice-garage", "Old Faithful", head))
    backup = pages.back_up()
    page = pages.party()
    assert "Speed Rating 2D, Structural Health 25" in page.text
    page.press("Edit Old Faithful")
    assert page.html.count("Rollcage and Restraints") == 2  # One option: its value and its words.
    page.press("Save")
    assert pages.kept("Old Faithful").sheet.build == lattice.Build(GHOST)
    assert "Already here: Old Faithful." in pages.restore(backup).text


@four_games
def test_a_prepared_chase_plays_with_the_group_as_it_is_today(game):
    pages = with_rook(game)
    pages.add("an opponent", "Brick")
    page = pages.prep()
    for name in ("New chase", "Change the cast or the start"):
        page.press(name)
    page.enter("Add someone~2", "Brick")
    page.press("Use this cast")
    stat = next(iter(pieces_of(game).key_stats))
    for name in ("Rook", "Brick"):
        pages.edit(name)
    start = pages.play(pages.prep(), "Play New chase").panel.session.state
    for name in ("Rook", "Brick"):
        assert attrgetter(stat)(piece(start, name)) == attrgetter(stat)(pages.kept(name).sheet)


def test_a_chase_from_another_gm_has_its_cast_and_takes_your_party():
    theirs, yours = with_rook(LATTICE).prep(), Pages(LATTICE)
    theirs.press("New chase")
    yours.add("a character", "Ada")
    page = yours.prep()
    page.follow(re.search('#open=[^"]*', theirs.html)[0])
    assert "Rook (player)" in page.text
    page.press("Seat your own party")
    assert "Ada (player)" in page.text


def test_a_characters_numbers_are_not_edited_in_a_prepared_chase():
    page = with_rook(LATTICE).prep()
    for name in ("New chase", "Edit any value", "Car", "Rook", "Raise Body"):
        page.press(name)
    assert "Rook belongs to the group" in page.text


def test_play_opens_that_chase_though_the_table_was_left_on_set_up():
    pages = with_rook(LATTICE)
    started(pages)
    left, page = pages.set_up(), pages.prep()
    page.press("Play The night market run")
    table = pages.table(left.draft, **page.last("go")["query"])
    assert "Start chase" not in table.controls
    assert table.panel.session.history.name == "The night market run"


def test_a_long_paste_is_not_lost_to_all_chases():
    page = Pages(LATTICE).prep()
    page.press("New chase")
    page.enter("Your notes", "x" * 4500)
    page.press("All chases")
    assert "x" * 4500 in page.html


def test_a_beat_promises_no_vehicle_that_is_gone():
    start = prep.beat_rules_of(LATTICE).samples["night-market"].start
    whole = prep.gathered(LATTICE, start)
    patrol = whole.vehicles[-1]
    watching = prep.beat_rules_of(LATTICE).beat("Gloat", When.OUT, watch=patrol.id)
    tidy = prep.in_step(
        LATTICE, replace(whole, vehicles=whole.vehicles[:-1], beats=(*whole.beats, watching))
    )
    assert not any(beat.vehicles for beat in tidy.beats)
    assert (tidy.beats[-1].when, tidy.beats[-1].watch) == (When.TAP, "")


@pytest.mark.parametrize(("game", "shelf"), [(grid.GAME, "obstacles"), (persona.GAME, "scenery")])
def test_what_a_beat_places_has_its_own_name(game, shelf):
    beat_rules = prep.beat_rules_of(game)
    feature = list(beat_rules.features)[-1]
    start = replace(
        next(iter(game.scenarios.values())).start,
        beats=(beat_rules.beat("Reaper arrives", feature=feature),),
    )
    placed = getattr(prep.reveal(game, start, 0, ScriptedDice()).state, shelf)[-1]
    assert placed.name.lower() in beat_rules.features[feature].lower()


@four_games
def test_each_of_our_prepared_chases_fits_a_chat_message(game):
    file_format = prep.file_format(game)
    for each in prep.beat_rules_of(game).samples.values():
        assert (
            len(file_format.pack(file_format.record(each.name, each.start, each.about)))
            < CHAT_LENGTH
        )


def test_a_link_that_is_too_long_for_a_chat_says_so():
    page = Pages(LATTICE).prep()
    page.press("New chase")
    assert "too long" not in page.text
    page.enter("Your notes", " ".join(str(n**7) for n in range(250)))
    assert "too long for a Discord message" in page.text


def test_any_file_opens_from_anywhere():
    pages, file_format = Pages(LATTICE), prep.file_format(grid.GAME)
    start = grid.GAME.scenarios["yard"].start
    table = pages.table()
    table.drop(file_format.dumps(file_format.record("Scrapyard", start)))
    assert table.last("go")["page"] == "gm/prep"
    page = pages.prep()
    assert 'value="Scrapyard"' in page.html
    started(Pages(grid.GAME, pages.held))
    page.drop(saves.dumps(History(start, "Half played")))
    assert page.last("go")["page"] == "grid/table"
    assert Pages(grid.GAME, pages.held).table().panel.session.history.name == "Half played"
    assert "inbox" not in json.dumps(list(pages.held))


def test_pasted_house_rules_outlast_a_reload():
    pages = Pages(LATTICE)
    page = pages.party()
    page.enter(
        "Link", f"<https://example.org/#{RULES.file_format.pack(lattice.Settings(success_on=4))}>"
    )
    page.press("Open the link")
    lab = StoredPage(Lab(), pages.held)
    assert "Lowest face that succeeds: 4" in StoredPage(Lab(), pages.held, lab.draft).text


def test_text_from_a_word_processor_keeps_its_lines():
    field = Paragraph("Read aloud", limit=99)
    field.enter("Two ways:\r\n\uf0b7\tLeft\x0b\uf0b7\tשמאלה")
    assert field.value == "Two ways:\n•\tLeft\n•\tשמאלה"
    beat = "Beat", [Event(field.value, topic=READ_ALOUD)]
    assert "- Two ways:  \n  • Left  \n  • שמאלה" in transcript("Run", [beat], {})


@four_games
def test_harm_is_kept_once_and_belongs_to_the_vehicle(game):
    pages = with_rook(game)
    table = started(pages)
    ride = ride_of(table, "Rook")
    field = ride.wears_down[0]
    full = attrgetter(field)(ride)
    set_in_chase(table, ride.name, field, full - 1)
    end_chase(table)
    for name in (KEEP, "Take it back", KEEP, "Play on"):
        table.press(name)
    end_chase(table)
    assert KEEP not in table.controls

    strangers = pages.set_up()
    strangers.enter("Play it with your party", "no")
    strangers.press("Start chase")
    end_chase(strangers)
    assert KEEP not in strangers.controls
    assert "as earlier chases left them" in pages.set_up().text
    assert attrgetter(field)(ride_of(started(pages), "Rook")) == full - 1


@four_games
def test_a_prepared_chase_that_is_played_again_has_the_same_battered_vehicle(game):
    pages = with_rook(game)
    pages.prep().press("New chase")
    left = []
    for _ in range(2):
        table = pages.play(pages.prep(), "Play New chase")
        ride = ride_of(table, "Rook")
        left.append(attrgetter(field := ride.wears_down[game is persona.GAME])(ride))
        set_in_chase(table, ride.name, field, left[-1] - 1)
        end_chase(table)
        table.press(KEEP)
    (kept,) = pages.group().garage.records.values()
    assert (left[1], attrgetter(field)(kept.today)) == (left[0] - 1, left[0] - 2)


def test_going_on_foot_gives_the_group_no_vehicle():
    pages = with_rook(LATTICE)
    table = pages.set_up()
    table.enter("Scenario", "Custom chase")
    table.enter("Vehicle", "On foot")
    table.press("Start chase")
    end_chase(table)
    table.press(KEEP)
    assert not pages.group().garage.records


def test_a_higher_maximum_wounds_nobody():
    pages = with_rook(LATTICE)
    table = started(pages)
    set_in_chase(table, "Rook", "speed_condition", "minor")
    end_chase(table)
    table.press(KEEP)
    pages.edit("Rook", "Health")
    rook = piece(started(pages).panel.session.state, "Rook")
    assert (rook.health, rook.speed_condition) == (23, "minor")
    page = pages.party()
    for name in ("Heal: Rook", "Heal fully"):
        page.press(name)
    assert pages.kept("Rook").hurts == []


def battered(*harm):
    pages = with_rook(LATTICE)
    table = started(pages)
    end_chase(table)
    table.press(KEEP)
    page = pages.party()
    ghost = pages.kept("Ghost").with_harm(harm)
    page.panel._lists.chosen.group.garage.save({ghost.id: ghost})
    page._send(kind="settle")
    return pages, page


def test_a_wreck_starts_no_chase():
    pages, _ = battered(Hurt("health", 25))
    table = started(pages)
    assert "Ghost is a wreck" in table.text
    assert "Start chase" in table.controls


def test_the_workshop_rolls_times_and_bills_each_job():
    pages, page = battered(
        Hurt("health", 9), Hurt("tires_blown", value="1"), Hurt("engine_hit", value="true")
    )
    page.press("Workshop: Ghost")
    page.enter("Real dice", "yes")
    for job, successes in (("Change a tire", 2), ("Change a tire", 3), ("Fit Armored Shell", 2)):
        page.enter("Job", job)
        page.press("Roll for it")
        page.press(f"{successes} successes")
    page.enter("Structural Health restored", 5)
    page.enter("Price, in ℃", 400)
    page.press("Repair it in a workshop")
    ghost = pages.kept("Ghost")
    assert (ghost.hurts, ghost.sheet.build.mods) == (
        ["Structural Health 21 of 25"],
        ("armored-shell",),
    )
    assert "Change a tire (failed) 10 minutes ℃0" in page.text
    assert "In all 9 hours 20 minutes ℃8,400" in page.text


@four_games
def test_one_drawer_adds_a_stored_opponent(game):
    pages = with_rook(game)
    pages.add("an opponent", "Reaper")
    pages.edit("Reaper")
    table, stat = started(pages), next(iter(pieces_of(game).key_stats))
    table.press("Vehicles")
    table.enter("Change the cast", "Add a person")
    table.enter("Who joins", "Reaper")
    table.press("Add person")
    table.enter("Change the cast", "Add a vehicle")
    table.enter("Add someone", "Reaper")
    table.press("Add vehicle")
    assert piece(game.public(table.panel.session.state), "Reaper").hidden
    for name in ("Reaper", "Reaper 2"):
        arrived = piece(table.panel.session.state, name)
        assert attrgetter(stat)(arrived) == attrgetter(stat)(pages.kept("Reaper").sheet)


def test_a_toy_follows_the_groups_rules_until_it_is_switched_back():
    page = StoredPage(DiceRoller(), dict(FOURS))
    assert "succeeds: 4 (was 5)" in page.last("overruled")["notes"]["lattice/dice"]
    page.enter("Dice", 7)
    for switch, count in (("Use the book’s", 5), ("Use your group’s", 2)):
        page.panel._dice = ScriptedDice((1, 4, 4, 5, 4, 6, 6))
        page.press("Roll the dice")
        assert page.panel.roll.result == count
        page.press(switch)


def test_an_example_that_is_taken_over_goes_on_under_the_groups_rules():
    page = StoredPage(LegalExample(), dict(FOURS))
    page.press("Take over")
    assert page.panel.session.state.settings.success_on == 4
    page.press("Use the book’s")
    assert page.panel.session.state.settings.success_on == 5


TOYS = [
    (key, name) for key in chaselib.GAMES for name in import_module(f"chasewidgets.{key}").__all__
]


@pytest.mark.parametrize(("key", "name"), TOYS)
def test_a_toy_that_uses_your_character_uses_your_rules(key, name):
    shelves = {each.get("shelf") for each in StoredPage(made(key, name), {}).effects}
    assert f"{key}-rules" in shelves or f"{key}-party" not in shelves
