"""What people do when they are not driving."""

from collections.abc import Collection, Iterator

from chaselib.grid.data import Task
from chaselib.grid.rules.boarding import Hijack, LatchOn, TakeSeat
from chaselib.grid.rules.crew import Attack, Mode, Support, busy_driving, enemies
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import Embark, StandUp
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle

_WORTH_A_FALL = 0.2
_LEFT_BY_THE_ROAD = 0.6
"""Failed Pilot checks wear down about the rest of a vehicle's Condition."""


def leap(state: Encounter, players: Collection[str]) -> Action | None:
    """A pursuer's Latch On, on their own turn or as the quarry drives past."""
    actor = state.actor
    for person in state.people:
        has_chance = (state.mover or person is actor) and person.id not in players
        if not (has_chance and _free_to_leap(state, person)):
            continue
        for vehicle in state.vehicles:
            in_time = person is actor or vehicle.id == state.mover
            if in_time and vehicle.side is Side.QUARRY and vehicle.working:
                latch = LatchOn(person.id, vehicle.id)
                if latch.refusal(state) is None and latch.test(state).chance >= _least_chance(
                    state, person
                ):
                    return latch
    return None


def _free_to_leap(state: Encounter, person: Person) -> bool:
    """A driver leaves the wheel only if alone, and if the side has another vehicle to go on."""
    ride = state.ride(person)
    if person.side is not Side.PURSUER or ride is None:
        return person.side is Side.PURSUER
    if ride.side is not Side.PURSUER or ride.temperament == "cautious":
        return False
    if person.sits(Seat.DRIVER):
        others = (v for v in state.vehicles if v is not ride and v.side is ride.side and v.working)
        return not state.crew(ride)[1:] and any(state.driver(other) for other in others)
    return ride.temperament == "boarder" or not person.sits(Seat.GUNNER)


def _least_chance(state: Encounter, person: Person) -> float:
    ride = state.ride(person)
    return 0.01 if ride and ride.temperament == "boarder" else _WORTH_A_FALL


def crew_action(state: Encounter) -> Action | None:
    """The first thing worth trying that is allowed and can succeed."""
    person = state.actor
    if not isinstance(person, Person) or busy_driving(state, person):
        return None
    if person.this_turn and not (person.ap and state.settings.action_ap):
        return None  # Free attacks would never run out.
    for action in _wishes(state, person):
        if action.refusal(state) is None:
            test = action.test(state)
            if test is None or test.chance:
                return action
    return None


def _wishes(state: Encounter, person: Person) -> Iterator[Action]:
    if person.prone:
        yield StandUp(person.id)
    if ride := state.ride(person):
        yield from _aboard(state, person, ride)
    else:
        for vehicle in state.vehicles:
            if vehicle.side is person.side and vehicle.working:
                yield from (Embark(person.id, vehicle.id, seat) for seat in Seat)
    for enemy in enemies(state, person):
        plain = Attack(person.id, enemy.id)
        if ride and isinstance(enemy, Vehicle) and person.sits(Seat.GUNNER):
            called = Attack(person.id, enemy.id, Mode.CALLED)
            left = enemy.condition * _LEFT_BY_THE_ROAD
            sooner = _chance(state, called) * enemy.hull > _chance(state, plain) * left
            if sooner or ride.temperament == "sharpshooter":
                yield called
        yield plain


def _chance(state: Encounter, attack: Attack) -> float:
    test = attack.test(state)
    return float(test.chance) if test else 0


def _aboard(state: Encounter, person: Person, ride: Vehicle) -> Iterator[Action]:
    if ride.working:
        yield Hijack(person.id) if state.driver(ride) else TakeSeat(person.id, Seat.DRIVER)
    if ride.side is person.side and person.seat is Seat.PASSENGER:
        for friend in state.crew(ride):
            if friend.side is person.side and not friend.health:
                yield Support(person.id, Task.MEDICAL_AID, friend.id)
        if ride.hull and ride.condition_within(state.settings.worn_at):
            yield Support(person.id, Task.REPAIR)
