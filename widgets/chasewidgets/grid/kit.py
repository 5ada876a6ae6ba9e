"""What the shared panels are filled with."""

from chaselib.grid import GAME
from chasewidgets.grid.calculations import CALCULATIONS
from chasewidgets.grid.guesses import GUESSES
from chasewidgets.grid.quizzes import QUIZZES
from chasewidgets.parts.kit import Kit
from chasewidgets.parts.prose import say as say

KIT = Kit(__name__, GAME, calculations=CALCULATIONS, quizzes=QUIZZES, guesses=GUESSES)
NOTES = KIT.notes
