import random

import pytest

from chaselib.veil import samples
from chaselib.veil.state.vehicles import ThisRound
from chasewidgets.ui.markup import render
from chasewidgets.veil.table import VeilTable
from tests.support.driver import Driver


def started(scenario):
    page = Driver(VeilTable())
    page.enter("Scenario", scenario)
    page.press("Start chase")
    return page


def test_hidden_stats_never_reach_the_player_view():
    chase = samples.convoy_heist().with_vehicle("hauler", health=777)
    table = VeilTable()
    assert "777" in render(table.board(chase)).html
    shown = render(table.player_board(chase)).html
    assert "Hauler" in shown
    assert "777" not in shown
    assert "Hauler gunner" not in shown


def test_a_hidden_aircraft_keeps_its_weapons_secret():
    chase = samples.skyline_duel().with_vehicle("gunship", hidden=True)
    assert "Turret gun" not in render(VeilTable().player_board(chase)).html


def test_a_custom_chase_keeps_names_as_text():
    page = Driver(VeilTable())
    page.enter("Scenario", "Custom chase")
    page.enter("Vehicle name", '<script>"車"')
    page.press("Start chase")
    page.press("Start round 1")
    assert '<script>"車" acts on Initiative' in page.text
    assert "<script>" not in page.html


def test_the_scene_and_the_roster_change_mid_chase():
    page = started("Night run")
    page.press("Start round 1")
    for name in (*("Vehicles", "Add vehicle") * 2, "Vehicles"):
        page.press(name)
    for task, name in (("Add a person", "Add person"), ("Remove", "Remove")):
        page.enter("Change the cast", task)
        page.press(name)
    page.press("Scene")
    for name in ("Place Hazard", "Close (10 m)", "Dense (Safe Speed 2)", "Outrider"):
        page.press(name)
    chase = page.panel.session.state
    assert [each.name for each in chase.vehicles] == [
        "Black sedan",
        "Outrider",
        "Sedan 2",
        "Sedan 3",
    ]
    assert (chase.reference.name, chase.scale, chase.environment) == ("Outrider", "Close", "Dense")
    assert all(each.hazards for each in chase.vehicles)


def test_opponents_are_declared_before_the_first_roll():
    page = started("Drone swarm")
    page.press("Scene")
    page.press("Stop engaging")
    page.press("Close")
    page.enter("Real dice", "yes")
    page.press("Start round 1")
    for initiative in ("5 total", "6 total"):
        page.press(initiative)
    assert "extra opponents 10 = 75" in page.text


@pytest.mark.parametrize("scenario", samples.SCENARIOS)
def test_no_button_breaks_the_table(scenario):
    page, chooser = started(scenario), random.Random(1)
    frame = (
        "field:",
        "Edit",
        "Rulings",
        "Chases",
        "Undo",
        "Redo",
        "End the chase",
        "Scene",
        "Ending",
        "Odds",
        "Forecast",
        "Vehicles",
        "Damage",
        "Ending",
    )
    for _ in range(40):
        page.press(chooser.choice([key for key in page.controls if not key.startswith(frame)]))
    assert page.panel.session.history.position > 5


def test_the_player_view_is_the_same_whatever_the_hidden_stats():
    chase, table = samples.convoy_heist(), VeilTable()
    stats = {"top_speed": 8, "acceleration": 5, "handling": 5, "armor": 9, "health": 3}
    other = chase.with_vehicle("escort", weapons=(), crew=(), now=ThisRound(4, 2), **stats)
    assert render(table.player_board(other)).html == render(table.player_board(chase)).html


def test_a_hazard_that_comes_after_a_turn_waits_for_the_next_test():
    page = started("Two-car getaway")
    for name in ("Start round 1", "End turn", "Scene", "Place Hazard", "Close"):
        page.press(name)
    assert page.text.count("It waits for the next Test.") == 1


def test_a_gm_enters_their_own_collision_damage():
    page = started("Night run")
    page.press("Damage")
    page.enter("Damage at Impact Speed 1, 2, 3…", " 2; 5,  9 ")
    page.press("Use these figures")
    page.press("Collide")
    assert "deals 9 damage, by the GM's table" in page.text
    page.press("Ask me at each collision")
    page.press("Collide")
    page.enter("Your own figure", 4)
    page.press("Enter")
    page.press("Deal damage")
    assert page.panel.session.state.vehicle("courier").health == 25 - 9 - 4 - 5


def test_a_weapon_is_added_and_a_removal_says_who_goes():
    page = started("Night run")
    page.press("Vehicles")
    page.enter("Weapon's name", "Harpoon")
    page.enter("Mount", "Fixed")
    page.press("Add weapon")
    (harpoon,) = page.panel.session.state.vehicle("courier").weapons
    assert (harpoon.name, harpoon.arcs) == ("Harpoon", ("Front",))
    page.enter("Change the cast", "Remove")
    assert "Aboard it: Juno, Pike." in page.text


def test_a_custom_dogfight_has_aircraft_and_survives_a_reload():
    page = Driver(VeilTable())
    page.enter("Scenario", "Custom chase")
    page.enter("Begin from", "Dogfight")
    page.press("Add a pursuer vehicle")
    page = Driver(VeilTable(), page.draft)
    page.answer(page.last("list")["reply"], [])
    page.press("Start chase")
    assert len(page.panel.session.state.dogfighters) == 3
