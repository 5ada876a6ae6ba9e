"""What people may do other than drive."""

from collections.abc import Iterator

from chaselib.grid.data import SLOW, Speed, Task
from chaselib.grid.policy.weights import COMPELLED, Lure, Option, luring
from chaselib.grid.rules.boarding import Hijack, LatchOn, TakeSeat
from chaselib.grid.rules.crew import Attack, Mode, Support, busy_driving, damage_dice, enemies
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import BailOut, Disembark, Embark, StandUp
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle

_RASH = -2
"""What leaving one's seat is worth, until there is a reason."""


def _can_work(state: Encounter, action: Action) -> bool:
    if action.refusal(state):
        return False
    test = action.test(state)
    return test is None or test.chance > 0


def leaps(state: Encounter, person: Person, targets: list[Vehicle]) -> list[Option]:
    ride = state.ride(person)
    if ride and (ride.side is not person.side or ride.temperament == "cautious"):
        return []
    is_eager = ride and ride.temperament == "boarder" and not person.sits(Seat.DRIVER)
    return [
        luring(latch, COMPELLED if is_eager else _RASH, Lure.LEAP)
        for each in targets
        if each.side is person.side.enemy and each.working
        if _can_work(state, latch := LatchOn.reused(person.id, each.id))
    ]


def ways_out(state: Encounter, person: Person) -> list[Option]:
    """To leap aboard a rival, or to get out and shoot. A driver does not desert a gunner."""
    options, ride = leaps(state, person, [*state.vehicles]), state.ride(person)
    if not (ride and ride.side is person.side is not Side.BYSTANDER and ride.temperament == "none"):
        return options
    speed, drives = state.speed(ride), person.sits(Seat.DRIVER)
    is_hampered = speed is not Speed.STOPPED if drives else speed not in SLOW
    is_needed = drives and state.crew(ride, Seat.GUNNER)
    if is_hampered and person.weapon_dice and not (person.this_turn or is_needed):
        leaving = (Disembark if speed in SLOW else BailOut).reused(person.id)
        if leaving.refusal(state) is None:
            options.append(luring(leaving, _RASH, Lure.GET_OUT))
    return options


def duty(state: Encounter, person: Person) -> Action | None:
    """What needs no weighing: to stand up, to seize a wheel, or to help a friend who is down."""
    ride = state.ride(person)
    wishes: list[Action] = [StandUp(person.id)] if person.prone else []
    if ride and ride.side is not person.side and ride.working:
        wishes.append(Hijack(person.id) if state.driver(ride) else TakeSeat(person.id, Seat.DRIVER))
    elif ride and ride.side is person.side and person.seat is Seat.PASSENGER:
        fallen = (p for p in state.crew(ride) if p.side is person.side and not p.health)
        wishes += [Support(person.id, Task.MEDICAL_AID, each.id) for each in fallen]
    return next((each for each in wishes if _can_work(state, each)), None)


def attacks(state: Encounter, person: Person) -> list[Option]:
    """At the first of their enemies that they can hit."""
    if damage_dice(state, person) and not busy_driving(state, person):
        for enemy in enemies(state, person):
            if _can_work(state, shot := Attack.reused(person.id, enemy.id)):
                called = _called_shot(state, person, enemy) if isinstance(enemy, Vehicle) else ()
                return [Option(shot), *called]
    return []


def _called_shot(state: Encounter, person: Person, target: Vehicle) -> Iterator[Option]:
    ride = person.sits(Seat.GUNNER) and state.ride(person)
    if ride and _can_work(state, shot := Attack.reused(person.id, target.id, Mode.CALLED)):
        yield luring(shot, COMPELLED * (ride.temperament == "sharpshooter") - 0.5, Lure.CALLED_SHOT)


def chores(state: Encounter, person: Person) -> list[Option]:
    """To get in, to take an empty wheel, or to patch up a vehicle."""
    ride, found = state.ride(person), []
    if ride is None:
        for each in state.vehicles:
            if each.side is person.side and each.working and state.apart(person, each) <= 1:
                seat = Seat.PASSENGER if state.driver(each) else Seat.DRIVER
                found.append(luring(Embark(person.id, each.id, seat), 1, Lure.GET_IN))
    elif ride.side is person.side and not person.sits(Seat.DRIVER):
        if ride.working and not state.driver(ride):
            found.append(luring(TakeSeat(person.id, Seat.DRIVER), 1, Lure.TAKE_THE_WHEEL))
        if ride.hull and ride.condition_within(state.settings.worn_at):
            found.append(luring(Support(person.id, Task.REPAIR), 0.5, Lure.REPAIR))
    return [each for each in found if _can_work(state, each.choice)]
