"""What Static Veil fills the shared panels with."""

from chaselib.core.text.words import signed
from chaselib.veil import GAME
from chasewidgets.book.prose import say
from chasewidgets.features.kit import Kit
from chasewidgets.veil.calculations import CALCULATIONS
from chasewidgets.veil.guesses import GUESSES
from chasewidgets.veil.quizzes import QUIZZES

__all__ = ["KIT", "NOTES", "say", "signed"]

KIT = Kit(__name__, GAME, calculations=CALCULATIONS, quizzes=QUIZZES, guesses=GUESSES)
NOTES = KIT.notes
