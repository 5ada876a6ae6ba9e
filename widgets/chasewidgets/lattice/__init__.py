"""Iron Lattice's panels. Each function returns a widget for a notebook cell."""

from chasewidgets.features.kit import Kit
from chasewidgets.features.prep.improviser import Improviser
from chasewidgets.lattice import table
from chasewidgets.lattice.builder.panel import Builder
from chasewidgets.lattice.screens import SCREENS
from chasewidgets.lattice.toys import (
    advantage_curves,
    contest_map,
    escape_curves,
    maneuver_curves,
    pilot_contest,
    practice_chase,
    ram_damage,
    simulator,
    solver,
    success_curve,
    terrain_roller,
    threshold_curves,
    what_now,
    worked_example,
)
from chasewidgets.ui.widget.show import also_callable, shown

__all__ = [
    "advantage_curves",
    "balancer",
    "calculator",
    "contest_map",
    "escape_curves",
    "garage",
    "maneuver_curves",
    "pilot_contest",
    "practice_chase",
    "ram_damage",
    "simulator",
    "solver",
    "success_curve",
    "table",
    "terrain_roller",
    "threshold_curves",
    "what_now",
    "worked_example",
]

KIT = Kit(SCREENS)
balancer = shown(Improviser, "A whole chase for the party, as hard as its GM asks.")
calculator = KIT.calculator
also_callable(table, KIT.table)
garage = shown(Builder, "Build a vehicle, with its bill, install odds and effect on the chase.")
