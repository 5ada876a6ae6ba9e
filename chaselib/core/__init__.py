"""What the games share: their interface, dice sources, errors, history, saves and simulation."""

from chaselib.core.action import Offer
from chaselib.core.analysis.comparison import Comparison, compare
from chaselib.core.analysis.reviewing import Review, review
from chaselib.core.analysis.simulation import Tally, simulate
from chaselib.core.dice import NeedsAnswer, RandomDice, ScriptedDice
from chaselib.core.endings import Verdict
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import Event, Outcome
from chaselib.core.game import Game, Scenario
from chaselib.core.history import History
from chaselib.core.storage.saves import dumps, loads

__all__ = [
    "Comparison",
    "Event",
    "Game",
    "History",
    "InputError",
    "NeedsAnswer",
    "Offer",
    "Outcome",
    "RandomDice",
    "Refusal",
    "Review",
    "Scenario",
    "ScriptedDice",
    "Tally",
    "Verdict",
    "compare",
    "dumps",
    "loads",
    "review",
    "simulate",
]
