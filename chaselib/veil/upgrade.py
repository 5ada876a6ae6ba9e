"""The ending of a Static Veil chase, as saves before version 3 held it."""

from dataclasses import dataclass

from chaselib.core.endings import Verdict, Winner
from chaselib.core.records.checks import altered
from chaselib.veil import places
from chaselib.veil.rules.endings import reached
from chaselib.veil.state.chase import Chase


@dataclass(frozen=True)
class Old:
    """A proposal was never stored. `dismissed` has the reason for each, on a line of its own."""

    dismissed: str = ""
    ending: str = ""
    winner: Winner = None
    ending_kind: str = "called"


def upgraded(old: Old, chase: Chase) -> Chase:
    holding = [*reached(chase)]
    dismissed = tuple(each for each in holding if each.reason in old.dismissed.split("\n"))
    ending = next((each for each in holding if each not in dismissed), None)
    if old.ending:
        ending = Verdict(old.winner, old.ending, True, old.ending_kind, places.ENDINGS)
    return altered(chase, ending=ending, dismissed=dismissed)
