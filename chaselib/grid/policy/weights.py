"""Choosing among options. What each thing is worth just now was learned by self-play."""

import pkgutil
import tomllib
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from chaselib.core.repeats import asked_twice
from chaselib.grid.policy.network import Network
from chaselib.grid.policy.outlook import outlook
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person

COMPELLED = 1000.0
"""What a temperament adds to an option that it favors, or takes from one that it shuns."""
LEARNED = "reference/tactics.toml"


class Lure(IntEnum):
    """Something that an option may offer. The network gives a weight for each, in this order."""

    FASTER = 0
    SLOWER = 1
    GROUND = 2
    RISK = 3
    RAM = 4
    ALONGSIDE = 5
    IN_REACH = 6
    LEAP = 7
    GET_OUT = 8
    GET_IN = 9
    TAKE_THE_WHEEL = 10
    REPAIR = 11
    CALLED_SHOT = 12
    LEAVE_THE_WHEEL = 13
    TAKE_THE_GUN = 14
    LET_IT_RUN = 15
    NO_SAFE_PATH = 16
    SEIZE = 17
    SABOTAGE = 18
    ASSIST = 19


class Option(NamedTuple):
    """It has its `worth` with no rival vehicle about. `lures` says how much of each it offers."""

    choice: Any
    worth: float = 0
    lures: tuple[tuple[Lure, float], ...] = ()

    def under(self, weights: Sequence[float]) -> float:
        return sum([weights[lure] * amount for lure, amount in self.lures], self.worth)


def luring(choice: object, worth: float, lure: Lure) -> Option:
    return Option(choice, worth, ((lure, 1),))


Pick = Callable[[Encounter, Person, Sequence[Option]], Option]


def best(state: Encounter, person: Person, options: Sequence[Option]) -> Option:
    if len(options) == 1:
        return options[0]
    weights = _weights(state, person)
    return max(options, key=lambda option: option.under(weights))


@asked_twice
def _weights(state: Encounter, person: Person) -> Sequence[float]:
    seen = outlook(state, person)
    return _networks()[person.side.lower()](seen) if seen else [0] * len(Lure)


@cache
def _networks() -> dict[str, Network]:
    text = (pkgutil.get_data("chaselib.grid", LEARNED) or b"").decode()
    return {side: Network([*map(rows_in, layers)]) for side, layers in tomllib.loads(text).items()}


def rows_in(layer: str) -> list[list[int]]:
    return [[*map(int, line.split())] for line in layer.splitlines()]
