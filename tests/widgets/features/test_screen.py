"""The GM's screen: the everyday questions, and what its tiles share."""

import random
from dataclasses import replace

import pytest

import chaselib
from chaselib import core, lattice
from chaselib.core.gm import house
from chasewidgets import lattice as panels
from chasewidgets.features.group.pieces import pieces_of
from chasewidgets.features.screen.panel import Screen
from chasewidgets.features.what_if.lab import Lab
from tests.support.driver import Driver, use_something
from tests.support.pages import Pages
from tests.support.storage import StoredPage

every_key = pytest.mark.parametrize("key", chaselib.GAMES)


def screen(key="lattice", draft=None, **query):
    return Driver(Screen(key), draft, **query)


def state(page):
    return page.panel._pad.state


def test_who_gains_at_8d_against_10d_with_a_blown_tire():
    page = screen()
    page.enter("Quarry pool", 8)
    page.press("Pursuer: Tire Blown")
    ahead = lattice.move_odds(8, 9).at_least(1)
    assert "The pursuer is favored. At 8D against 9D" in page.text
    assert f"the quarry {float(ahead):.0%}" in page.text


@pytest.mark.parametrize("size", range(1, 25))
def test_a_pool_is_whatever_is_typed(size):
    page = screen()
    page.enter("Pursuer pool", size)
    assert f"against {size}D" in page.text


def test_two_results_move_the_track_and_that_changes_what_is_allowed():
    page = screen()
    assert "Shoot Strike Runner Vehicle Defense 2 " in page.text
    page.enter("Quarry rolled", 4)
    page.enter("Pursuer rolled", 1)
    assert "The Track moves from Far to Separated." in page.text
    assert "Shoot Strike Runner Vehicle" not in page.text
    page.enter("From this Position", "Distant")
    assert "Shoot Strike Runner Vehicle Defense 2, at Disadvantage" in page.text


def test_an_escape_is_told_and_the_gm_can_carry_on():
    page = screen()
    page.enter("Position", "Separated")
    page.enter("Quarry rolled", 2)
    page.enter("Pursuer rolled", 1)
    assert "The quarry escapes" in page.text
    page.enter("Position", "Near")
    page.enter("Pursuer rolled", 1)
    page.enter("Quarry rolled", 0)
    assert (state(page).position, state(page).ending) == ("contact", None)


def test_a_hit_says_what_it_costs_and_then_lowers_that_pool():
    page = screen()
    page.enter("Health it has now", 14)
    page.enter("Damage dealt", 11)
    assert "11 damage leaves Strike Runner 3 of 20." in page.text
    assert "its driver loses 4D and rolls 6D" in page.text
    assert "7D against 10D" in page.text
    page.press("Deal it")
    assert "7D against 6D" in page.text
    assert "7D against 6D" in screen(draft=page.draft).text
    page.press("Undo")
    assert "Strike Runner has 14 of 20" in page.text
    page.enter("Health it has now", "-40")
    assert "It is Disabled." in page.text
    assert "There is no contest." in page.text


def test_a_feature_takes_one_tap_and_can_then_be_exploited():
    page = screen()
    page.press("Roll a feature: Highway")
    (feature,) = state(page).features
    assert feature.terrain == "highway"
    assert f"Exploit: {feature.name} Threshold 2" in page.text
    assert "Failure:" in page.text


def test_real_dice_are_asked_for_and_a_reload_keeps_those_that_are_down():
    page = screen()
    page.enter("Real dice", "yes")
    page.press("Roll the contest")
    page.enter("Your dice, or just the successes", "7d6 (6, 5, 3, 3, 2, 1, 1)")
    page.press("Enter")
    page = screen(draft=page.draft)
    page.press("1 successes")
    assert "3 to 1" in page.text


