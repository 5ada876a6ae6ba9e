"""What a crew can make of a turn against one rival, as a share of a win."""

from dataclasses import dataclass
from functools import lru_cache
from math import inf, log
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from chaselib.core.gm.temperament import Temperament
from chaselib.core.repeats import asked_twice
from chaselib.veil import odds
from chaselib.veil.data.tables import ACTION_COST, MAX_AP_A_TURN, Arc, Mount, Scale
from chaselib.veil.odds import Operator
from chaselib.veil.rules.attacks import arc_at
from chaselib.veil.rules.shots import Shot
from chaselib.veil.settings import Settings
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Person, Side, Weapon


class Weights(NamedTuple):
    """Chosen from what `benchmarks/tune.py` finds by self-play."""

    fire: float = 0.7
    """Taking all the Health of a rival whose loss would end the chase."""
    patience: float = 4.6
    """Shots count for less if it would take more than this many to wreck their target."""
    escort: float = 0.12
    """The part of `fire` for a vehicle that is only guarding the prize."""
    crash: float = 0.77
    """A crash of the vehicle that has to get away."""
    stall: float = 0.08
    """A crash of any other."""
    hit: float = 0.017
    """A Handling Hit that a rival has to spend, or that is reserved next round."""
    drive: float = 0.1
    """A Maneuvering Test that is sure to give several Hits."""
    steering: float = 0.5
    """The part of what those Hits could buy that is added to `drive`."""
    adrift: float = 0.55
    """The part of their worth that shots keep if nobody makes the Test."""
    swap: float = 0.025
    """The least that it takes to change operators, or to spend Grit."""
    ground: float = 0.03
    """Each Position between the quarry and a pursuer, besides what it allows."""
    clock: float = 0.22
    """What is left of the quarry's other ways to win, when it only has to last."""
    later: float = 0.7
    """The round after the next."""
    last: float = 0.36
    """All the rounds after that."""
    near_blur: float = 0.3
    """How likely a gap is to be out by one more Position, by the next turn."""
    far_blur: float = 0.55
    """The same, for the rounds after that."""


WEIGHTS = Weights()
COMPELLED = 2.0
"""The worth of what a temperament favors."""
EXPOSED, AIMING = -1, -2
"""Stances besides the Hits in Evade: the target Holds Steady, or the gunner's own vehicle does."""
_HEALTH_STEP = 2
_QUARRY = Side.QUARRY


class Hand(NamedTuple):
    """One of a crew. `forgone` is how many of their `actions` the Maneuvering Test would take."""

    id: str
    operator: Operator
    attack: int
    weapons: tuple[Weapon, ...]
    actions: int
    forgone: int


@dataclass(frozen=True, eq=False)
class Role:
    """A vehicle's part in a chase. Here and below, equal records are one object: a quick key."""

    flees: bool
    """Whether it is one of those that the quarry has to get away."""
    stake: float
    """How much of a win its wreck is."""
    crash: float
    urgency: float
    """How much its own chances count for. A side that has only to last has less to gain."""
    settings: Settings
    metres: int
    weights: Weights


@dataclass(frozen=True, eq=False)
class Crew:
    """The best driver is the first of the `hands`."""

    hands: tuple[Hand, ...]
    temperament: Temperament
    role: Role


@dataclass(frozen=True, eq=False)
class Hull:
    """A vehicle as a target. Its Health is rounded, so that a scratch changes nothing."""

    armor: int
    health: float
    operator: Operator | None
    role: Role


Fighter: TypeAlias = tuple[Crew, Hull]
_role, _crew = lru_cache(maxsize=256)(Role), lru_cache(maxsize=256)(Crew)
_hull = lru_cache(maxsize=1024)(Hull)


@asked_twice
def fighters(chase: Chase, weights: Weights) -> dict[str, Fighter]:
    """Every vehicle in play, by its id."""
    playing = [each for each in chase.vehicles if each.in_play]
    cast = tuple([(each.side, each.prize) for each in playing])
    roles = _roles(cast, chase.settings, chase.scale, weights)
    return {
        v.id: _fighter(v.crew, v.weapons, v.handling, v.armor, v.health, v.temperament, role)
        for v, role in zip(playing, roles, strict=True)
    }


@lru_cache(maxsize=64)
def _roles(
    cast: tuple[tuple[Side, bool], ...], settings: Settings, scale: Scale, weights: Weights
) -> list[Role]:
    has_prizes = any(prize for _, prize in cast)
    fleeing = [side is _QUARRY and (prize or not has_prizes) for side, prize in cast]
    hunters = sum(side is not _QUARRY for side, _ in cast)

    def role(side: Side, flees: bool) -> Role:
        stake = 1 / sum(fleeing) if flees else weights.escort if side is _QUARRY else 1 / hunters
        crash = weights.crash if flees else weights.stall
        urgency = weights.clock if side is _QUARRY and settings.destination_round else 1
        return _role(flees, stake, crash, urgency, settings, scale.metres, weights)

    return [role(side, flees) for (side, _), flees in zip(cast, fleeing, strict=True)]


