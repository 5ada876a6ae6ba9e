"""The ending of a Persona chase, as saves before version 3 held it: by its sentence."""

from dataclasses import dataclass, replace

from chaselib.core.endings import Verdict, Winner
from chaselib.core.records.checks import altered
from chaselib.persona import places
from chaselib.persona.rules.endings import ending_of, reached
from chaselib.persona.state.encounter import Encounter

_KINDS = {
    "The quarry escapes": "escape",
    "The quarry is stopped": "quarry-stopped",
    "The pursuit is stopped": "pursuit-stopped",
    "Both sides are stopped": "both-stopped",
}


@dataclass(frozen=True)
class Old:
    ending: str | None = None
    over: bool = False
    ended_in: int = 0
    reason: str = ""
    winner: Winner = None


def upgraded(old: Old, state: Encounter) -> Encounter:
    if old.ending is None:
        return altered(state, ending=None) if state.ending else state
    ending = Verdict.called("gm", old.winner, old.reason, places.ENDING)
    if old.ending in _KINDS:
        ending = ending_of(_KINDS[old.ending], old.ended_in)
    state = altered(state, ending=replace(ending, confirmed=old.over))
    # A proposal outlived any edit that undid it, and was passed over when it was read.
    holds = old.over or any(each.key == ending.key for each in reached(state, state))
    return state if holds else altered(state, ending=None)
