"""Dogfights: entry, the Test, Advantage for each pair, and Breaking Off."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from chaselib.core.dice.terms import Sum
from chaselib.core.errors import InputError, Refusal, whole_number
from chaselib.core.text.words import signed
from chaselib.veil import places
from chaselib.veil.data.dice import Reading
from chaselib.veil.data.tables import DOGFIGHT_SPEED_GAP, Arc
from chaselib.veil.rules.refusals import (
    cannot_steer,
    grounded,
    held_by_tether,
    operator_cannot_act,
    out_of_play,
    two_vehicles,
    unless,
)
from chaselib.veil.rules.scene import Action, Scene
from chaselib.veil.rules.track import gap
from chaselib.veil.state.chase import Chase, Engagement
from chaselib.veil.state.vehicles import Vehicle, Weapon, Zone

MAX_BREAK_OFF_GAP = 99


def _refuse_entering(chase: Chase, vehicle: Vehicle) -> Refusal | None:
    """A dogfight is no way out of what the track still asks of a vehicle."""
    if not vehicle.on_track:
        return None
    owing = vehicle.hazards or (chase.round and vehicle.now.hits < chase.toll(vehicle))
    reason = f"{vehicle.name} must first pay for its Speed and any Hazards."
    return (
        grounded(vehicle)
        or cannot_steer(vehicle)
        or held_by_tether(chase, vehicle)
        or unless(not owing, reason, places.DOGFIGHT_ENTRY)
    )


def refuse_joining(chase: Chase, vehicle: Vehicle) -> Refusal | None:
    """The terms for a newcomer that arrives straight into the dogfight."""
    speeds = [each.speed for each in chase.dogfighters]
    matched = not speeds or any(abs(vehicle.speed - each) <= DOGFIGHT_SPEED_GAP for each in speeds)
    reason = (
        f"A joiner must be within {DOGFIGHT_SPEED_GAP} Speed Band of a vehicle in the dogfight."
    )
    return grounded(vehicle) or unless(matched, reason, places.DOGFIGHT_ENTRY)


class Engage(Action):
    """Start or join a dogfight against `target`, or take it on as a further opponent."""

    vehicle: str
    target: str

    def refusal(self, chase: Chase) -> Refusal | None:
        pair = vehicle, target = two_vehicles(chase, self.vehicle, self.target)
        if chase.engagement(vehicle.id, target.id):
            raise InputError(f"{vehicle.name} and {target.name} are already engaged.")
        refusal = (
            out_of_play(vehicle)
            or out_of_play(target)
            or unless(vehicle.side != target.side, "They are on one side.", places.DOGFIGHT_ENTRY)
            or _refuse_entering(chase, vehicle)
            or _refuse_entering(chase, target)
        )
        if refusal:
            return refusal
        if vehicle.dogfighting and target.dogfighting:
            return _refuse_new_opponents(chase)
        if any(each.now.broke_off for each in pair):
            return Refusal(
                "No dogfight starts again in the round of a Break Off.", places.BREAK_OFF
            )
        if abs(vehicle.speed - target.speed) > DOGFIGHT_SPEED_GAP:
            speeds = f"Speeds {vehicle.speed} and {target.speed}"
            reason = f"{speeds} are more than {DOGFIGHT_SPEED_GAP} Speed Band apart."
            return Refusal(reason, places.DOGFIGHT_ENTRY)
        # A dogfight in progress has no Position, so a joiner's distance is the GM's call.
        metres = gap(*pair) * chase.scale.metres if vehicle.on_track and target.on_track else 0
        limit = chase.settings.dogfight_metres
        reason = f"They are {metres:,} m apart, and a dogfight starts within {limit:,} m."
        return unless(metres <= limit, reason, places.DOGFIGHT_ENTRY)

    def perform(self, scene: Scene) -> None:
        vehicle, target = two_vehicles(scene.state, self.vehicle, self.target)
        for each in (vehicle, target):
            scene.set_vehicle(each.id, zone=Zone.DOGFIGHT, evade=0, steady=False, hazards=())
        scene.set(engagements=(*scene.state.engagements, Engagement(vehicle.id, target.id)))
        text = f"{vehicle.ref} engages {target.ref}. They Test at the start of the next round."
        scene.log(text, places.DOGFIGHT_ENTRY, "entry-speed", "dogfight-entry")


def _engagement(chase: Chase, one_id: str, other_id: str) -> Engagement:
    one, other = two_vehicles(chase, one_id, other_id)
    if pair := chase.engagement(one_id, other_id):
        return pair
    raise InputError(f"{one.name} and {other.name} are not engaged.")


def swap_engagement(scene: Scene, old: Engagement, *new: Engagement) -> None:
    pairs = (each for pair in scene.state.engagements for each in (new if pair == old else (pair,)))
    scene.set(engagements=tuple(pairs))


def _refuse_new_opponents(chase: Chase) -> Refusal | None:
    between = chase.round == 0 or all(each.now.acted_on_pass for each in chase.dogfighters)
    return unless(between, "Opponents change only between rounds.", places.OPPONENTS)


class Disengage(Action):
    """Stop engaging one opponent, before the next Dogfighting Test."""

    vehicle: str
    target: str

    def refusal(self, chase: Chase) -> Refusal | None:
        pair = _engagement(chase, self.vehicle, self.target)
        # Otherwise the loser of a Test could drop its opponent and then Break Off unopposed.
        free = chase.round == 0 or pair.edge(self.vehicle) > 0
        reason = "Only a vehicle with the Advantage can let an opponent go."
        return _refuse_new_opponents(chase) or unless(free, reason, places.OPPONENTS)

    def perform(self, scene: Scene) -> None:
        swap_engagement(scene, _engagement(scene.state, self.vehicle, self.target))
        text = f"{scene.vehicle(self.vehicle).ref} stops engaging {scene.vehicle(self.target).ref}."
        scene.log(text, places.OPPONENTS, "dogfight-pairs")


def dogfight_target(chase: Chase, vehicle: Vehicle) -> Sum:
    penalty = chase.settings.outnumbered(len(chase.engagements_of(vehicle)))
    return vehicle.vehicle_target.plus("extra opponents", penalty)


def roll_dogfight(scene: Scene) -> None:
    """One Test for each operator, compared separately with each opponent's."""
    chase = scene.state
    if not chase.engagements:
        return
    results = {
        each.id: scene.vehicle_test(
            each.id,
            "Dogfighting Test",
            places.DOGFIGHT_TEST,
            dogfight_target(chase, each),
            rulings=chase.settings.bent("opponent_penalty", chase.engagements_of(each)[1:]),
        )
        for each in chase.dogfighters
        if chase.engagements_of(each)
    }
    for key, result in results.items():
        scene.regain_control(scene.vehicle(key), result)
    live = (pair for pair in chase.engagements if {pair.first, pair.second} <= results.keys())
    scene.set(engagements=tuple(_compare(scene, pair, results) for pair in live))


