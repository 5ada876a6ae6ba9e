"""The end of a Turn, and the GM's word on an ending."""

from dataclasses import replace

from chaselib.core import endings
from chaselib.core.errors import Refusal
from chaselib.core.records.checks import altered_again
from chaselib.lattice import places
from chaselib.lattice.data.track import SIDES, Position, Side
from chaselib.lattice.rules.driving import Perform, lapse
from chaselib.lattice.rules.economy import (
    ahead_of,
    band_rank,
    did,
    primaries_left,
    refuse_absent,
    refuse_if_ended,
    refuse_outside,
    waiting,
)
from chaselib.lattice.rules.endings import (
    LOSSES,
    escape_if_suppressed,
    no_vehicles_left,
    propose,
    take_out,
)
from chaselib.lattice.rules.harm import save_or_be_hurt
from chaselib.lattice.rules.scene import Action, Scene
from chaselib.lattice.state.chase import MAX_TURNS, Chase, Cost, End, Ending, Phase, Tag
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Status, Vehicle


def next_turn(chase: Chase) -> Chase:
    """The chase as its next Turn opens, with timers ticked and actions restored."""
    effects = tuple(
        effect if effect.turns is None else altered_again(effect, turns=effect.turns - 1)
        for effect in chase.effects
        if effect.turns != 0
    )
    turn = min(MAX_TURNS, chase.turn + 1)
    return chase.altered(
        turn=turn,
        phase=Phase.MOVE,
        effects=effects,
        ending=None,
        turn_closed=False,
        began_at=None,
        ceded=None,
        plans=(),
        acts=(),
    )


def pending_maneuvers(chase: Chase) -> list[Perform]:
    """The maneuvers declared and not yet resolved, in initiative order."""
    named = {plan.driver: plan.maneuver for plan in chase.plans if plan.maneuver}
    if not named:
        return []
    drivers = [person for person, _ in chase.people() if person.id in named]
    return [
        Perform.reused(person.id, named[person.id]) for person in sorted(drivers, key=band_rank)
    ]


def tell_if_early(scene: Scene, key: str) -> None:
    person = scene.state.person(key)
    if skipped := ahead_of(scene.state, person):
        text = f"{person.ref} acts out of initiative order, ahead of {skipped.ref}."
        scene.log(text, places.INITIATIVE, "initiative", topic="order")


class EndTurn(Action):
    """Resolve any maneuver still declared, check for endings and start the next Turn."""

    def refusal(self, chase: Chase) -> Refusal | None:
        return refuse_outside(chase, Phase.ACTION)

    def perform(self, scene: Scene) -> None:
        if scene.state.ending or scene.state.phase is not Phase.ACTION:
            scene.set(ending=None, phase=Phase.ACTION, turn_closed=False)
        for maneuver in pending_maneuvers(scene.state):
            if maneuver.refusal(scene.state):
                lapse(scene, scene.state.person(maneuver.person))
            else:
                maneuver.perform(scene)
            if scene.state.ending:
                return
        for person in waiting(scene.state) if scene.is_read else ():
            _tell_unused_surge(scene, *scene.state.find(person.id))
        _drift(scene)
        _check_endings(scene)
        scene.set(turn_closed=True)


def open_turn(scene: Scene) -> None:
    scene.state = chase = next_turn(scene.state)
    if scene.is_read:
        scene.log(f"Turn {chase.turn} begins at {chase.position.label}.", places.TURN, topic="turn")


def _drift(scene: Scene) -> None:
    for vehicle in scene.state.vehicles:
        if vehicle.running and vehicle.driver is None and not vehicle.on_foot:
            text = f"{vehicle.ref} drifts with nobody driving, until the GM stops it."
            scene.log(text, places.DRIVER_DOWN, "driverless", kind="prompt")
            save_or_be_hurt(scene, vehicle, places.DRIVER_DOWN)


