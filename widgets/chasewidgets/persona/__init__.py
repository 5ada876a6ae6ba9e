"""Persona's panels. Each function returns a widget for a notebook cell."""

from chasewidgets.persona.curves import calculator
from chasewidgets.persona.diagram import target_practice
from chasewidgets.persona.gm_table import table
from chasewidgets.persona.playgrounds import driving_range, mount_turn

__all__ = ["calculator", "driving_range", "mount_turn", "table", "target_practice"]
