"""A change by hand, as a table makes it."""

from chaselib.core import RandomDice
from chaselib.core.gm.edits import edit


def by_hand(game, state, changes):
    return game.follow(state, edit(state, changes), RandomDice(0)).state
