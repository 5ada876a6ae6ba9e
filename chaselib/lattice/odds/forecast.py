"""Where a Move Phase or a maneuver may lead from a given state, with exact odds."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from chaselib.core.action import Prospect
from chaselib.core.odds import Distribution, certain
from chaselib.lattice.data.conditions import SAVE_THRESHOLD
from chaselib.lattice.data.maneuvers import MANEUVERS, Degree, Maneuver, hard_brake_steps
from chaselib.lattice.data.terrain import describe
from chaselib.lattice.data.terrain_tables import row_of
from chaselib.lattice.data.track import SIDES, TRACK, Position, Side
from chaselib.lattice.odds import maneuver_odds
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.rules.driving import exploit_gain, needs_no_roll
from chaselib.lattice.rules.endings import landing, may_gain, slips_away
from chaselib.lattice.rules.monitoring import monitoring_check, suppressed
from chaselib.lattice.rules.move import lead_pool, stalled, win_escapes
from chaselib.lattice.rules.pools import (
    body_save_pool,
    maneuver_pool,
    maneuver_threshold,
    resisting_pool,
)
from chaselib.lattice.state.chase import Chase, Feature
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle

ESCAPE = "Escape"


class Forecast(NamedTuple):
    """The parts of an `Offer` that tell of its roll."""

    prospects: tuple[Prospect, ...] = ()
    terms: str = ""
    pool: str = ""
    brief: str = ""


def rolling(prospects: tuple[Prospect, ...], pool: Pool, against: object = "") -> Forecast:
    versus = f" against {against}" if against else ""
    return Forecast(prospects, f"{pool}{versus}", str(pool), f"{pool.size}D{pool.note}{versus}")


def step_odds(chase: Chase, forgoing: Collection[Side] = ()) -> Distribution[int]:
    """Steps won toward Separated, before the Track's own limits, if all but `forgoing` roll."""
    quarry, pursuer = (None if side in forgoing else lead_pool(chase, side) for side in SIDES)
    if quarry is None or pursuer is None:
        steps = certain((quarry is not None) - (pursuer is not None))
    elif check := monitoring_check(chase):
        blind = lead_pool(chase, Side.PURSUER, lost_signal=True) or pursuer
        kept = check[1].pool.odds().map(lambda successes: successes >= check[1].threshold)
        steps = kept.then(
            lambda signal: quarry.against(pursuer if signal else blind, chase.settings)
        )
    else:
        steps = quarry.against(pursuer, chase.settings)
    held = [side.direction for side in SIDES if not may_gain(chase, side)]
    return steps.map(lambda n: 0 if (1 if n > 0 else -1) in held else n) if held else steps


def move_outcome(chase: Chase, steps: int) -> Position | None:
    """Where a Move Phase that is won by these steps ends, or None for an escape."""
    settings = chase.settings
    end = landing(chase, Side.QUARRY if steps > 0 else Side.PURSUER, abs(steps))
    arrives = end is Position.SEPARATED and chase.position is not end
    vanishes = arrives and settings.automatic_escape == "on-arrival" and suppressed(chase)
    if vanishes or slips_away(chase):
        return None
    escapes = win_escapes(chase, steps) or (arrives and settings.escape == "on-arrival")
    return None if escapes else end


def move_prospects(chase: Chase, forgoing: Collection[Side] = ()) -> tuple[Prospect, ...]:
    """Where the Move Phase ends, from Contact to Escape, if all but `forgoing` roll."""
    chase = replace(chase, began_at=None)
    odds = step_odds(chase, forgoing).map(lambda steps: move_outcome(chase, steps))
    return tuple(
        Prospect(end.label if end else ESCAPE, odds[end]) for end in (*TRACK, None) if odds[end]
    )


def after_ceding(chase: Chase, side: Side, *, rival_rolls: bool) -> tuple[Chase, bool]:
    """The chase once a side has given up its roll, and whether the quarry escapes by that."""
    chase, rival = replace(chase, began_at=chase.position, ceded=None), side.rival
    lost = int(rival_rolls and not stalled(chase, rival) and may_gain(chase, rival))
    end = landing(chase, rival, lost)
    escapes = move_outcome(chase, lost * rival.direction) is None
    return replace(chase, position=end, ceded=None if end is chase.position else side), escapes


def maneuver_forecast(
    chase: Chase, driver: Person, vehicle: Vehicle, maneuver: Maneuver, feature: Feature | None
) -> Forecast:
    """A maneuver as it would go, were it resolved now."""
    pool = maneuver_pool(chase, driver, vehicle, maneuver, feature)
    threshold, target = maneuver_threshold(chase, vehicle, maneuver), chase.lead(vehicle.side.rival)
    rival = resisting_pool(chase, target) if target and threshold is None else None
    against = f"Threshold {threshold}" if threshold else rival or "no roll"
    odds = maneuver_odds(maneuver, pool, rival, threshold=threshold, settings=chase.settings)
    if is_sure := needs_no_roll(vehicle, feature):
        odds = certain(Degree.PASS)
    prospects = (
        Prospect(_result_text(chase, driver, vehicle, maneuver, feature, result), odds[result])
        for result in MANEUVERS[maneuver].results
        if odds.get(result)
    )
    if is_sure:
        return Forecast(tuple(prospects), *["No roll: the driver knows the way"] * 3)
    return rolling(tuple(prospects), pool, against)


def _save_risk(chase: Chase, person: Person | None) -> str:
    saved = body_save_pool(chase, person).chance(SAVE_THRESHOLD) if person else Fraction()
    return f" (saves {float(saved):.0%})"


def _result_text(
    chase: Chase,
    driver: Person,
    vehicle: Vehicle,
    maneuver: Maneuver,
    feature: Feature | None,
    result: Degree,
) -> str:
    text, end, row = MANEUVERS[maneuver].results[result], chase.position, row_of(feature)
    target = chase.lead(vehicle.side.rival)
    match maneuver, result:
        case Maneuver.EXPLOIT, Degree.PASS:
            end = landing(chase, vehicle.side, exploit_gain(chase, vehicle, feature))
            text = (describe(row.benefit, chase.settings) if row else "") or text
        case Maneuver.EXPLOIT, Degree.FAIL if row:
            text = row.on_failure(chase.settings)
        case Maneuver.EXPLOIT | Maneuver.HARD_BRAKE, Degree.FAIL:
            text += _save_risk(chase, driver)
        case Maneuver.HARD_BRAKE, Degree.PASS:
            end = landing(chase, Side.QUARRY, hard_brake_steps(end))
        case Maneuver.PIT, Degree.PASS:
            text += _save_risk(chase, target.driver if target else None)
        case Maneuver.FORCED_STOP, Degree.PASS:
            end = Position.CONTACT
        case Maneuver.FORCED_STOP, Degree.FAIL:
            end = landing(chase, vehicle.side.rival, 1)
    return f"{result.label.capitalize()}, at {end.label}. {text.removesuffix('.')}"
