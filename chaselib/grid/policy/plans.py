"""Whether to chase or to shoot, to leap or to stay: each is tried out on the forecast."""

from chaselib.grid.data import SLOW, Speed
from chaselib.grid.policy.outlook import LONGEST, Outlook
from chaselib.grid.policy.worth import stops
from chaselib.grid.state.pieces import Person, Seat, Vehicle

_SPEEDS = (Speed.HIGH, Speed.MEDIUM, Speed.STOPPED)
_LEFT_BEHIND = 0.1


def pursuit_speed(look: Outlook, car: Vehicle) -> Speed:
    """High to close in, or less if steadier shooting would do more."""
    if car.temperament in ("rammer", "boarder"):
        return Speed.HIGH
    crew = {person.id: person for person in look.hunters if person.aboard == car.id}
    gunners = [each for each in crew.values() if each.sits(Seat.GUNNER)]
    others = look.damage - look.rams[car.id] - sum(look.guns[key] for key in crew)

    def chance(plan: Speed) -> float:
        near = look.closing(car, plan) / max(1e-9, look.closing(car))
        rams = near * look.rams[car.id]
        damage = others + rams + sum(look.gunfire(each, plan) for each in crew.values())
        if gunners:
            damage = max(damage, look.life * _worn(look, gunners, rams, plan))
        leaps = (odds * (near if key in crew else 1) for key, odds in look.leaps.items())
        return stops(damage, look.life, leaps)

    # One that stops soon loses its line of fire, and leaves the quarry free to pick its way.
    is_pressed = any(each is not car and each.speed not in SLOW for each in look.driven.values())
    is_left = car.speed in SLOW and look.closings[car.id] < _LEFT_BEHIND
    may_stop = look.is_slow or is_left or (is_pressed and len(crew) > 1)
    slowest = Speed.STOPPED if may_stop else Speed.LOW if gunners else Speed.MEDIUM
    return max((*_SPEEDS[:-1], slowest), key=chance)


def flight_speed(look: Outlook) -> Speed:
    """High to get away, or less if shooting every pursuer to a stop would be quicker."""
    quarry = look.quarry
    if not any(car.points.high > quarry.points.high for car in look.driven.values()):
        return Speed.HIGH

    def rounds(plan: Speed) -> float:
        if plan is Speed.HIGH:
            return min(LONGEST, look.away / quarry.points.high)
        braking = max(0, quarry.speed.rank - plan.rank - 1)
        return look.weights.stand * (braking + sum(look.lasts(plan).values()))

    return min(_SPEEDS, key=rounds)


def gain_by_leaping(look: Outlook, person: Person) -> float:
    """A leap gives up their gun or, for a driver, the rams too."""
    others = [chance for key, chance in look.leaps.items() if key != person.id]
    lost = look.guns[person.id] + person.sits(Seat.DRIVER) * look.rams.get(person.aboard, 0)
    after = stops(look.damage - lost, look.life, [*others, look.seizure(person)])
    return after - stops(look.damage, look.life, others)


def gain_by_bailing(look: Outlook, person: Person) -> float:
    """A passenger shoots better from the ground, but has no more chance to board."""
    others = [chance for key, chance in look.leaps.items() if key != person.id]
    more = look.weights.afoot * look.gunfire(person, on_foot=True) - look.guns[person.id]
    return stops(look.damage + more, look.life, others) - look.chance


def calls_shot(look: Outlook, gunner: Person) -> bool:
    """Whether Condition would give out sooner than Hull, with all else that wears them."""
    return _worn(look, [gunner], sum(look.rams.values())) > look.damage / look.quarry.hull


def _worn(look: Outlook, gunners: list[Person], rams: float, plan: Speed | None = None) -> float:
    """The part of its Condition that the quarry stands to lose, under called shots."""
    called = sum(look.gunfire(each, plan, look.state.settings.called_penalty) for each in gunners)
    return (called + rams / 4) / look.quarry.condition + look.weights.road_wear
