"""Everything that can be asked of the engine. People and vehicles are given by id."""

from chaselib.lattice.rules.attacks import Reload, Shoot, Strike
from chaselib.lattice.rules.driving import Perform
from chaselib.lattice.rules.gm import (
    AddPerson,
    AddVehicle,
    Afflict,
    Damage,
    InventFeature,
    OfferFeature,
    RemovePerson,
    RemoveVehicle,
    StopVehicle,
    SwapRoles,
)
from chaselib.lattice.rules.interference import (
    Assist,
    Disrupt,
    NetworkWarfare,
    ThrowCharge,
    WhiteNoise,
)
from chaselib.lattice.rules.move import (
    FORGO,
    ROLL,
    ChangeLead,
    CheckSignal,
    Declaration,
    MovePhase,
    RollInitiative,
)
from chaselib.lattice.rules.powers import Detect, Pierce, Sense, Surge, UseHarmonics
from chaselib.lattice.rules.scene import Action
from chaselib.lattice.rules.seats import Board, Repair, TakeWheel
from chaselib.lattice.rules.turn import ConfirmEnding, DismissEnding, EndTurn, Negotiate, Pass

__all__ = [
    "FORGO", "ROLL", "Action", "AddPerson", "AddVehicle", "Afflict", "Assist", "Board",
    "ChangeLead", "CheckSignal", "ConfirmEnding", "Damage", "Declaration", "Detect",
    "DismissEnding", "Disrupt", "EndTurn", "InventFeature", "MovePhase", "Negotiate",
    "NetworkWarfare", "OfferFeature", "Pass", "Perform", "Pierce", "Reload", "RemovePerson",
    "RemoveVehicle", "Repair", "RollInitiative", "Sense", "Shoot", "StopVehicle", "Strike", "Surge",
    "SwapRoles", "TakeWheel", "ThrowCharge", "UseHarmonics", "WhiteNoise",
]  # fmt: skip
