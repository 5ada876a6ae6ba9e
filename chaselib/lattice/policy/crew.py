"""The Action Phase: each person takes whichever legal action is worth the most."""

from collections.abc import Iterator
from math import inf
from operator import itemgetter

from chaselib.lattice import actions as act
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import PURSUER, QUARRY, Position
from chaselib.lattice.data.words import Word
from chaselib.lattice.engine import refusal
from chaselib.lattice.policy import worth
from chaselib.lattice.policy.attacks import (
    Idea,
    best_shot,
    charge,
    inside,
    is_passenger,
    outside,
    slots_to_spare,
)
from chaselib.lattice.policy.worth import COMPELLED, WEIGHTS, Weights
from chaselib.lattice.rules.economy import primaries_left
from chaselib.lattice.rules.interference import assist_effect
from chaselib.lattice.rules.monitoring import suppressed
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle

_URGENT = 2 * COMPELLED
_VALUE = itemgetter(0)


class Orders(Word):
    """What a side's passengers do."""

    SIT_TIGHT = "sit-tight"
    ASSIST = "assist"
    FIGHT = "fight"


_FIGHT, _SIT_TIGHT = Orders.FIGHT, Orders.SIT_TIGHT
ORDERS = {
    Orders.SIT_TIGHT: "Passengers do nothing.",
    Orders.ASSIST: "One passenger in the Lead Assists each Turn.",
    Orders.FIGHT: (
        "Passengers take an empty wheel, and hide or find the signal if they have the gear. "
        "Otherwise each weighs a shot at the frailest rival, its tires, its engine or its driver "
        "against an Assist, a charge, a Disruption and boarding, and Surges for a second good "
        "action. A scarce slot is left to a better shot who has yet to act. "
        "Nobody uses Harmonics or Network Warfare."
    ),
}


def crew_action(
    chase: Chase, person_id: str, orders: Orders = Orders.FIGHT, weights: Weights = WEIGHTS
) -> act.Action:
    """A legal action for someone who is waiting to act: `Pass`, if there is nothing better."""
    person, vehicle = chase.find(person_id)
    ideas = _ideas(chase, person, vehicle, orders, weights)
    ideas.sort(key=_VALUE, reverse=True)
    for value, idea in ideas:
        if value > 0 and refusal(chase, idea) is None:
            if not person.surges:
                return idea
            # A Surge comes first, while they are still up. It buys a second go at the same thing.
            again = isinstance(idea, act.Strike) or (
                isinstance(idea, act.Shoot) and not idea.mounted
            )
            if isinstance(idea, act.Perform) and vehicle.side is PURSUER:  # Or a shot as well.
                shots = (v for v, each in ideas if isinstance(each, act.Shoot) and not each.mounted)
                again, value = True, next(shots, 0)
            if again and value >= weights.surge:
                return (
                    act.Surge.reused(person_id) if _may_go_twice(chase, person, vehicle) else idea
                )
            return idea
    return act.Pass.reused(person_id)


def advised(chase: Chase, person_id: str) -> act.Action:
    """The pick to show someone. Whether it is worth a Surge for a second go is up to them."""
    return crew_action(chase, person_id, weights=WEIGHTS._replace(surge=inf))


def _may_go_twice(chase: Chase, person: Person, vehicle: Vehicle) -> bool:
    has_room = slots_to_spare(chase, person, vehicle) > 1
    return has_room and refusal(chase, act.Surge.reused(person.id)) is None


def gear_worth(chase: Chase, driver: Person, vehicle: Vehicle, weights: Weights) -> float:
    """What a driver's Minor Action is worth if it does not go on a Surge."""
    values = [0.0]
    for use in _gear(chase, driver, vehicle):
        if refusal(chase, use):
            continue
        if isinstance(use, act.ThrowCharge):
            values.append(charge(chase, use, vehicle, weights))
        elif isinstance(use, act.Shoot):
            target = chase.vehicle(use.target)
            values.append(best_shot(chase, driver, vehicle, target, weights, mounted=True)[0])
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
) -> list[Idea]:
    ideas: list[Idea] = []
    plan, is_fighting = chase.plan(person.id), orders is _FIGHT
    if plan and plan.maneuver:
        ideas.append((2 * _URGENT, act.Perform.reused(person.id, plan.maneuver)))
    if is_fighting:
        if person.white_noise or vehicle.build.armed:
            ideas += [(_URGENT, use) for use in _gear(chase, person, vehicle)]
        if vehicle.driver is None:
            ideas.append((_URGENT, act.TakeWheel.reused(person.id)))
        if person.can_pierce and vehicle.side_of(person) is PURSUER and suppressed(chase):
            ideas.append((_URGENT, act.Pierce.reused(person.id)))
        if chase.roster.crews.boarded:
            ideas += inside(chase, person, vehicle, weights)
        is_held = bool(plan and plan.maneuver and not person.surges)
        if not person.boarder and primaries_left(chase, person, vehicle) > is_held:
            ideas += outside(chase, person, vehicle, weights)
    may_assist = is_passenger(person) and chase.is_lead(vehicle)
    if may_assist and orders is not _SIT_TIGHT and not _is_assisted(chase, vehicle):
        gain = worth.advantage(*worth.pools(chase, vehicle.side))
        if vehicle.side is PURSUER and chase.position is Position.CONTACT:
            gain *= weights.contact
        wasted = is_fighting and chase.effects and chase.sources(Kind.STALL, vehicle)
        ideas.append((0 if wasted else gain * weights.assist, act.Assist.reused(person.id)))
    return ideas


def _is_assisted(chase: Chase, vehicle: Vehicle) -> bool:
    helped = chase.effects and chase.sources(Kind.MOVE_ADVANTAGE, vehicle)
    return bool(helped) and assist_effect(vehicle) in chase.effects


def _gear(chase: Chase, person: Person, vehicle: Vehicle) -> Iterator[act.Action]:
    """What takes only a Minor Action."""
    fleeing = vehicle.side_of(person) is vehicle.side is QUARRY
    if person.white_noise and fleeing and chase.is_lead(vehicle) and not suppressed(chase):
        yield act.WhiteNoise.reused(person.id)
    if vehicle.build.armed and (target := chase.lead(vehicle.side.rival)):
        if vehicle.loaded and vehicle.build.has(Mod.FIXED_HARDPOINT):
            yield act.Shoot.reused(person.id, target.id, mounted=True)
        if vehicle.build.has(Mod.DISPENSER) and not chase.sources(Kind.STALL, target):
            yield act.ThrowCharge.reused(person.id, target.id, dispenser=True)
