"""Who makes the Maneuvering Test, and what its Hits are best spent on."""

from functools import lru_cache
from operator import add
from typing import Any, NamedTuple, TypeAlias

from chaselib.veil.data.tables import MAX_SPEED, hazard_hits
from chaselib.veil.odds import Operator
from chaselib.veil.policy import worth
from chaselib.veil.policy.crew import able
from chaselib.veil.policy.worth import AIMING, EXPOSED, Crew, Fighter, Hand, Hull, threat
from chaselib.veil.rules.handling import Spend
from chaselib.veil.rules.track import gap
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Vehicle

_MOST_BRAKING = 2
_PLENTY = 3
"""More spare Hits than this add little to a turn."""
_BLURRED = range(-2, 3)
_NEAR = 2
_CAUGHT = 10
"""A quarry never chooses to stop, where any pursuer that draws level has it."""
_FAR = 7
"""From this gap on, one more Position changes nothing but the ground to be made up."""


Rival: TypeAlias = tuple[Fighter, int, int, bool]
"""With its lead, its Speed, and whether it has had its turn."""


class Plan(NamedTuple):
    """What a `Spend` buys."""

    speed: int = 0
    position: int = 0
    evade: int = 0
    steady: bool = False


class Means(NamedTuple):
    """What a driver has to work with. `rounds` is how many are left, up to three."""

    hits: int
    speed: int
    faster: int
    safe_speed: int
    may_shift: bool
    may_act: bool
    rounds: int


def tester(chase: Chase, vehicle: Vehicle) -> str | None:
    """The id of whoever's action is best spent on the Test. It may be nobody's."""
    if not (vehicle.crew[1:] or vehicle.guns):
        return vehicle.operator_id
    due = chase.toll(vehicle) + sum([each.cost for each in vehicle.hazards])
    ready = tuple([each.id for each in able(vehicle, chase.settings.test_ap)])
    means = _means(chase, vehicle, may_act=False)
    return _tester(*_field(chase, vehicle), means, due, vehicle.operator_id, ready)


def spending(chase: Chase, vehicle: Vehicle, may_act: bool) -> tuple[list[Spend], list[Spend]]:
    """What to buy before the crew act, if anything, and what after."""
    return _spends(
        *_field(chase, vehicle), _means(chase, vehicle, may_act), vehicle.id, vehicle.steady
    )


def defender(chase: Chase, vehicle: Vehicle) -> str | None:
    """The id of a better driver, who should be at the controls to resist a rival that is near."""
    driver = vehicle.vehicle_target.total
    better = [p for p in vehicle.crew if p.vehicle_target.total > driver and p.side is None]
    if better and any(gap(vehicle, each) <= _NEAR for each in chase.hostiles(vehicle)):
        return max(better, key=lambda each: each.vehicle_target.total).id
    return None


def _field(chase: Chase, vehicle: Vehicle) -> tuple[Fighter, tuple[Rival, ...]]:
    cast = worth.fighters(chase, worth.WEIGHTS)
    rivals = [
        (cast[each.id], each.position - vehicle.position, each.speed, each.now.acted_on_pass > 0)
        for each in chase.hostiles(vehicle)
    ]
    return cast[vehicle.id], tuple(rivals)


def _means(chase: Chase, vehicle: Vehicle, may_act: bool) -> Means:
    now, speed, arrival = vehicle.now, vehicle.speed, chase.settings.destination_round
    faster = min(
        vehicle.top_speed - speed, MAX_SPEED - speed, vehicle.acceleration - now.accelerated
    )
    safe_speed = chase.safe_speed if vehicle.owes_toll else MAX_SPEED + 1
    rounds = min(3, arrival - chase.round - 1) if arrival > chase.round else 3
    return _interned(now.hits, speed, faster, safe_speed, not now.changed_position, may_act, rounds)


@lru_cache(maxsize=4096)
def _interned(hits: int, speed: int, faster: int, safe_speed: int, *more: Any) -> Means:
    """Hits past what any plan could use make no difference."""
    faster = max(0, faster)
    most = hazard_hits(speed + faster, safe_speed) + max(faster, _MOST_BRAKING) + _PLENTY + 1
    return Means(min(hits, most), speed, faster, safe_speed, *more)


@lru_cache(maxsize=4096)
def _tester(
    me: Fighter, rivals: tuple[Rival, ...], means: Means, due: int, at: str, ready: tuple[str, ...]
) -> str | None:
    crew, role = me[0], me[0].role
    weights, nothing, costs = role.weights, [0.0] * len(crew.hands), dict[Hand, float]()
    shots, maneuvers = (
        map(max, nothing, nothing, *(kind(crew, other[1], lead) for other, lead, _, _ in rivals))
        for kind in (worth.shots, worth.maneuvers)
    )
    # With no Test the vehicle slows, cannot reserve Hits, and makes no maneuvers.
    adrift = -weights.swap - role.crash * bool(due or (role.flees and means.speed <= 1))
    for hand, shot, maneuver in zip(crew.hands, shots, maneuvers, strict=True):
        adrift -= role.urgency * max(0, maneuver - shot)
        if hand.id in ready:
            cost = role.urgency * hand.forgone * max(shot, maneuver)
            risk = role.crash * worth.falls_short(hand.operator, due)
            costs[hand] = cost + risk + weights.swap * (hand.id != at)

    def best(hits: float) -> str | None:
        values = {hand.id: hits * _spare(hand.operator, due) - cost for hand, cost in costs.items()}
        key = max(values, key=values.__getitem__, default=None)
        return key if key and values[key] >= adrift else None

    if not costs or best(weights.drive) == next(iter(costs)).id:
        return best(weights.drive)  # Dearer Hits would only favor the best driver more.
    idle = max(_totals(me, rivals, means._replace(speed=max(0, means.speed - 1))))
    driven = max(_totals(me, rivals, means._replace(hits=due + _PLENTY)))
    return best(weights.drive + weights.steering * max(0, driven - idle))


