"""The Hit budget: roll, then spend, with the toll and next round in view."""

from dataclasses import replace
from typing import Any

from chaselib.core.dice import ScriptedDice
from chaselib.core.text.words import signed
from chaselib.veil import GAME, samples
from chaselib.veil.actions import Action, EndTurn, ManeuveringTest
from chaselib.veil.data.dice import MAX_HANDLING, MAX_TARGET, MIN_TARGET
from chaselib.veil.data.tables import EVADE_PENALTY, MAX_SPEED, Environment
from chaselib.veil.engine import apply
from chaselib.veil.menu import offers
from chaselib.veil.odds import Operator, crash_chance
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Side
from chasewidgets.features.practice.playground import Playground
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import details, fields, heading, muted, percent, row
from chasewidgets.ui.markup import Child
from chasewidgets.veil.board.overview import scene
from chasewidgets.veil.board.road import road
from chasewidgets.veil.calculations.staging import ENVIRONMENTS, driven, staged
from chasewidgets.veil.controls.spending import purse, spend_buttons, warnings

_YOU = "Your car"
_OPENING_DICE = ((34,), (4,))


class HitBudget(Playground[Chase, Action]):
    name = "veil-budget"

    def __init__(self) -> None:
        reset = self.restart
        self._target = Number("Success Target", 65, MIN_TARGET, MAX_TARGET, step=5, on_change=reset)
        self._handling = Number("Handling", 2, 0, MAX_HANDLING, on_change=reset)
        self._acceleration = Number("Acceleration", 2, 0, MAX_SPEED, on_change=reset)
        self._speed = Number("Your Speed", 3, 0, MAX_SPEED, on_change=reset)
        self._position = Number("Your Position", -2, -9, 9, on_change=reset)
        self._their_speed = Number("Their Speed", 3, 0, MAX_SPEED, on_change=reset)
        self._environment = Choice(
            "Environment", ENVIRONMENTS, Environment.CONSTRAINED, on_change=reset
        )
        super().__init__(GAME)
        opening = apply(self.scene(), ManeuveringTest(_YOU), ScriptedDice(*_OPENING_DICE))
        self.session.history.record("Roll", opening)

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "target": self._target,
            "handling": self._handling,
            "acceleration": self._acceleration,
            "speed": self._speed,
            "position": self._position,
            "their_speed": self._their_speed,
            "environment": self._environment,
            **super().inputs(),
        }

    def view(self) -> Child:
        session = self.session
        chase = replace(session.state, turn_id=None)
        setup = fields(
            self._environment,
            self._speed,
            self._position,
            self._their_speed,
            None if self.own.person else self._target,
            self._handling,
            self._acceleration,
            session.real_dice,
        )
        return (
            heading("Catch the van"),
            road(chase),
            scene(chase),
            session.prompt() or self._controls(session.state),
            session.latest(),
            details("Change the scene", setup),
            self.own,
        )

    def _controls(self, chase: Chase) -> Child:
        you, session = chase.vehicle(_YOU), self.session
        spending = you.owes_toll and you.now.tested_on_pass > 0
        roll = button("Roll", self._roll, look="plain" if spending else "primary")
        undo = button("Undo", session.undo, disabled=session.history.position < 2)
        if not spending:
            risk = crash_chance(self._operator(), self._speed.value, chase.environment.safe_speed)
            return row(roll, undo), muted(
                f"At Speed {self._speed.value}, {percent(risk, 0)} of rolls crash."
            )
        end = button("End turn", lambda: session.act("End turn", EndTurn()), look="primary")
        evading = you.evade > 0 and muted(
            f"Shots at you and by you: {signed(you.evade * EVADE_PENALTY)}."
        )
        shop = spend_buttons(session, you, offers(chase))
        return purse(chase, you), shop, row(end, undo, roll), warnings(chase, you), evading

    def _operator(self) -> Operator:
        own = self.own.person
        target = own.vehicle_target.total if own else self._target.value
        return Operator(target, self._handling.value)

    def scene(self) -> Chase:
        you = driven(
            _YOU,
            self._operator(),
            side=Side.PURSUERS,
            position=self._position.value,
            speed=self._speed.value,
            acceleration=self._acceleration.value,
            health=samples.MODELS["Hauler"].health,
        )
        van = driven("Van", self._operator(), speed=self._their_speed.value)
        return staged(you, van, environment=self._environment.value, reference_id=van.id)

    def _roll(self) -> None:
        self.restart()
        self.session.act("Roll", ManeuveringTest(_YOU))
