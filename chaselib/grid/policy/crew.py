"""What people do when they are not driving."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from chaselib.grid.data import SLOW, Task
from chaselib.grid.policy import plans
from chaselib.grid.policy.outlook import Outlook
from chaselib.grid.policy.weights import Weights
from chaselib.grid.policy.worth import blow, seizure, volley
from chaselib.grid.rules.boarding import Hijack, LatchOn, TakeSeat, pace
from chaselib.grid.rules.crew import Attack, Mode, Support, busy_driving, damage_dice, enemies
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import BailOut, Embark, StandUp
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle

_WORTH_A_FALL, _SAFE_FALL = 0.05, 0.1
_latch, _attack = lru_cache(maxsize=256)(LatchOn), lru_cache(maxsize=256)(Attack)


def leap(state: Encounter, players: Collection[str], weights: Weights) -> Action | None:
    """A pursuer's Latch On, on their own turn or as the quarry drives past."""
    actor = state.actor
    for vehicle in state.vehicles:
        if vehicle.side is not Side.QUARRY or not vehicle.working:
            continue
        for person in state.people if vehicle.id == state.mover else (actor,):
            if not isinstance(person, Person) or person.side is not Side.PURSUER:
                continue
            if person.id not in players and _leaps(state, person, vehicle, weights):
                return _latch(person.id, vehicle.id)
    return None


def _leaps(state: Encounter, person: Person, target: Vehicle, weights: Weights) -> bool:
    ride, latch = state.ride(person), _latch(person.id, target.id)
    if ride and (ride.side is not Side.PURSUER or ride.temperament == "cautious"):
        return False
    # An empty vehicle is going nowhere, and whoever left it could take theirs.
    if (person.sits(Seat.DRIVER) and not state.driver(target)) or latch.refusal(state):
        return False
    chance = float(latch.test(state).chance)
    if ride and ride.temperament == "boarder" and not person.sits(Seat.DRIVER):
        return chance > 0
    look = Outlook(state, target, weights)
    return chance >= _WORTH_A_FALL and plans.gain_by_leaping(look, person) > 0


def counter_leap(state: Encounter, weights: Weights) -> Action | None:
    """One of the quarry's crew may end the chase by seizing the last vehicle in pursuit."""
    person = state.actor
    if not isinstance(person, Person) or person.side is not Side.QUARRY:
        return None
    ride = state.ride(person)
    targets = [v for v in state.vehicles if v.side is Side.PURSUER and v.working]
    if not (ride and ride.working and ride.side is person.side) or len(targets) != 1:
        return None
    latch = _latch(person.id, targets[0].id)
    if ride.temperament == "cautious" or latch.refusal(state):
        return None
    seizes = seizure(state, person, targets[0], pace(state, person, targets[0]), weights)
    given_up = 1 - Outlook(state, ride, weights).chance if person.sits(Seat.DRIVER) else 0
    return latch if seizes > given_up + _WORTH_A_FALL else None


def crew_action(state: Encounter, weights: Weights) -> Action | None:
    """The first thing worth trying that is allowed and can succeed."""
    person = state.actor
    if not isinstance(person, Person) or busy_driving(state, person):
        return None
    if person.this_turn and not (person.ap and state.settings.action_ap):
        return None  # Free attacks would never run out.
    for action in _wishes(state, person, weights):
        if action.refusal(state) is None:
            test = action.test(state)
            if test is None or test.chance or isinstance(action, BailOut):
                return action
    return None


def _wishes(state: Encounter, person: Person, weights: Weights) -> Iterator[Action]:
    if person.prone:
        yield StandUp(person.id)
    if ride := state.ride(person):
        yield from _aboard(state, person, ride)
    else:
        for vehicle in state.vehicles:
            if vehicle.side is person.side and vehicle.working:
                seats = list(Seat) if state.driver(vehicle) else [Seat.DRIVER]
                yield from (Embark(person.id, vehicle.id, seat) for seat in seats)
    for enemy in enemies(state, person) if damage_dice(state, person) else ():
        if ride and isinstance(enemy, Vehicle):
            if _bails_out(state, person, ride, enemy, weights):
                yield BailOut(person.id)
            if person.sits(Seat.GUNNER) and _calls_shot(state, person, ride, enemy, weights):
                yield _attack(person.id, enemy.id, Mode.CALLED)
        yield _attack(person.id, enemy.id)


def _bails_out(
    state: Encounter, person: Person, ride: Vehicle, target: Vehicle, weights: Weights
) -> bool:
    if person.side is not Side.PURSUER or person.seat is not Seat.PASSENGER or ride.speed in SLOW:
        return False
    if ride.side is not person.side or ride.temperament != "none":
        return False
    fall = blow(state.settings.fall_dice.at(ride.speed), state.settings.damage_die, person.health)
    look = Outlook(state, target, weights)
    return fall.out < _SAFE_FALL and plans.gain_by_bailing(look, person) > _WORTH_A_FALL


def _calls_shot(
    state: Encounter, gunner: Person, ride: Vehicle, target: Vehicle, weights: Weights
) -> bool:
    if ride.temperament == "sharpshooter":
        return True
    if gunner.side is Side.PURSUER:
        return plans.calls_shot(Outlook(state, target, weights), gunner)
    plain, called = (
        volley(state, gunner, state.speed(ride), target, state.apart(ride, target), less)
        for less in (0, state.settings.called_penalty)
    )
    return called * target.hull > plain * target.condition


def _aboard(state: Encounter, person: Person, ride: Vehicle) -> Iterator[Action]:
    if ride.working:
        yield Hijack(person.id) if state.driver(ride) else TakeSeat(person.id, Seat.DRIVER)
    if ride.side is person.side and person.seat is Seat.PASSENGER:
        for friend in state.crew(ride):
            if friend.side is person.side and not friend.health:
                yield Support(person.id, Task.MEDICAL_AID, friend.id)
        if ride.hull and ride.condition_within(state.settings.worn_at):
            yield Support(person.id, Task.REPAIR)
