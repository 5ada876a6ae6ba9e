"""The panels that belong to the book's chapters."""

from dataclasses import replace
from typing import Any

from chaselib.core.errors import InputError
from chaselib.grid import GAME, samples
from chaselib.grid.data import Mass, Speed, can_damage, momentum
from chaselib.grid.examples import ROADBLOCK
from chaselib.grid.rules.routes import Course
from chaselib.grid.rules.scene import Action
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import Facing
from chaselib.grid.state.pieces import Side
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.features.group.setup.newcomers import Newcomers
from chasewidgets.features.practice.playground import Playground
from chasewidgets.features.practice.walkthrough import Walkthrough
from chasewidgets.grid.board import picture
from chasewidgets.grid.board.roster import roster
from chasewidgets.grid.controls.cockpit import Cockpit
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Toggle
from chasewidgets.ui.layout import details, fields, muted, row, stack, stat
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.show import Widget, show, shown

_SANDBOXES = {"yard": samples.yard, "pile-up": samples.pile_up, "alongside": samples.alongside}


class Sandbox(Playground[Encounter, Action]):
    name = "grid-sandbox"

    def __init__(self, scene: str) -> None:
        if scene not in _SANDBOXES:
            raise InputError(f"The scene must be one of: {', '.join(_SANDBOXES)}.")
        self._scene = _SANDBOXES[scene]()
        super().__init__(GAME, fit=lambda person: person.able)
        self._cockpit = Cockpit(self, self.session, solo=len(self._scene.waiting()) == 1)
        self._placing = Toggle("Place things")
        self._newcomers = Newcomers(
            Group(self, GAME, party=self.own.party), self.session, lambda: None
        )

    def inputs(self) -> dict[str, Field[Any]]:
        return {"placing": self._placing, **super().inputs()}

    def view(self) -> Child:
        session, cockpit, placing = self.session, self._cockpit, self._placing.value
        restart = button("Start again", self.restart, look="quiet")
        work = session.prompt() or (
            (cockpit.placing, self._newcomers.adding()) if placing else cockpit.controls()
        )
        # The wheel stays next to the board. A long list of actions would bury the result.
        driving = session.state.acting_vehicle is not None
        side = (work, session.latest()) if driving else (session.latest(), work)
        return (
            el("div.beside", stack(cockpit.board(placing=placing)), stack(side)),
            row(session.undo_buttons(), restart, self._placing),
            details("Vehicles and people", roster(session.state)),
            self.own,
        )

    def scene(self) -> Encounter:
        first, *_ = GAME.up(self._scene)
        return replace(self._scene, people=self.own.among(self._scene.people, first))


class WorkedExample(Walkthrough[Encounter, Action]):
    name = "grid-example"

    def __init__(self) -> None:
        super().__init__(GAME, ROADBLOCK)
        self._cockpit = Cockpit(self, self.session)

    def board(self, state: Encounter) -> Child:
        return self._cockpit.board() if self.taken_over else (picture.draw(state), roster(state))

    def controls(self, state: Encounter) -> Child:
        return self._cockpit.controls(), details("Vehicles and people", roster(state))


class Showroom(Panel):
    """One vehicle on empty ground: where it can get to, and how hard it hits."""

    name = "grid-showroom"

    def __init__(self) -> None:
        super().__init__()
        self._model = Choice("Vehicle", list(samples.MODELS), "Car", look="tabs")
        self._speed = Choice("Speed", Speed, Speed.MEDIUM, look="tabs")
        self._rules = GroupRules(self, GAME)

    def view(self) -> Child:
        model, speed = self._model.value, self._speed.value
        vehicle = samples.vehicle(
            model, model, Side.QUARRY, 10, 11, speed=speed, facing=Facing.NORTH
        )
        state = self._rules.over(Encounter(19, 14, (vehicle,)))
        course, tier = Course(state, vehicle.id), momentum(vehicle.size, speed)
        full = {tile: r for tile, r in course.reachable().items() if not course.unspent(r[0])}
        breakable = [mass for mass in Mass if can_damage(tier, mass)]
        facts = stack(
            fields(self._model, self._speed),
            row(stat(vehicle.size, "Size"), stat(tier, "Momentum"), stat(course.points, "points")),
            el("p", f"It can damage objects up to {breakable[-1]} Mass.") if breakable else None,
            muted("The lit tiles are where its nose can be once every point is spent."),
            row(Rulings.of(GAME).mark("stat-blocks"), Rulings.of(GAME).mark("mass")),
            self._rules,
        )
        return el("div.beside", picture.draw(state, under=picture.lights(course, full)[0]), facts)


def sandbox(scene: str = "yard", **inputs: object) -> Widget:
    """A board to drive on: "yard", "pile-up" or "alongside"."""
    return show(Sandbox, inputs, scene=scene)


showroom, worked_example = shown(Showroom), shown(WorkedExample)
