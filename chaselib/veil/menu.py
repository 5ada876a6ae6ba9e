"""The actions on hand, with their terms and odds, and why the others are refused."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple
from fractions import Fraction
from itertools import product
from operator import mul

from chaselib.core.action import Offer, Prospect
from chaselib.core.game import Target
from chaselib.core.records.checks import one_of_kind
from chaselib.veil import actions as do
from chaselib.veil import odds, places
from chaselib.veil.actions import Action
from chaselib.veil.data.dice import count_hits
from chaselib.veil.data.tables import MAX_SPEED, Arc
from chaselib.veil.engine import refusal
from chaselib.veil.odds import Operator
from chaselib.veil.rules.attacks import shot_for, weapon_of, weapons_for
from chaselib.veil.rules.handling import MAX_EVADE
from chaselib.veil.rules.hazards import RULE
from chaselib.veil.rules.maneuvers import CONTEST_RULES, break_away_target
from chaselib.veil.rules.rounds import yet_to_act
from chaselib.veil.rules.track import gap, nearest_hostile
from chaselib.veil.state.chase import Chase, Engagement
from chaselib.veil.state.vehicles import Origin, Vehicle

Offers = Iterator[Offer[Action]]


def offers(
    chase: Chase, person: str | None = None, *, attacks: bool = True
) -> tuple[Offer[Action], ...]:
    """What the acting group can do, and how the round can move on.

    With `attacks`, each weapon is listed against each hostile vehicle. With the id of a `person`,
    only what that person can do is listed.
    """
    listed = list(_flow(one_of_kind("The chase", Chase, chase)))
    if vehicle := chase.acting:
        if vehicle.on_track:
            listed += [*_driving(chase, vehicle), *_maneuvers(chase, vehicle)]
        listed += [*_dogfighting(chase, vehicle), *_crew(chase, vehicle)]
        listed += _attacks(chase, vehicle) if attacks else ()
    for each in chase.track:
        listed += [*_hazard(chase, each), *_alongside(chase, each)]
    if person is None:
        return tuple(listed)
    aboard, _ = chase.locate(person)
    return tuple(each for each in listed if _open_to(each, person, aboard, chase))


def targets(chase: Chase, person: str) -> tuple[Target, ...]:
    """The nearest hostile first. Those in the same vehicle are listed for fights with boarders."""
    own, gunner = chase.locate(person)
    side, found = own.side_of(gunner), []
    playing = (each for each in chase.vehicles if each.in_play or each is own)
    for each in sorted(
        playing, key=lambda v: (v.side is side, v.zone is not own.zone, gap(own, v))
    ):
        found += [] if each is own else [Target(each.id, each.name)]
        found += (Target(p.id, f"{p.name} in {each.name}") for p in each.crew if p is not gunner)
    return tuple(found)


def shots(chase: Chase, person: str, target: str = "", modifier: int = 0) -> Offers:
    """Each of a person's weapons at one of their `targets`, while their vehicle has the turn."""
    own, gunner = chase.locate(person)
    target = target or next((each.id for each in targets(chase, person)), "")
    if target and own is chase.acting:
        at_vehicle = any(each.id == target for each in chase.vehicles)
        ride, occupant = (target, None) if at_vehicle else (chase.locate(target)[0].id, target)
        for weapon in weapons_for(own, gunner):
            yield attack_offer(chase, do.Attack(person, weapon.name, ride, occupant, modifier))


def _open_to(offer: Offer[Action], person: str, aboard: Vehicle, chase: Chase) -> bool:
    """The operator ends a vehicle's turn. A player may too, once a non-player has driven."""
    if isinstance(offer.action, do.EndTurn):
        operator, is_player = aboard.operator, chase.locate(person)[1].player
        has_driven = not aboard.owes_toll or aboard.now.tested_on_pass > 0
        stands_in = not operator or (is_player and has_driven and not operator.player)
        return aboard is chase.acting and (aboard.operator_id == person or stands_in)
    return offer.actor == person or (
        not offer.actor and getattr(offer.action, "vehicle", "") == aboard.id
    )


def operator_of(vehicle: Vehicle) -> Operator | None:
    return Operator(vehicle.vehicle_target.total, vehicle.handling) if vehicle.operator else None


def _offer(
    chase: Chase,
    action: Action,
    label: str,
    rule: str,
    terms: object = "",
    effect: str = "",
    **chances: Fraction,
) -> Offer[Action]:
    prospects = tuple(Prospect(text, chance) for text, chance in chances.items())
    target = getattr(action, "occupant", None) or getattr(action, "target", "")
    why_not, actor, pool = refusal(chase, action), action.actor(chase), str(terms)
    return Offer(action, label, why_not, pool, prospects, rule, effect, actor, target, pool)


