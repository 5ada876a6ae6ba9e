"""The actions on offer, with their odds, and why the others are refused."""

from collections.abc import Iterator

from chaselib.core.action import Offer, Prospect
from chaselib.core.records.checks import one_of_kind
from chaselib.grid import places
from chaselib.grid.data import SLOW, Speed, Task
from chaselib.grid.engine import refusal
from chaselib.grid.menu.effects import effect, route_effect
from chaselib.grid.odds import route_prospects
from chaselib.grid.rules.boarding import Hijack, LatchOn, Sabotage, TakeSeat, may_react
from chaselib.grid.rules.checks import describe
from chaselib.grid.rules.crew import Attack, Mode, Support, enemies
from chaselib.grid.rules.driving import ChangeSpeed, Coast, Drive, EndTurn
from chaselib.grid.rules.endings import SettleEnding
from chaselib.grid.rules.routes import Course
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import BailOut, Brace, Disembark, Embark, StandUp, is_hostile
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import distance
from chaselib.grid.state.pieces import Person, Seat, Vehicle

Choice = tuple[Action, str, str]
"""An action, its label and its place in the book."""


def offer(state: Encounter, action: Action, label: str, rule: str) -> Offer[Action]:
    terms = pool = ""
    if isinstance(action, Drive):
        course = Course(state, action.vehicle)
        route = course.plan(action.path)
        prospects, worth = route_prospects(course, route), route_effect(course, route)
    elif test := action.test(state):
        terms, pool = str(test), describe(test.bonus)
        prospects, worth = (Prospect("Success", test.chance),), effect(state, action, test.chance)
    else:
        prospects, worth = (), effect(state, action, None)
    why_not, actor, target = (
        refusal(state, action),
        action.actor(state),
        getattr(action, "target", ""),
    )
    return Offer(action, label, why_not, terms, prospects, rule, worth, actor, target, pool)


def offers(
    state: Encounter, person: str | None = None, target: str = ""
) -> tuple[Offer[Action], ...]:
    """What `person` can do, or else whoever's turn it is.

    Attacks are aimed at `target`, or else at the nearest enemy. The only path listed is straight
    on: `Course.reachable` gives the rest.
    """
    one_of_kind("The chase", Encounter, state)
    actor = state.person(person) if person else state.actor
    choices: list[Choice] = []
    if state.proposal and not person:
        choices.append((SettleEnding(confirm=True), "End the chase", places.ENDINGS))
        choices.append((SettleEnding(confirm=False), "Play on", places.ENDINGS))
    if isinstance(actor, Vehicle):
        choices.append((Coast(actor.id), "Run on", places.UNCONTROLLED))
    elif actor:
        vehicle = state.ride(actor)
        if vehicle:
            choices += _at_the_wheel(state, vehicle) if actor.seat is Seat.DRIVER else ()
            choices += _as_boarder(state, actor, vehicle)
        choices += _alongside(state, actor)
        if actor.prone:
            choices.append((StandUp(actor.id), "Stand up", places.PRONE))
        if state.must_hold_on(actor):
            choices.append((Brace(actor.id), "Brace", places.BRACE))
        choices += _attacks(state, actor, target)
        if vehicle:
            choices += _support(state, actor, vehicle) if actor.seat is Seat.PASSENGER else ()
            choices += _leaving_seat(state, actor, vehicle)
    found = {choice[0]: offer(state, *choice) for choice in choices}
    found |= {reaction.action: reaction for reaction in reactions(state, person)}
    return (*found.values(), offer(state, EndTurn(), "End turn", places.TURN_ORDER))


def reactions(state: Encounter, only: str | None = None) -> tuple[Offer[Action], ...]:
    """The enemies who can Latch On to the vehicle that has just driven past them."""
    mover = next((vehicle for vehicle in state.vehicles if vehicle.id == state.mover), None)
    if mover is None:
        return ()
    return tuple(
        offer(state, action, f"{person.name}: Latch On as it passes", places.LATCH_ON)
        for person in state.people
        if not only or person.id == only
        if may_react(person, mover)
        if (action := LatchOn(person.id, mover.id)).refusal(state) is None
    )


def _at_the_wheel(state: Encounter, vehicle: Vehicle) -> Iterator[Choice]:
    yield ChangeSpeed(vehicle.id, 1), "Speed Up", places.CHANGING_SPEED
    if vehicle.speed is Speed.STOPPED:
        yield ChangeSpeed(vehicle.id, 1, reverse=True), "Reverse", places.FACING
    else:
        yield ChangeSpeed(vehicle.id, -1), "Slow Down", places.CHANGING_SPEED
        course = Course(state, vehicle.id)
        yield (
            Drive(vehicle.id, course.carried_on(course.plan("")).path),
            "Drive straight on",
            places.POINTS,
        )
        yield Coast(vehicle.id), "Let it run", places.UNCONTROLLED


def _attacks(state: Encounter, person: Person, target: str) -> Iterator[Choice]:
    for foe in [state.piece(target)] if target else enemies(state, person)[:1]:
        for mode in Mode if person.sits(Seat.GUNNER) else (Mode.FIRE,):
            yield Attack(person.id, foe.id, mode), f"{mode} at {foe.name}", places.GUNNERS


def _support(state: Encounter, person: Person, vehicle: Vehicle) -> Iterator[Choice]:
    for ally in state.crew(vehicle):
        if ally.seat is Seat.GUNNER:
            yield Support(person.id, Task.ASSIST, ally.id), f"Assist {ally.name}", places.PASSENGERS
        if ally.health < ally.max_health:
            label = f"Medical Aid for {ally.name}"
            yield Support(person.id, Task.MEDICAL_AID, ally.id), label, places.PASSENGERS
    for task in (Task.REPAIR, Task.SPOT):
        yield Support(person.id, task), task.value, places.PASSENGERS


def _as_boarder(state: Encounter, person: Person, vehicle: Vehicle) -> Iterator[Choice]:
    if is_hostile(state, person, vehicle) and vehicle.side is not person.side:
        yield Hijack(person.id), "Hijack", places.BREACH
        yield Sabotage(person.id), "Sabotage", places.BREACH


def _leaving_seat(state: Encounter, person: Person, vehicle: Vehicle) -> Iterator[Choice]:
    for seat in _seats(vehicle):
        if seat not in (person.seat, Seat.RIDER):
            yield TakeSeat(person.id, seat), f"Take the {seat.lower()} seat", places.BREACH
    if state.speed(vehicle) in SLOW:
        yield Disembark(person.id), "Disembark", places.EMBARK
    else:
        yield BailOut(person.id), "Bail Out", places.BAIL_OUT


def _alongside(state: Encounter, person: Person) -> Iterator[Choice]:
    here = state.whereabouts(person)
    for vehicle in state.vehicles:
        if vehicle.id == person.aboard or distance(here, vehicle.tiles) > 1:
            continue
        if person.aboard or is_hostile(state, person, vehicle) or state.speed(vehicle) not in SLOW:
            yield LatchOn(person.id, vehicle.id), f"Latch On to {vehicle.name}", places.LATCH_ON
        else:
            for seat in _seats(vehicle):
                label = f"Join {vehicle.name} as {seat.lower()}"
                yield Embark(person.id, vehicle.id, seat), label, places.EMBARK


def _seats(vehicle: Vehicle) -> list[Seat]:
    return [seat for seat in Seat if vehicle.weapons or seat is not Seat.GUNNER]
