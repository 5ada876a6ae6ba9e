"""The engine's own odds, asked once for each pair of grades and spread over every state."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from typing import TypeVar

import numpy as np

from chaselib.core.dice.terms import Sum
from chaselib.core.odds import Distribution, dice_total
from chaselib.lattice.data.conditions import Condition
from chaselib.lattice.data.maneuvers import Degree, Maneuver
from chaselib.lattice.data.terrain import Check, Harm, Row
from chaselib.lattice.data.terrain_tables import row_of
from chaselib.lattice.data.track import Side
from chaselib.lattice.odds import maneuver_odds, ram_damage_odds
from chaselib.lattice.odds.forecast import step_odds
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.rules.pools import (
    body_save_pool,
    maneuver_pool,
    maneuver_threshold,
    pilot_pool,
    resisting_pool,
)
from chaselib.lattice.state.chase import Chase, Feature
from chaselib.lattice.state.vehicles import Vehicle
from chaselib.lattice.strategy.duel import Clock, driver_of, effects_of, lead_of
from chaselib.lattice.strategy.nodes import Impact, Table
from chaselib.lattice.strategy.wear import Wear

T = TypeVar("T", bound=Hashable)
Clocks = tuple[Clock, ...]

_maneuver_odds = lru_cache(maxsize=512)(maneuver_odds)
_ram_damage_odds = lru_cache(maxsize=512)(ram_damage_odds)


class Chances:
    """Tables of odds for one duel, over at most `turns` Turns."""

    def __init__(self, chase: Chase, turns: int) -> None:
        self._chase = chase
        ram, resisting = _pools(chase, Side.PURSUER, Maneuver.RAM)
        blows = _ram_damage_odds(ram, None, compromised=True, settings=chase.settings)[0]
        recoils = _ram_damage_odds(ram, resisting, settings=chase.settings)[1]
        harms = [harm for feature in chase.features for harm in _harms(row_of(feature))]
        marks = {Condition.TIRE_BLOWN, *(harm.condition for harm in harms if harm.condition)}
        knocks = [max(dice_total(harm.dice, 6)) for harm in harms if harm.dice]
        hits = turns + len(knocks)
        self.wear = {
            side: Wear(lead_of(chase, side), chase.settings, max([*damage, *knocks]), hits, marks)
            for side, damage in zip(Side, (blows, recoils), strict=True)
        }
        self._rows, self._columns = self.wear.values()
        self.shape = self._rows.size, self._columns.size
        self.steps = cache(self._steps)
        self.results = cache(self._results)
        self.impact = cache(self._impact)
        self.knock = cache(self._knock)
        self.pilots = cache(self._pilots)
        self.saves = cache(self._saves)
        self.engines = cache(self._engines)

    def _saves(self, side: Side, threshold: int) -> dict[bool, Table]:
        driver = driver_of(lead_of(self._chase, side))
        saves = np.array(float(body_save_pool(self._chase, driver).chance(threshold)))
        return {True: saves, False: 1 - saves}

    def _engines(self, side: Side) -> dict[bool, Table]:
        """The states in which a side has Engine Hit, and those in which it has not."""
        hit = np.expand_dims(self.wear[side].engine_hit, int(side is Side.QUARRY))
        return {each: (hit == each).astype(float) for each in (False, True) if each in hit}

    def _steps(self, timers: Clocks) -> dict[int, Table]:
        """The steps won toward Separated when both drivers roll."""
        return self._tables(timers, step_odds)

    def _results(
        self, timers: Clocks, side: Side, maneuver: Maneuver, feature: Feature | None
    ) -> dict[Degree, Table]:
        def odds(chase: Chase) -> Distribution[Degree]:
            threshold = maneuver_threshold(chase, lead_of(chase, side), maneuver)
            pool, rival = _pools(chase, side, maneuver, feature)
            opposed = None if threshold else rival
            return _maneuver_odds(
                maneuver, pool, opposed, threshold=threshold, settings=chase.settings
            )

        return self._tables(timers, odds)

    def _pilots(self, timers: Clocks, side: Side, threshold: int) -> dict[bool, Table]:
        """Whether a Lead's driver passes a Pilot roll."""

        def odds(chase: Chase) -> Distribution[bool]:
            lead = lead_of(chase, side)
            return pilot_pool(chase, driver_of(lead), lead).odds().map(threshold.__le__)

        return self._tables(timers, odds)

    def _knock(self, side: Side, dice: int) -> Impact:
        """Terrain's damage to one vehicle, which is the same whatever state the other is in."""
        wear = self.wear[side]
        matrix = np.zeros((wear.size, wear.size + 1))
        _add_hits(matrix, wear, slice(None), dice_total(dice, 6))
        struck = ((slice(None), matrix),)
        return Impact(
            np.zeros(self.shape), *((struck, ()) if side is Side.QUARRY else ((), struck))
        )

    def _impact(self, timers: Clocks) -> Impact:
        rows, columns, settings = self._rows, self._columns, self._chase.settings
        harmless = np.ones(self.shape)
        on_quarry = [(g.span, np.zeros((rows.size, rows.size + 1))) for g in columns.grades]
        on_pursuer = [(g.span, np.zeros((columns.size, columns.size + 1))) for g in rows.grades]
        for (i, target), (j, rammer) in product(enumerate(rows.grades), enumerate(columns.grades)):
            chase = self._with(timers, target.vehicle, rammer.vehicle)
            blows, recoils = _ram_damage_odds(
                *_pools(chase, Side.PURSUER, Maneuver.RAM),
                compromised=Condition.FRAME_COMPROMISED in target.vehicle.conditions(settings),
                settings=settings,
            )
            harmless[target.span, rammer.span] -= _add_hits(
                on_quarry[j][1], rows, target.span, blows
            ) + _add_hits(on_pursuer[i][1], columns, rammer.span, recoils)
        return Impact(harmless, tuple(on_quarry), tuple(on_pursuer))

    def _tables(self, timers: Clocks, odds: Callable[[Chase], Distribution[T]]) -> dict[T, Table]:
        rows, columns = self._rows, self._columns
        by_grade: dict[T, Table] = {}
        for (i, quarry), (j, pursuer) in product(enumerate(rows.grades), enumerate(columns.grades)):
            found = odds(self._with(timers, quarry.vehicle, pursuer.vehicle))
            for outcome, weight in found.weights():
                if outcome not in by_grade:
                    by_grade[outcome] = np.zeros((len(rows.grades), len(columns.grades)))
                by_grade[outcome][i, j] = weight / found.total
        spread = np.ix_(rows.grade_of, columns.grade_of)
        return {outcome: table[spread] for outcome, table in by_grade.items()}

    def _with(self, timers: Clocks, *vehicles: Vehicle) -> Chase:
        return self._chase.altered(vehicles=vehicles, effects=effects_of(timers))


