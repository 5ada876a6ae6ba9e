"""Static Veil: surface chases and dogfights.

>>> from chaselib import veil
>>> veil.handling_hits(65, handling=2)[0]
Fraction(37, 100)
>>> veil.hazard_hits(5, 3)
3

To play, pass a `Chase` (see `samples`) and one of `actions` to `apply`.
"""

from chaselib.veil import actions, samples
from chaselib.veil.engine import apply
from chaselib.veil.game import GAME
from chaselib.veil.menu import offers
from chaselib.veil.odds import handling_hits, hazard_hits
from chaselib.veil.settings import Settings
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Hazard, Person, Vehicle, Weapon

SCENARIOS = GAME.scenarios

__all__ = [
    "GAME",
    "SCENARIOS",
    "Chase",
    "Hazard",
    "Person",
    "Settings",
    "Vehicle",
    "Weapon",
    "actions",
    "apply",
    "handling_hits",
    "hazard_hits",
    "offers",
    "samples",
]
