"""The ending of a chase on the grid, as saves before version 3 held it: by its sentence."""

from dataclasses import dataclass, replace
from typing import Literal

from chaselib.core.endings import Verdict
from chaselib.core.records.checks import altered
from chaselib.grid import places
from chaselib.grid.rules.endings import ending_of
from chaselib.grid.state.encounter import Encounter

_KINDS = {
    "The quarry escapes off the board.": "edge",
    "The quarry opens the gap and escapes.": "gap",
    "The quarry escapes: no pursuing vehicle can go on.": "pursuers-out",
    "The quarry is caught: it has no vehicle that can go on.": "quarry-out",
    "The chase is over: neither side has a vehicle that can go on.": "both-out",
}


@dataclass(frozen=True)
class Old:
    proposal: str = ""
    dismissed: tuple[str, ...] = ()
    ending: str = ""
    awarded: Literal["", "quarry", "pursuer", "neither"] = ""
    proposed_in: int = 0


def upgraded(old: Old, state: Encounter) -> Encounter:
    def verdict(reason: str, confirmed: bool) -> Verdict:
        if reason in _KINDS and not old.awarded:
            found = ending_of(_KINDS[reason], old.proposed_in)
        else:
            winner = old.awarded if old.awarded in ("quarry", "pursuer") else None
            found = Verdict.called("gm", winner, reason, places.ENDINGS)
        return replace(found, reason=reason, confirmed=confirmed)

    reason = old.ending or old.proposal
    dismissed = tuple(verdict(each, False) for each in old.dismissed)
    ending = verdict(reason, bool(old.ending)) if reason else None
    return altered(state, ending=ending, dismissed=dismissed)
