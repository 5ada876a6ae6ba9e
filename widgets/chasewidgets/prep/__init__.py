"""The page on which a GM prepares a chase, for any game."""

from chasewidgets.hosts.widget import shown
from chasewidgets.prep.page import PrepPage

__all__ = ["prepare"]

prepare = shown(PrepPage, "Prepare a chase with beats, test it, print it, share it and play it.")
