"""What the shared panels are filled with, and what a chapter writes with."""

from functools import partial

from chaselib.lattice.game import GAME
from chasewidgets.book.prose import say as say
from chasewidgets.features.kit import Kit
from chasewidgets.lattice.calculations import CALCULATIONS
from chasewidgets.lattice.guesses import GUESSES
from chasewidgets.lattice.quizzes import QUIZZES
from chasewidgets.ui.layout import percent as percent

KIT = Kit(__name__, GAME, calculations=CALCULATIONS, quizzes=QUIZZES, guesses=GUESSES)
NOTES = KIT.notes
# Who is up next, and which timers run out, would only distract from the rule in hand.
example = partial(KIT.example, skip=("order", "turn", "lapse"))
