"""The vehicle chase rules of Iron Lattice, a setting of AxiomRPG.

>>> from chaselib import lattice
>>> from chaselib.core.dice import ScriptedDice
>>> chase = lattice.SCENARIOS["highway-convoy"].chase
>>> initiative, successes = (5, 2, 6), (4, 3)
>>> dice = ScriptedDice(*initiative, *successes)
>>> lattice.apply(chase, lattice.actions.MovePhase(), dice).events[-1].text
'The Track moves from Far to Distant.'
"""

from chaselib.lattice import actions
from chaselib.lattice.builds import STOCK, Build, Model
from chaselib.lattice.crews import CREWS
from chaselib.lattice.dice import move_odds, successes
from chaselib.lattice.menus import declarations, offers
from chaselib.lattice.people import Person
from chaselib.lattice.rules.step import apply
from chaselib.lattice.scenarios import SCENARIOS
from chaselib.lattice.settings import Settings
from chaselib.lattice.state import Chase
from chaselib.lattice.strategy.policy import Policy
from chaselib.lattice.strategy.rolling import chase_odds, escape_odds
from chaselib.lattice.strategy.simulation import simulate
from chaselib.lattice.strategy.solution import solve
from chaselib.lattice.vehicles import new_vehicle

__all__ = [
    "CREWS",
    "SCENARIOS",
    "STOCK",
    "Build",
    "Chase",
    "Model",
    "Person",
    "Policy",
    "Settings",
    "actions",
    "apply",
    "chase_odds",
    "declarations",
    "escape_odds",
    "move_odds",
    "new_vehicle",
    "offers",
    "simulate",
    "solve",
    "successes",
]
