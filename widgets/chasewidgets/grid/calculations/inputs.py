"""What several calculations share."""

from chaselib.grid.data import MOVING, Speed
from chaselib.grid.odds import ASSUMED
from chaselib.grid.settings import Settings
from chasewidgets.features.calculation import Calculation
from chasewidgets.ui.fields import Choice, Number


class GridCalculation(Calculation):
    settings: Settings = ASSUMED


def bonus_field(label: str, value: int) -> Number:
    return Number(label, value, -10, 20)


def speed_field(label: str = "Speed") -> Choice[Speed]:
    return Choice(label, MOVING, Speed.MEDIUM, look="tabs")
