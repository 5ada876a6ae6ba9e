"""The Action Phase: each person takes whichever legal action is worth the most."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from operator import itemgetter

from chaselib.lattice import actions as act
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import PURSUER, QUARRY, Position
from chaselib.lattice.data.weapons import Aim, shot_threshold
from chaselib.lattice.data.words import Word
from chaselib.lattice.engine import refusal
from chaselib.lattice.policy import worth
from chaselib.lattice.policy.worth import COMPELLED, WEIGHTS, Blow, Weights
from chaselib.lattice.rules.attacks import has_cover, weapon_rating
from chaselib.lattice.rules.economy import (
    primaries_left,
    refuse_slot,
    slot_for,
    slot_limit,
    slots_used,
)
from chaselib.lattice.rules.interference import assist_effect, swerve_attempt
from chaselib.lattice.rules.monitoring import monitoring_check, suppressed
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle

Idea = tuple[float, act.Action]
"""What an action is worth, and the action, which may not be legal."""

_shoot, _pass = lru_cache(maxsize=1024)(act.Shoot), lru_cache(maxsize=256)(act.Pass)
_assist, _strike = lru_cache(maxsize=256)(act.Assist), lru_cache(maxsize=256)(act.Strike)
_board, _throw = lru_cache(maxsize=256)(act.Board), lru_cache(maxsize=256)(act.ThrowCharge)
_URGENT = 2 * COMPELLED


class Orders(Word):
    """What a side's passengers do."""

    SIT_TIGHT = "sit-tight"
    ASSIST = "assist"
    FIGHT = "fight"


ORDERS = {
    Orders.SIT_TIGHT: "Passengers do nothing.",
    Orders.ASSIST: "One passenger in the Lead Assists each Turn.",
    Orders.FIGHT: (
        "Passengers take an empty wheel, and hide or find the signal if they have the gear. "
        "Otherwise each weighs a shot at the rival Lead, its tires, its engine or its driver "
        "against an Assist, a charge, a Disruption and boarding, and Surges for a second good "
        "action. Nobody uses Harmonics or Network Warfare."
    ),
}


def crew_action(
    chase: Chase, person_id: str, orders: Orders = Orders.FIGHT, weights: Weights = WEIGHTS
) -> act.Action:
    """A legal action for someone who is waiting to act: `Pass`, if there is nothing better."""
    person, vehicle = chase.find(person_id)
    ideas = sorted(_ideas(chase, person, vehicle, orders, weights), key=itemgetter(0), reverse=True)
    for value, idea in ideas:
        if value > 0 and refusal(chase, idea) is None:
            # A Surge comes first, while they are still up. It buys a second go at the same thing.
            again = isinstance(idea, act.Strike) or (
                isinstance(idea, act.Shoot) and not idea.mounted
            )
            if isinstance(idea, act.Perform) and vehicle.side is PURSUER:  # Or a shot as well.
                shots = (v for v, each in ideas if isinstance(each, act.Shoot) and not each.mounted)
                again, value = True, next(shots, 0)
            if again and person.surges and value >= weights.surge:
                return act.Surge(person_id) if _may_go_twice(chase, person, vehicle) else idea
            return idea
    return _pass(person_id)


def advised(chase: Chase, person_id: str) -> act.Action:
    """The pick to show someone. Whether it is worth a Surge for a second go is up to them."""
    return crew_action(chase, person_id, weights=WEIGHTS._replace(surge=inf))


def _may_go_twice(chase: Chase, person: Person, vehicle: Vehicle) -> bool:
    if slot_for(chase, person, vehicle) and slots_used(chase, vehicle) + 2 > slot_limit(
        chase, vehicle
    ):
        return False
    return refusal(chase, act.Surge(person.id)) is None


def gear_worth(chase: Chase, driver: Person, vehicle: Vehicle, weights: Weights) -> float:
    """What a driver's Minor Action is worth if it does not go on a Surge."""
    values = [0.0]
    for use in _gear(chase, driver, vehicle):
        if refusal(chase, use):
            continue
        if isinstance(use, act.ThrowCharge):
            values.append(_charge(chase, use, vehicle, weights))
        elif isinstance(use, act.Shoot):
            target = chase.vehicle(use.target)
            values.append(next(_shots(chase, driver, vehicle, target, weights, mounted=True))[0])
        else:
            values.append(_URGENT)
    return max(values)


