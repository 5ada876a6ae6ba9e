"""The grid game's panels."""

from chasewidgets.grid.lessons import GridCalculator
from chasewidgets.grid.play import GridTable, Sandbox
from chasewidgets.hosts.widget import Widget, show

__all__ = ["calculator", "sandbox", "table"]


def sandbox(scene: str = "yard") -> Widget:
    """A board to drive on: "yard", "pile-up" or "alongside"."""
    return show(Sandbox, scene=scene)


def calculator() -> Widget:
    """The odds of any check, collision, shot or leap."""
    return show(GridCalculator)


def table() -> Widget:
    """The GM's table, with a board to drive on."""
    return show(GridTable)