def _compare(scene: Scene, pair: Engagement, results: dict[str, Reading]) -> Engagement:
    ranked = sorted((pair.first, pair.second), key=results.__getitem__, reverse=True)
    best, worst = map(scene.vehicle, ranked)
    return _ranked(scene, best, worst, decided=results[best.id] > results[worst.id])


def tip_advantage(scene: Scene, vehicle: Vehicle, *, gains: bool) -> None:
    """Hand a vehicle the Advantage over each of its opponents, or hand it to them."""
    for pair in scene.state.engagements_of(vehicle):
        other = scene.vehicle(pair.other(vehicle.id))
        best, worst = (vehicle, other) if gains else (other, vehicle)
        if pair.edge(best.id) <= 0:
            swap_engagement(scene, pair, _ranked(scene, best, worst, decided=True))


def _ranked(scene: Scene, best: Vehicle, worst: Vehicle, *, decided: bool) -> Engagement:
    if decided:
        scene.log(f"{best.ref} has the Advantage over {worst.ref}.", places.ADVANTAGE)
    else:
        text = f"{best.ref} and {worst.ref} tie: only turrets can fire between them."
        scene.log(text, places.TIES, "dogfight-ties")
    return _engaged(best.id, worst.id, decided, best.guns, worst.guns)


@lru_cache(maxsize=256)
def _engaged(best: str, worst: str, decided: bool, *guns: tuple[Weapon, ...]) -> Engagement:
    """The holder turns its heaviest fire on the other, from where the other's is lightest."""
    own, theirs = (
        {arc: sum(w.damage for w in each if w.bears(arc)) for arc in Arc} for each in guns
    )
    arcs = max(Arc, key=own.__getitem__), min(reversed(Arc), key=theirs.__getitem__)
    return Engagement(best, worst, decided, *arcs)


