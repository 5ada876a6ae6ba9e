"""The vehicle chase rules of Iron Lattice, a setting of AxiomRPG.

>>> from chaselib import lattice
>>> from chaselib.core.dice import ScriptedDice
>>> chase = lattice.SCENARIOS["highway-convoy"].start
>>> initiative, successes = (5, 2, 6), (4, 3)
>>> dice = ScriptedDice(*initiative, *successes)
>>> lattice.apply(chase, lattice.actions.MovePhase(), dice).events[-1].text
'The Track moves from Far to Distant.'
"""

from chaselib.lattice import actions, samples
from chaselib.lattice.data.builds import STOCK, Build, Model
from chaselib.lattice.engine import apply
from chaselib.lattice.game import GAME
from chaselib.lattice.menu import declarations, offers
from chaselib.lattice.policy import Policy
from chaselib.lattice.rules.dice import move_odds, successes
from chaselib.lattice.samples.crews import CREWS
from chaselib.lattice.samples.scenarios import SCENARIOS
from chaselib.lattice.settings import Settings
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle, new_vehicle
from chaselib.lattice.strategy.rolling import chase_odds, escape_odds
from chaselib.lattice.strategy.simulation import simulate
from chaselib.lattice.strategy.solver import solve

__all__ = [
    "CREWS",
    "GAME",
    "SCENARIOS",
    "STOCK",
    "Build",
    "Chase",
    "Model",
    "Person",
    "Policy",
    "Settings",
    "Vehicle",
    "actions",
    "apply",
    "chase_odds",
    "declarations",
    "escape_odds",
    "move_odds",
    "new_vehicle",
    "offers",
    "samples",
    "simulate",
    "solve",
    "successes",
]
