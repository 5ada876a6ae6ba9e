"""Declaring and resolving the six maneuvers."""

from __future__ import annotations

from dataclasses import replace

from chaselib.core.errors import InputError, Refusal
from chaselib.core.records.checks import altered_again
from chaselib.core.text.mentions import concerning
from chaselib.lattice import places
from chaselib.lattice.data.conditions import Condition
from chaselib.lattice.data.maneuvers import (
    FORCED_STOP_MARGIN,
    MANEUVERS,
    Degree,
    Maneuver,
    contest_result,
    evasion_turns,
    exploit_steps,
    hard_brake_steps,
    ram_blows,
    table_threshold,
    threshold_result,
)
from chaselib.lattice.data.terrain import BASE_FAILURE, BreakOff
from chaselib.lattice.data.terrain_tables import TERRAIN_PLACES, row_of
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.data.words import for_turns
from chaselib.lattice.rules.economy import did, primaries_left, refuse_absent
from chaselib.lattice.rules.endings import may_gain, shift, take_out
from chaselib.lattice.rules.harm import body_save, hit
from chaselib.lattice.rules.hazards import Cause, breaks_off, suffer
from chaselib.lattice.rules.pools import Attempt, maneuver_pool, maneuver_threshold, resisting_pool
from chaselib.lattice.rules.scene import InTurn, Scene
from chaselib.lattice.state.chase import Chase, Cost, End, Feature, Stance, Tag
from chaselib.lattice.state.effects import Effect, Kind
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Status, Vehicle


def chosen_feature(
    chase: Chase, side: Side, maneuver: Maneuver | None, name: str
) -> Feature | None:
    """The feature that an Exploit names or, if it names none, the side's newest."""
    if maneuver is not Maneuver.EXPLOIT:
        return None
    if not name.strip():
        return next(iter(chase.features_for(side)), None)
    for feature in chase.features:
        if feature.name.casefold() == name.strip().casefold():
            return feature
    raise InputError(f"No feature called {name!r:.90} is in reach.")


def feature_for(chase: Chase, action: Perform) -> Feature | None:
    plan = chase.plan(action.person)
    if plan and plan.maneuver is action.maneuver:
        return plan.feature
    side = chase.find(action.person)[1].side
    return chosen_feature(chase, side, action.maneuver, action.feature)


def needs_no_roll(vehicle: Vehicle, feature: Feature | None) -> bool:
    row = row_of(feature)
    return row is not None and row.known_to is not None and row.known_to.includes(vehicle)


def exploit_gain(chase: Chase, vehicle: Vehicle, feature: Feature | None) -> int:
    """The steps that a passed Exploit would move the Track now."""
    row = row_of(feature)
    earned = row is not None and (row.known_to is None or needs_no_roll(vehicle, feature))
    net = row.steps if row and earned else None
    return exploit_steps(ceded=chase.ceded is vehicle.side, net=net, settings=chase.settings)


def refuse_position(maneuver: Maneuver, position: Position) -> Refusal | None:
    rule = MANEUVERS[maneuver]
    if position in rule.positions:
        return None
    needed = " or ".join(each.label for each in rule.positions)
    return Refusal(f"{maneuver.label} needs {needed}, not {position.label}.", rule.rule)


def refuse_late(chase: Chase, side: Side, maneuver: Maneuver) -> Refusal | None:
    """Why a declared maneuver is out of range by now. A pursuer that may not close cannot lunge."""
    held_back = side is Side.PURSUER and not may_gain(chase, side)
    if held_back or chase.settings.maneuver_range == "when-resolved":
        return refuse_position(maneuver, chase.position)
    return None