class ChooseArcs(Action):
    """With the Advantage, put `target` in `own_arc` and sit in `their_arc`."""

    vehicle: str
    target: str
    own_arc: Arc
    their_arc: Arc

    def refusal(self, chase: Chase) -> Refusal | None:
        pair = _engagement(chase, self.vehicle, self.target)
        return unless(
            pair.edge(self.vehicle) > 0, "Only the Advantage chooses the arcs.", places.ADVANTAGE
        ) or unless(
            not pair.shots_fired,
            "The arcs are set once a shot is fired with the Advantage.",
            places.ADVANTAGE,
        )

    def perform(self, scene: Scene) -> None:
        own, theirs = self.own_arc, self.their_arc
        old = _engagement(scene.state, self.vehicle, self.target)
        new = Engagement(self.vehicle, self.target, True, own, theirs, old.shots_fired)
        swap_engagement(scene, old, new)
        vehicle, target = two_vehicles(scene.state, self.vehicle, self.target)
        text = f"{vehicle.ref} puts {target.ref} in its {own} arc, and sits in their {theirs} arc."
        scene.log(text, places.ADVANTAGE, "dogfight-pairs")


def pursuers(chase: Chase, action: BreakOff) -> list[Vehicle]:
    engaged = [
        pair.other(action.vehicle) for pair in chase.engagements if pair.holds(action.vehicle)
    ]
    if action.pursuers is None:
        return [
            each
            for each in map(chase.vehicle, engaged)
            if not _other_foes(chase, each, action.vehicle)
        ]
    return [two_vehicles(chase, action.vehicle, each)[1] for each in action.pursuers]


def _other_foes(chase: Chase, vehicle: Vehicle, leaver_id: str) -> str:
    """By name, those who still engage a vehicle once the leaver has gone."""
    pairs = (pair for pair in chase.engagements_of(vehicle) if not pair.holds(leaver_id))
    return ", ".join(chase.vehicle(pair.other(vehicle.id)).name for pair in pairs)


class BreakOff(Action):
    """Leave the dogfight. `pursuers` start `gap` Positions behind.

    By default they are all of its opponents that nobody else is engaging.
    """

    vehicle: str
    pursuers: tuple[str, ...] | None = None
    gap: int = 3

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle = chase.vehicle(self.vehicle)
        whole_number("The gap", self.gap, 0, MAX_BREAK_OFF_GAP)
        for each in (vehicle, *pursuers(chase, self)):
            if not each.dogfighting:
                return Refusal(f"{each.name} is not in a dogfight.", places.BREAK_OFF)
        unbeaten = ", ".join(
            chase.vehicle(pair.other(vehicle.id)).name
            for pair in chase.engagements_of(vehicle)
            if pair.edge(vehicle.id) <= 0
        )
        if unbeaten:
            reason = (
                f"Breaking Off needs the Advantage over every opponent. Not held over: {unbeaten}."
            )
            return Refusal(reason, places.BREAK_OFF)
        for each in pursuers(chase, self):
            if holders := _other_foes(chase, each, self.vehicle):
                reason = f"{each.name} cannot follow while it is engaged with {holders}."
                return Refusal(reason, places.BREAK_OFF)
        return operator_cannot_act(chase, vehicle) or cannot_steer(vehicle)

    def perform(self, scene: Scene) -> None:
        vehicle, chasing = scene.vehicle(self.vehicle), pursuers(scene.state, self)
        scene.pay_ap(vehicle.operator)
        if not chasing:
            scene.set_vehicle(vehicle.id, zone=Zone.ESCAPED)
            scene.log(
                f"{vehicle.ref} Breaks Off, and nobody follows.", places.BREAK_OFF, "break-off-gap"
            )
            return
        _land(scene, vehicle, 0)
        for each in chasing:
            _land(scene, each, -self.gap)
        scene.set(reference_id=vehicle.id)
        text = (
            f"{vehicle.ref} Breaks Off into a surface chase, its pursuers at {signed(-self.gap)}."
        )
        scene.log(text, places.BREAK_OFF, "break-off-gap", "entry-speed")


def _land(scene: Scene, vehicle: Vehicle, position: int) -> None:
    now = replace(vehicle.now, broke_off=True)
    scene.set_vehicle(vehicle.id, zone=Zone.TRACK, position=position, now=now)


def keep_engagements(scene: Scene) -> None:
    """Drop the pairs that have come apart. Those left with no enemy follow the chase."""
    chase = scene.state
    flying = {each.id for each in chase.vehicles if each.dogfighting}
    if not flying and not chase.engagements:
        return
    kept = [pair for pair in chase.engagements if pair.first in flying and pair.second in flying]
    if len(kept) < len(chase.engagements):
        scene.set(engagements=tuple(kept))
    if chase.track and len({each.side for each in chase.dogfighters}) == 1:
        for vehicle in chase.dogfighters:
            _land(scene, vehicle, min(each.position for each in chase.track))
            text = f"{vehicle.ref} has nobody left to fight, and joins the back of the chase."
            scene.log(text, places.BREAK_OFF, "break-off-gap")
