"""Persona's panels. Each function returns a widget for a notebook cell."""

from chasewidgets.persona.kit import KIT as KIT
from chasewidgets.persona.table import PersonaPractice, PersonaTable
from chasewidgets.persona.toys import driving_range, mount_turn, target_practice
from chasewidgets.ui.widget.show import shown

__all__ = [
    "calculator",
    "driving_range",
    "mount_turn",
    "practice_chase",
    "table",
    "target_practice",
]

calculator, table = KIT.calculator, PersonaTable.shown
practice_chase = shown(PersonaPractice, "Play a whole chase against the book.")