def refuse_maneuver(
    vehicle: Vehicle, maneuver: Maneuver, feature: Feature | None
) -> Refusal | None:
    """Why a vehicle cannot try a maneuver from any position."""
    rule = MANEUVERS[maneuver]
    if rule.side not in (None, vehicle.side):
        return Refusal(f"{maneuver.label} is for the {rule.side}.", rule.rule)
    if vehicle.build.armor < rule.armor:
        return Refusal(f"{maneuver.label} needs Armor {rule.armor} or more.", rule.rule)
    if maneuver is Maneuver.EXPLOIT and feature is None:
        return Refusal("There is no feature to use. Roll or pick one first.", rule.rule)
    if feature and vehicle.side in feature.used_by:
        return Refusal(f"The {vehicle.side} has already used {feature.name}.", rule.rule)
    return None


def side_stalled(chase: Chase, side: Side) -> bool:
    """Whether a side lost its roll in this Turn's Move Phase."""
    stalled = {plan.driver for plan in chase.plans if plan.stance is Stance.STALLED}
    return bool(stalled) and any(p.id in stalled and v.side is side for p, v in chase.people())


def is_stalled(chase: Chase, vehicle: Vehicle) -> bool:
    """A stall holds from the moment that it starts, to the end of the Turn whose roll it costs."""
    return bool(chase.sources(Kind.STALL, vehicle)) or side_stalled(chase, vehicle.side)


def _refuse_undeclared(chase: Chase, person: Person, vehicle: Vehicle) -> Refusal | None:
    plan = chase.plan(person.id)
    if is_stalled(chase, vehicle):
        return Refusal(
            "A stalled driver cannot maneuver, nor can whoever takes over this Turn.",
            places.DILEMMA,
        )
    if not did(chase, person, Tag.SURGE):
        reason = "A maneuver is declared in place of the Move Phase roll, or bought with a Surge."
        return Refusal(reason, places.DILEMMA)
    spare = primaries_left(chase, person, vehicle) > bool(plan and plan.maneuver)
    if did(chase, person, Tag.SURGE_MANEUVER) or not spare:
        return Refusal(f"{person.name} has spent the Surge's action.", places.SURGE)
    return None


def _drop_plan(scene: Scene, driver: str) -> None:
    plans = scene.state.plans
    done = [
        altered_again(p, maneuver=None, feature=None) if p.driver == driver else p for p in plans
    ]
    scene.set(plans=tuple(done))


def lapse(scene: Scene, driver: Person) -> None:
    """Give up a driver's declared maneuver, if there is one, and say so."""
    plan = scene.state.plan(driver.id)
    if plan and plan.maneuver:
        refusal = Perform(driver.id, plan.maneuver).refusal(scene.state)
        ride = concerning(scene.state.find(driver.id)[1].id)
        why = f" {ride}{refusal.reason}" if refusal else ""
        _drop_plan(scene, driver.id)
        text = f"{driver.ref}'s declared {plan.maneuver.label} lapses.{why}"
        scene.log(text, refusal.rule if refusal else places.DILEMMA, topic="lapse")


