"""All that can be done in a chase. Vehicles and people are named by id."""

from chaselib.veil.rules.attacks import Attack
from chaselib.veil.rules.boarding import Cross, Tether
from chaselib.veil.rules.collisions import Collide, Damage
from chaselib.veil.rules.dogfight import BreakOff, ChooseArcs, Disengage, Engage
from chaselib.veil.rules.endings import EndChase, PlayOn
from chaselib.veil.rules.handling import ManeuveringTest, Spend
from chaselib.veil.rules.hazards import FaceHazard, PlaceHazard
from chaselib.veil.rules.maneuvers import Board, BreakAway, Contest, Force, Ram, Stunt
from chaselib.veil.rules.roster import (
    AddPerson,
    AddVehicle,
    AddWeapon,
    RemovePerson,
    RemoveVehicle,
    TakeControls,
)
from chaselib.veil.rules.rounds import BuyAP, EndTurn, StartRound
from chaselib.veil.rules.scene import Action
from chaselib.veil.rules.track import Rescale, SetEnvironment, SetReference

__all__ = [
    "Action",
    "AddPerson",
    "AddVehicle",
    "AddWeapon",
    "Attack",
    "Board",
    "BreakAway",
    "BreakOff",
    "BuyAP",
    "ChooseArcs",
    "Collide",
    "Contest",
    "Cross",
    "Damage",
    "Disengage",
    "EndChase",
    "EndTurn",
    "Engage",
    "FaceHazard",
    "Force",
    "ManeuveringTest",
    "PlaceHazard",
    "PlayOn",
    "Ram",
    "RemovePerson",
    "RemoveVehicle",
    "Rescale",
    "SetEnvironment",
    "SetReference",
    "Spend",
    "StartRound",
    "Stunt",
    "TakeControls",
    "Tether",
]