def _flow(chase: Chase) -> Offers:
    if chase.proposal:
        yield _offer(chase, do.EndChase(), "End the chase", places.ENDINGS)
        yield _offer(chase, do.PlayOn(), "Play on", places.ENDINGS)
    if chase.acting or yet_to_act(chase):
        yield _offer(chase, do.EndTurn(), "End turn", places.ACTION_POINTS)
    yield _offer(chase, do.StartRound(), f"Start round {chase.round + 1}", places.ROUNDS)


def spends(vehicle: Vehicle) -> tuple[tuple[str, do.Spend, str], ...]:
    """What one Hit can buy, each with its label and its place in the book."""
    return (
        ("Speed +1", do.Spend(vehicle.id, speed=1), places.CHANGE_SPEED),
        ("Position +1", do.Spend(vehicle.id, position=1), places.CHANGE_POSITION),
        ("Evade", do.Spend(vehicle.id, evade=1), places.EVADE),
        ("Speed −1", do.Spend(vehicle.id, speed=-1), places.CHANGE_SPEED),
        ("Position −1", do.Spend(vehicle.id, position=-1), places.CHANGE_POSITION),
        ("Hold Steady", do.Spend(vehicle.id, steady=True), places.HOLD_STEADY),
    )


def one_by_one(chase: Chase, spend: do.Spend) -> list[Offer[Action]]:
    """The offers that it is made of, a Hit each."""
    return [
        _offer(chase, one, label, rule)
        for label, one, rule in spends(chase.vehicle(spend.vehicle))
        for _ in range(sum(map(mul, astuple(one)[1:], astuple(spend)[1:])))
    ]


def spending_offer(chase: Chase, spend: do.Spend) -> Offer[Action]:
    counts = Counter(each.label for each in one_by_one(chase, spend))
    label = ", ".join(text if n == 1 else f"{text} ×{n}" for text, n in counts.items())
    return _offer(chase, spend, label, places.MANEUVERING)


def _driving(chase: Chase, vehicle: Vehicle) -> Offers:
    label = "Additional Test" if vehicle.now.tested_on_pass else "Maneuvering Test"
    hits, toll = odds.handling_hits(*operator_of(vehicle) or (0, 0)), chase.toll(vehicle)
    risk = {"crash": 1 - hits.at_least(toll)} if toll else {"a Hit or more": hits.at_least(1)}
    test = do.ManeuveringTest(vehicle.id)
    yield _offer(
        chase,
        test,
        label,
        places.MANEUVERING,
        vehicle.vehicle_target,
        _average(hits.mean(), "Hits"),
        **risk,
    )
    for label, spend, rule in spends(vehicle):
        possible = 0 <= vehicle.speed + spend.speed <= MAX_SPEED
        if possible and not (spend.evade and vehicle.evade >= MAX_EVADE):
            yield _offer(chase, spend, label, rule)


def _hazard(chase: Chase, vehicle: Vehicle) -> Offers:
    for hazard in vehicle.hazards[:1]:
        rule = RULE[hazard.origin]
        yield _offer(chase, do.FaceHazard(vehicle.id), f"Pay {count_hits(hazard.cost)}", rule)
        if hazard.origin == Origin.STUNT:
            yield _offer(chase, do.FaceHazard(vehicle.id, "detour"), "Go around", rule)
        yield _offer(chase, do.FaceHazard(vehicle.id, "suffer"), "Take the consequence", rule)


def _maneuvers(chase: Chase, vehicle: Vehicle) -> Offers:
    own, terms = operator_of(vehicle) or Operator(0), vehicle.vehicle_target
    away = break_away_target(chase, vehicle)
    escape = odds.pass_chance(away.total)
    yield _offer(
        chase, do.BreakAway(vehicle.id), "Break Away", places.BREAK_AWAY, away, escape=escape
    )
    costs = odds.handling_hits(*own).map(chase.settings.hazard_cost)
    hazard, effect = costs.at_least(1), _average(costs.mean(), "Hits from each follower")
    yield _offer(chase, do.Stunt(vehicle.id), "Stunt", places.STUNT, terms, effect, Hazard=hazard)
    level = [each for each in chase.track if each.position == vehicle.position and each != vehicle]
    nearest = nearest_hostile(chase, vehicle)
    for target in level or ([nearest] if nearest else []):
        win = odds.win_chance(own, operator_of(target))
        for kind, rule in CONTEST_RULES.items():
            label = f"{kind.__name__} {target.name}"
            effect = _contest_effect(chase, kind, vehicle, target)
            yield _offer(chase, kind(vehicle.id, target.id), label, rule, terms, effect, win=win)


