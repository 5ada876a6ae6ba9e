import json
from base64 import b64encode

import pytest

from chaselib.core import loads
from chasewidgets.features.table.panel import Table
from chasewidgets.ui.controls import button
from tests.support.driver import Driver
from tests.support.race import GAME, START, Paint, Race


class RaceTable(Table):
    def __init__(self):
        super().__init__(GAME)

    def status(self, state):
        return "Racing"

    def board(self, state):
        return self.edit_button(("cars", 0), "Ant")

    def picture(self, state):
        return [car.name for car in state.cars]

    def controls(self, state):
        return [
            button(f"Drive {car.name}", lambda n=n: self.session.act("Drive", n))
            for n, car in enumerate(state.cars)
        ]


@pytest.fixture
def table():
    page = Driver(RaceTable())
    page.press("Start chase")
    return page


def distance(table, car=0):
    return table.panel.session.state.cars[car].distance


def type_dice(table, text):
    table.enter("Your dice, or just the total", text)
    table.press("Enter")


def last_save(table):
    return table.last("save", shelf="race-chases")


def test_typed_and_rolled_dice_mix_in_one_action(table):
    table.enter("Real dice", "yes")
    table.press("Drive Ant")
    type_dice(table, "4 3 2")
    assert "takes 2 dice, and you gave 3" in table.text
    assert 'value="4 3 2"' in table.html
    type_dice(table, "43")
    table.press("Roll it for me")
    typed, rolled = table.panel.session.history.done[-1].entry.events[0].rolls
    assert typed.faces == (4, 3)
    assert distance(table) == 7 + rolled.result


def test_undo_takes_back_one_typed_roll_and_a_question_waits_for_its_answer(table):
    table.enter("Real dice", "yes")
    table.press("Drive Ant")
    type_dice(table, "11 total")
    table.press("Undo")
    type_dice(table, "6 6")
    table.press("1 total")
    assert distance(table) == 0
    table.press("Yes")
    assert distance(table) == 26


def test_a_question_may_take_a_typed_figure(table):
    table.enter("Real dice", "yes")
    table.press("Drive Ant")
    type_dice(table, "6 6")
    table.press("1 total")
    table.enter("Your own figure", "100")
    table.press("Enter")
    assert "from 0 to 99, not 100" in table.text
    table.enter("Your own figure", " 41 ")
    table.press("Enter")
    assert distance(table) == 41


def test_a_refused_action_names_its_rule_and_can_be_allowed(table):
    table.enter("Real dice", "yes")
    table.press("Drive Bee")
    assert "It is parked." in table.text
    assert 'data-page="race#parking"' in table.html
    table.press("Allow anyway")
    type_dice(table, "1 2")
    table.press("3 total")
    assert distance(table, 1) == 6
    assert "Override" in table.text


def test_edits_are_steps_that_can_be_undone(table):
    table.press("Edit Ant")
    table.enter("Distance run", "40")
    table.enter("Fuel", "")
    table.press("Stripes: Blue")
    ant = table.panel.session.state.cars[0]
    assert (ant.distance, ant.fuel, ant.stripes) == (40, None, (Paint.BLUE,))
    table.press("Remove Ant")
    assert [car.name for car in table.panel.session.state.cars] == ["Bee"]
    for _ in range(4):
        table.press("Undo")
    assert table.panel.session.state == START


def drive(table):
    table.enter("Real dice", "yes")
    table.press("Drive Ant")
    type_dice(table, "1 2")
    table.press("3 total")


def test_a_save_writes_only_what_is_new(table):
    drive(table)
    drive(table)
    assert (last_save(table)["keep"], len(last_save(table)["added"])) == (2, 1)
    table.press("Undo")
    assert (last_save(table)["keep"], last_save(table)["added"]) == (3, [])
    drive(table)
    assert (last_save(table)["keep"], len(last_save(table)["added"])) == (2, 1)


def test_a_clash_with_another_tab_keeps_both_chases(table):
    drive(table)
    refused = last_save(table)
    table.answer(refused["conflict"], [refused["id"], "another tab's"])
    copy = last_save(table)
    assert copy["id"] != refused["id"]
    assert (copy["head"]["name"], len(copy["added"])) == ("Sprint (copy)", 2)
    assert "Both are kept" in table.text


def test_a_lost_save_is_reported_and_made_good_under_the_same_name(table):
    stored = last_save(table)
    drive(table)
    table.answer(stored["failed"], "QuotaExceededError")
    assert "Not saved. This browser's storage is full." in table.text
    drive(table)
    table.answer(stored["conflict"], [stored["id"], stored["revision"]])
    again = last_save(table)
    assert (again["id"], again["expected"]) == (stored["id"], stored["revision"])
    assert len(again["added"]) == 3
    assert "Not saved" not in table.text


def test_a_bad_import_leaves_the_chase_as_it_was(table):
    drive(table)
    table.press("Chases")
    table.press("Export chase")
    text = table.last("download")["text"]
    assert loads(text, Race).state == table.panel.session.state
    table.press("Import chase", b64encode(text[:-9].encode()).decode())
    assert "cut short" in table.text
    assert distance(table) == 6


def test_players_are_sent_open_rolls_but_no_details(table):
    drive(table)
    sent = json.dumps(table.last("save", shelf="race-players"))
    assert "Ant moves." in sent
    assert "By 6" not in sent
    assert "Coast" in sent
