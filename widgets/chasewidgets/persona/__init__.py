"""Persona's panels. Each function returns a widget for a notebook cell."""

from chasewidgets.features.kit import Kit
from chasewidgets.persona import table
from chasewidgets.persona.screens import SCREENS
from chasewidgets.persona.toys import driving_range, mount_turn, target_practice
from chasewidgets.ui.widget.show import also_callable

__all__ = [
    "calculator",
    "driving_range",
    "mount_turn",
    "practice_chase",
    "table",
    "target_practice",
]

KIT = Kit(SCREENS)
calculator = KIT.calculator
also_callable(table, KIT.table)
practice_chase = KIT.practice_chase
