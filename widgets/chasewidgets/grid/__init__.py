"""The grid game's panels."""

from chasewidgets.grid.kit import KIT
from chasewidgets.grid.table import GridPractice, GridTable
from chasewidgets.grid.toys import sandbox
from chasewidgets.ui.widget.show import shown

__all__ = ["calculator", "practice_chase", "sandbox", "table"]

calculator, table = KIT.calculator, GridTable.shown
practice_chase = shown(GridPractice, "Play a whole chase against the book.")
