"""A Turn as a tree of chances, valued for every state of damage at once.

A `Table` has a row for each of the quarry's states and a column for each of the pursuer's.
A `Worth` is two such tables: the chance that the quarry escapes, and that it is caught.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from chaselib.lattice.strategy.duel import Situation

T = TypeVar("T")
Table: TypeAlias = NDArray[np.float64]
Worth: TypeAlias = NDArray[np.float64]
Layer: TypeAlias = Mapping[Situation, Worth]
"""What each situation is worth at the start of a Turn, with some number of Turns to go."""

ESCAPED, CAUGHT = 0, 1
_MOST_BYTES = 48_000_000


@dataclass(frozen=True, eq=False)
class Over:
    verdict: Worth

    def worth(self, later: Worths) -> Worth:
        return self.verdict


@dataclass(frozen=True, eq=False)
class Fork:
    branches: tuple[tuple[Table, Node], ...]

    def worth(self, later: Worths) -> Worth:
        parts = (chance * later[node] for chance, node in self.branches)
        total = next(parts)
        for part in parts:
            total += part
        return total


@dataclass(frozen=True, eq=False)
class Marked:
    """A condition with no damage. `after` takes each state along `axis` to its next."""

    axis: int
    after: NDArray[np.intp]
    then: Node

    def worth(self, later: Worths) -> Worth:
        return later[self.then].take(self.after, self.axis)


@dataclass(frozen=True, eq=False)
class Impact:
    """What a collision does. Each matrix takes one vehicle's state to its next, a wreck last.

    There is one for each grade of the other vehicle, whose pool has a say in the damage.
    """

    harmless: Table
    on_quarry: tuple[tuple[slice, Table], ...]
    on_pursuer: tuple[tuple[slice, Table], ...]


@dataclass(frozen=True, eq=False)
class Collision:
    impact: Impact
    then: Node

    def worth(self, later: Worths) -> Worth:
        after = later[self.then]
        total = self.impact.harmless * after
        for columns, matrix in self.impact.on_quarry:
            total[:, :, columns] += matrix[:, :-1] @ after[:, :, columns]
            total[CAUGHT, :, columns] += matrix[:, -1:]
        for rows, matrix in self.impact.on_pursuer:
            total[:, rows] += after[:, rows] @ matrix[:, :-1].T
            total[ESCAPED, rows] += matrix[:, -1]
        return total


Branch: TypeAlias = Over | Fork | Marked | Collision
Node: TypeAlias = Branch | Situation
"""A situation is a leaf: the start of the next Turn."""


class Worths(dict[Node, Worth]):
    """A `Layer` that also values the nodes that lead to it, and remembers those that fit."""

    def __missing__(self, node: Branch) -> Worth:
        worth = node.worth(self)
        if len(self) * worth.nbytes < _MOST_BYTES:
            self[node] = worth
        return worth


class Forks:
    """Makes each fork once, so that the situations which share it share its worth."""

    def __init__(self) -> None:
        self._made: dict[object, Node] = {}

    def __call__(self, odds: Mapping[T, Table], ends: Callable[[T], Node]) -> Node:
        """`odds` must outlive this object. Branches that lead to one node are joined."""
        nodes = [ends(result) for result in odds]
        if (key := (id(odds), *nodes)) not in self._made:
            joined: dict[Node, Table] = {}
            for chance, node in zip(odds.values(), nodes, strict=True):
                joined[node] = joined[node] + chance if node in joined else chance
            branches = tuple((chance, node) for node, chance in joined.items())
            self._made[key] = Fork(branches) if len(branches) > 1 else nodes[0]
        return self._made[key]
