"""The grid game's panels."""

from chasewidgets.features.kit import Kit
from chasewidgets.grid import table
from chasewidgets.grid.screens import SCREENS
from chasewidgets.grid.toys import sandbox
from chasewidgets.ui.widget.show import also_callable

__all__ = ["calculator", "practice_chase", "sandbox", "table"]

KIT = Kit(SCREENS)
calculator = KIT.calculator
also_callable(table, KIT.table)
practice_chase = KIT.practice_chase
