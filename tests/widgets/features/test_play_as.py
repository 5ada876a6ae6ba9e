"""Toys and charts use a stored character, and keep it through a reload."""

from dataclasses import replace
from functools import partial

import pytest

from chaselib import grid, persona, veil
from chaselib.core.storage.documents import FileFormat
from chaselib.lattice import move_odds
from chaselib.lattice.state.people import Person
from chasewidgets.features.chapter_panels import KitCurve
from chasewidgets.grid.toys import Sandbox
from chasewidgets.lattice.strategy.curves import EscapeCurves
from chasewidgets.lattice.toys.curves import AdvantageCurves, ContestMap, SuccessCurve
from chasewidgets.lattice.toys.driver_drills import CrashTest
from chasewidgets.lattice.toys.terrain import TerrainRoller
from chasewidgets.persona.toys.diagram import TargetPractice
from chasewidgets.persona.toys.playgrounds import DrivingRange, MountTurn
from chasewidgets.ui.layout import percent
from chasewidgets.veil.toys.budget import HitBudget
from tests.support.driver import Driver

VEIL = veil.Person("nyx", "Nyx", 21, 22, 30, player=True)
GRID = grid.Person("nyx", "Nyx", agility=9, athletics=7, player=True)
PERSONA = replace(persona.samples.person("Nyx", "quarry", 0, 73), id="nyx")
NYX = Person("nyx", "Nyx", speed=5, pilot=4, player=True)
OAK = Person("oak", "Oak", speed=2, pilot=1, player=True)


def meet(reader, game, *party):
    file_format = FileFormat("character", game, type(party[0]))
    stored = [{"id": each.id, "updated": 1, "head": file_format.document(each)} for each in party]
    reader.answer(reader.last("list", shelf=f"{game}-party")["reply"], stored)


@pytest.mark.parametrize(
    ("toy", "person", "press", "shown"),
    [
        (HitBudget, VEIL, "Roll", "73"),
        (partial(Sandbox, "pile-up"), GRID, None, "AGI 4 + Athletics 7"),
        (partial(Sandbox, "alongside"), GRID, None, "AGI 4 + Athletics 7"),
        (partial(DrivingRange, crashes=True), PERSONA, "Hit a patch of oil", "Operate 73"),
        (partial(KitCurve, "persona", "operate"), PERSONA, None, "Operate 73"),
        (partial(KitCurve, "grid", "braking"), GRID, None, "d20 + AGI 4"),
        (MountTurn, PERSONA, None, "Ballistic 73"),
    ],
)
def test_a_toy_uses_a_stored_characters_numbers_until_the_sample_is_asked_for(
    toy, person, press, shown
):
    panel = toy()
    reader = Driver(panel)
    assert "your party" not in reader.text
    meet(reader, panel.game, person)
    if press:
        reader.press(press)
    assert shown in reader.text
    assert "your party" in reader.text
    reader.enter("Play as", "Our sample character")
    assert shown not in reader.text


def reloaded(toy, reader, *party):
    later = Driver(toy(), reader.draft)
    meet(later, "lattice", *party)
    return later


@pytest.mark.parametrize("who", ["Nyx", "Oak", "Our sample character"])
@pytest.mark.parametrize(("toy", "press"), [(CrashTest, "Hit it"), (TerrainRoller, "Try it")])
def test_a_reload_keeps_the_toy_and_whoever_was_playing_it(toy, press, who):
    reader = Driver(toy())
    meet(reader, "lattice", NYX, OAK)
    reader.enter("Play as", who)
    reader.press(press)
    reader.press(press)
    assert reloaded(toy, reader, NYX, OAK).text == reader.text


def test_a_drill_starts_again_if_its_character_has_changed_since():
    reader = Driver(CrashTest())
    meet(reader, "lattice", NYX)
    reader.press("Hit it")
    later = reloaded(CrashTest, reader, replace(NYX, pilot=1))
    assert "Speed 5 + Pilot 1 + Speed Rating 2" in later.text


@pytest.mark.parametrize(
    ("toy", "label", "dice"),
    [
        (SuccessCurve, "Dice in the pool", 9),
        (AdvantageCurves, "Your pool", 9),
        (EscapeCurves, "Quarry pool", 11),
    ],
)
def test_a_chart_starts_on_a_characters_dice_until_its_slider_is_moved(toy, label, dice):
    reader = Driver(toy())
    meet(reader, "lattice", NYX)
    assert f"{label} {dice} " in reader.text
    assert "your party" in reader.text
    reader.enter(label, 4)
    for each in (reader, reloaded(toy, reader, NYX)):
        assert f"{label} 4 " in each.text
        assert "your party" not in each.text
    reader.enter("Play as", "Nyx")
    assert reloaded(toy, reader, NYX).text == reader.text
    assert f"{label} {dice} " in reader.text


def test_the_contest_map_reads_out_a_characters_own_match():
    reader = Driver(ContestMap())
    meet(reader, "lattice", NYX)
    chance = percent(move_odds(11, 7).at_least(1))
    assert f"Nyx rolls 11D in a standard car. Quarry wins: {chance} when fleeing" in reader.text


def test_target_practice_puts_a_character_in_the_crew():
    reader = Driver(TargetPractice())
    meet(reader, "persona", PERSONA)
    assert "Mika" not in reader.text
    assert reader.panel.session.state.creatures[0].aboard == persona.samples.GUN_TRUCK.id
    reader.press("Hit it")