class Perform(InTurn):
    """Resolve the declared maneuver, or spend an Adrenaline Surge on another."""

    maneuver: Maneuver
    feature: str = ""

    def refusal(self, chase: Chase) -> Refusal | None:
        person, vehicle = chase.find(self.person)
        plan, maneuver, feature = chase.plan(person.id), self.maneuver, feature_for(chase, self)
        if vehicle.driver is not person:
            return Refusal(f"{person.name} is not driving.", places.DILEMMA)
        if absent := refuse_absent(chase, person, vehicle):
            return absent
        if not chase.is_lead(vehicle):
            return Refusal("Only the Lead's driver may maneuver.", places.SUPPORTS)
        if plan and plan.maneuver is maneuver:
            return refuse_late(chase, vehicle.side, maneuver)
        return (
            refuse_maneuver(vehicle, maneuver, feature)
            or refuse_position(maneuver, chase.position)
            or _refuse_undeclared(chase, person, vehicle)
        )

    def perform(self, scene: Scene) -> None:
        driver, vehicle = scene.state.find(self.person)
        plan, maneuver = scene.state.plan(driver.id), self.maneuver
        feature = feature_for(scene.state, self)
        declared = plan is not None and plan.maneuver is maneuver
        if declared:
            _drop_plan(scene, driver.id)
        scene.spend(driver.id, Cost.PRIMARY, tag=Tag.NONE if declared else Tag.SURGE_MANEUVER)
        rulings = ("maneuver-range",) if declared else ("surge",)
        threshold = maneuver_threshold(scene.state, vehicle, maneuver)
        if threshold is None:
            _contest(scene, driver, vehicle, maneuver, rulings)
            return
        if needs_no_roll(vehicle, feature):
            scene.log(f"{driver.ref} knows these roads, and needs no roll.", places.BORDER)
            scene.confide(driver.id, f"{driver.ref} makes it look easy.")
            result = Degree.PASS
        else:
            pool = maneuver_pool(scene.state, driver, vehicle, maneuver, feature)
            result = _roll(scene, driver, maneuver, Attempt(pool, threshold, ""), rulings)
        if maneuver is Maneuver.EXPLOIT:
            _exploit(scene, vehicle, feature, result)
        else:
            _FOLLOW_UPS[maneuver](scene, vehicle, result)


def _roll(
    scene: Scene, driver: Person, maneuver: Maneuver, attempt: Attempt, rulings: tuple[str, ...]
) -> Degree:
    roll = scene.roll(driver.ref, maneuver.label, attempt.pool)
    criticals = scene.state.settings.criticals
    could_fumble = maneuver is Maneuver.PIT and roll.result == 0
    wild_face = scene.wild_face(roll) if criticals or could_fumble else 0
    bend = (table_threshold(maneuver, scene.state.settings) or 0) - (
        MANEUVERS[maneuver].threshold or 0
    )
    if (roll.result >= attempt.threshold) != (roll.result >= attempt.threshold - bend):
        rulings += ("house-thresholds",)
    scene.tell_test(roll, attempt, MANEUVERS[maneuver].rule, *rulings)
    if criticals:
        scene.call_critical(roll, wild_face, passed=roll.result >= attempt.threshold)
    return threshold_result(maneuver, roll.result, attempt.threshold, wild_face)


def _evade(scene: Scene, vehicle: Vehicle, result: Degree) -> None:
    if result is Degree.FAIL:
        return
    turns, rival = evasion_turns(result), vehicle.side.rival
    scene.start(Effect(Kind.MOVE_DISADVANTAGE, Maneuver.EVASIVE_ROUTING.label, turns, rival))
    text = f"The {rival} has Disadvantage in the Move Phase {for_turns(turns)}."
    scene.log(text, places.EVASIVE_ROUTING, "evasive-routing", "durations")


def stall(scene: Scene, vehicle: Vehicle, source: str, rule: str, *rulings: str) -> None:
    scene.start(Effect(Kind.STALL, source, 1, vehicle=vehicle.id))
    scene.log(f"{vehicle.ref} loses its next Move Phase roll.", rule, "stalls", *rulings)


def _pit(scene: Scene, vehicle: Vehicle, result: Degree) -> None:
    target = scene.state.lead(vehicle.side.rival)
    if result is Degree.FUMBLE:
        stall(scene, vehicle, "Spun out", places.PIT, "pit-fumble")
    elif result is Degree.PASS and target:
        driver = target.driver
        if not (driver and body_save(scene, driver, places.PIT)):
            stall(scene, target, Maneuver.PIT.label, places.PIT, "pit-step")


def _brake(scene: Scene, vehicle: Vehicle, result: Degree) -> None:
    if result is Degree.PASS:
        steps = hard_brake_steps(scene.state.position)
        shift(scene, Side.QUARRY, steps, places.HARD_BRAKE, "hard-brake")
    else:
        suffer(scene, vehicle.id, BASE_FAILURE, Cause(Maneuver.HARD_BRAKE.label, places.HARD_BRAKE))


