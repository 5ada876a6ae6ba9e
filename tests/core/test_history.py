import json
import random
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from chaselib.core import History, InputError, RandomDice, ScriptedDice, dumps, loads
from chaselib.core import history as history_module
from chaselib.core.events import Outcome
from chaselib.core.gm.edits import edit
from chaselib.core.records.checks import Checked, altered
from chaselib.core.records.codec import encode
from chaselib.core.records.editing import slot_at
from chaselib.core.records.schema import Bounds, Roomy
from chaselib.core.storage.transcript import transcript
from tests.support.race import START, Car, Paint, Race, RaceGame, apply


def played(turns=3, start=START, name="Race"):
    history, dice = History(start, name), RandomDice(1)
    for _ in range(turns):
        history.record("Drive", apply(history.state, 0, dice))
    return history


def contents(history):
    steps = [(step.entry, step.state) for step in history.steps]
    return history.name, history.start, history.position, steps


def test_any_run_of_actions_undos_and_edits_survives_a_save():
    chooser, history, expected = random.Random(5), History(START), [START]
    for _ in range(200):
        move, state = chooser.random(), history.state
        if move < 0.2 and history.position:
            history.undo()
        elif move < 0.3 and history.position < len(history.steps):
            history.redo()
        else:
            values = chooser.choice(
                [
                    {("cars", 0, "fuel"): chooser.choice([None, 0.0, 2.5])},
                    {("cars", 0, "stripes"): (Paint.BLUE,) * chooser.randrange(3)},
                    {("cars",): (state.cars[0], *START.cars[1:] * chooser.randrange(3))},
                    None,
                ]
            )
            outcome = (
                edit(state, values) if values else apply(state, 0, RandomDice(history.position))
            )
            expected[history.position + 1 :] = [outcome.state]
            history.record("Step", outcome)
        assert history.state == expected[history.position]
    assert contents(loads(dumps(history), Race)) == contents(history)


def test_undo_and_redo_say_when_there_is_nothing_to_do():
    for step in (History(START).undo, History(START).redo):
        with pytest.raises(InputError, match="nothing to"):
            step()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_a_windows_editor_opens(encoding):
    history = played(name="追跡 «é»")
    data = dumps(history).replace("\n", "\r\n").encode(encoding)
    assert contents(loads(data, Race)) == contents(history)


def test_a_file_cut_anywhere_says_so():
    text = dumps(played(2)).rstrip()
    for length in range(1, len(text)):
        with pytest.raises(InputError, match="cut short"):
            loads(text[:length], Race)


def changed(**fields):
    return json.dumps(json.loads(dumps(played())) | fields)


