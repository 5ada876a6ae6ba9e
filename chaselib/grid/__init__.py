"""Vehicles on a square grid, from a fan-made Fallout tabletop game. Unofficial.

>>> from chaselib import grid
>>> from chaselib.core.dice import RandomDice
>>> yard = grid.samples.yard()
>>> move = grid.actions.Drive("rustbucket", "FFFF")
>>> grid.apply(yard, move, RandomDice()).events[-1].text
'Rustbucket drives at Low Speed.'
"""

from chaselib.grid import actions, samples
from chaselib.grid.engine import apply, offers
from chaselib.grid.pieces import Hazard, Obstacle, Person, Points, Vehicle, Weapon
from chaselib.grid.routes import Course
from chaselib.grid.settings import Settings
from chaselib.grid.state import Encounter
from chaselib.grid.tables import momentum

__all__ = [
    "Course",
    "Encounter",
    "Hazard",
    "Obstacle",
    "Person",
    "Points",
    "Settings",
    "Vehicle",
    "Weapon",
    "actions",
    "apply",
    "momentum",
    "offers",
    "samples",
]