_FOLLOW_UPS = {Maneuver.EVASIVE_ROUTING: _evade, Maneuver.PIT: _pit, Maneuver.HARD_BRAKE: _brake}


def _mark_used(scene: Scene, name: str, side: Side) -> None:
    features = [
        altered_again(f, used_by=(*f.used_by, side))
        if f.name == name and side not in f.used_by
        else f
        for f in scene.state.features
    ]
    scene.set(features=tuple(features))


def _exploit(scene: Scene, vehicle: Vehicle, feature: Feature | None, result: Degree) -> None:
    row, side = row_of(feature), vehicle.side
    cause = Cause(Maneuver.EXPLOIT.label, places.EXPLOIT)
    if feature:
        _mark_used(scene, feature.name, side)
        if feature.terrain:
            cause = Cause(feature.name, TERRAIN_PLACES[feature.terrain])
    if result is Degree.FAIL:
        if row:
            scene.log(f"{row.name} goes wrong for {vehicle.ref}.", cause.rule, "row-failure")
        suffer(scene, vehicle.id, row.failure if row else BASE_FAILURE, cause)
        return
    if row and BreakOff() in row.benefit and breaks_off(scene, vehicle, cause):
        return
    steps = exploit_gain(scene.state, vehicle, feature)
    if scene.state.ceded is side:
        scene.set(ceded=None)
    shift(scene, side, steps, cause.rule, "exploit-gain", *(["row-benefit"] if row else []))
    suffer(scene, vehicle.id, row.benefit if row else (), cause)


def _contest(
    scene: Scene, driver: Person, vehicle: Vehicle, maneuver: Maneuver, rulings: tuple[str, ...]
) -> None:
    rule, target = MANEUVERS[maneuver].rule, scene.state.lead(vehicle.side.rival)
    if target is None:
        scene.log(f"{maneuver.label}: there is nobody left to hit.", rule)
        return
    pools = [(driver.ref, maneuver_pool(scene.state, driver, vehicle, maneuver))]
    if target.driver and (resisting := resisting_pool(scene.state, target)):
        pools.append((target.driver.ref, resisting))
    mine, theirs, *_ = [roll.result for roll in scene.roll_together(maneuver.label, *pools)] + [0]
    margin, settings = mine - theirs, scene.state.settings
    result = contest_result(maneuver, margin, settings)
    if maneuver is Maneuver.RAM and margin == 0:
        rulings += ("ram-tie",)
    elif maneuver is Maneuver.FORCED_STOP and 0 < margin < settings.forced_stop_margin:
        rulings += ("forced-stop-by-one",)
    if settings.forced_stop_margin != FORCED_STOP_MARGIN and result is not contest_result(
        maneuver, margin, replace(settings, forced_stop_margin=FORCED_STOP_MARGIN)
    ):
        rulings += ("house-thresholds",)
    verdict = {Degree.PASS: "works", Degree.FAIL: "fails"}.get(result, "comes to nothing")
    text = f"{driver.ref}'s {maneuver.label} on {target.ref} {verdict}, {mine} to {theirs}."
    scene.log(text, rule, *rulings)
    if maneuver is Maneuver.RAM:
        compromised = Condition.FRAME_COMPROMISED in target.conditions(settings)
        blows = ram_blows(margin, target, vehicle, compromised=compromised, settings=settings)
        for struck, count in blows:
            amount = scene.damage(driver.ref, f"Ram damage to {struck.ref}", count)
            hit(scene, struck.id, amount, "ram-damage", collision=True)
    elif result is Degree.PASS:
        scene.set(position=Position.CONTACT)
        reason = f"{target.ref} is forced to a stop at Contact."
        take_out(scene, target, Status.STOPPED, End.INTERCEPT, reason, places.INTERCEPT)
    elif result is Degree.FAIL:
        shift(scene, target.side, 1, rule, "forced-stop-loss")