def with_step(change):
    return changed(steps=[{"label": "Step", "change": change}], position=1)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "not a chaselib file"),
        ("name,speed", "not JSON"),
        ("[" * 100_000, "not a chaselib file"),
        ('{"cells": []}', "not from chaselib"),
        (dumps(played()).replace('"steps"', "steps"), "damaged at line 2"),
        (changed(version=4), "newer chaselib"),
        (changed(game="veil"), "for the game 'veil'"),
        (changed(position=9), "position must be from 0 to 3"),
        (changed(steps=[0] * 20_001), "20,001 actions"),
        (changed(start={"cars": [{"id": "a"}]}), "its start: Car lacks its name"),
        (with_step({"cars": {"0": {"distance": -1}}}), "action 1: distance must be from 0"),
        (with_step({"cars": {"0": {"distance": True}}}), "must be a whole number"),
        (with_step({"cars": {"7": {}}}), "no item '7'"),
        (with_step({"cars": []}), "must hold 1 to 3"),
        (with_step({"paint": "green"}), "one of red, blue"),
        (with_step({"wings": 2}), "no field called 'wings'"),
        (with_step({"cars": {"at": 9, "drop": 0, "add": []}}), "place in cars must be from 0 to 2"),
        (with_step({"cars": {"at": 0, "drop": 2, "add": []}}), "must hold 1 to 3"),
        (with_step({"cars": {"0": {"name": "Van \ud83d"}}}), "half of an emoji"),
        (with_step({"cars": {"0": {"fuel": 10**400}}}), "must be a number"),
        (changed(name="Van \ud83d"), "half of an emoji"),
        (changed(steps=[{"label": "\ud83d", "change": {}}], position=1), "half of an emoji"),
        ("chases/night.json", "a file's name"),
        (Path("night.json"), "a file's contents"),
        (b" " * 20_000_001, "limit of 20 MB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        loads(data, Race)


@pytest.mark.parametrize(("limit", "value"), [("MAX_ACTIONS", 3), ("MAX_FILE_BYTES", 3000)])
def test_a_chase_never_outgrows_what_can_be_opened(monkeypatch, limit, value):
    history = played()
    before = contents(history)
    monkeypatch.setattr(history_module, limit, value)
    with pytest.raises(InputError, match="at most"):
        history.record("Drive", apply(history.state, 0, RandomDice(1)))
    assert contents(history) == before


def test_an_edit_is_logged_in_the_words_a_gm_knows():
    outcome = edit(START, {("cars", 1, "distance"): 7, ("cars", 1, "name"): "Bee"})
    assert outcome.state.cars[1].distance == 7
    assert [event.detail for event in outcome.events] == ["Cars › Bee › Distance run: 0 → 7"]


def test_an_edit_keeps_to_the_bounds_and_ids_are_not_offered():
    with pytest.raises(InputError, match="distance must be from 0"):
        edit(START, {("cars", 0, "distance"): -1})
    assert "Id" not in [slot.label for slot in slot_at(START, ("cars", 0)).children()]


@pytest.mark.parametrize(
    "name",
    ["<script>x</script>", "**a** [b](c) `d`", "1. one", "# Юля & |é|", "- a", "<http://a.b>"],
)
def test_a_name_stays_text_in_the_markdown_log(name):
    history = History(replace(START, cars=(Car("a", name),)), name)
    history.record(name, apply(history.state, 0, ScriptedDice((1, 2), 3)))
    tokens = MarkdownIt().parse(
        transcript(name, [(f"1. {name}", history.done[0].entry.events)], {})
    )
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text"}
    assert [child.content for child in inline][:4] == [
        name,
        f"1. {name}",
        f"{name} moves. By 6.",
        f"{name}, Drive; 1 2 → total 3",
    ]


@dataclass(frozen=True)
class Depot(Checked):
    cars: Annotated[tuple[Car, ...], Bounds(0, 500)] = ()
    fuel: Annotated[int, Roomy(0, 999)] = 5


def fleet(size):
    return Depot([Car(f"c{n}", f"Car {n}") for n in range(size)])


@given(*[st.lists(st.integers(0, 3), max_size=6)] * 2)
def test_any_change_to_a_list_survives_a_save(before, after):
    old, new = (Depot([Car("c", f"Car {n}") for n in each]) for each in (before, after))
    history = History(old)
    history.record("Change", Outcome(new, ()))
    assert loads(dumps(history), Depot).state == new


def test_a_list_that_grows_costs_the_same_at_each_step():
    history = History(fleet(100))
    for size in range(101, 400):
        history.record("Add", Outcome(fleet(size), ()))
    assert len({len(step.line) for step in history.steps}) == 1


class DepotGame(RaceGame):
    key, state_type = "depot", Depot


DepotGame()


def test_a_version_1_file_shrinks_as_it_opens():
    saved = json.loads(dumps(History(fleet(200))))
    step = {"label": "Add", "change": encode(fleet(201))}
    history = loads(json.dumps(saved | {"version": 1, "steps": [step], "position": 1}), Depot)
    assert history.state == fleet(201)
    assert len(history.steps[0].line) < 200


@pytest.mark.parametrize(
    ("history", "cause"),
    [
        (History(Depot(fuel=1000)), "fuel must be from 0 to 999"),
        (History(fleet(501)), "must hold 0 to 500"),
        (History(Depot(), "x" * 81), "name must be 0 to 80"),
        (Depot(), "must be a History"),
    ],
)
def test_what_could_not_be_opened_is_not_saved(history, cause):
    with pytest.raises(InputError, match=cause):
        dumps(history)


def test_nonsense_is_refused_when_a_record_is_made_or_altered():
    for make in (Depot, partial(altered, Depot())):
        with pytest.raises(InputError, match="fuel must be 0 or more"):
            make(fuel=-1)
    assert altered(fleet(2), fuel=1000) == replace(fleet(2), fuel=1000)
