"""The GM's table that every game shares."""

from chasewidgets.parts.table.screen import Table

__all__ = ["Table"]
