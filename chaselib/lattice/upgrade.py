"""The ending of an Iron Lattice chase, as saves before version 3 held it."""

from dataclasses import dataclass

from chaselib.core.endings import CALLED
from chaselib.core.text.mentions import names_any
from chaselib.lattice import places
from chaselib.lattice.data.track import Side
from chaselib.lattice.state.chase import Chase, End, Ending, Phase


@dataclass(frozen=True)
class OldEnding:
    kind: End
    reason: str
    winner: Side | None
    rule: str
    vehicle: str | None = None
    closes_turn: bool = False


@dataclass(frozen=True)
class Old:
    ending: OldEnding | None = None


def upgraded(old: Old, chase: Chase) -> Chase:
    ending, over = old.ending, chase.phase is Phase.OVER
    if over and not ending:  # The phase was set by hand.
        ending = OldEnding(End.NEGOTIATED, CALLED, None, places.NEGOTIATED)
    if ending is None:
        return chase.altered(ending=None, turn_closed=False) if chase.ending else chase
    named = (each.id for each, _ in chase.people() if names_any(ending.reason, [each.name]))
    concerns = (ending.vehicle, *named) if ending.vehicle else None
    verdict = Ending(ending.winner, ending.reason, over, ending.kind, ending.rule, concerns)
    return chase.altered(ending=verdict, turn_closed=ending.closes_turn)