def test_it_follows_the_groups_rules_and_takes_a_stored_character_to_the_table():
    pages = Pages(lattice.GAME)
    pages.add("a character", "Ines")
    pages.edit("Ines", "Pilot")
    lab = StoredPage(Lab(), pages.held)
    rules = lattice.Settings(disadvantage="roll-twice", two_step_margin=5)
    lab.panel._labs.chosen.try_out(rules)
    lab.enter("Game", "Iron Lattice")
    lab.press("Take these to the table")
    page = StoredPage(Screen("lattice"), pages.held)
    page.enter("Quarry driver", "Ines")
    page.press("Pursuer: Disadvantage")
    page.enter("Quarry rolled", 4)
    page.enter("Pursuer rolled", 1)
    assert "Ines wins the Move Phase, 4 to 1. The Track moves from Far to Distant." in page.text
    carried = pages.play(page, "Go on at the table").panel.session.state
    assert (carried.position, carried.settings) == ("distant", rules)
    assert carried.vehicles[0].driver == replace(pages.kept("Ines").sheet, seat="driver")
    assert carried.vehicles[1].hidden
    assert house.changes(lattice.GAME, rules)[0].endswith("Roll twice (was Only sixes)")


def test_static_veil_spends_hits_against_safe_speed():
    page = screen("veil")
    page.enter("The road", "Dense")
    assert "Safe Speed is 2." in page.text
    assert "At Speed 2, Sedan must keep back 1 Hit." in page.text
    page.enter("Hits in hand", 2)
    page.press("Speed +1")
    assert "1 Hit in hand: reserve 2" in page.text
    assert "too few for its Speed" in page.text
    page.press("Next round")
    assert [each.position for each in state(page).vehicles] == [0, -4]


def test_the_grid_rolls_a_collision_at_the_momentum_shown():
    page = screen("grid")
    page.enter("Pursuer Size", "Massive")
    assert f"Car 2 has {chaselib.grid.momentum('massive', 'medium')} Momentum." in page.text
    page.press("Roll the collision")
    assert all(each.hull < each.max_hull for each in state(page).vehicles)
    page.enter("Quarry Hull", "-99")
    assert "Car 1 has no Momentum" in page.text


def test_persona_shows_each_location_and_then_keeps_the_injuries():
    page = screen("persona")
    page.enter("Damage dealt", 18)
    assert "Chassis: 2 Light, 2 Heavy, with Shearing and Structural Damage." in page.text
    page.enter("Where it lands, by d100", "Chassis 31–70")
    page.press("Deal it")
    assert "Patrol car has these injuries." in page.text
    assert "Chassis: Engine Damage." in page.text


@every_key
def test_any_two_models_go_on_to_the_table(key):
    pages, page = Pages(chaselib.game(key)), StoredPage(Screen(key), {})
    pages.held = page.held
    for model in page.panel._menus["quarry_model"].options:
        page.enter("Quarry vehicle", model)
        page.enter("Pursuer vehicle", model)
        carried = pages.play(page, "Go on at the table").panel.session.state
        assert len({each.vehicle.name for each in pieces_of(pages.game).crews(carried)}) == 2
        assert core.simulate(pages.game, carried, 2, 1).chases == 1


@every_key
def test_any_run_of_taps_survives_a_reload_with_a_short_draft(key):
    page, chooser = screen(key), random.Random(1)
    for _ in range(250):
        use_something(page, chooser)
    page._send(kind="settle")
    assert state(screen(key, page.draft)) == state(page)
    assert page.panel.session.history.position <= 41


def test_a_link_opens_on_its_roll_and_other_tiles_leave_the_address_alone():
    page = screen(a="shot", **{"a.defense": "4"})
    assert (page.panel._tab.value, "against Defense 4" in page.text) == ("roll", True)
    page = screen()
    page.press("Roll the contest")
    assert [each for each in page.effects if each["kind"] == "address"] == []


def test_a_notebook_picks_tiles_and_sets_their_inputs():
    tile = panels.calculator(tiles=["hit"], hit_health=14, hit_damage=11)
    assert "3 of 20" in tile._shown[0]
    assert "The contest" not in tile._shown[0]
    with pytest.raises(core.InputError, match="some of contest, hit, terrain, options, roll"):
        panels.calculator(tiles="hit")
