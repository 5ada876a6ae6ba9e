"""What people do when they are not driving."""

from collections.abc import Collection, Iterator

from chaselib.grid.data import Task
from chaselib.grid.rules.boarding import Hijack, LatchOn, TakeSeat
from chaselib.grid.rules.crew import Attack, Support, enemies
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import Embark, StandUp
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle

_EVEN = 0.5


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
                if latch.refusal(state) is None and latch.test(state).chance >= _EVEN:
                    return latch
    return None


def _free_to_leap(state: Encounter, person: Person) -> bool:
    if person.side is not Side.PURSUER or person.sits(Seat.DRIVER) or person.sits(Seat.GUNNER):
        return False
    ride = state.ride(person)
    return ride is None or ride.side is Side.PURSUER


def crew_action(state: Encounter) -> Action | None:
    """The first thing worth trying that is allowed and can succeed."""
    person = state.actor
    if not isinstance(person, Person) or (person.sits(Seat.DRIVER) and not person.perk):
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
    yield from (Attack(person.id, enemy.id) for enemy in enemies(state, person))


def _aboard(state: Encounter, person: Person, ride: Vehicle) -> Iterator[Action]:
    if ride.working:
        yield Hijack(person.id) if state.driver(ride) else TakeSeat(person.id, Seat.DRIVER)
    if ride.side is person.side and person.seat is Seat.PASSENGER:
        for friend in state.crew(ride):
            if friend.side is person.side and not friend.health:
                yield Support(person.id, Task.MEDICAL_AID, friend.id)
        if ride.hull and ride.condition_within(state.settings.worn_at):
            yield Support(person.id, Task.REPAIR)
