"""Small scenes to play in: a driving range, a mount's turn and the worked example."""

from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.persona import GAME, samples
from chaselib.persona.examples import EXAMPLE
from chaselib.persona.menu import offer, offers
from chaselib.persona.rules.moving import Move
from chaselib.persona.rules.referee import Hit, Operate, Right, Topple
from chaselib.persona.rules.scene import Action
from chaselib.persona.rules.turns import EndTurn
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Vehicle
from chaselib.persona.state.wounds import Wounds
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.practice.playground import Playground
from chasewidgets.features.practice.walkthrough import Walkthrough
from chasewidgets.persona.board.cards import roster
from chasewidgets.persona.board.map import draw_map, frame_for
from chasewidgets.persona.controls.helm import Helm
from chasewidgets.persona.controls.turn import TurnControls
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field
from chasewidgets.ui.layout import fields, row, stack
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.widget.show import Widget, show

_OIL_DISADVANTAGES = 3


def _track(vehicle: Vehicle) -> Encounter:
    parked = replace(samples.HATCHBACK, id="parked-car", name="Parked car", at=Point(13, -9))
    return Encounter(
        (replace(vehicle, side="quarry", facing=90), parked),
        (samples.person("Mika", "quarry", 0, 50, aboard=vehicle.id),),
        (replace(samples.PILLAR, at=Point(20, 8)), replace(samples.CRATES, at=Point(5, 10))),
    )


class _Riding(Playground[Encounter, Action]):
    """A scene whose first turn is the reader's."""

    def __init__(self) -> None:
        super().__init__(GAME, fit=lambda person: person.alive)

    def _cast(self, scene: Encounter) -> Encounter:
        return replace(scene, creatures=self.own.among(scene.creatures, GAME.up(scene)[0]))

    def _layout(self, helm: Helm, controls: Child, *choices: Child) -> Child:
        """The map with its controls right under it, then what happened and how everyone is."""
        session = self.session
        tools = fields(choices, button("Start over", self.restart), session.undo_buttons())
        news = stack(session.latest(), roster(session.state))
        return (
            tools,
            el("div.beside", helm.map(), stack(session.prompt() or controls), news),
            self.own,
        )


class DrivingRange(_Riding):
    """One driver, and each move is a whole turn."""

    name = "persona-track"

    def __init__(self, crashes: bool) -> None:
        profiles = {profile.name: profile for profile in samples.VEHICLES}
        usual = samples.PATROL_CAR if crashes else samples.VAN
        self.profile = Choice("Our sample vehicle", profiles, usual, on_change=self.restart)
        super().__init__()
        self.helm = Helm(self.session, EndTurn())
        self._oil = crashes

    def inputs(self) -> dict[str, Field[Any]]:
        return {"profile": self.profile, **super().inputs()}

    def scene(self) -> Encounter:
        return self._cast(_track(self.profile.value))

    def _controls(self) -> Child:
        session, state = self.session, self.session.state
        car = state.vehicles[0]
        if state.ending or not car.mobile:
            upright = car.alive and car.flipped and session.button(offer(state, Right(car.id)))
            return el("p", "That is the end of this drive."), upright
        moves = [o for o in offers(state) if isinstance(o.action, Move) and not o.refusal]
        skid = Operate("mika", -_OIL_DISADVANTAGES)
        oil = button("Hit a patch of oil", partial(session.act, "Oil", skid, EndTurn()))
        return (
            self.helm.plan is None and self.helm.straight_on(moves),
            self.helm.steering(),
            self._oil and row(oil),
            row(el("span.detail", "Rolls rest on"), Rulings.of(GAME).mark("tests")),
        )

    def view(self) -> Child:
        return self._layout(self.helm, self._controls(), self.profile)


class MountTurn(_Riding):
    name = "persona-mount"

    def __init__(self) -> None:
        super().__init__()
        self.turn = TurnControls(self.session)

    def scene(self) -> Encounter:
        return self._cast(samples.wild_ride())

    def _mishaps(self) -> Child:
        session, lion = self.session, samples.SHADOW_LION.id
        rider = session.state.operator(session.state.creature(lion))
        if rider is None:
            return None
        mishaps: dict[str, Action] = {
            "Wound the lion": Hit(lion, wounds=Wounds(light=1)),
            "Shoot the rider": Hit(rider.id, samples.PISTOL.damage),
            "Trip the lion": Topple(rider.id),
        }
        buttons = (button(name, partial(session.act, name, hit)) for name, hit in mishaps.items())
        return row(el("span.detail", "What if?"), buttons)

    def view(self) -> Child:
        return self._layout(self.turn.helm, (self.turn.view(), self._mishaps()))


class WorkedChase(Walkthrough[Encounter, Action]):
    name = "persona-example"

    def __init__(self) -> None:
        super().__init__(GAME, EXAMPLE)
        self.turn = TurnControls(self.session)

    def board(self, state: Encounter) -> Child:
        start = EXAMPLE.start
        told = draw_map(state, frame_for(start), before=start)
        return self.turn.helm.map() if self.taken_over else told, roster(state)

    def controls(self, state: Encounter) -> Child:
        return self.turn.view()


def driving_range(*, crashes: bool = False, **inputs: object) -> Widget:
    """A map to drive on. With `crashes`, it starts on a faster car and has oil to skid on."""
    return show(DrivingRange, inputs, crashes=crashes)
