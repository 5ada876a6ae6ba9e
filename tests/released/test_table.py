"""A game written as the first release's guide said: an `apply`, and a subclass of `Table`."""

from dataclasses import dataclass

from chasewidgets.book.rulings import Rulings
from chasewidgets.features.table import Table
from chasewidgets.ui.controls import button
from tests.support.driver import Driver
from tests.support.race import START, Car, apply


@dataclass(frozen=True)
class Race:
    cars: tuple[Car, ...]


class RaceTable(Table):
    name, game = "my-race", "race"

    def __init__(self):
        sprint = Race(START.cars)
        super().__init__(apply=apply, rulings=Rulings("race", ()), scenarios={"Sprint": sprint})

    def status(self, state):
        return "Racing"

    def board(self, state):
        return self.edit_button(("cars", 0), "Ant")

    def controls(self, state):
        return button("Drive", lambda: self.session.act("Drive", 0))

    def player_board(self, state):
        return f"{len(state.cars)} cars race."

    def preview(self, name, state):
        return f"{name} starts {state.cars[0].name}."

    def custom_setup(self):
        return "Bee runs alone."

    def custom_start(self):
        return Race(START.cars[1:])

    def drawers(self):
        return {"Pits": lambda: "Nobody is in the pits."}


def test_it_plays_edits_saves_and_shows_the_players_their_board():
    page = Driver(RaceTable())
    assert (page.panel.name, page.panel.game) == ("my-race", "race")
    assert "Sprint starts Ant." in page.text
    page.press("Start chase")
    page.press("Drive")
    shown = page.last("save", shelf="race-players")["head"]["html"]
    assert [each in shown for each in ("2 cars race.", "Ant moves.", "Coast")] == [1, 1, 0]
    assert page.last("save", shelf="race-chases")["head"]["position"] == 1
    page.press("Pits")
    assert "Nobody is in the pits." in page.text
    page.press("Edit Ant")
    page.enter("Distance run", 400)
    assert page.panel.session.state.cars[0].distance == 400
    page.press("Chases")
    page.press("New chase")
    page.enter("Scenario", "Custom chase")
    page.press("Start chase")
    assert page.panel.session.state == Race(START.cars[1:])
