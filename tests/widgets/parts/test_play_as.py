"""The other three games' toys seat a stored character too."""

from dataclasses import replace
from functools import partial

import pytest

from chaselib import grid, persona, veil
from chaselib.core.parcels import Parcel
from chasewidgets.grid.toys import Sandbox
from chasewidgets.parts.kit import KitCurve
from chasewidgets.persona.toys.playgrounds import DrivingRange, MountTurn
from chasewidgets.veil.toys.budget import HitBudget
from tests.support.driver import Driver

VEIL = veil.Person("nyx", "Nyx", 21, 22, 30, player=True)
GRID = grid.Person("nyx", "Nyx", agility=9, athletics=7, player=True)
PERSONA = replace(persona.samples.person("Nyx", "quarry", 0, 73), id="nyx")


def meet(reader, game, person):
    head = Parcel("character", game, type(person)).document(person)
    stored = [{"id": person.id, "updated": 1, "head": head}]
    reader.answer(reader.last("list", shelf=f"{game}-party")["reply"], stored)


@pytest.mark.parametrize(
    ("toy", "person", "press", "shown"),
    [
        (HitBudget, VEIL, "Roll", "73"),
        (partial(Sandbox, "pile-up"), GRID, None, "AGI 4 + Athletics 7"),
        (partial(Sandbox, "alongside"), GRID, None, "AGI 4 + Athletics 7"),
        (partial(DrivingRange, crashes=True), PERSONA, "Hit a patch of oil", "Operate 73"),
        (partial(KitCurve, "chasewidgets.persona.kit", "operate"), PERSONA, None, "Operate 73"),
        (partial(KitCurve, "chasewidgets.grid.kit", "braking"), GRID, None, "d20 + AGI 4"),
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
