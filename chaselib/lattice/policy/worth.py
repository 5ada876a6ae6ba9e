"""What an outcome is worth to the side that brings it about, in steps on the Track."""

from functools import lru_cache
from math import tanh
from typing import NamedTuple, TypeAlias

from chaselib.core.odds import Distribution
from chaselib.core.repeats import asked_twice
from chaselib.lattice.data.conditions import ENGINE_DAMAGE, TIRE_DAMAGE
from chaselib.lattice.data.track import Side
from chaselib.lattice.odds import ram_damage_odds, shot_damage_odds
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.rules.pools import move_pool
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.indexes import Roster
from chaselib.lattice.state.vehicles import Vehicle


class Weights(NamedTuple):
    """Chosen from what `benchmarks/tune.py` finds by self-play."""

    win: float = 8.0
    """Putting the rival's last vehicle out."""
    spare: float = 0.5
    """The part of `win` for one of two vehicles. In a larger fleet, each is worth less."""
    die: float = 0.55
    """Each die that a Lead's driver loses for good."""
    patience: float = 9.0
    """Harm that would take longer than this many blows to finish its target counts for less."""
    assist: float = 0.8
    driver: float = 0.42
    """The part of a vehicle's worth that its driver has."""
    aboard: float = 2.9
    """The Turns for which a boarder can expect to fight."""
    surge: float = 0.13
    """The least that an action must be worth to spend a Surge on it."""
    contact: float = 0.3
    """The step between Near and Contact, which wins a pursuer nothing in itself."""
    pinned: float = 0.55
    """What a quarry risks by staying at Contact, where it can be rammed or stopped."""
    forgo: float = 0.6
    """The part of its worth that an attack keeps, when a quarry forgoes its roll for it."""
    frail: float = 19.0
    """Away from Contact, a quarry forgoes a roll only to attack a last pursuer this frail."""
    hunt: float = 0.5
    prey: float = 14.0
    """These two are `forgo` and `frail` for a pursuer."""
    twice: float = 0.5
    """What a Surge in hand adds to that attack."""
    wear: float = 7.0
    """A quarry with less Health than this for each Turn that is left cannot count on the clock."""
    despair: float = 2.5
    """What each step that such a quarry loses in a Turn adds to its attack."""
    guard: float = 0.1
    """What each passenger takes off the worth of boarding their vehicle."""
    defense: float = 8.0
    """In choosing a target, each point of Defense counts as this much Health."""
    lead: float = 6.0
    """A Lead counts as this much less, since harm to it costs dice at once."""
    helper: float = 0.2
    """In choosing a Lead, the part of its pool that a passenger who could Assist adds."""
    helped: float = 0.2
    """The same for Advantage that it has already."""
    settled: float = 0.5
    """The dice by which a Support must be better."""
    screen: float = 0.15
    """Each point of the rival's gun ratings, for each Turn behind a screen."""
    slip: float = 1.85
    """A failed Exploit or Hard Brake, besides the step that it gave up."""


WEIGHTS = Weights()
COMPELLED = 100.0
"""What a temperament adds to the action that it favors."""


class Blow(NamedTuple):
    """An attack's mean damage, and its chances of doing any, of a tire's worth and an engine's."""

    damage: float
    lands: float
    tire: float
    engine: float


def _blow(damage: Distribution[int]) -> Blow:
    marks = (damage.at_least(least) for least in (1, TIRE_DAMAGE, ENGINE_DAMAGE))
    return Blow(float(damage.mean()), *map(float, marks))


@lru_cache(maxsize=4096)
def shot(pool: Pool, threshold: int, rating: int, settings: Settings) -> Blow:
    return _blow(shot_damage_odds(pool, threshold, rating, settings))


@lru_cache(maxsize=1024)
def ram(pool: Pool, rival: Pool | None, compromised: bool, settings: Settings) -> tuple[Blow, ...]:
    """To the target, and to the rammer."""
    both = ram_damage_odds(pool, rival, compromised=compromised, settings=settings)
    return tuple(map(_blow, both))


@lru_cache(maxsize=4096)
def passes(pool: Pool, threshold: int) -> float:
    return float(pool.chance(threshold))


def stake(chase: Chase, vehicle: Vehicle, weights: Weights) -> float:
    """What putting it out is worth."""
    fleet = chase.roster.fleets[vehicle.side]
    return weights.win * (weights.spare * 2 / fleet if fleet > 1 else 1)


Prize: TypeAlias = tuple[float, int, bool, bool]
"""A vehicle as a target: its stake, its Health, and whether a tire or its engine is hit."""


def prize(chase: Chase, vehicle: Vehicle, weights: Weights) -> Prize:
    whole = stake(chase, vehicle, weights)
    return whole, vehicle.health, vehicle.tires_blown > 0, vehicle.engine_hit


def progress(damage: float, health: int, weights: Weights) -> float:
    """How much of the way to finishing a target this much damage counts as."""
    share = min(1.0, damage / max(1, health))
    return share * min(1.0, share * weights.patience)


def harm(target: Prize, blow: Blow, settings: Settings, weights: Weights) -> float:
    (whole, health, is_flat, engine_hit), dice = target, 0.0
    if not engine_hit:
        tire = 0 if is_flat else settings.tire_penalty
        dice = (blow.tire - blow.engine) * tire
        dice += blow.engine * (settings.engine_penalty - settings.tire_penalty + tire + 0.5)
    lasting = weights.die * dice * whole / weights.win
    return lasting + whole * progress(blow.damage, health, weights)


def wound(stake: float, health: int, blow: Blow, weights: Weights) -> float:
    """Of a driver, or of a boarder who is after one."""
    return stake * weights.driver * progress(blow.damage, health, weights)


def pools(chase: Chase, side: Side) -> tuple[int, int]:
    """The sizes of this side's Move Phase pool and its rival's."""
    sizes = _pool_sizes(chase, chase.roster)
    return sizes.get(side, 0), sizes.get(side.rival, 0)


@asked_twice
def _pool_sizes(chase: Chase, roster: Roster) -> dict[Side, int]:
    return {v.side: move_pool(chase, v.driver, v).size for v in roster.leads.values() if v.driver}


@lru_cache(maxsize=1024)
def advantage(mine: int, theirs: int) -> float:
    """The steps that it adds to one roll. It is half as many successes again."""
    return drift(1.5 * mine, theirs) - drift(mine, theirs)


def drift(mine: float, theirs: float) -> float:
    """About how many steps a Turn one pool gains on another."""
    return 2 * tanh((mine - theirs) / 11)
