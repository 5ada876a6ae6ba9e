"""What the shared panels are filled with, and what a chapter writes with."""

from functools import partial

from chaselib.lattice.game import GAME
from chasewidgets.lattice.calculations import CALCULATIONS
from chasewidgets.lattice.guesses import GUESSES
from chasewidgets.lattice.quizzes import QUIZZES
from chasewidgets.parts.kit import Kit
from chasewidgets.parts.layout import percent as percent
from chasewidgets.parts.prose import say as say

KIT = Kit(__name__, GAME, calculations=CALCULATIONS, quizzes=QUIZZES, guesses=GUESSES)
NOTES = KIT.notes
# Who is up next, and which timers run out, would only distract from the rule in hand.
example = partial(KIT.example, skip=("order", "turn", "lapse"))
