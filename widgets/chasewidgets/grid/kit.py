"""What the shared panels are filled with."""

from chaselib.grid import GAME
from chasewidgets.book.prose import say as say
from chasewidgets.features.kit import Kit
from chasewidgets.grid.calculations import CALCULATIONS
from chasewidgets.grid.guesses import GUESSES
from chasewidgets.grid.quizzes import QUIZZES

KIT = Kit(__name__, GAME, calculations=CALCULATIONS, quizzes=QUIZZES, guesses=GUESSES)
NOTES = KIT.notes
