"""Static Veil's panels."""

from chasewidgets.features.kit import Kit
from chasewidgets.ui.widget.show import also_callable
from chasewidgets.veil import table
from chasewidgets.veil.screens import SCREENS
from chasewidgets.veil.toys import hit_budget

__all__ = ["calculator", "hit_budget", "practice_chase", "table"]

KIT = Kit(SCREENS)
calculator = KIT.calculator
also_callable(table, KIT.table)
practice_chase = KIT.practice_chase