@lru_cache(maxsize=1024)
def _spare(operator: Operator, due: int) -> float:
    """The share of `_PLENTY` that a Test should leave."""
    return 1 - sum(worth.falls_short(operator, due + n + 1) for n in range(_PLENTY)) / _PLENTY


@lru_cache(maxsize=4096)
def _spends(
    me: Fighter, rivals: tuple[Rival, ...], means: Means, vehicle: str, is_steady: bool
) -> tuple[list[Spend], list[Spend]]:
    """The best plan, as the part that helps the crew's actions and the rest."""
    (crew, hull), totals = me, _totals(me, rivals, means)
    speed, position, evade, steady = _ways(means)[totals.index(max(totals))]
    helps = is_shot_at = False
    for (theirs, other), lead, _, _ in rivals:
        if position and means.may_act:
            helps |= threat(crew, other, lead - position) > threat(crew, other, lead)
        if evade:
            is_shot_at |= any(worth.shots(theirs, hull, position - lead))
    first = Spend.reused(vehicle, 0, position * helps, 0, steady and not is_steady)
    last = Spend.reused(vehicle, speed, position, evade * is_shot_at)
    return [first] if first.cost else [], [last] if last.cost else []


def _totals(me: Fighter, rivals: tuple[Rival, ...], means: Means) -> list[float]:
    totals = _risks(me[0], means)
    for each in rivals:
        totals = [*map(add, totals, _against(me, each, means))]
    return totals


@lru_cache(maxsize=1024)
def _ways(means: Means) -> tuple[Plan, ...]:
    """Every way to spend that leaves the Hits to be reserved, the plainest first."""
    found = []
    for speed in sorted(range(-min(means.speed, _MOST_BRAKING), means.faster + 1), key=abs):
        # Nobody speeds up and drops back at once.
        for position in (0, 1, -1)[: 2 + (speed <= 0)] if means.may_shift else (0,):
            toll = hazard_hits(means.speed + speed, means.safe_speed)
            left = means.hits - toll - abs(speed) - abs(position)
            for steady in range(min(left, means.may_act) + 1):
                found.append(Plan(speed, position, min(_PLENTY, left - steady), bool(steady)))
    # A crash that cannot be avoided does less harm at a lower Speed.
    return tuple(found) or (Plan(speed=-min(means.hits, means.speed)),)


@lru_cache(maxsize=1024)
def _risks(crew: Crew, means: Means) -> list[float]:
    """What each plan's Speed will cost in the rounds to come."""
    role, driver = crew.role, crew.hands[0].operator if crew.hands else None
    rounds = sum((1, role.weights.later, role.weights.last)[: means.rounds])

    def cost(speed: int) -> float:
        toll = hazard_hits(speed, means.safe_speed)
        risk = role.crash * worth.falls_short(driver, toll) + role.weights.hit * toll
        return rounds * risk + _CAUGHT * (role.flees and not speed)

    costs = {change: cost(means.speed + change) for change in {p.speed for p in _ways(means)}}
    return [-costs[each.speed] for each in _ways(means)]


@lru_cache(maxsize=8192)
def _against(me: Fighter, rival: Rival, means: Means) -> list[float]:
    """What each plan is worth against one rival, in this round and those to come."""
    (crew, hull), (them, lead, pace, has_acted), found = me, rival, []
    theirs, other = them
    blur, rounds = crew.role.weights.near_blur, means.rounds
    for speed, position, evade, steady in _ways(means):
        now, drift = lead - position, pace - means.speed - speed
        value = _ahead(me, them, now, drift, rounds, has_acted)
        if means.may_act:
            aim = AIMING * steady
            value += max(threat(crew, other, lead, aim), threat(crew, other, now, aim))
        # A stance lasts through one turn of theirs.
        if rounds or not has_acted:
            then = now + drift * has_acted
            value -= _likely(theirs, hull, -then, evade or EXPOSED * steady, blur)
        found.append(value)
    return found


@lru_cache(maxsize=16384)
def _ahead(
    me: Fighter, them: Fighter, lead: int, drift: int, rounds: int, has_acted: bool
) -> float:
    """The rounds after this one, but for the rival's very next turn."""
    (crew, hull), (theirs, other), soon = me, them, lead + drift
    weights, value = crew.role.weights, 0.0
    if rounds:
        value += _likely(crew, other, soon, 0, weights.near_blur)
        value -= 0 if has_acted else _likely(theirs, hull, -soon, 0, weights.near_blur)
    for more, weight in ((1, weights.later), (3, weights.last))[: max(0, rounds - 1)]:
        at, blur = soon + more * drift, weights.far_blur
        if (crew.role.flees and lead <= 0 < at) or (other.role.flees and at < 0 <= soon):
            at = 0  # A pursuer can brake before it overshoots.
        # An escort wants to stay among the pursuers, as they do with the quarry.
        ground = weights.ground * abs(at) * (1 if crew.role.flees else -other.role.stake)
        edge = _likely(crew, other, at, 0, blur) - _likely(theirs, hull, -at, 0, blur)
        value += weight * (edge + ground)
    return value


@lru_cache(maxsize=16384)
def _likely(crew: Crew, other: Hull, lead: int, stance: int, blur: float) -> float:
    """The threat, since either may gain or lose some ground first."""
    lead = max(-_FAR, min(_FAR, lead))
    near = [blur ** abs(n) * threat(crew, other, lead + n, stance) for n in _BLURRED]
    return sum(near) * (1 - blur) / (1 + blur)
