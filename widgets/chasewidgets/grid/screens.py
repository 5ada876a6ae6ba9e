"""What the shared features are filled with, for the grid game."""

from chaselib.grid import GAME
from chasewidgets.features.screens import Screens
from chasewidgets.grid.answers import answers
from chasewidgets.grid.calculations import CALCULATIONS
from chasewidgets.grid.guesses import GUESSES
from chasewidgets.grid.pieces import PIECES
from chasewidgets.grid.quizzes import QUIZZES
from chasewidgets.grid.seat import Card, Setup
from chasewidgets.grid.table import GridTable
from chasewidgets.grid.tiles import GridPad

SCREENS = Screens(
    GAME,
    table=GridTable,
    card=Card,
    pieces=PIECES,
    situation=Setup,
    pad=GridPad,
    calculations=CALCULATIONS,
    answers=answers,
    quizzes=QUIZZES,
    guesses=GUESSES,
)
