"""What the shared quizzes, guesses, curves and notes are filled with."""

from chaselib.persona import GAME
from chasewidgets.book.prose import say as say
from chasewidgets.features.kit import Kit
from chasewidgets.persona.calculations import CALCULATIONS
from chasewidgets.persona.guesses import GUESSES
from chasewidgets.persona.quizzes import QUIZZES

KIT = Kit(__name__, GAME, calculations=CALCULATIONS, quizzes=QUIZZES, guesses=GUESSES)
NOTES = KIT.notes
