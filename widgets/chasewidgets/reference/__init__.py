"""Panels that span the games."""

from chasewidgets.hosts.widget import shown
from chasewidgets.reference.comparison import getaways
from chasewidgets.reference.lab import Lab

__all__ = ["getaways", "house_rules"]

house_rules = shown(Lab, "Change a game's settings, and compare rolls and chases before and after.")
