"""Each restriction, stated once on the effect that it forbids. Actions name their effects."""

from collections.abc import Iterator

from chaselib.core.errors import Refusal
from chaselib.persona import places
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import DRIVER_SEAT, Body, Creature, Vehicle


def helpless(state: Encounter, who: Creature) -> Iterator[Refusal]:
    """Against doing anything at all, in turn or out of it."""
    if state.over:
        yield Refusal("The chase is over.", places.ENDING)
    if not who.alive:
        yield Refusal(f"{who.name} has lost the Deadly Wound.", places.WOUNDS)


def out_of_turn(state: Encounter, who: Creature) -> Iterator[Refusal]:
    yield from helpless(state, who)
    if state.current is not who:
        yield Refusal(f"It is not the turn of {who.name}.", places.TURNS)


def no_move(who: Creature) -> Iterator[Refusal]:
    if who.moved:
        yield Refusal(f"{who.name} has used this turn's Move.", places.TURNS)


def no_action(who: Creature) -> Iterator[Refusal]:
    if who.acted:
        yield Refusal(f"{who.name} has used this turn's Action.", places.TURNS)


def no_driving(who: Creature, vehicle: Vehicle) -> Iterator[Refusal]:
    if who.seat != DRIVER_SEAT:
        yield Refusal(f"Only the Driver moves {vehicle.name}.", places.MOVING)
    if vehicle.flipped:
        yield Refusal(f"{vehicle.name} is on its roof.", places.OUT_OF_CONTROL)
    if not vehicle.mobile:
        yield Refusal(f"{vehicle.name} can no longer be driven.", places.INJURIES)


def no_orders(body: Body) -> Iterator[Refusal]:
    """Against choosing where a mount goes, or what it attacks."""
    if isinstance(body, Creature) and body.stampede is not None:
        yield Refusal(f"{body.name} is stampeding and takes no orders.", places.STAMPEDE)


def no_footing(body: Body) -> Iterator[Refusal]:
    """Against going anywhere, and against being ridden."""
    if isinstance(body, Creature) and not body.alive:
        yield Refusal(f"{body.name} is down.", places.WOUNDS)
    if isinstance(body, Creature) and body.prone:
        yield Refusal(f"{body.name} is knocked down, and must get up first.", places.KNOCKDOWN)


def no_jump(who: Creature) -> Iterator[Refusal]:
    """Against any test to get on or off something."""
    if who.slipped:
        yield Refusal(f"{who.name} has already failed a jump this turn.", places.MOUNTING)


def no_evasion(state: Encounter, who: Creature) -> Iterator[Refusal]:
    most = state.settings.evasions
    if most is not None and who.evasions >= most:
        yield Refusal(f"{who.name} has no evasion left this round.", places.DODGING)


def no_boarding(state: Encounter, who: Creature, carrier: Body, rule: str) -> Iterator[Refusal]:
    """Against climbing onto anything, from wherever they are."""
    yield from no_room(state, carrier)
    yield from no_footing(who)
    yield from no_footing(carrier)
    gap = state.gap(who, carrier)
    if gap > state.settings.reach:
        reach = f"the assumed reach is {state.settings.reach} m"
        yield Refusal(f"{carrier.name} is {gap} m away, and {reach}. Move closer first.", rule)


def no_room(state: Encounter, carrier: Body) -> Iterator[Refusal]:
    if isinstance(carrier, Vehicle):
        if not carrier.alive:
            yield Refusal(f"{carrier.name} is a wreck.", places.BAILING_OUT)
        if state.free_seat(carrier) >= carrier.crew:
            yield Refusal(f"{carrier.name} has no free seat.", places.PROFILES)
    elif not carrier.alive:
        yield Refusal(f"{carrier.name} is down.", places.THROWN)
    elif state.operator(carrier):
        yield Refusal(f"{carrier.name} already has a rider.", places.MOUNTING)