def _contest_effect(chase: Chase, kind: type, vehicle: Vehicle, target: Vehicle) -> str:
    own, theirs, rules = operator_of(vehicle) or Operator(0), operator_of(target), chase.settings
    if kind is do.Force:
        costs = odds.contest(own, theirs).map(lambda net: rules.hazard_cost(net or 0))
        return _average(costs.mean(), "Hits from the target")
    if kind is not do.Ram or rules.ask_collision_damage:
        return ""
    dealt, taken = (
        odds.ram_damage(own, theirs, abs(vehicle.speed - target.speed), each.armor, rules)
        for each in (target, vehicle)
    )
    return _average(dealt, f"damage dealt and {float(taken):.1f} taken")


def _average(amount: Fraction, what: str) -> str:
    return f"{float(amount):.1f} {what} on average"


def _alongside(chase: Chase, vehicle: Vehicle) -> Offers:
    for pair in (each for each in chase.boardings if each.holds(vehicle.id)):
        other = chase.vehicle(pair.other(vehicle.id))
        if vehicle.id == chase.turn_id and (pair.tethered or pair.first == vehicle.id):
            label = f"{'Release' if pair.tethered else 'Tether to'} {other.name}"
            yield _offer(
                chase, do.Tether(vehicle.id, other.id, not pair.tethered), label, places.BOARD
            )
        for person in vehicle.crew if vehicle.id == chase.turn_id else ():
            label = f"{person.name} crosses to {other.name}"
            yield _offer(chase, do.Cross(person.id, other.id), label, places.BOARD)


def _dogfighting(chase: Chase, vehicle: Vehicle) -> Offers:
    if vehicle.dogfighting:
        yield _offer(chase, do.BreakOff(vehicle.id), "Break Off", places.BREAK_OFF)
    for pair in chase.engagements_of(vehicle):
        if pair.decided and not pair.shots_fired:
            yield from _arcs(chase, pair)
    for other in chase.vehicles:
        if not other.in_play or other.side == vehicle.side:
            continue
        if chase.engagement(vehicle.id, other.id):
            label = f"Stop engaging {other.name}"
            yield _offer(chase, do.Disengage(vehicle.id, other.id), label, places.OPPONENTS)
        elif not vehicle.surface_only:
            label = f"Dogfight {other.name}"
            yield _offer(chase, do.Engage(vehicle.id, other.id), label, places.DOGFIGHT_ENTRY)


def _arcs(chase: Chase, pair: Engagement) -> Offers:
    """Each choice that changes one of the two arcs."""
    holder, other = chase.vehicle(pair.first).name, chase.vehicle(pair.second).name
    for own, theirs in product(Arc, Arc):
        if (own == pair.first_arc) != (theirs == pair.second_arc):
            label = f"{holder} puts {other} in its {own} arc, and sits in their {theirs} arc"
            choice = do.ChooseArcs(pair.first, pair.second, own, theirs)
            yield _offer(chase, choice, label, places.ADVANTAGE)


def _crew(chase: Chase, vehicle: Vehicle) -> Offers:
    for person in vehicle.crew:
        if person.grit:
            yield _offer(chase, do.BuyAP(person.id), f"{person.name}: Grit for 1 AP", places.GRIT)
        if person.id != vehicle.operator_id:
            label = f"{person.name} takes the controls"
            yield _offer(chase, do.TakeControls(person.id), label, places.OPERATOR)


def _attacks(chase: Chase, vehicle: Vehicle) -> Offers:
    for person in vehicle.crew:
        for weapon in weapons_for(vehicle, person):
            for target in chase.hostiles(vehicle):
                yield attack_offer(chase, do.Attack(person.id, weapon.name, target.id))


def attack_offer(chase: Chase, attack: do.Attack) -> Offer[Action]:
    shot = shot_for(chase, attack)
    victim = chase.locate(attack.occupant)[1] if attack.occupant else chase.vehicle(attack.target)
    label = f"{chase.locate(attack.person)[1].name}: {attack.weapon} at {victim.name}"
    hit = odds.shot_hits(shot).at_least(1)
    armor = 0 if attack.occupant else chase.vehicle(attack.target).armor
    effect = _average(odds.shot_damage(shot, weapon_of(chase, attack), armor), "damage")
    return _offer(chase, attack, label, places.ATTACKS, shot.target, effect, hit=hit)
