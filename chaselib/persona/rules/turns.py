"""The end of a turn and of a round."""

from collections.abc import Iterator
from typing import Any, TypeVar

from chaselib.core.dice.terms import Sum
from chaselib.core.errors import Refusal
from chaselib.core.records.checks import altered
from chaselib.persona import places
from chaselib.persona.rules import crashes, endings
from chaselib.persona.rules.mounts import stampede
from chaselib.persona.rules.moving import Move
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.state.encounter import MAX_ROUNDS, Encounter
from chaselib.persona.state.geometry import Route
from chaselib.persona.state.profiles import DRIVER_SEAT, Body, Creature, Vehicle

Moving = TypeVar("Moving", bound=Body)


class EndTurn(Action):
    """Hand over to whoever is next. Momentum and stampedes do not wait to be asked."""

    def _brake(self, state: Encounter) -> Move | None:
        """Not moving after a Run is an attempt to stop."""
        who = state.current
        if who is None or who.seat != DRIVER_SEAT or state.mover(who).moved:
            return None
        stop = Move(who.id)
        return stop if stop.brakes(state) and state.mover(who).mobile else None

    def label(self, state: Encounter) -> str:
        if self._brake(state):
            return "Brake and end turn"
        return "Cling on and end turn" if _bolting(state) else "End turn"

    def rule(self, state: Encounter) -> str:
        return places.BRAKING if self._brake(state) else places.TURNS

    def test(self, state: Encounter) -> Sum | None:
        brake = self._brake(state)
        return brake.test(state) if brake else None

    def can_spin(self, state: Encounter) -> bool:
        brake = self._brake(state)
        return brake is not None and brake.can_spin(state)

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        if state.over:
            yield Refusal("The chase is over.", places.ENDING)

    def perform(self, scene: Scene) -> None:
        who, brake, bolting = scene.state.current, self._brake(scene.state), _bolting(scene.state)
        if brake:
            brake.perform(scene)
        elif bolting:
            stampede(scene, bolting)
        if who:
            _park(scene, who)
            scene.update(who.id, done=True)
        if scene.state.current is None:
            _end_round(scene)


def keep_order(scene: Scene, action: Action | None) -> None:
    """After any action: a turn stays with whoever had it, and a round with nobody left ends."""
    state, had = scene.state, scene.began.current
    if state.current is None:
        if not state.ending and state.turn_order():
            _end_round(scene)
            endings.review(scene)
    elif had and state.round == scene.began.round and not isinstance(action, EndTurn):
        acted = getattr(action, "who", None) == had.id
        if state.begun != had.id and (acted or state.current.id != had.id):
            scene.set(begun=had.id)


def _bolting(state: Encounter) -> Creature | None:
    mover = state.mover(state.current) if state.current else None
    return mover if isinstance(mover, Creature) and _runs_on(mover) else None


def _runs_on(creature: Creature) -> bool:
    return (
        creature.stampede is not None and creature.alive and not (creature.moved or creature.prone)
    )


def _park(scene: Scene, who: Creature) -> None:
    vehicle = scene.state.mover(scene.state.creature(who.id))
    if isinstance(vehicle, Vehicle) and who.seat == DRIVER_SEAT and not vehicle.moved:
        scene.update(vehicle.id, last_move=0, ran=False)


def _end_round(scene: Scene) -> None:
    for id in [vehicle.id for vehicle in scene.state.vehicles if not vehicle.moved]:
        _coast(scene, scene.state.vehicle(id))
    for mount in filter(_runs_on, scene.state.creatures):
        if not scene.state.operator(mount):  # Its rider left it, and so it had no turn.
            stampede(scene, mount)
    state = scene.state
    fresh = {
        "acted": False,
        "tried_soothing": False,
        "done": False,
        "slipped": False,
        "evasions": 0,
    }
    scene.set(
        begun="",
        round=min(MAX_ROUNDS, state.round + 1),
        vehicles=tuple(_rested(vehicle, spun=False) for vehicle in state.vehicles),
        creatures=tuple(_rested(creature, **fresh) for creature in state.creatures),
    )
    scene.log(f"Round {scene.state.round} begins.", places.TURNS, topic="turn")


def _coast(scene: Scene, vehicle: Vehicle) -> None:
    """A vehicle that nobody drove this round spends its momentum and stops."""
    if vehicle.ran and vehicle.mobile:
        scene.log(f"Nobody brakes {vehicle.ref}.", places.BRAKING, "failed-brakes")
        end = vehicle.at.step(vehicle.course, vehicle.speed)
        crashes.travel(scene, vehicle.id, Route(vehicle.at, end), None, reverse=vehicle.backing)
        scene.update(vehicle.id, ran=False)
    else:
        scene.update(vehicle.id, last_move=0, ran=False)


def _rested(body: Moving, **changes: Any) -> Moving:
    weapons = tuple(
        altered(weapon, fired=False) if weapon.fired else weapon for weapon in body.weapons
    )
    return altered(body, moved=False, weapons=weapons, **changes)
