"""One getaway, staged in each game's own terms."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import chaselib
from chaselib import grid, lattice, persona, veil
from chaselib.core.analysis.simulation import Tally, tally
from chaselib.core.analysis.workers import Play

_LATTICE_POOL = 7


class Match(NamedTuple):
    """Who meets whom. Each number is in steps above an ordinary driver or the pursuer's car."""

    rounds: int
    both_drivers: int
    driver: int
    car: int

    def cases(self) -> dict[str, "Match"]:
        return {
            "Evenly matched": self._replace(driver=0, car=0),
            "Better driver": self._replace(car=0),
            "Faster car": self._replace(driver=0),
        }

    def skills(self, ordinary: int, step: int) -> tuple[int, int]:
        """The quarry's and the pursuer's."""
        pursuer = ordinary + step * self.both_drivers
        return pursuer + step * self.driver, pursuer


@dataclass(frozen=True)
class Staging:
    """`driver` and `car` say what one step is. With no `start`, the odds are exact."""

    game: str
    start: Callable[[Match], Any] | None
    driver: str
    car: str
    tactics: str
    rests_on: str


def lattice_odds(match: Match) -> float:
    quarry, pursuer = match.skills(_LATTICE_POOL, 1)
    return float(lattice.escape_odds(quarry + match.car, pursuer, start="far", turns=match.rounds))


def _unarmed(armed: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(replace(each, weapons=()) for each in armed)


def _veil(match: Match) -> veil.Chase:
    return veil.samples.getaway(*match.skills(65, 15), 4 + match.car, 4)


def _grid(match: Match) -> grid.Encounter:
    start = grid.samples.getaway(*match.skills(3, 3), 2 * match.car)
    return replace(start, people=tuple(replace(each, weapon_dice=0) for each in start.people))


def _persona(match: Match) -> persona.Encounter:
    start = persona.samples.getaway(*match.skills(45, 15), 8 + 2 * match.car, 8)
    return replace(start, vehicles=_unarmed(start.vehicles), creatures=_unarmed(start.creatures))


STAGINGS = (
    Staging(
        "lattice",
        None,
        driver="1 Pilot die",
        car="1 Speed Rating die",
        tactics="From Far, both drivers only roll. Nobody maneuvers, so nobody is caught.",
        rests_on="Successes never fall below 0.",
    ),
    Staging(
        "veil",
        _veil,
        driver="15 on the Success Target",
        car="1 Speed Band",
        tactics="Both drive as fast as they dare. The quarry tries to Break Away, and the pursuer "
        "to draw level and Board.",
        rests_on="Both cars’ stats, and all crash damage.",
    ),
    Staging(
        "grid",
        _grid,
        driver="3 Pilot skill",
        car="2 Momentum Points",
        tactics="The quarry heads for the far edge. The pursuer rams it if that should pay, and a "
        "driver with little to lose may leap for the other car.",
        rests_on="Both cars’ stats, the DCs, collision damage, and the edge that counts as escape.",
    ),
    Staging(
        "persona",
        _persona,
        driver="15 Operate",
        car="2 Speed",
        tactics="The quarry Runs straight ahead. The pursuer Runs after it, and rams if it can.",
        rests_on="Both cars’ profiles, the test itself, and the gap that counts as escape.",
    ),
)
PLAYED = [(each.game, each.start) for each in STAGINGS if each.start]


def versions(match: Match) -> dict[tuple[str, str], Play[Tally]]:
    """The getaway under each `PLAYED` game's key and each case's name."""
    return {
        (key, name): partial(tally, chaselib.game(key), start(case), match.rounds)
        for key, start in PLAYED
        for name, case in match.cases().items()
    }
