"""Iron Lattice's panels. Each function returns a widget for a notebook cell."""

from chasewidgets.lattice.chapters.contest import pilot_contest
from chasewidgets.lattice.chapters.curves import (
    advantage_curves,
    contest_map,
    success_curve,
    threshold_curves,
)
from chasewidgets.lattice.chapters.example import worked_example
from chasewidgets.lattice.chapters.maneuver_curves import maneuver_curves, ram_damage
from chasewidgets.lattice.chapters.practice import practice_chase

__all__ = [
    "advantage_curves",
    "contest_map",
    "maneuver_curves",
    "pilot_contest",
    "practice_chase",
    "ram_damage",
    "success_curve",
    "threshold_curves",
    "worked_example",
]
