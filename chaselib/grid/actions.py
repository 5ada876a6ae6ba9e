"""Everything that `apply` takes. Vehicles and people are named by their ids."""

from chaselib.grid.boarding import Hijack, LatchOn, Sabotage, TakeSeat
from chaselib.grid.crew import Attack, Support
from chaselib.grid.driving import ChangeSpeed, Coast, Drive, EndTurn
from chaselib.grid.endings import SettleEnding
from chaselib.grid.seats import BailOut, Disembark, Embark
from chaselib.grid.staging import Add, Place, Remove

__all__ = [
    "Add",
    "Attack",
    "BailOut",
    "ChangeSpeed",
    "Coast",
    "Disembark",
    "Drive",
    "Embark",
    "EndTurn",
    "Hijack",
    "LatchOn",
    "Place",
    "Remove",
    "Sabotage",
    "SettleEnding",
    "Support",
    "TakeSeat",
]
