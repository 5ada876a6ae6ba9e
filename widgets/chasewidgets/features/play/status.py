"""What play waits for, in words."""

from typing import Any

from chaselib.core.endings import Verdict
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm.awaiting import Awaited, awaited
from chaselib.core.gm.secrecy import Sight

OVER_TO_THE_GM = "Over to the GM"
_THEIRS = {
    "declaration": "Waiting for {} to declare",
    "turn": "{} is up",
    "roll": "Waiting for {} to roll",
    "decision": "Waiting for {} to decide",
    "approval": "Waiting for the GM’s word on the choice made by {}",
    "ending": "Is that the end? The GM decides.",
}
_YOURS = {
    "declaration": "Your turn",
    "turn": "Your turn",
    "roll": "Your roll",
    "decision": "Your decision",
}


def awaited_in(game: Game[State, Any], sight: Sight[State]) -> Awaited:
    """For a screen with no table behind it to say."""
    return Awaited("gm") if sight.offstage else awaited(game, sight.state)


def who_won(verdict: Verdict) -> str:
    return f"The {verdict.winner} wins." if verdict.winner else "Neither side wins."


def yours(awaited: Awaited, person: str) -> str:
    """What this person owes, if anything."""
    return _YOURS.get(awaited.kind, "") if person in awaited.people else ""


def status(game: Game[State, Any], state: State, awaited: Awaited) -> str:
    """It names only those who are in `state`, so a public one gives nobody away."""
    if awaited.kind == "over" and (verdict := game.verdict(state)):
        return f"{who_won(verdict)} {verdict.reason}"
    names = [each.name for key in awaited.people for each in game.people(state) if each.id == key]
    if awaited.kind not in _THEIRS or len(names) < len(awaited.people):
        return OVER_TO_THE_GM
    return _THEIRS[awaited.kind].format(" and ".join(names))
