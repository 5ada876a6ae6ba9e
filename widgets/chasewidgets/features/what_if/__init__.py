"""Panels that span the games."""

from chasewidgets.features.what_if.comparison import getaways
from chasewidgets.features.what_if.lab import Lab
from chasewidgets.ui.widget.show import shown

__all__ = ["getaways", "house_rules"]

house_rules = shown(Lab, "Change a game's settings, and compare rolls and chases before and after.")
