"""The GM's table that every game shares."""

from chasewidgets.features.table.panel import Table

__all__ = ["Table"]
