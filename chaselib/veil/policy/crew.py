"""What each of a crew could do with their AP, and what it is worth."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from chaselib.veil import actions as do
from chaselib.veil import odds
from chaselib.veil.actions import Action
from chaselib.veil.data.tables import ACTION_COST, MAX_AP_A_TURN, hazard_hits
from chaselib.veil.policy import worth
from chaselib.veil.policy.worth import COMPELLED, EXPOSED, Fighter, Hand
from chaselib.veil.rules.attacks import arc_holding
from chaselib.veil.rules.collisions import ram_impact
from chaselib.veil.rules.maneuvers import followers
from chaselib.veil.rules.refusals import cannot_maneuver
from chaselib.veil.rules.track import gap
from chaselib.veil.settings import Settings
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import MAX_HAZARDS, Person, Vehicle

Deed: TypeAlias = tuple[float, Person, Action]
_USUAL_NET_HITS = 2


def able(vehicle: Vehicle, cost: int = ACTION_COST) -> list[Person]:
    """Those with the AP for an action, or the Grit to buy it. Boarders hold back."""
    return [
        one
        for one in vehicle.crew
        if one.ap + (one.grit > 0 and not one.bought_ap) >= cost
        and one.spent + cost <= MAX_AP_A_TURN
        and one.side is None
    ]


def deeds(chase: Chase, vehicle: Vehicle, people: list[Person]) -> list[Deed]:
    """All that is worth doing, the best first."""
    cast, rivals, found = (
        worth.fighters(chase, worth.WEIGHTS),
        chase.hostiles(vehicle),
        list[Deed](),
    )
    crew, ready = cast[vehicle.id][0], {each.id: each for each in people}
    on_track = vehicle.on_track
    swap, keen = crew.role.weights.swap, COMPELLED * (crew.temperament == "sharpshooter")
    for target in rivals:
        arc, stance = arc_holding(chase, vehicle, target), target.evade or EXPOSED * target.steady
        apart = gap(vehicle, target) if on_track else None
        aims = worth.best_weapons(crew, target.armor, arc, apart, stance)
        for hand, (damage, weapon) in zip(crew.hands, aims, strict=True):
            if damage and (one := ready.get(hand.id)):
                value = worth.harm(damage, cast[target.id][1]) + keen
                if (value := value - swap * (one.ap < ACTION_COST)) > 0:
                    found.append((value, one, do.Attack.reused(one.id, weapon, target.id)))
    for hand in crew.hands if on_track and vehicle.now.tested_on_pass else ():
        if one := ready.get(hand.id):
            price = swap * ((one.ap < ACTION_COST) + (one.id != vehicle.operator_id))
            for value, maneuver in _maneuvers(chase, vehicle, hand, rivals, cast):
                if value > price and not cannot_maneuver(chase, vehicle):
                    found.append((value - price, one, maneuver))
    return sorted(found, key=itemgetter(0), reverse=True)


def _maneuvers(
    chase: Chase,
    vehicle: Vehicle,
    hand: Hand,
    rivals: tuple[Vehicle, ...],
    cast: dict[str, Fighter],
) -> Iterator[tuple[float, Action]]:
    role = cast[vehicle.id][0].role
    gaps = [gap(vehicle, each) for each in rivals]
    if role.flees:
        escape = worth.escapes(hand.operator.target, min(gaps), role.settings) if gaps else 1
        yield escape, do.BreakAway.reused(vehicle.id)
    for rival in rivals:
        if rival.position == vehicle.position:
            yield from _contests(chase, vehicle, hand, rival, cast)
    behind = followers(chase, stunt := do.Stunt.reused(vehicle.id))
    if behind and all(v.side is not vehicle.side and len(v.hazards) < MAX_HAZARDS for v in behind):
        leaves = 1 - worth.falls_short(hand.operator, 1)
        cost = role.settings.hazard_cost(_USUAL_NET_HITS)
        yield leaves * len(behind) * cost * role.weights.hit, stunt


def _contests(
    chase: Chase, vehicle: Vehicle, hand: Hand, rival: Vehicle, cast: dict[str, Fighter]
) -> Iterator[tuple[float, Action]]:
    (crew, hull), other, pair = cast[vehicle.id], cast[rival.id][1], (vehicle.id, rival.id)
    wins, settings = worth.wins(hand.operator, other.operator), chase.settings
    if not chase.boarding(*pair):
        yield worth.boarding(crew, hand, other), do.Board.reused(*pair)
    if crew.temperament == "rammer":
        yield COMPELLED, do.Ram.reused(*pair)
    elif crew.temperament != "cautious":
        dealt, taken = (
            worth.harm(_rammed(abs(vehicle.speed - rival.speed), each.armor, settings), each)
            for each in (other, hull)
        )
        yield wins * (dealt - taken), do.Ram.reused(*pair)
    cost = settings.hazard_cost(_USUAL_NET_HITS)
    if len(rival.hazards) < MAX_HAZARDS and rival.now.banked < cost:
        due = hazard_hits(rival.speed, chase.safe_speed) + sum(h.cost for h in rival.hazards)
        before, after = (worth.falls_short(other.operator, due + n) for n in (0, cost))
        value = other.role.crash * (after - before) + other.role.weights.hit * cost
        yield wins * value, do.Force.reused(*pair)


@lru_cache(maxsize=256)
def _rammed(difference: int, armor: int, settings: Settings) -> float:
    damage = odds.collision_damage(
        ram_impact(difference, _USUAL_NET_HITS, settings).total, settings
    )
    return float(damage.map(lambda amount: settings.after_armor(amount, armor)).mean())
