"""The end of a Turn, and the GM's word on an ending."""

from dataclasses import replace

from chaselib.core.checks import altered
from chaselib.core.errors import InputError, Refusal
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
from chaselib.lattice.rules.endings import escape_if_suppressed, no_vehicles_left, propose, take_out
from chaselib.lattice.rules.harm import save_or_be_hurt
from chaselib.lattice.rules.scene import Action, Scene
from chaselib.lattice.state.chase import MAX_REASON, MAX_TURNS, Chase, Cost, End, Ending, Phase, Tag
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Status, Vehicle


def next_turn(chase: Chase) -> Chase:
    """The chase as its next Turn opens, with timers ticked and actions restored."""
    effects = tuple(
        effect if effect.turns is None else altered(effect, turns=effect.turns - 1)
        for effect in chase.effects
        if effect.turns != 0
    )
    turn = min(MAX_TURNS, chase.turn + 1)
    return chase.altered(
        turn=turn,
        phase=Phase.MOVE,
        effects=effects,
        ending=None,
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
    return [Perform(person.id, named[person.id]) for person in sorted(drivers, key=band_rank)]


def tell_if_early(scene: Scene, key: str) -> None:
    person = scene.state.person(key)
    if skipped := ahead_of(scene.state, person):
        text = f"{person.name} acts out of initiative order, ahead of {skipped.name}."
        scene.say(text, places.INITIATIVE, "initiative", topic="order")


class EndTurn(Action):
    """Resolve any maneuver still declared, check for endings and start the next Turn."""

    def refusal(self, chase: Chase) -> Refusal | None:
        return refuse_outside(chase, Phase.ACTION)

    def perform(self, scene: Scene) -> None:
        if scene.state.ending or scene.state.phase is not Phase.ACTION:
            scene.set(ending=None, phase=Phase.ACTION)
        for maneuver in pending_maneuvers(scene.state):
            if maneuver.refusal(scene.state):
                lapse(scene, scene.state.person(maneuver.person))
            else:
                maneuver.perform(scene)
            if scene.state.ending:
                return
        for person in waiting(scene.state):
            _tell_unused_surge(scene, *scene.state.find(person.id))
        _drift(scene)
        _check_endings(scene)
        if ending := scene.state.ending:
            scene.set(ending=replace(ending, closes_turn=True))
        else:
            _open_turn(scene)


def _open_turn(scene: Scene) -> None:
    scene.state = next_turn(scene.state)
    scene.say(
        f"Turn {scene.state.turn} begins at {scene.state.position.label}.",
        places.TURN,
        topic="turn",
    )


def _drift(scene: Scene) -> None:
    for vehicle in scene.state.vehicles:
        if vehicle.running and vehicle.driver is None and not vehicle.on_foot:
            text = f"{vehicle.name} drifts with nobody driving, until the GM stops it."
            scene.say(text, places.DRIVER_DOWN, "driverless", kind="prompt")
            save_or_be_hurt(scene, vehicle, places.DRIVER_DOWN)


def _check_endings(scene: Scene) -> None:
    chase = scene.state
    for side in SIDES:
        if chase.lead(side) is None:
            propose(scene, no_vehicles_left(chase, side, f"The {side} has no vehicle left."))
            return
    quarry = chase.lead(Side.QUARRY)
    if quarry and chase.position is Position.CONTACT and quarry.driver is None:
        reason = f"{quarry.name} is intercepted at Contact with nobody driving."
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
        return Ending(End.TURN_LIMIT, reason, Side.QUARRY, places.TURN_LIMIT)
    return Ending(End.TURN_LIMIT, f"Time is up {when}. Nobody has won.", None, places.TURN_LIMIT)


class Pass(Action):
    """Be done for this Turn: do nothing, or something the GM settles, such as first aid."""

    person: str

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
        scene.say(f"{person.name} leaves the Surge's action unused.", places.SURGE, topic="lapse")


class Negotiate(Action):
    """Propose that the story ends the chase or, if it is `confirmed`, end it at once."""

    reason: str = ""
    winner: Side | None = None
    confirmed: bool = False

    def refusal(self, chase: Chase) -> Refusal | None:
        if len(self.reason) > MAX_REASON:
            raise InputError(f"Keep the reason to {MAX_REASON} characters.")
        return refuse_if_ended(chase) if chase.phase is Phase.OVER and not self.confirmed else None

    def perform(self, scene: Scene) -> None:
        reason = self.reason.strip() or "The story settles the chase."
        scene.set(ending=Ending(End.NEGOTIATED, reason, self.winner, places.NEGOTIATED))
        if self.confirmed:
            ConfirmEnding().perform(scene)
        else:
            scene.say(reason, places.NEGOTIATED, kind="ending")


def _proposed(chase: Chase) -> Ending:
    if chase.ending is None:
        raise InputError("No ending has been proposed.")
    return chase.ending


class _Answer(Action):
    """The GM's word on a proposed ending."""

    def refusal(self, chase: Chase) -> Refusal | None:
        _proposed(chase)
        return refuse_if_ended(chase) if chase.phase is Phase.OVER else None


class ConfirmEnding(_Answer):
    """Accept the proposed ending."""

    def perform(self, scene: Scene) -> None:
        ending = _proposed(scene.state)
        scene.set(phase=Phase.OVER)
        scene.say(f"The chase is over. {ending.reason}", ending.rule, kind="ending")


class DismissEnding(_Answer):
    """Set the proposed ending aside and play on."""

    def perform(self, scene: Scene) -> None:
        chase, ending = scene.state, _proposed(scene.state)
        scene.set(ending=None, phase=Phase.ACTION if chase.began_at else Phase.MOVE)
        if ending.vehicle:
            scene.update_vehicle(ending.vehicle, status=Status.RUNNING)
        if ending.kind is End.TURN_LIMIT:
            scene.set(settings=replace(chase.settings, turn_limit=None))
        scene.say("The chase goes on.", places.NEGOTIATED)
        if ending.closes_turn:
            _open_turn(scene)
