"""A chase solved: who gets away when both drivers play well, and how they do it."""

from dataclasses import dataclass
from random import Random

from chaselib.core.errors import whole_number
from chaselib.core.text.tables import Row, Tabular, chance_rows
from chaselib.core.text.words import counted
from chaselib.lattice.actions import ROLL, Declaration
from chaselib.lattice.data.track import Side
from chaselib.lattice.state.chase import Chase

MAX_HORIZON = 20


@dataclass(frozen=True)
class Option:
    """A declaration, and the `share` of the time that best play makes it.

    `guarantee` is the chance of escape if the rival knows of it and both play well from then on.
    So it is a floor for the quarry, and a ceiling for the pursuer.
    """

    declaration: Declaration
    share: float
    guarantee: float


@dataclass(frozen=True)
class Solution(Tabular):
    """The chances within `turns` Turns, counting the present one.

    `escaped` includes a pursuer that wrecks itself, and a quarry that reaches its destination.
    The drivers have options only in a Move Phase.
    """

    turns: int
    escaped: float
    caught: float
    quarry: tuple[Option, ...] = ()
    pursuer: tuple[Option, ...] = ()
    payoffs: tuple[tuple[float, ...], ...] = ()
    """The chance of escape after each of the quarry's options, against each of the pursuer's."""

    @property
    def running(self) -> float:
        return max(0.0, 1 - self.escaped - self.caught)

    def rows(self) -> list[Row]:
        ends = {"escaped": self.escaped, "caught": self.caught, "running": self.running}
        return chance_rows(ends)

    def _caption(self) -> str:
        return f"Within {counted(self.turns, 'Turn')}, if both drivers play well."

    def options(self, side: str) -> tuple[Option, ...]:
        return self.quarry if Side(side) is Side.QUARRY else self.pursuer

    def declare(self, side: str, random: Random) -> Declaration:
        """Draw a declaration from a side's best mix."""
        options = self.options(side)
        if not options:
            return ROLL
        return random.choices(options, [option.share for option in options])[0].declaration


def turns_left(chase: Chase) -> int | None:
    """The Turns before the Turn limit, if there is one, counting the present Turn."""
    limit = chase.settings.turn_limit
    return None if limit is None else max(1, limit - chase.turn + 1)


def horizon(chase: Chase, turns: int) -> int:
    """The Turns to solve for: those asked, or those left before a Turn limit."""
    turns = whole_number("The number of Turns to solve", turns, 1, MAX_HORIZON)
    return min(turns, turns_left(chase) or turns)
