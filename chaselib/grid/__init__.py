"""Vehicles on a square grid, from a fan-made Fallout tabletop game. Unofficial.

>>> from chaselib import grid
>>> from chaselib.core.dice import RandomDice
>>> yard = grid.samples.yard()
>>> grid.apply(yard, grid.Drive("rustbucket", "FFFF"), RandomDice()).events[-1].text
'Rustbucket drives at Low Speed.'
"""

from chaselib.grid import samples
from chaselib.grid.boarding import Hijack, LatchOn, Sabotage, TakeSeat
from chaselib.grid.crew import Attack, Support
from chaselib.grid.driving import ChangeSpeed, Coast, Drive, EndTurn
from chaselib.grid.endings import SettleEnding
from chaselib.grid.engine import apply, offers
from chaselib.grid.geometry import Facing
from chaselib.grid.pieces import Hazard, Obstacle, Person, Seat, Side, Vehicle
from chaselib.grid.routes import Course
from chaselib.grid.seats import BailOut, Disembark, Embark
from chaselib.grid.settings import Settings
from chaselib.grid.staging import Add, Place, Remove
from chaselib.grid.state import Encounter
from chaselib.grid.tables import Mass, Momentum, Size, Speed, momentum

__all__ = [
    "Add", "Attack", "BailOut", "ChangeSpeed", "Coast", "Course", "Disembark", "Drive", "Embark",
    "Encounter", "EndTurn", "Facing", "Hazard", "Hijack", "LatchOn", "Mass", "Momentum",
    "Obstacle", "Person", "Place", "Remove", "Sabotage", "Seat", "Settings", "SettleEnding",
    "Side", "Size", "Speed", "Support", "TakeSeat", "Vehicle", "apply", "momentum", "offers",
    "samples",
]  # fmt: skip
