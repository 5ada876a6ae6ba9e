"""A chase in play: the board and the controls that the GM's table and the book both use."""

from chasewidgets.lattice.play.board import board, player_board, standing
from chasewidgets.lattice.play.controls import Controls

__all__ = ["Controls", "board", "player_board", "standing"]
