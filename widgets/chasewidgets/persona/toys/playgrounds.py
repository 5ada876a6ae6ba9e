"""Small scenes to play in: a driving range, a mount's turn and the worked example."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from chaselib.core.history import History
from chaselib.persona import GAME, samples
from chaselib.persona.engine import apply
from chaselib.persona.examples import EXAMPLE
from chaselib.persona.offers import offer, offers
from chaselib.persona.rules.endings import standing
from chaselib.persona.rules.moving import Move
from chaselib.persona.rules.referee import Hit, Operate, Right, Topple
from chaselib.persona.rules.scene import Action
from chaselib.persona.rules.turns import EndTurn
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Vehicle
from chaselib.persona.state.wounds import Wounds
from chasewidgets.hosts.widget import Widget, show
from chasewidgets.parts.controls import button
from chasewidgets.parts.fields import Choice
from chasewidgets.parts.layout import fields, row, stack
from chasewidgets.parts.markup import Child, Node, el
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.party.play_as import PlayAs
from chasewidgets.parts.session import Session
from chasewidgets.parts.walkthrough import Walkthrough
from chasewidgets.persona.board.cards import roster
from chasewidgets.persona.board.map import draw_map, frame_for
from chasewidgets.persona.controls.helm import Helm, Play
from chasewidgets.persona.controls.turn import TurnControls
from chasewidgets.persona.kit import NOTES

_OIL_DISADVANTAGES = 3


def _layout(session: Play, helm: Helm, controls: Child) -> Node:
    """The map with its controls right under it, then what happened and how everyone is."""
    return el(
        "div.beside",
        helm.map(),
        stack(session.prompt() or controls),
        stack(session.latest(), roster(session.state)),
    )


def _track(vehicle: Vehicle) -> Encounter:
    parked = replace(samples.HATCHBACK, id="parked-car", name="Parked car", at=Point(13, -9))
    return Encounter(
        (replace(vehicle, side="quarry", facing=90), parked),
        (samples.person("Mika", "quarry", 0, 50, aboard=vehicle.id),),
        (replace(samples.PILLAR, at=Point(20, 8)), replace(samples.CRATES, at=Point(5, 10))),
    )


class _Playground(Panel):
    """A scene whose first turn is the reader's. Make its fields before calling `__init__`."""

    game = "persona"

    def __init__(self) -> None:
        super().__init__()
        self.own = PlayAs(self, GAME, self._recast, fit=lambda person: person.alive)
        self.session: Play = Session(self, apply, NOTES, self._start())

    def scene(self) -> Encounter:
        raise NotImplementedError

    def _start(self) -> Encounter:
        scene = self.scene()
        return replace(scene, creatures=self.own.among(scene.creatures, GAME.up(scene)[0]))

    def _reset(self) -> None:
        self.session.load(History(self._start()))

    def _recast(self) -> None:
        if self.session.history.start != self._start():
            self._reset()


class DrivingRange(_Playground):
    """One driver, and each move is a whole turn."""

    name = "persona-track"

    def __init__(self, crashes: bool) -> None:
        profiles = {profile.name: profile for profile in samples.VEHICLES}
        self.profile = Choice(
            "Our sample vehicle",
            profiles,
            samples.PATROL_CAR if crashes else samples.VAN,
            on_change=self._reset,
        )
        super().__init__()
        self.helm = Helm(self.session, EndTurn())
        self._oil = crashes

    def scene(self) -> Encounter:
        return _track(self.profile.value)

    def _controls(self) -> Child:
        session, state = self.session, self.session.state
        car = state.vehicles[0]
        if standing(state) or not car.mobile:
            upright = car.alive and car.flipped and session.button(offer(state, Right(car.id)))
            return el("p", "That is the end of this drive."), upright
        moves = [o for o in offers(state) if isinstance(o.action, Move) and not o.refusal]
        skid = Operate("mika", -_OIL_DISADVANTAGES)
        oil = button("Hit a patch of oil", partial(session.act, "Oil", skid, EndTurn()))
        return (
            self.helm.plan is None and self.helm.straight_on(moves),
            self.helm.steering(),
            self._oil and row(oil),
            row(el("span.detail", "Rolls rest on"), NOTES.mark("tests")),
        )

    def view(self) -> Child:
        tools = fields(self.profile, button("Start over", self._reset), self.session.undo_buttons())
        return tools, _layout(self.session, self.helm, self._controls()), self.own


class MountTurn(_Playground):
    name = "persona-mount"

    def __init__(self) -> None:
        super().__init__()
        self.turn = TurnControls(self.session)

    def scene(self) -> Encounter:
        return samples.wild_ride()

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
        session = self.session
        reset = button("Start over", self._reset)
        controls = self.turn.view(), self._mishaps()
        tools = row(reset, session.undo_buttons())
        return tools, _layout(session, self.turn.helm, controls), self.own


class WorkedChase(Walkthrough[Encounter, Action]):
    name = "persona-example"
    game = "persona"

    def __init__(self) -> None:
        super().__init__(apply, NOTES, EXAMPLE)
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


def mount_turn(**inputs: object) -> Widget:
    """A rider's turn on a Bestial mount."""
    return show(MountTurn, inputs)


def worked_chase() -> Widget:
    return show(WorkedChase)
