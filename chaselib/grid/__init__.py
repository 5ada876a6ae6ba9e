"""Vehicles on a square grid, from a fan-made Fallout tabletop game. Unofficial.

>>> from chaselib import grid
>>> from chaselib.core.dice import RandomDice
>>> yard = grid.samples.yard()
>>> move = grid.actions.Drive("rustbucket", "FFFF")
>>> grid.apply(yard, move, RandomDice()).events[-1].text
'Rustbucket drives at Low Speed.'
"""

from chaselib.grid import actions, samples
from chaselib.grid.data import momentum
from chaselib.grid.engine import apply
from chaselib.grid.game import GAME, SCENARIOS
from chaselib.grid.menu import offers
from chaselib.grid.rules.routes import Course
from chaselib.grid.settings import Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Hazard, Obstacle, Person, Points, Vehicle, Weapon

__all__ = [
    "GAME",
    "SCENARIOS",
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