def _check_endings(scene: Scene) -> None:
    chase = scene.state
    for side in SIDES:
        if chase.lead(side) is None and not chase.dismissed:
            propose(scene, no_vehicles_left(chase, side, f"The {side} has no vehicle left."))
            return
    quarry = chase.lead(Side.QUARRY)
    if quarry and chase.position is Position.CONTACT and quarry.driver is None:
        reason = f"{quarry.ref} is intercepted at Contact with nobody driving."
        take_out(
            scene, quarry, Status.STOPPED, End.INTERCEPT, reason, places.INTERCEPT, "driver-down"
        )
    if chase.settings.automatic_escape != "next-move-phase":
        escape_if_suppressed(scene)
    limit = chase.settings.turn_limit
    if limit is not None and chase.turn >= limit:
        propose(scene, _time_up(chase), "turn-limit")


def _time_up(chase: Chase) -> Ending:
    when = f"after Turn {chase.turn}, at {chase.position.label}"
    if place := chase.settings.destination.strip():
        reason = f"The quarry reaches {place} {when}."
        return Ending.reached(End.TURN_LIMIT, Side.QUARRY, reason, places.TURN_LIMIT)
    return Ending.reached(
        End.TURN_LIMIT, None, f"Time is up {when}. Nobody has won.", places.TURN_LIMIT
    )


class Pass(Action):
    """Be done for this Turn: do nothing, or something the GM settles, such as first aid."""

    person: str

    def actor(self, state: Chase) -> str:
        return self.person

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        plan = chase.plan(person.id)
        if plan and plan.maneuver and not Perform(person.id, plan.maneuver).refusal(chase):
            reason = f"{person.name} gave up the roll for {plan.maneuver.label}. Resolve it first."
            return Refusal(reason, places.DILEMMA)
        return refuse_absent(chase, person, vehicle)

    def perform(self, scene: Scene) -> None:
        person, vehicle = scene.state.find(self.person)
        lapse(scene, person)
        _tell_unused_surge(scene, person, vehicle)
        scene.spend(person.id, Cost.FREE, tag=Tag.DONE)


def _tell_unused_surge(scene: Scene, person: Person, vehicle: Vehicle) -> None:
    if did(scene.state, person, Tag.SURGE) and primaries_left(scene.state, person, vehicle):
        scene.log(f"{person.ref} leaves the Surge's action unused.", places.SURGE, topic="lapse")


class Negotiate(Action):
    """Propose that the story ends the chase or, if it is `confirmed`, end it at once."""

    reason: str = ""
    winner: Side | None = None
    confirmed: bool = False

    def refusal(self, chase: Chase) -> Refusal | None:
        return refuse_if_ended(chase) if chase.phase is Phase.OVER and not self.confirmed else None

    def perform(self, scene: Scene) -> None:
        reason = self.reason.strip() or "The story settles the chase."
        ending = Ending.called(End.NEGOTIATED, self.winner, reason, places.NEGOTIATED)
        if self.confirmed or scene.state.phase is Phase.OVER:
            endings.call(scene, ending)
            scene.set(phase=Phase.OVER)
        else:
            endings.propose(scene, ending)


class ConfirmEnding(Action):
    """Accept the proposed ending."""

    def refusal(self, chase: Chase) -> Refusal | None:
        return refuse_if_ended(chase) if endings.standing(chase).confirmed else None

    def perform(self, scene: Scene) -> None:
        endings.confirm(scene)
        scene.set(phase=Phase.OVER)


class DismissEnding(Action):
    """Set the ending aside and play on. A vehicle that it stopped is back in the chase."""

    def perform(self, scene: Scene) -> None:
        chase, ending = scene.state, endings.standing(scene.state)
        endings.dismiss(scene)
        scene.set(phase=Phase.ACTION if chase.began_at else Phase.MOVE)
        for key in (ending.concerns or ()) if ending.kind in LOSSES else ():
            if key in chase.roster.vehicles:
                scene.update_vehicle(key, status=Status.RUNNING)
        if ending.kind is End.TURN_LIMIT:
            scene.set(settings=replace(chase.settings, turn_limit=None))