def drivers_with_gear(chase: Chase) -> Iterator[Person]:
    """Drivers whose Primary Action is gone, but who have a use for a Minor one."""
    for vehicle in map(chase.vehicle, chase.roster.equipped):
        driver = vehicle.driver
        if driver is None or driver.id in chase.ledger.done:
            continue
        uses = () if primaries_left(chase, driver, vehicle) else _gear(chase, driver, vehicle)
        if any(not refusal(chase, use) for use in uses):
            yield driver


def early_piercing(chase: Chase) -> act.Action | None:
    """Piercing that starts before the Move Phase, in time to spare the monitoring check."""
    if not suppressed(chase):
        return None
    ideas = (act.Pierce(person.id) for person, _ in chase.people() if person.can_pierce)
    return next((idea for idea in ideas if refusal(chase, idea) is None), None)


def _ideas(
    chase: Chase, person: Person, vehicle: Vehicle, orders: Orders, weights: Weights
) -> Iterator[Idea]:
    plan = chase.plan(person.id)
    if plan and plan.maneuver:
        yield 2 * _URGENT, act.Perform(person.id, plan.maneuver)
    if orders is Orders.FIGHT:
        if person.white_noise or vehicle.build.armed:
            yield from ((_URGENT, use) for use in _gear(chase, person, vehicle))
        if vehicle.driver is None:
            yield _URGENT, act.TakeWheel(person.id)
        if person.can_pierce and vehicle.side_of(person) is PURSUER and suppressed(chase):
            yield _URGENT, act.Pierce(person.id)
        if chase.roster.boarded:
            yield from _inside(chase, person, vehicle, weights)
        if not person.boarder and primaries_left(chase, person, vehicle):
            yield from outside(chase, person, vehicle, weights)
    may_help = orders is not Orders.SIT_TIGHT and chase.is_lead(vehicle) and not person.boarder
    if may_help and not person.at_the_wheel and assist_effect(vehicle) not in chase.effects:
        mine, theirs = worth.pools(chase, vehicle.side)
        gain = worth.drift(1.5 * mine, theirs) - worth.drift(mine, theirs)
        if vehicle.side is PURSUER and chase.position is Position.CONTACT:
            gain *= weights.contact
        wasted = orders is Orders.FIGHT and chase.sources(Kind.STALL, vehicle)
        yield (0 if wasted else gain * weights.assist), _assist(person.id)


def _gear(chase: Chase, person: Person, vehicle: Vehicle) -> Iterator[act.Action]:
    """What takes only a Minor Action."""
    fleeing = vehicle.side_of(person) is vehicle.side is QUARRY
    if person.white_noise and fleeing and chase.is_lead(vehicle) and not suppressed(chase):
        yield act.WhiteNoise(person.id)
    if vehicle.build.armed and (target := chase.lead(vehicle.side.rival)):
        if vehicle.build.has(Mod.FIXED_HARDPOINT):
            yield _shoot(person.id, target.id, mounted=True)
        if vehicle.build.has(Mod.DISPENSER) and not chase.sources(Kind.STALL, target):
            yield _throw(person.id, target.id, dispenser=True)


def _inside(chase: Chase, person: Person, vehicle: Vehicle, weights: Weights) -> Iterator[Idea]:
    foes = [vehicle.driver] if person.boarder else [p for p in vehicle.crew if p.boarder]
    for foe in foes:
        if foe and foe.health:
            for blow, action in _blows(chase, person, foe):
                yield worth.wound(chase, foe, vehicle, blow, weights), action


def _blows(chase: Chase, person: Person, foe: Person) -> Iterator[tuple[Blow, act.Action]]:
    """With no cover between them."""
    settings, strike = chase.settings, _strike(person.id, foe.id)
    yield (
        worth.shot(strike.attempt(chase).pool, foe.defense, settings.melee_damage, settings),
        strike,
    )
    if person.weapon:
        shot = _shoot(person.id, foe.id)
        yield worth.shot(shot.attempt(chase).pool, foe.defense, person.weapon, settings), shot


