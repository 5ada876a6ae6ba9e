"""What the shared features are filled with, for Persona."""

from chaselib.persona import GAME
from chasewidgets.features.screens import Screens
from chasewidgets.persona.answers import answers
from chasewidgets.persona.calculations import CALCULATIONS
from chasewidgets.persona.guesses import GUESSES
from chasewidgets.persona.pieces import PIECES
from chasewidgets.persona.quizzes import QUIZZES
from chasewidgets.persona.seat import Card, Setup
from chasewidgets.persona.table import PersonaTable
from chasewidgets.persona.tiles import PersonaPad

SCREENS = Screens(
    GAME,
    table=PersonaTable,
    card=Card,
    pieces=PIECES,
    situation=Setup,
    pad=PersonaPad,
    calculations=CALCULATIONS,
    answers=answers,
    quizzes=QUIZZES,
    guesses=GUESSES,
)
