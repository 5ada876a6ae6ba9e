"""Everything that `apply` takes. Vehicles and people are named by their ids."""

from chaselib.grid.rules.boarding import Hijack, LatchOn, Sabotage, TakeSeat
from chaselib.grid.rules.crew import Attack, Support
from chaselib.grid.rules.driving import ChangeSpeed, Coast, Drive, EndTurn
from chaselib.grid.rules.endings import EndChase, SettleEnding
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import BailOut, Brace, Disembark, Embark, StandUp
from chaselib.grid.rules.staging import Add, Place, Remove

__all__ = [
    "Action",
    "Add",
    "Attack",
    "BailOut",
    "Brace",
    "ChangeSpeed",
    "Coast",
    "Disembark",
    "Drive",
    "Embark",
    "EndChase",
    "EndTurn",
    "Hijack",
    "LatchOn",
    "Place",
    "Remove",
    "Sabotage",
    "SettleEnding",
    "StandUp",
    "Support",
    "TakeSeat",
]