def outside(chase: Chase, person: Person, vehicle: Vehicle, weights: Weights) -> Iterator[Idea]:
    """All that they could do to the rival Lead."""
    key, gap = person.id, chase.position.gap
    if not vehicle.loaded and (loader := vehicle.driver) and loader is not person:
        rival = chase.lead(vehicle.side.rival)
        mounted = _shots(chase, loader, vehicle, rival, weights, mounted=True) if rival else ()
        yield max((value for value, _ in mounted), default=0), act.Reload(key)
    target = chase.lead(vehicle.side.rival)
    if target is None or gap > Position.DISTANT.gap:
        return
    if vehicle.build.armed and vehicle.build.has(Mod.SWIVEL_HARDPOINT):
        yield from _shots(chase, person, vehicle, target, weights, mounted=True)
    if refuse_slot(chase, person, vehicle, slot_for(chase, person, vehicle)):
        return
    if person.weapon:
        yield from _shots(chase, person, vehicle, target, weights, mounted=False)
    if person.technical and _leans_on_electronics(chase, target):
        roll = (disrupt := act.Disrupt(key, target.id)).attempt(chase)
        yield worth.passes(roll.pool, roll.threshold) * 2 * weights.die, disrupt
    if gap > Position.NEAR.gap:
        return
    if person.charges:
        yield _charge(chase, throw := _throw(key, target.id), vehicle, weights), throw
    may_leave = person is not vehicle.driver and vehicle.temperament != "cautious"
    if may_leave and not target.on_foot and not _board(key, target.id).refusal(chase):
        yield from _boarding(chase, person, vehicle, target, weights)


def _charge(chase: Chase, throw: act.ThrowCharge, ride: Vehicle, weights: Weights) -> float:
    swerve = swerve_attempt(chase, target := chase.vehicle(throw.target))
    if swerve is None or chase.sources(Kind.STALL, target):
        return 0
    roll = throw.attempt(chase)
    stalls = worth.passes(roll.pool, roll.threshold)
    stalls *= 1 - worth.passes(swerve.pool, swerve.threshold)
    step = weights.contact if chase.position is Position.CONTACT else 1
    return stalls * step * (1 - worth.drift(*worth.pools(chase, ride.side)))


def _shots(
    chase: Chase, person: Person, ride: Vehicle, target: Vehicle, weights: Weights, *, mounted: bool
) -> Iterator[Idea]:
    plain, settings = _shoot(person.id, target.id, mounted=mounted), chase.settings
    roll, rating = plain.attempt(chase), weapon_rating(chase, plain)
    blow = worth.shot(roll.pool, roll.threshold, rating, settings)
    yield worth.harm(chase, target, blow, weights), plain
    calls = COMPELLED * (ride.temperament == "sharpshooter")
    if not (target.on_foot or target.engine_hit):
        for aim in (Aim.ENGINE,) if target.tires_blown else (Aim.TIRE, Aim.ENGINE):
            damage, lands, _, engine = worth.shot(
                roll.pool, shot_threshold(roll.threshold, aim), rating, settings
            )
            called = Blow(damage, lands, lands, lands if aim is Aim.ENGINE else engine)
            value = worth.harm(chase, target, called, weights)
            yield value and value + calls, _shoot(person.id, target.id, aim, mounted)
    if driver := target.driver:
        needed = shot_threshold(driver.defense, covered=has_cover(chase, driver, target))
        blow = worth.shot(roll.pool, needed, rating, settings)
        value = worth.wound(chase, driver, target, blow, weights)
        yield (
            value + calls * bool(value and target.engine_hit),
            _shoot(person.id, driver.id, mounted=mounted),
        )


def _boarding(
    chase: Chase, person: Person, vehicle: Vehicle, target: Vehicle, weights: Weights
) -> Iterator[Idea]:
    roll = (board := _board(person.id, target.id)).attempt(chase)
    gain = worth.stake(chase, target, weights) / 2
    if driver := target.driver:
        blows = (blow for blow, _ in _blows(chase, person, driver))
        gain = weights.aboard * worth.wound(chase, driver, target, max(blows), weights)
    eager = COMPELLED * (vehicle.temperament == "boarder")
    yield worth.passes(roll.pool, roll.threshold) * gain + eager, board


def _leans_on_electronics(chase: Chase, lead: Vehicle) -> bool:
    if lead.build.has(Mod.PILOT_ASSIST):
        return chase.navigates(lead)
    return lead.side is PURSUER and monitoring_check(chase) is not None
