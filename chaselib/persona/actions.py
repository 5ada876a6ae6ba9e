"""Everything that can be asked of `apply`. Each action keeps its own rules, under `rules`."""

from chaselib.persona.rules.attacks import Attack
from chaselib.persona.rules.crew import ClearJam, GetIn, GetOut, TakeSeat
from chaselib.persona.rules.endings import EndChase, Settle
from chaselib.persona.rules.knockdown import GetUp, KnockDown
from chaselib.persona.rules.mounts import Dismount, MountUp, Soothe
from chaselib.persona.rules.moving import Move
from chaselib.persona.rules.referee import Add, Afflict, Hit, Operate, Remove, Right, Topple
from chaselib.persona.rules.scene import Action
from chaselib.persona.rules.turns import EndTurn

__all__ = [
    "Action",
    "Add",
    "Afflict",
    "Attack",
    "ClearJam",
    "Dismount",
    "EndChase",
    "EndTurn",
    "GetIn",
    "GetOut",
    "GetUp",
    "Hit",
    "KnockDown",
    "MountUp",
    "Move",
    "Operate",
    "Remove",
    "Right",
    "Settle",
    "Soothe",
    "TakeSeat",
    "Topple",
]
