"""Vehicles and mounts in the Persona fan game.

The rules are adapted from minahaplo.wikidot.com/persona:vehicle-and-mount-rules (CC BY-SA 3.0).
That page leaves out the game's core rules, so `Settings` holds assumed values in their place.

>>> from chaselib.core import ScriptedDice
>>> van = Vehicle(id="van", name="Van", size=4, toughness=45, armour=2, wounds=Wounds(1, 3, 1))
>>> shot = actions.Hit("van", damage=11)
>>> hit = apply(Encounter(vehicles=(van,)), shot, ScriptedDice(50))
>>> [str(injury) for injury in hit.state.vehicle("van").injuries]
['Shearing', 'Structural Damage']
"""

from chaselib.persona import actions, samples
from chaselib.persona.data.injuries import Injury, Location, hit_location, injuries_at
from chaselib.persona.engine import apply
from chaselib.persona.game import GAME, SCENARIOS
from chaselib.persona.menu import offers
from chaselib.persona.odds import operate_odds, ram_odds
from chaselib.persona.settings import Settings
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Creature, Skills, Thing, Vehicle, Weapon
from chaselib.persona.state.wounds import Wounds

__all__ = [
    "GAME",
    "SCENARIOS",
    "Creature",
    "Encounter",
    "Injury",
    "Location",
    "Point",
    "Settings",
    "Skills",
    "Thing",
    "Vehicle",
    "Weapon",
    "Wounds",
    "actions",
    "apply",
    "hit_location",
    "injuries_at",
    "offers",
    "operate_odds",
    "ram_odds",
    "samples",
]
