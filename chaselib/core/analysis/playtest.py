"""A prepared chase, played many times, and how it goes for the players."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from chaselib.core.analysis.pauses import Paused
from chaselib.core.analysis.simulation import Estimate, Tally, dice_for, play_out, tally_of
from chaselib.core.events import State
from chaselib.core.game import PURSUER, QUARRY, Game
from chaselib.core.gm.beats import beats_of

ROUNDS = 20
DIFFICULTIES = {"Easy": 0.85, "Fair": 0.65, "Hard": 0.45, "Desperate": 0.2}
"""Our own names for a chase's difficulty, each with the players' chance of winning it."""
FOREGONE = 0.95
_ROUT_ROUNDS = 2


@dataclass(frozen=True)
class Report:
    """Counts of chases. `beats` has those in which each came up, by its place. Add with `+`."""

    tally: Tally = field(default_factory=Tally)
    lost_vehicle: int = 0
    lost_character: int = 0
    beats: Counter[int] = field(default_factory=Counter)
    routs: int = 0
    """The players wrecked or shot down a rival and won, all in the first two rounds."""

    def __add__(self, other: Report) -> Report:
        return Report(
            self.tally + other.tally,
            self.lost_vehicle + other.lost_vehicle,
            self.lost_character + other.lost_character,
            self.beats + other.beats,
            self.routs + other.routs,
        )

    def share(self, hits: int) -> Estimate:
        return Estimate(hits, self.tally.chases)


def players_side(game: Game[State, Any], state: State) -> str:
    """The side that most of the players are on. With no players, it is the quarry."""
    sides = Counter(each.side for each in game.people(state) if each.player)
    return PURSUER if sides[PURSUER] > sides[QUARRY] else QUARRY


def difficulty(chance: float) -> str:
    return min(DIFFICULTIES, key=lambda name: abs(DIFFICULTIES[name] - chance))


def playtest(game: Game[State, Any], state: State, numbers: Iterable[int]) -> Paused[Report]:
    """The chases with these numbers. A number has the same dice in any version of the chase."""
    players = {each.id: each.aboard for each in game.people(state) if each.player and not each.down}
    sides = {r.id: r.side for r in game.vehicles(state) if not r.out and r.id in players.values()}
    report, side = Report(), players_side(game, state)
    for number in numbers:
        run = yield from play_out(game, state, dice_for(number), ROUNDS)
        beats = enumerate(beats_of(run.state))
        rides, winner = game.vehicles(run.state), run.verdict and run.verdict.winner
        fallen = [each for each in game.people(run.state) if each.down]
        losses = [*(r.side for r in rides if r.lost), *(each.side for each in fallen)]
        is_quick_win = winner == side and run.rounds <= _ROUT_ROUNDS
        report += Report(
            tally_of(game, run, number),
            any(r.lost or r.side != sides[r.id] for r in rides if r.id in sides),
            any(each.id in players for each in fallen),
            Counter(place for place, beat in beats if beat.status == "revealed"),
            is_quick_win and any(each != side for each in losses),
        )
    return report
