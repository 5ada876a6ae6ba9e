"""Exact odds from bare pools, for calculators and charts. Make a pool with `dice.pool`."""

from fractions import Fraction
from operator import sub

from chaselib.core.action import Prospect
from chaselib.core.odds import Distribution, certain, dice_total
from chaselib.lattice.data.builds import Build
from chaselib.lattice.data.conditions import (
    Condition,
    damage_taken,
    from_health,
    from_hit,
    pilot_penalties,
)
from chaselib.lattice.data.maneuvers import (
    Degree,
    Maneuver,
    contest_result,
    ram_dice,
    table_threshold,
    threshold_result,
)
from chaselib.lattice.data.weapons import weapon_damage
from chaselib.lattice.rules.dice import Pool, critical, make_pool, pool
from chaselib.lattice.settings import DEFAULTS, Settings


def critical_odds(pool: Pool, threshold: int) -> tuple[Fraction, Fraction]:
    """The chances of a Critical Success and of a Critical Failure."""
    kinds = pool.odds_with_wild().map(lambda r: critical(passed=r[0] >= threshold, wild_face=r[1]))
    return kinds.get("success", Fraction()), kinds.get("failure", Fraction())


def margin_odds(pool: Pool, rival: Pool | None) -> Distribution[int]:
    """How many more successes a pool rolls than its rival, if it has one."""
    return pool.odds().combine(rival.odds() if rival else certain(0), sub)


def maneuver_odds(
    maneuver: Maneuver,
    pool: Pool,
    rival: Pool | None = None,
    *,
    threshold: int | None = None,
    settings: Settings = DEFAULTS,
) -> Distribution[Degree]:
    """How a maneuver's own roll turns out. Only Ram and Forced Stop use `rival`."""
    maneuver = Maneuver(maneuver)
    needed = threshold or table_threshold(maneuver, settings)
    if needed is None:
        return margin_odds(pool, rival).map(lambda net: contest_result(maneuver, net, settings))
    return pool.odds_with_wild().map(lambda r: threshold_result(maneuver, r[0], needed, r[1]))


def ram_damage_odds(
    pool: Pool, rival: Pool | None, *, compromised: bool = False, settings: Settings = DEFAULTS
) -> tuple[Distribution[int], Distribution[int]]:
    """The damage to a Ram's target, and to the rammer, before any Song-Smithed chassis."""
    dice = margin_odds(pool, rival).map(
        lambda net: ram_dice(net, compromised=compromised, settings=settings)
    )
    dealt = dice.then(lambda both: dice_total(both[0], 6))
    return dealt, dice.then(lambda both: dice_total(both[1], 6))


def shot_damage_odds(
    pool: Pool, threshold: int, rating: int, settings: Settings = DEFAULTS
) -> Distribution[int]:
    """The damage of an attack, where a miss is 0. See `weapons.shot_threshold`."""
    return pool.odds().map(lambda successes: weapon_damage(rating, successes, threshold, settings))


def gauges(settings: Settings) -> tuple[Prospect, ...]:
    """Everyday rolls and contests, which between them move with most house rules."""
    five, six, seven = (pool(size, settings=settings) for size in (5, 6, 7))
    battered = (Condition.TIRE_BLOWN, Condition.FRAME_COMPROMISED)
    limping = make_pool([("Pool", 7), *pilot_penalties(battered, settings)], settings)
    brake, pit = (
        maneuver_odds(maneuver, size, settings=settings)[Degree.PASS]
        for maneuver, size in ((Maneuver.HARD_BRAKE, five), (Maneuver.PIT, seven))
    )
    return (
        Prospect("A 6D pool meets Threshold 2", six.chance(2)),
        Prospect("A 7D driver wins two steps from another", seven.against(seven, settings)[2]),
        Prospect(
            "A 7D driver with a blown tire and a bent frame beats a sound one",
            limping.against(seven, settings).at_least(1),
        ),
        Prospect("A 5D driver passes a Hard Brake", brake),
        Prospect("A 7D driver lands a PIT", pit),
    )


def after_hit(
    build: Build, health: int, damage: int, *, collision: bool, settings: Settings = DEFAULTS
) -> tuple[int, tuple[Condition, ...]]:
    """The Structural Health left after one hit, and the conditions it and that health bring."""
    left = max(0, health - damage_taken(build, damage, collision=collision))
    caused = from_hit(build, damage, collision=collision)
    return left, caused + from_health(left, build.model.health, settings)