@lru_cache(maxsize=4096)
def _fighter(
    people: tuple[Person, ...],
    guns: tuple[Weapon, ...],
    handling: int,
    armor: int,
    health: int,
    temperament: Temperament,
    role: Role,
) -> Fighter:
    own = [_hand(one, guns, handling, role.settings.test_ap) for one in people if one.side is None]
    hands = tuple(sorted(own, key=attrgetter("operator"), reverse=True))
    rough = _HEALTH_STEP ** round(log(health, _HEALTH_STEP))
    driver = hands[0].operator if hands else None
    return _crew(hands, temperament, role), _hull(armor, rough, driver, role)


@lru_cache(maxsize=1024)
def _hand(one: Person, guns: tuple[Weapon, ...], handling: int, test_ap: int) -> Hand:
    ap = min(MAX_AP_A_TURN, one.ap_a_round + min(1, one.grit))
    actions, spare = ap // ACTION_COST, max(0, ap - test_ap) // ACTION_COST
    operator = Operator(one.vehicle_target.total, handling)
    return Hand(one.id, operator, one.attack, (*one.weapons, *guns), actions, actions - spare)


def harm(damage: float, target: Hull) -> float:
    share, weights = min(1, damage / target.health), target.role.weights
    return weights.fire * target.role.stake * share * min(1, share * weights.patience)


@lru_cache(maxsize=1024)
def _mean_damage(target: int, weapon: Weapon, armor: int) -> float:
    return float(odds.shot_damage(Shot(target, weapon.range, None, mounted=True), weapon, armor))


@lru_cache(maxsize=1024)
def wins(attacker: Operator, defender: Operator | None) -> float:
    return float(odds.win_chance(attacker, defender))


@lru_cache(maxsize=1024)
def falls_short(operator: Operator | None, hits: int) -> float:
    """The chance that a Vehicle Test gives fewer Hits than this."""
    return 1 - float(odds.handling_hits(*operator or (0, 0)).at_least(hits))


@lru_cache(maxsize=1024)
def escapes(target: int, gap: int, settings: Settings) -> float:
    return float(odds.break_away_chance(target, gap, settings))


def boarding(crew: Crew, hand: Hand, other: Hull) -> float:
    """To board the prize, or the last pursuer, is to win."""
    if crew.temperament in ("boarder", "cautious"):
        return COMPELLED * (crew.temperament == "boarder")
    return wins(hand.operator, other.operator) * (other.role.flees or other.role.stake == 1)


@lru_cache(maxsize=4096)
def maneuvers(crew: Crew, other: Hull, lead: int) -> list[float]:
    """What each hand's best maneuver is worth, with the other `lead` Positions ahead."""
    if lead:
        role = crew.role
        return [role.flees * escapes(h.operator[0], abs(lead), role.settings) for h in crew.hands]
    is_rammer = crew.temperament == "rammer"
    return [COMPELLED if is_rammer else boarding(crew, hand, other) for hand in crew.hands]


@lru_cache(maxsize=8192)
def shots(crew: Crew, other: Hull, lead: int, stance: int = 0) -> list[float]:
    """The same for each hand's best shot."""
    aims = best_weapons(crew, other.armor, arc_at(lead), abs(lead), stance)
    return [damage and harm(damage, other) for damage, _ in aims]


@lru_cache(maxsize=4096)
def best_weapons(
    crew: Crew, armor: int, arc: Arc | None, gap: int | None, stance: int
) -> list[tuple[float, str]]:
    """For each hand, the mean damage and the weapon's name. There is no gap in a dogfight."""

    def mean(hand: Hand, weapon: Weapon) -> float:
        shot = Shot(
            hand.attack,
            weapon.range,
            gap and gap * crew.role.metres,
            mounted=weapon.mount is not Mount.PERSONAL,
            own_steady=stance == AIMING,
            target_evade=max(0, stance),
            target_steady=stance == EXPOSED,
            settings=crew.role.settings,
        )
        return _mean_damage(shot.target.total, weapon, armor) if shot.in_range else 0

    return [
        max(((mean(hand, w), w.name) for w in hand.weapons if w.bears(arc)), default=(0, ""))
        for hand in crew.hands
    ]


@lru_cache(maxsize=16384)
def threat(crew: Crew, other: Hull, lead: int, stance: int = 0) -> float:
    """A whole crew's turn. Whoever gives up least makes the Maneuvering Test, or nobody does."""
    total, adrift, least = 0.0, 0.0, inf
    each = zip(
        crew.hands, shots(crew, other, lead, stance), maneuvers(crew, other, lead), strict=True
    )
    for hand, shot, maneuver in each:
        best = max(shot, maneuver)
        total, adrift = total + hand.actions * best, adrift + hand.actions * shot
        least = min(least, hand.forgone * best)
    total = max(total - least, adrift * crew.role.weights.adrift)
    return crew.role.urgency * total / (1 + total / 2)  # Two even chances are not a sure one.
