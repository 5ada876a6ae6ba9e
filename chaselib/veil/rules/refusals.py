"""The checks that many actions share. Each returns why not, or None."""

from chaselib.core.errors import InputError, Refusal
from chaselib.veil import places
from chaselib.veil.data.tables import ACTION_COST, MAX_AP_A_TURN
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Origin, Person, Vehicle


def unless(allowed: object, reason: str, rule: str) -> Refusal | None:
    return None if allowed else Refusal(reason, rule)


def two_vehicles(chase: Chase, one_id: str, other_id: str) -> tuple[Vehicle, Vehicle]:
    if one_id == other_id:
        raise InputError("That takes two different vehicles.")
    return chase.vehicle(one_id), chase.vehicle(other_id)


def out_of_play(vehicle: Vehicle) -> Refusal | None:
    if vehicle.in_play:
        return None
    return Refusal(f"{vehicle.name} is out of the chase.", places.ENDINGS)


def out_of_turn(chase: Chase, vehicle: Vehicle) -> Refusal | None:
    if chase.turn_id == vehicle.id:
        return out_of_play(vehicle)
    reason = f"It is not the turn of {vehicle.name}."
    return out_of_play(vehicle) or Refusal(reason, places.INITIATIVE)


def off_track(vehicle: Vehicle) -> Refusal | None:
    if vehicle.on_track:
        return None
    reason = f"{vehicle.name} is in a dogfight, which has no Positions or Handling Hits."
    return out_of_play(vehicle) or Refusal(reason, places.DOGFIGHT_TEST)


def cannot_steer(vehicle: Vehicle) -> Refusal | None:
    """Bars every change of course: spending Hits, maneuvers, dodging a Hazard, a dogfight."""
    if vehicle.uncontrolled:
        reason = f"{vehicle.name} is Uncontrolled until its operator passes a Test."
        return Refusal(reason, places.UNCONTROLLED)
    return None if vehicle.operator else _empty_seat(vehicle)


def cannot_maneuver(chase: Chase, vehicle: Vehicle) -> Refusal | None:
    """Bars whatever an operator chooses to do on the track, whether Hits or AP pay for it."""
    if refusal := off_track(vehicle) or out_of_turn(chase, vehicle) or cannot_steer(vehicle):
        return refusal
    if vehicle.hazards and any(hazard.origin == Origin.FORCE for hazard in vehicle.hazards):
        return Refusal("The Hazard from a Force comes before anything else.", places.FORCE)
    return None


def held_by_tether(chase: Chase, vehicle: Vehicle) -> Refusal | None:
    if chase.boardings and chase.towed(vehicle):
        return Refusal(f"{vehicle.name} must release its tether first.", places.BOARD)
    return None


def too_fast(vehicle: Vehicle, speed: int) -> Refusal | None:
    if speed <= vehicle.top_speed:
        return None
    reason = f"{vehicle.name} can go no faster than Speed {vehicle.top_speed}."
    return Refusal(reason, places.CHANGE_SPEED)


def grounded(vehicle: Vehicle) -> Refusal | None:
    reason = f"{vehicle.name} cannot fly or dive, so it cannot be in a dogfight."
    return unless(not vehicle.surface_only, reason, places.DOGFIGHT_ENTRY)


def short_of_ap(person: Person, cost: int = ACTION_COST) -> Refusal | None:
    if person.ap < cost:
        buyable = person.grit and not person.bought_ap and person.ap + 1 == cost
        hint = " Grit can buy 1 more." if buyable else ""
        reason = f"That costs {cost} AP, and {person.name} has {person.ap}.{hint}"
        return Refusal(reason, places.ACTION_POINTS)
    if person.spent + cost > MAX_AP_A_TURN:
        reason = f"{person.name} can spend only {MAX_AP_A_TURN} AP in one turn."
        return Refusal(reason, places.ACTION_POINTS)
    return None


def operator_cannot_act(chase: Chase, vehicle: Vehicle, cost: int = ACTION_COST) -> Refusal | None:
    operator = vehicle.operator
    if operator is None:
        return _empty_seat(vehicle)
    return out_of_turn(chase, vehicle) or short_of_ap(operator, cost)


def _empty_seat(vehicle: Vehicle) -> Refusal:
    return Refusal(f"Nobody is at the controls of {vehicle.name}.", places.OPERATOR)
