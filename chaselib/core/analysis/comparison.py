"""Versions of a chase, played on the same dice, and what each gains on the first."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple

from chaselib.core.analysis.choosing import Chooser
from chaselib.core.analysis.simulation import Z_95, Tally, plays_of
from chaselib.core.analysis.workers import Workers, shared_out
from chaselib.core.errors import InputError, described
from chaselib.core.events import State
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.text.tables import Row, Tabular


class Gain(NamedTuple):
    """A change in a chance. The true one is within `margin` of `share`, with 95% confidence."""

    share: float
    margin: float

    @property
    def is_clear(self) -> bool:
        """Whether it is more than luck would explain."""
        return abs(self.share) > self.margin


def gain(before: Tally, after: Tally, side: str = QUARRY) -> Gain:
    """How much more often `side` wins, in two tallies of the same chases."""
    old, new = before.wins.get(side, 0), after.wins.get(side, 0)
    return _paired((new & ~old).bit_count(), (old & ~new).bit_count(), before.chases)


def _paired(better: int, worse: int, chases: int) -> Gain:
    """Bonett and Price's interval, in which a chase that ends the same both ways adds no doubt."""
    up, down = (better + 1) / (chases + 2), (worse + 1) / (chases + 2)
    share = (better - worse) / chases
    reach = Z_95 * sqrt((up + down - (up - down) ** 2) / (chases + 2))
    return Gain(share, reach + abs(share - (up - down)))


@dataclass(frozen=True)
class Comparison(Tabular):
    """Each version's tally of the same chases, by its name. The others are held to the first."""

    tallies: Mapping[str, Tally]

    @property
    def first(self) -> Tally:
        return next(iter(self.tallies.values()))

    def gain(self, version: str, side: str = QUARRY) -> Gain:
        """How much more often `side` wins in this version than in the first."""
        tally = self.tallies[version]
        return Gain(0.0, 0.0) if tally is self.first else gain(self.first, tally, side)

    def rows(self) -> list[Row]:
        return [
            {
                "version": name,
                "escaped": tally.escaped.share,
                "low": tally.escaped.interval[0],
                "high": tally.escaped.interval[1],
                "caught": tally.won_by(PURSUER).share,
                "undecided": tally.undecided.share,
                "gain": self.gain(name).share,
                "margin": self.gain(name).margin,
            }
            for name, tally in self.tallies.items()
        ]

    def _caption(self) -> str:
        return (
            f"Simulated from {self.first.chases:,} chases each, on the same dice. Low and high "
            "bound the escapes. Gain is the change in escapes from the first version, give or "
            "take the margin. Both are 95% intervals."
        )


def compare(
    game: Game[State, Any],
    versions: Mapping[str, State],
    rounds: int = 10,
    chases: int = 1000,
    seed: int = 0,
    *,
    quarry: Chooser[State] | None = None,
    pursuer: Chooser[State] | None = None,
    workers: Workers = 1,
    progress: bool = False,
) -> Comparison:
    """Play each version of a chase on the same dice. The other arguments are `simulate`'s."""
    if not (isinstance(versions, Mapping) and versions):
        wanted = 'a dict of chases by name, such as {"near": near, "far": far}'
        raise InputError(f"The versions must be {wanted}, not {described(versions)}.")
    plays = plays_of(game, versions.values(), rounds, seed, None, quarry, pursuer)
    totals = shared_out(plays, chases, workers, progress)
    return Comparison(dict(zip(versions, totals, strict=True)))
