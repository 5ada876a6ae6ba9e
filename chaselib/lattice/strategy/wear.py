"""The states of damage that one vehicle can reach in a duel: one axis of the solver's tables."""

from collections.abc import Collection
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from chaselib.lattice.data.conditions import Condition, damage_taken, from_hit
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.vehicles import Vehicle


class _Damage(NamedTuple):
    health: int
    tire_blown: bool
    engine_hit: bool
    frame_bent: bool = False


_MARKS = {
    Condition.TIRE_BLOWN: _Damage(0, True, False),
    Condition.FRAME_COMPROMISED: _Damage(0, False, False, True),
}


class Grade(NamedTuple):
    """A run of states that share their conditions, and so their pools. `vehicle` is one of them."""

    span: slice
    vehicle: Vehicle


class Wear:
    """Each state that up to `hits` collisions, of up to `hardest` damage each, can lead to.

    `after_hit[state, amount]` is a state, and so is `marked[condition][state]` for each of the
    `marks`, the conditions that can come with no damage. A wreck is state `size`.
    """

    def __init__(
        self,
        vehicle: Vehicle,
        settings: Settings,
        hardest: int,
        hits: int,
        marks: Collection[Condition],
    ) -> None:
        self._vehicle, self._marks = vehicle, marks
        self._blows = [self._blow(amount) for amount in range(hardest + 1)]
        worn = {state: self._worn(state) for state in self._reachable(hits)}
        conditions = {state: each.conditions(settings) for state, each in worn.items()}
        states = sorted(worn, key=lambda state: (conditions[state], state))
        self.size = len(states)
        self._index = {state: index for index, state in enumerate(states)}
        runs = [list(run) for _, run in groupby(states, conditions.__getitem__)]
        self.grades = [
            Grade(slice(self._index[run[0]], self._index[run[-1]] + 1), worn[run[0]])
            for run in runs
        ]
        self.grade_of = np.repeat(np.arange(len(runs)), [len(run) for run in runs])
        self.engine_hit = np.array([state.engine_hit for state in states])
        self.marked = {
            mark: np.array([self._index[self._mark(state, mark)] for state in states])
            for mark in marks
        }
        self.after_hit = np.array(
            [[self._landing(state, blow) for blow in self._blows] for state in states]
        )

    def index(self, vehicle: Vehicle) -> int:
        return self._index[_damage_of(vehicle)]

    def _blow(self, amount: int) -> _Damage:
        """What one collision takes off, and the conditions that it causes."""
        if self._vehicle.on_foot:
            return _Damage(0, False, False)
        build = self._vehicle.build
        caused = from_hit(build, amount, collision=True)
        taken = damage_taken(build, amount, collision=True)
        return _Damage(taken, Condition.TIRE_BLOWN in caused, Condition.ENGINE_HIT in caused)

    def _mark(self, state: _Damage, mark: Condition) -> _Damage:
        return state if self._vehicle.on_foot else _struck(state, _MARKS[mark])

    def _reachable(self, hits: int) -> set[_Damage]:
        found = {_damage_of(self._vehicle)}
        newest, blows = set(found), set(self._blows)
        for _ in range(hits):
            struck = {_struck(state, blow) for state in newest for blow in blows}
            newest = {state for state in struck if state.health > 0} - found
            found |= newest
        for mark in self._marks:
            found |= {self._mark(state, mark) for state in found}
        return found

    def _landing(self, state: _Damage, blow: _Damage) -> int:
        after = _struck(state, blow)
        # A state that is missing lies past the last hit, where no chase gets to.
        return self.size if after.health <= 0 else self._index.get(after, self._index[state])

    def _worn(self, state: _Damage) -> Vehicle:
        health, tire_blown, engine_hit, frame_bent = state
        return replace(
            self._vehicle,
            health=health,
            tires_blown=int(tire_blown),
            engine_hit=engine_hit,
            frame_bent=frame_bent,
        )


def _damage_of(vehicle: Vehicle) -> _Damage:
    return _Damage(vehicle.health, vehicle.tires_blown > 0, vehicle.engine_hit, vehicle.frame_bent)


def _struck(state: _Damage, blow: _Damage) -> _Damage:
    return _Damage(
        state[0] - blow[0], state[1] or blow[1], state[2] or blow[2], state[3] or blow[3]
    )
