"""What people may do other than drive."""

from collections.abc import Iterator

from chaselib.grid.data import SLOW, Task
from chaselib.grid.policy.aim import marks
from chaselib.grid.policy.weights import COMPELLED, Lure, Option, luring
from chaselib.grid.rules.boarding import Hijack, LatchOn, Sabotage, TakeSeat
from chaselib.grid.rules.crew import Attack, Mode, Support, busy_driving, damage_dice
from chaselib.grid.rules.driving import Coast
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import BailOut, Disembark, Embark, StandUp, is_hostile
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle

_RASH = -2
"""What leaving one's seat is worth, until there is a reason."""
_HOPELESS = 0.09
"""A leap with no more chance than this is only a way to fall out."""


def _can_work(state: Encounter, action: Action, least: float = 0) -> bool:
    if action.refusal(state):
        return False
    test = action.test(state)
    return test is None or float(test.chance) > least


def leaps(state: Encounter, person: Person, targets: list[Vehicle]) -> list[Option]:
    ride = state.ride(person)
    if ride and (ride.side is not person.side or ride.temperament == "cautious"):
        return []
    is_eager = ride and ride.temperament == "boarder" and not person.sits(Seat.DRIVER)
    return [
        luring(latch, COMPELLED if is_eager else _RASH, Lure.LEAP)
        for each in targets
        if each.side is person.side.enemy and each.working
        if _can_work(state, latch := LatchOn.reused(person.id, each.id), _HOPELESS)
    ]


def ways_out(state: Encounter, person: Person) -> list[Option]:
    """To leap aboard a rival, to let go of the wheel, or to find a better place to shoot from."""
    options, ride = leaps(state, person, [*state.vehicles]), state.ride(person)
    if not (ride and ride.side is person.side is not Side.BYSTANDER and ride.temperament == "none"):
        return options
    speed, key, ideas = state.speed(ride), person.id, list[tuple[Action, Lure]]()
    is_steering = person.sits(Seat.DRIVER) and state.must_move(ride)
    is_hampered = is_steering if person.sits(Seat.DRIVER) else speed not in SLOW
    if is_hampered and person.weapon_dice and not person.this_turn:
        ideas.append(((Disembark if speed in SLOW else BailOut).reused(key), Lure.GET_OUT))
        ideas += [(TakeSeat.reused(key, Seat.PASSENGER), Lure.LEAVE_THE_WHEEL)] * is_steering
    has_gun = ride.working and any(not weapon.offline for weapon in ride.weapons)
    if has_gun and not person.sits(Seat.GUNNER):
        ideas.append((TakeSeat.reused(key, Seat.GUNNER), Lure.TAKE_THE_GUN))
    if is_steering:
        ideas.append((Coast.reused(ride.id), Lure.LET_IT_RUN))
    return options + [luring(idea, _RASH, lure) for idea, lure in ideas if _can_work(state, idea)]


def duty(state: Encounter, person: Person) -> Action | None:
    """What needs no weighing: to stand up, or to help a friend who is down."""
    ride = state.ride(person)
    wishes: list[Action] = [StandUp(person.id)] if person.prone else []
    if ride and ride.side is person.side and person.seat is Seat.PASSENGER:
        fallen = (p for p in state.crew(ride) if p.side is person.side and not p.health)
        wishes += [Support(person.id, Task.MEDICAL_AID, each.id) for each in fallen]
    return next((each for each in wishes if _can_work(state, each)), None)


def attacks(state: Encounter, person: Person) -> list[Option]:
    """At the best target that they can hit."""
    if damage_dice(state, person) and not busy_driving(state, person):
        for enemy in marks(state, person):
            if _can_work(state, shot := Attack.reused(person.id, enemy.id)):
                called = _called_shot(state, person, enemy) if isinstance(enemy, Vehicle) else ()
                return [Option(shot), *called]
    return []


def _called_shot(state: Encounter, person: Person, target: Vehicle) -> Iterator[Option]:
    ride = person.sits(Seat.GUNNER) and state.ride(person)
    if ride and _can_work(state, shot := Attack.reused(person.id, target.id, Mode.CALLED)):
        yield luring(shot, COMPELLED * (ride.temperament == "sharpshooter") - 0.5, Lure.CALLED_SHOT)


def chores(state: Encounter, person: Person) -> list[Option]:
    """To get in, to take a wheel, to patch up or sabotage a vehicle, or to help a gunner."""
    ride, found = state.ride(person), []
    if ride is None:
        for each in () if person.this_turn else state.vehicles:  # Not out, and straight back in.
            if each.side is person.side and each.working and state.apart(person, each) <= 1:
                seat = Seat.PASSENGER if state.driver(each) else Seat.DRIVER
                found.append(luring(Embark(person.id, each.id, seat), 1, Lure.GET_IN))
    elif ride.side is not person.side and ride.working:
        seize = Hijack(person.id) if state.driver(ride) else TakeSeat(person.id, Seat.DRIVER)
        found.append(luring(seize, 3, Lure.SEIZE))
        if is_hostile(state, person, ride):
            found.append(luring(Sabotage(person.id), 0, Lure.SABOTAGE))
    elif ride.side is person.side and not person.sits(Seat.DRIVER):
        if ride.working and not state.driver(ride):
            found.append(luring(TakeSeat(person.id, Seat.DRIVER), 1, Lure.TAKE_THE_WHEEL))
        if ride.hull and ride.condition_within(state.settings.worn_at):
            found.append(luring(Support(person.id, Task.REPAIR), 0.5, Lure.REPAIR))
        for gunner in state.crew(ride, Seat.GUNNER) if person.sits(Seat.PASSENGER) else ():
            if gunner.able and not gunner.assisted and gunner.side is person.side:
                found.append(luring(Support(person.id, Task.ASSIST, gunner.id), -0.5, Lure.ASSIST))
    return [each for each in found if _can_work(state, each.choice)]
