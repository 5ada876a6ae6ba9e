"""Finding the opposition, and the start, that give a party the odds its GM wants."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from chaselib.lattice.data.builds import STOCK
from chaselib.lattice.data.threats import threat
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.odds.forecast import step_odds
from chaselib.lattice.rules.interference import assist_effect
from chaselib.lattice.rules.monitoring import suppressed
from chaselib.lattice.settings import DEFAULTS, Settings
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.vehicles import Vehicle, new_vehicle
from chaselib.lattice.strategy.rolling import escape_by_steps, odds_of_steps

DRIVERS = (
    threat("Rookie", speed=2),
    threat("Regular", speed=3),
    threat("Trained driver", speed=3, pilot=2),
    threat("Veteran", speed=4, pilot=2),
    threat("Specialist", speed=4, pilot=3),
    threat("Ace", speed=5, pilot=4),
)
"""A ladder of opposing drivers. They are our own samples, not part of the game."""

STARTS = TRACK[:-1]


@dataclass(frozen=True)
class Brief:
    """The party's Lead, and how long the chase may run. `assist` is the party's, every Turn."""

    party: Vehicle
    turns: int
    assist: bool = False
    settings: Settings = DEFAULTS

    def against(self, rival: Vehicle) -> Chase:
        fleeing = self.party.side is Side.QUARRY
        return Chase(
            (self.party, rival) if fleeing else (rival, self.party), settings=self.settings
        )


@dataclass(frozen=True)
class Match:
    rival: Vehicle
    start: Position
    escape: Fraction | float
    """The chance that the quarry escapes in time, whichever side the party is."""


def closest(matches: Iterable[Match], target: float) -> list[Match]:
    return sorted(matches, key=lambda match: abs(float(match.escape) - target))


def rolled_matches(brief: Brief) -> list[Match]:
    """Every rival from every start, with exact odds if both drivers only roll."""
    side = brief.party.side.rival
    rivals = [
        new_vehicle("rival", m, side, (driver,)) for m in STOCK.values() for driver in DRIVERS
    ]
    return [match for rival in rivals for match in _rolled(brief, rival)]


def _rolled(brief: Brief, rival: Vehicle) -> Iterator[Match]:
    chase = brief.against(rival)
    hidden, settings = suppressed(chase), chase.settings
    # An Assist is given in the Action Phase, so the first Move Phase goes without.
    opening = step_odds(chase)
    later = step_odds(
        replace(chase, effects=(assist_effect(brief.party),)) if brief.assist else chase
    )
    onward = {at: escape_by_steps(later, at, brief.turns - 1, hidden, settings) for at in TRACK}
    for start in STARTS:
        after = odds_of_steps(opening, start, 1, hidden, settings).positions[1]
        escape = sum(chance * (onward[at] if at else 1) for at, chance in after.items() if chance)
        yield Match(rival, start, escape)


def solved_matches(brief: Brief, target: float, features: int) -> Iterator[list[Match]]:
    """Each rival from every start, if both drivers play well. The likeliest fits come first."""
    from chaselib.lattice.strategy.playbook import Playbook  # It needs numpy.

    assist = [brief.party.side] if brief.assist else []
    for rival in dict.fromkeys(match.rival for match in closest(rolled_matches(brief), target)):
        playbook = Playbook(brief.against(rival), brief.turns, features=features, assist=assist)
        solutions = playbook.from_each_position()
        yield [Match(rival, start, solutions[start].escaped) for start in STARTS]
