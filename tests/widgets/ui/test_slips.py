"""What people really type and press, at a small table and then at each game's."""

import pytest

from chaselib import GAMES
from chaselib.core.errors import InputError, Refusal
from chaselib.core.records.names import unused
from chasewidgets.features.play.editor import Editor
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Decimal, Number
from chasewidgets.ui.panel import Panel
from tests.support.driver import Driver
from tests.widgets.panels import made


class Form(Panel):
    name = "form"

    def __init__(self):
        super().__init__()
        self.health = Number("Health", 18, 0, 999)
        self.modifier = Number("Modifier", 2, -9, 9)
        self.metres = Decimal("Metres", 0.0)
        self.car = Choice("Car", {"Van": (1, 2), "Twin": (1, 2)})
        self.taken = []

    def view(self):
        go = button("Go", lambda: self.taken.append(self.health.value))
        cancel = button("Cancel", lambda: self.taken.append("cancel"), look="quiet")
        return self.health, self.modifier, self.metres, self.car, go, cancel


def keyed(page, label, text):
    """Rub out what is there and type anew, a key at a time."""
    for typed in ("1", "", *(text[: n + 1] for n in range(len(text)))):
        page.type_in(label, typed)
    page.enter(label, text)


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("health", "+5", 23),
        ("health", "+15", 33),
        ("health", "-3", 15),
        ("health", "\N{MINUS SIGN} 3", 15),
        ("health", "25-7", 18),
        ("health", " 20 - 4 + 1 ", 17),
        ("health", "\N{FULLWIDTH DIGIT SEVEN}", 7),
        ("health", "7.0", 7),
        ("modifier", "-3", -3),
        ("modifier", "+3", 3),
        ("metres", "2,5", 2.5),
        ("metres", "-.5", -0.5),
        ("metres", "0,125", 0.125),
        ("metres", "0.1+0.2", 0.3),
    ],
)
def test_a_number_is_read_as_it_was_meant(name, text, value):
    page = Driver(Form())
    keyed(page, name.capitalize(), text)
    field = getattr(page.panel, name)
    assert (field.value, field.text, field.error) == (value, str(value), "")


@pytest.mark.parametrize(
    ("label", "text", "cause"),
    [
        ("Health", "2,5", "whole number"),
        ("Health", "1 2", "whole number"),
        ("Health", "1.000", "whole number"),
        ("Health", "-19", "from 0 to 999, not -1"),
        ("Metres", "1,200", "could be 1200 or 1.200"),
        ("Metres", "nan", "must be a number"),
        ("Metres", "9" * 5000, "must be a number"),
    ],
    ids=lambda text: text[:20],
)
def test_a_doubtful_number_is_refused(label, text, cause):
    page = Driver(Form())
    page.enter(label, text)
    assert cause in page.text


def test_nothing_goes_ahead_while_a_field_is_in_error():
    page = Driver(Form())
    keyed(page, "Health", "1200")
    page.press("Go")
    assert page.effects[-1]["kind"] == "correct"
    page.press("Raise Modifier")
    page.press("Cancel")
    page.type_in("Health", "-3")
    page.press("Go")
    assert (page.panel.taken, page.panel.modifier.value) == (["cancel", 15], 3)


def test_options_that_hold_one_value_or_one_name_are_told_apart():
    page = Driver(Form())
    page.enter("Car", "Twin")
    page.panel.car.offer({"Van": (1, 2), "Bus": (3, 4), "Twin": (1, 2)})
    assert page.panel.car.text == "Twin"
    assert list(Choice("Who", ["cop", "Cop"]).options) == ["Cop", "Cop 2"]
    assert unused("x" * 80, {"x" * 80}) == "x" * 78 + " 2"


@pytest.fixture(params=GAMES)
def table(request):
    page = Driver(made(request.param, "table"))
    page.press("Start chase")
    page.press("Edit")
    page.press(page.panel.session.state.vehicles[0].name)
    return page


def test_a_vehicle_given_anothers_name_is_numbered(table):
    taken = table.panel.session.state.vehicles[1].name
    table.enter("Name", taken)
    assert [each.name for each in table.panel.session.state.vehicles[:2]] == [f"{taken} 2", taken]
    assert f'value="{taken} 2"' in table.html


def test_what_a_drawer_shows_is_in_force(table):
    session = table.panel.session
    name = session.state.vehicles[0].name
    table.type_in("Name", "Ru")
    table.type_in("Name", "Rust")
    assert "Enter applies it" in table.text
    table.press("Close")
    assert (session.state.vehicles[0].name, session.history.position) == ("Rust", 1)
    table.press("Edit")
    table.enter("Name", "x" * 81)
    table.press("Close")
    table.press("Edit")
    assert 'value="Rust"' in table.html
    table.press("Undo")
    assert f'value="{name}"' in table.html


def test_an_edit_that_the_game_objects_to_is_refused_or_may_be_allowed(table):
    def check(before, after, override):
        name = after.vehicles[0].name
        if name == "Never":
            raise InputError("Not that.")
        if not override:
            raise Refusal("Rather not.", "")

    panel = Form()
    editor = Editor(table.panel.session, check, ("vehicles", 0))
    panel.view = lambda: editor
    page = Driver(panel)
    page.enter("Name", "Never")
    assert "Not that." in page.text
    assert "Allow anyway" not in page.controls
    page.enter("Name", "Rust")
    assert table.panel.session.history.position == 0
    page.press("Allow anyway")
    assert table.panel.session.state.vehicles[0].name == "Rust"
    assert "Rather not." not in page.text
