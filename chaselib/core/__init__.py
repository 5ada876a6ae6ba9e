"""What the games share: dice sources, errors, history and the save format."""

from chaselib.core.dice import NeedsAnswer, RandomDice, ScriptedDice
from chaselib.core.errors import InputError, Refusal
from chaselib.core.history import History
from chaselib.core.saves import dumps, loads

__all__ = [
    "History",
    "InputError",
    "NeedsAnswer",
    "RandomDice",
    "Refusal",
    "ScriptedDice",
    "dumps",
    "loads",
]
