"""Every game's calculator follows the group's rules, and takes a stored character's numbers."""

from dataclasses import replace
from fractions import Fraction

import pytest

import chaselib
from chaselib.core.gm.harm import Kept
from chaselib.persona import Skills
from chasewidgets.features.group.pieces import pieces_of
from chasewidgets.features.screen.panel import Screen
from tests.support.driver import Driver
from tests.support.storage import give_rules

MENU = "field:Use a character"
BENT = {
    "veil": {
        "break_away_gap": 6,
        "safe_speed_shift": 3,
        "test_ap": 0,
        "collision_table": (1, 2, 7),
        "ask_collision_damage": True,
    },
    "grid": {"medium_penalty": 7, "braking_dc": 15, "ties": "the mover", "damage_die": 8},
    "persona": {"spin_out": 1, "ask_wounds": True, "ask_damage": True, "toughness_step": 5},
}


def calculator(key, **query):
    return Driver(Screen(key), **query)


def adopt(page, key):
    ours = page.panel._ours
    give_rules(page, ours, replace(ours.settings, **BENT[key]))


def chosen(page):
    return page.panel._roll._first.kind.value


@pytest.mark.parametrize(
    ("key", "kind", "outcome", "chance"),
    [
        ("veil", "Maneuvering Test and crash risk", "Crash", 0),  # Speed 4 is now safe.
        ("grid", "Gunner’s attack", "Hit", Fraction(7, 20)),  # d20 + 4 − 7 beats 10 from 14.
        ("grid", "Emergency Braking", "Skid", Fraction(15, 20)),  # d20 + 5 against 15 + 6.
        ("grid", "Collision with a vehicle", "Tie", 0),
        ("persona", "Operate test", "Spin out", Fraction(55, 100)),  # Any failure at 45.
    ],
)
def test_a_figure_follows_the_groups_rules(key, kind, outcome, chance):
    page = calculator(key)
    page.enter("What is rolled", kind)
    assert dict(chosen(page).estimate().prospects)[outcome] != chance
    adopt(page, key)
    assert dict(chosen(page).estimate().prospects)[outcome] == chance
    assert "your group’s own rules" in page.text


@pytest.mark.parametrize("key", BENT)
def test_every_kind_rolls_under_the_groups_rules(key):
    page = calculator(key)
    adopt(page, key)
    for kind in page.panel._roll._first.kind.options:
        page.enter("What is rolled", kind)
        page.press("Roll")
        assert "cl-events" in page.html, kind


def test_a_link_keeps_its_own_number_under_the_groups_rules():
    page = calculator("veil", **{"a": "break-away", "a.gap": "4"})
    adopt(page, "veil")
    assert "Your group needs a gap of 6" in page.text


@pytest.mark.parametrize(
    ("key", "stats", "kind", "name", "filled"),
    [
        (
            "lattice",
            {"speed": 6, "pilot": 5},
            "Pilot contest",
            "Ada, as the pursuer",
            {"pursuer-speed": "6", "pursuer-pilot": "5", "quarry-speed": "3"},
        ),
        (
            "lattice",
            {"precision": 5, "weapon": 4, "speed_condition": "moderate"},
            "Shot",
            "Ada",
            {"precision": "5", "rating": "4", "modifier": "-2"},
        ),
        ("veil", {"agility": 30, "instinct": 25, "skill": 22}, "Stunt", "Ada", {"target": "77"}),
        ("veil", {"attack": 71}, "Attack", "Ada", {"attack": "71"}),
        ("grid", {"agility": 9, "pilot": 7}, "Pilot check", "Ada", {"agility": "9", "pilot": "7"}),
        ("grid", {"attack": 8}, "Gunner’s attack", "Ada", {"attack": "8"}),
        ("persona", {"skills": Skills(operate=62)}, "Ram", "Ada", {"skill": "62"}),
        ("persona", {"skills": Skills(ballistic=9)}, "Attack on a vehicle", "Ada", {"skill": "9"}),
    ],
)
def test_a_stored_character_fills_the_inputs(key, stats, kind, name, filled):
    page = calculator(key)
    page.enter("What is rolled", kind)
    assert MENU not in page.controls
    ada = replace(pieces_of(chaselib.game(key)).blank, id="ada", name="Ada", player=True, **stats)
    page.panel._group.party.save({"ada": Kept(ada)})
    for each in page.panel._roll._first.kind.options:
        page.enter("What is rolled", each)
        assert (MENU in page.controls) == bool(chosen(page).roles())
        assert all(
            sheet.keys() <= chosen(page).inputs().keys() for sheet in chosen(page).roles().values()
        )
    page.enter("What is rolled", kind)
    page.enter("Use a character", name)
    shared = page.last("address")["query"]
    assert {field: shared[f"a.{field}"] for field in filled} == filled

    page.press("Roll")
    assert "<b>Ada</b>" in page.html.replace("<bdi>", "").replace("</bdi>", "")

    menu = page.panel._roll._first._character
    assert menu.text == name
    page.press(f"Raise {chosen(page).inputs()[next(iter(filled))].label}")
    assert menu.text == "Choose…"