def _harms(row: Row | None) -> list[Harm]:
    found = (*row.benefit, *row.failure) if row else ()
    outcomes = (each.otherwise if isinstance(each, Check) else each for each in found)
    return [each for each in outcomes if isinstance(each, Harm)]


def _pools(
    chase: Chase, side: Side, maneuver: Maneuver, feature: Feature | None = None
) -> tuple[Pool, Pool | None]:
    """A maneuver's pool, and the one that would resist it."""
    lead = lead_of(chase, side)
    rival = resisting_pool(chase, lead_of(chase, side.rival))
    own = maneuver_pool(chase, driver_of(lead), lead, maneuver, feature)
    return _bare(own), rival and _bare(rival)


@lru_cache(maxsize=512)
def _bare(pool: Pool) -> Pool:
    """Without the names of its terms, so that pools which roll alike share their odds."""
    return replace(pool, terms=Sum((("Pool", pool.size),)), note="", bent=())


def _add_hits(matrix: Table, wear: Wear, span: slice, damage: Distribution[int]) -> float:
    """Enter where some states go under any damage but none. Returns the chance of that."""
    chances = np.zeros(wear.after_hit.shape[1])
    for amount, weight in damage.weights():
        chances[amount] = weight / damage.total if amount else 0
    states = np.arange(wear.size)[span, np.newaxis]
    np.add.at(matrix, (states, wear.after_hit[span]), chances)
    return float(chances.sum())
