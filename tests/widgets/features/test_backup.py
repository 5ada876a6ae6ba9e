"""One file backs up every shelf, and restoring it only adds."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

import chaselib
from chaselib.core import History, dumps
from chaselib.core.errors import InputError
from chaselib.core.storage import saves
from chaselib.core.storage.documents import parsed
from chasewidgets.features.group.page import backup
from chasewidgets.lattice.table import LatticeTable
from tests.support.driver import Driver


def document(shelf, key, head, parts=()):
    return {"shelf": shelf, "id": key, "updated": 1, "head": head, "parts": list(parts)}


def stored(save, key="abc"):
    head = json.loads(save)
    parts = map(json.dumps, [head.pop("start"), *head.pop("steps")])
    return document(f"{head['game']}-chases", key, head, parts)


def chase(game, name="Night run"):
    scenario = next(iter(chaselib.game(game).scenarios.values()))
    return stored(dumps(History(scenario.start, name)))


def loads(data):
    return backup.read(parsed(data))


def file_of(*documents, **head):
    return json.dumps({"format": "chaselib-backup", "version": 1, "documents": documents} | head)


EVERYTHING = [*map(chase, chaselib.GAMES), document("a-later-shelf", "Zoë", {"n": [1]}, ["x"])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_shelf_comes_back_however_the_file_was_saved(encoding):
    text = backup.dumps(EVERYTHING).replace("\n", "\r\n")
    assert loads(text.encode(encoding)) == (EVERYTHING, [])


def test_chases_that_an_older_release_stored_come_back():
    files = Path(__file__).parents[2].glob("core/saves/*-v?.json")
    old = [each for path in files if (each := stored(path.read_bytes()))["shelf"] != "race-chases"]
    assert len(old) >= 4
    assert loads(backup.dumps(old).encode()) == (old, [])


def test_the_player_views_markup_is_neither_written_nor_read():
    showing = document("lattice-players", "showing", {"html": "<b>Hello</b>"})
    assert "Hello" not in backup.dumps([showing])
    assert loads(file_of(showing).encode()) == ([], [])


def test_restoring_replaces_nothing_and_a_second_time_adds_nothing():
    held = [chase("veil", "Played on"), document("habits", "real-dice", {"on": True})]
    arriving = [chase("veil"), chase("grid"), document("habits", "real-dice", {"on": False})]
    found = backup.restoring(arriving, held)
    assert [each["head"]["name"] for each in found.added] == ["Night run (restored)", "Night run"]
    assert (found.new, found.copied) == (["Night run"], ["Night run"])
    again = backup.restoring(arriving, held + found.added)
    assert (again.added, again.same) == ([], ["Night run"] * 2)


def test_a_chase_is_the_same_once_it_has_been_stored_in_a_newer_format():
    old = (Path(__file__).parents[2] / "core/saves/veil-v2.json").read_bytes()
    rewritten = dumps(saves.loads(old, chaselib.game("veil").state_type))
    assert backup.restoring([stored(old)], [stored(rewritten)]).added == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (file_of(chase("grid"))[:-9], "cut short"),
        ('{"format": "chaselib"}', "not a backup"),
        (file_of(version=2), "newer chaselib"),
        (file_of(*[0] * 10_001), "at most 10,000"),
    ],
    ids=["cut", "chase", "newer", "long"],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        loads(text.encode())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"parts": []}, "damaged"),
        ({"parts": ['{"vehicles": 3}']}, "its start"),
        ({"shelf": "veil-chases"}, "for the game 'grid'"),
        ({"head": {"name": "Van \ud83d"}}, "broken character"),
        ({"updated": "today"}, "Its time"),
    ],
)
def test_a_damaged_item_is_named_and_the_rest_are_restored(change, cause):
    sound, (fault,) = loads(file_of(chase("persona"), chase("grid") | change).encode())
    assert sound == [chase("persona")]
    assert fault.startswith("Item 2: ")
    assert cause in fault


def test_a_table_reports_a_restore_only_once_it_is_stored():
    page = Driver(LatticeTable())
    page.press("Restore a backup", b64encode(file_of(*EVERYTHING).encode()).decode())
    page.answer(page.last("everything")["reply"], EVERYTHING[:2])
    assert "is restored" not in page.text
    page.answer(page.last("add")["reply"], None)
    assert "New here: Night run; Night run. Already here: Night run; Night run." in page.text


def test_lasting_storage_is_asked_for_with_the_first_chase_and_its_state_is_told():
    page = Driver(LatticeTable())
    assert not page.last("persist")["ask"]
    assert "Safari does after a week" in page.text
    page.press("Start chase")
    page.answer(page.last("persist", ask=True)["reply"], True)
    page.press("Chases")
    assert "has agreed to keep them" in page.text


@pytest.mark.parametrize("kind", ["character", "prepared-chase", "rule-set"])
def test_a_record_that_no_panel_could_open_is_left_out(kind):
    shelf = {"character": "party", "prepared-chase": "prep", "rule-set": "rules"}[kind]
    head = {"format": f"chaselib-{kind}", "version": 1, "game": "grid", "holds": {"remarks": 1}}
    sound, (fault,) = loads(file_of(document(f"grid-{shelf}", "a", head)).encode())
    assert not sound
    assert "remarks" in fault
