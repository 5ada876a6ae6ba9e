"""Static Veil's panels."""

from chasewidgets.ui.widget.show import shown
from chasewidgets.veil.kit import KIT
from chasewidgets.veil.table import VeilPractice, VeilTable
from chasewidgets.veil.toys import hit_budget

__all__ = ["calculator", "hit_budget", "practice_chase", "table"]

calculator, table = KIT.calculator, VeilTable.shown
practice_chase = shown(VeilPractice, "Play a whole chase against the book.")
