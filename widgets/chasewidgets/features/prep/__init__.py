"""The page on which a GM prepares a chase, for any game."""

from chasewidgets.features.prep.page import PrepPage
from chasewidgets.ui.widget.show import shown

__all__ = ["prepare"]

prepare = shown(PrepPage, "Prepare a chase with beats, test it, print it, share it and play it.")
