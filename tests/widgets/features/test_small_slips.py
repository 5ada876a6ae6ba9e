"""Slips in what the tables say and show."""

from dataclasses import replace

import pytest

from chaselib import grid, persona
from chaselib.core import RandomDice
from chaselib.core.records.names import unused
from chaselib.lattice.data.terrain import Timer
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state.effects import Kind
from chasewidgets.features.play.session import Session
from chasewidgets.features.play.turn import led
from chasewidgets.features.table.panel import table_of
from chasewidgets.ui.art.shapes import FLYING, shape_for
from chasewidgets.ui.markup import render
from chasewidgets.ui.panel import Panel
from tests.support.driver import Driver


@pytest.mark.parametrize(
    ("name", "copy"), [("Enforcer", "Enforcer 4"), ("Enforcer 2", "Enforcer 4"), ("7", "7 2")]
)
def test_a_copy_is_numbered_once(name, copy):
    assert unused(name, {"Enforcer", "Enforcer 2", "Enforcer 3", "7"}) == copy


def test_nothing_lasts_for_0_turns():
    assert Timer(Kind.STALL, turns=0).span(DEFAULTS) == "for the rest of this Turn"


def test_a_name_picks_only_a_shape_that_suits():
    assert [shape_for(name) for name in ("Hound", "Jet", "Old van")] == ["car", "car", "van"]
    assert shape_for("Patrol", "jet", FLYING) == "jet"


def test_a_path_with_a_corner_is_logged_leg_by_leg():
    car = replace(persona.samples.HATCHBACK, side="quarry", facing=90, speed=9)
    driver = persona.samples.person("Mika", "quarry", 9, aboard=car.id)
    move = persona.actions.Move(driver.id, (persona.Point(5, 0), persona.Point(5, 4)), run=True)
    moved = persona.apply(persona.Encounter((car,), (driver,)), move, RandomDice(1), override=True)
    assert "Hatchback travels 5 m east, then 4 m north." in [e.text for e in moved.events]


def test_through_a_turn_each_leading_action_keeps_its_place():
    state, dice = grid.SCENARIOS["roadblock"].start, RandomDice(1)
    while not isinstance(shot := grid.GAME.next_action(state), grid.actions.Attack):
        state = grid.apply(state, shot, dice).state
    session, places = Session(Panel(), grid.apply, None, state), []
    while True:
        offers = grid.GAME.choices(session.state, shot.actor(state))
        render(led(session, offers, None))
        places.append(list(session.leading[1]))
        if next(each for each in offers if each.action == shot).refusal:
            break
        session.history.record("Fire", grid.apply(session.state, shot, dice))
    assert shot in places[0]
    assert len(places) > 1
    assert places == [places[0]] * len(places)


def test_more_damage_than_there_is_hull_wrecks_it():
    page = Driver(table_of("grid"))
    page.press("Start chase")
    page.press("Damage")
    page.enter("Hull", "-400")
    assert page.panel.session.state.vehicles[0].hull == 0
