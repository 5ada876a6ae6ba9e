"""What an action is worth on average, in a phrase. Misses are counted."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import Build
from chaselib.lattice.data.conditions import Condition, damage_taken
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Side
from chaselib.lattice.odds import ram_damage_odds, shot_damage_odds
from chaselib.lattice.odds.forecast import step_odds
from chaselib.lattice.rules.attacks import weapon_rating
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.rules.interference import assist_effect
from chaselib.lattice.rules.pools import maneuver_pool, resisting_pool
from chaselib.lattice.rules.turn import next_turn
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.state.vehicles import Vehicle


def worth(chase: Chase, action: act.Action) -> str:
    """Empty for an action that has no measurable worth."""
    match action:
        case act.Shoot() | act.Strike():
            return f"{float(mean_damage(chase, action)):.1f} damage on average"
        case act.Perform(person, Maneuver.RAM):
            return ram_worth(chase, chase.find(person)[1])
        case act.Assist(person):
            vehicle, later = chase.find(person)[1], next_turn(chase)
            helped = replace(
                later, effects=(*later.effects, replace(assist_effect(vehicle), turns=0))
            )
            return _gain("Raises", later, helped, vehicle.side)
        case act.Disrupt(_, key):
            later = next_turn(chase)
            dark = (replace(v, disrupted=True) if v.id == key else v for v in later.vehicles)
            side = chase.vehicle(key).side.rival
            return _gain("A pass raises", later, replace(later, vehicles=tuple(dark)), side)
        case act.Pierce(key, True):
            later = chase if chase.phase is Phase.MOVE else next_turn(chase)
            vehicle = chase.find(key)[1]
            crew = tuple(replace(p, piercing=True) if p.id == key else p for p in vehicle.crew)
            seen = (replace(v, crew=crew) if v is vehicle else v for v in later.vehicles)
            return _gain("Raises", later, replace(later, vehicles=tuple(seen)), Side.PURSUER)
    return ""


def mean_damage(chase: Chase, attack: act.Shoot | act.Strike) -> Fraction:
    roll, rating = attack.attempt(chase), chase.settings.melee_damage
    if isinstance(attack, act.Shoot):
        rating = weapon_rating(*chase.find(attack.person), chase.settings, mounted=attack.mounted)
    return _attack(roll.pool, roll.threshold, rating, chase.settings)


def ram_worth(chase: Chase, rammer: Vehicle) -> str:
    target, driver = chase.lead(rammer.side.rival), rammer.driver
    if target is None or driver is None:
        return ""
    pools = maneuver_pool(chase, driver, rammer, Maneuver.RAM), resisting_pool(chase, target)
    compromised = Condition.FRAME_COMPROMISED in target.conditions(chase.settings)
    return _ram(pools, (target.build, rammer.build), compromised, chase.settings)


@lru_cache(maxsize=256)
def _attack(pool: Pool, threshold: int, rating: int, settings: Settings) -> Fraction:
    return shot_damage_odds(pool, threshold, rating, settings).mean()


@lru_cache(maxsize=64)
def _ram(
    pools: tuple[Pool, Pool | None],
    builds: tuple[Build, Build],
    compromised: bool,
    settings: Settings,
) -> str:
    blows = ram_damage_odds(*pools, compromised=compromised, settings=settings)
    dealt, taken = (
        sum(damage_taken(build, n, collision=True) * w for n, w in odds.weights()) / odds.total
        for build, odds in zip(builds, blows, strict=True)
    )
    return f"{dealt:.1f} damage on average, and {taken:.1f} to the rammer"


def _gain(verb: str, before: Chase, after: Chase, side: Side) -> str:
    """How a side's chance to win the next Move Phase changes, if both drivers roll."""
    old, new = (
        f"{float(step_odds(each).chance(lambda steps: steps * side.direction > 0)):.0%}"
        for each in (before, after)
    )
    return "" if old == new else f"{verb} the chance to gain ground from {old} to {new}"
