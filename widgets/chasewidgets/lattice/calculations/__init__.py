"""The calculator's kinds of roll."""

from collections.abc import Callable
from functools import partial

from chaselib.lattice.data.maneuvers import Maneuver
from chasewidgets.features.calculation import Calculation
from chasewidgets.lattice.calculations import combat, driving

CALCULATIONS: dict[str, Callable[[], Calculation]] = {
    "contest": driving.PilotContest,
    "threshold": combat.ThresholdRoll,
    "evasive-routing": partial(driving.AgainstThreshold, Maneuver.EVASIVE_ROUTING),
    "exploit": partial(driving.AgainstThreshold, Maneuver.EXPLOIT),
    "ram": driving.Ram,
    "pit": partial(driving.AgainstThreshold, Maneuver.PIT),
    "hard-brake": partial(driving.AgainstThreshold, Maneuver.HARD_BRAKE),
    "forced-stop": driving.ForcedStop,
    "shot": combat.Shot,
    "boarding": combat.Boarding,
    "damage": combat.DamageRoll,
}
