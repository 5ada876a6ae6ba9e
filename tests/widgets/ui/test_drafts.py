"""Work in progress comes back after a reload."""

import re

import pytest

from chaselib import GAMES
from chaselib.core.dice import Request
from chasewidgets.ui.drafts import fields_in
from chasewidgets.ui.fields import Choice
from tests.support.driver import Driver
from tests.widgets.panels import made


def stored_chase(page):
    """What browser storage would hold, after the table's saves so far."""
    parts = []
    for save in page.effects:
        if save["kind"] == "save" and save["shelf"].endswith("-chases"):
            parts[save["keep"] :] = save["added"]
            document = save | {"parts": parts, "updated": 1}
    return document if parts else None


def reloaded_table(page, habits=None, **query):
    game, chase = page.panel.game, stored_chase(page)
    query = query or ({"chase": chase["id"]} if chase else {})
    again = Driver(made(game, "table"), page.draft, **query)
    again.answer(again.last("load", shelf="habits")["reply"], habits)
    again.answer(again.last("list", shelf=f"{game}-chases")["reply"], [chase] if chase else [])
    if chase:
        again.answer(again.last("load", shelf=f"{game}-chases")["reply"], chase)
    return again


def pressed(page):
    return re.findall(r'aria-pressed="true"[^>]* data-on="([^"]*)"', page.html)


def declare(page):
    """Whichever of the pursuer's maneuvers is listed after the plain roll."""
    page.press([key for key in page.controls if key.startswith("Pursuer: ")][1])


def test_fields_are_found_by_name():
    panel = made("lattice", "balancer")
    assert fields_in(panel)["role"] is panel.role
    table = made("lattice", "table")
    assert fields_in(table)["forecast.rounds"] is table.forecast.rounds


def test_a_declared_maneuver_comes_back_at_its_own_chase_only():
    page = Driver(made("lattice", "table"))
    page.press("Start chase")
    plain = pressed(page)
    declare(page)
    assert pressed(reloaded_table(page)) == pressed(page) != plain
    assert pressed(reloaded_table(page, chase="another")) == plain


@pytest.mark.parametrize("beside_a_chase", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_half_filled_custom_chase_comes_back(game, beside_a_chase):
    page = Driver(made(game, "table"))
    for name in ("Start chase", "Chases", "New chase") * beside_a_chase:
        page.press(name)
    page.enter("Scenario", "Custom chase")
    for key in [key for key in page.controls if key.startswith(("Add ", "Another "))]:
        page.press(key)
    page.press(next(key for key in page.controls if key.startswith("Stats of ")))
    for key in [key for key in page.controls if key.startswith("Raise ")]:
        page.press(key)
    page.press([key for key in page.controls if key.startswith("Raise ")][-1])
    page.type_in("Name", "x" * 90)
    assert reloaded_table(page).html == page.html


def test_an_edit_stays_open_when_another_tab_acts():
    page = Driver(made("veil", "table"))
    page.press("Start chase")
    other = reloaded_table(page)
    other.effects.insert(0, page.last("save", shelf="veil-chases"))
    name = page.panel.session.state.vehicles[0].name
    page.press(f"Edit {name}")
    page.type_in("Health", "-3")
    other.press(f"Edit {name}")
    other.enter("Health", "9")
    chase = stored_chase(other)
    page.answer(page.last("watch", shelf="veil-chases")["reply"], chase["id"])
    page.answer(page.last("load", shelf="veil-chases")["reply"], chase)
    assert 'value="-3"' in page.html
    page.press("Close")
    assert page.panel.session.state.vehicles[0].health == 6


def test_an_option_that_arrives_late_is_taken_when_it_comes():
    menu = Choice("Vehicle", ["Car"])
    menu.draft = "Van (garage)"
    menu.offer(["Car", "Van (garage)"])
    assert menu.value == "Van (garage)"


@pytest.mark.parametrize("game", GAMES)
def test_dice_typed_for_an_unfinished_action_come_back(game):
    page = Driver(made(game, "table"))
    page.press("Start chase")
    page.enter("Real dice", "yes")
    session, rules = page.panel.session, page.panel.rules
    while not (session.attempt and session.attempt.answers):
        if not session.attempt:
            session.act("Go on", rules.next_action(session.state))
        elif isinstance(asked := session.attempt.obstacle, Request):
            session.answer((2,) * len(asked.dice.sides))
        else:
            session.answer(asked.options[0])
    page.press("Odds")
    again = reloaded_table(page, habits=page.last("save", shelf="habits")).panel.session
    assert again.attempt.answers == session.attempt.answers
    assert (again.attempt.obstacle, again.state) == (session.attempt.obstacle, session.state)
