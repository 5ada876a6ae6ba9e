"""Panels that span the games."""

from chasewidgets.reference.comparison import getaways

__all__ = ["getaways"]
