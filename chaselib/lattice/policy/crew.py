"""Rules of thumb for the Action Phase."""

from collections.abc import Iterator
from functools import lru_cache

from chaselib.lattice import actions as act
from chaselib.lattice.data.modifications import Mod
from chaselib.lattice.data.track import PURSUER, QUARRY
from chaselib.lattice.data.words import Word
from chaselib.lattice.engine import refusal
from chaselib.lattice.rules.economy import primaries_left
from chaselib.lattice.rules.monitoring import monitoring_check, suppressed
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle

_shoot, _pass = lru_cache(maxsize=256)(act.Shoot), lru_cache(maxsize=256)(act.Pass)


class Orders(Word):
    """What a side's passengers do."""

    SIT_TIGHT = "sit-tight"
    ASSIST = "assist"
    FIGHT = "fight"


ORDERS = {
    Orders.SIT_TIGHT: "Passengers do nothing.",
    Orders.ASSIST: "One passenger in the Lead Assists each Turn.",
    Orders.FIGHT: (
        "Passengers take an empty wheel, fight boarders, and hide or find the signal if they have "
        "the gear. Mounted weapons are fired and reloaded. A hacker Disrupts a rival that leans on "
        "its electronics, and someone with no better gun than a pistol throws any charges. "
        "Everyone else fires on the rival Lead while there is range and a slot, and failing that "
        "Assists. A boarder goes for the driver. Nobody boards, Surges or uses Harmonics."
    ),
}


def crew_action(chase: Chase, person_id: str, orders: Orders = Orders.FIGHT) -> act.Action:
    """A legal action for someone who is waiting to act: `Pass`, if there is nothing better."""
    for idea in _ideas(chase, *chase.find(person_id), orders):
        if refusal(chase, idea) is None:
            return idea
    return _pass(person_id)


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


def _ideas(chase: Chase, person: Person, vehicle: Vehicle, orders: Orders) -> Iterator[act.Action]:
    plan = chase.plan(person.id)
    if plan and plan.maneuver:
        yield act.Perform(person.id, plan.maneuver)
    if orders is Orders.FIGHT:
        if person.white_noise or vehicle.build.armed:
            yield from _gear(chase, person, vehicle)
        if chase.roster.boarded or vehicle.driver is None:
            yield from _inside(person, vehicle)
        yield from _outside(chase, person, vehicle)
    if orders is not Orders.SIT_TIGHT and chase.is_lead(vehicle):
        yield act.Assist(person.id)


def _gear(chase: Chase, person: Person, vehicle: Vehicle) -> Iterator[act.Action]:
    """What takes only a Minor Action."""
    fleeing = vehicle.side_of(person) is vehicle.side is QUARRY
    if person.white_noise and fleeing and chase.is_lead(vehicle) and not suppressed(chase):
        yield act.WhiteNoise(person.id)
    if vehicle.build.armed and (target := chase.lead(vehicle.side.rival)):
        if vehicle.build.has(Mod.FIXED_HARDPOINT):
            yield act.Shoot(person.id, target.id, mounted=True)
        if vehicle.build.has(Mod.DISPENSER) and not chase.sources(Kind.STALL, target):
            yield act.ThrowCharge(person.id, target.id, dispenser=True)


def _inside(person: Person, vehicle: Vehicle) -> Iterator[act.Action]:
    if vehicle.driver is None:
        yield act.TakeWheel(person.id)
    foes = [vehicle.driver] if person.boarder else [p for p in vehicle.crew if p.boarder]
    for foe in foes:
        if foe and foe.health:
            if person.weapon and person.precision >= person.melee:
                yield act.Shoot(person.id, foe.id)
            yield act.Strike(person.id, foe.id)


def _outside(chase: Chase, person: Person, vehicle: Vehicle) -> Iterator[act.Action]:
    key, side = person.id, vehicle.side_of(person)
    if person.can_pierce and side is PURSUER and suppressed(chase):
        yield act.Pierce(key)
    if (target := chase.lead(side.rival)) is None:
        return
    if vehicle.build.armed and vehicle.build.has(Mod.SWIVEL_HARDPOINT):
        yield act.Shoot(key, target.id, mounted=True)
    if person.technical > person.precision and _leans_on_electronics(chase, target):
        yield act.Disrupt(key, target.id)
    if person.charges and person.weapon <= 1 and not chase.sources(Kind.STALL, target):
        yield act.ThrowCharge(key, target.id)
    if not vehicle.loaded and person.weapon <= chase.settings.light_mount_damage:
        yield act.Reload(key)
    yield _shoot(key, target.id)
    if not vehicle.loaded:
        yield act.Reload(key)


def _leans_on_electronics(chase: Chase, lead: Vehicle) -> bool:
    if lead.build.has(Mod.PILOT_ASSIST):
        return chase.navigates(lead)
    return lead.side is PURSUER and monitoring_check(chase) is not None
