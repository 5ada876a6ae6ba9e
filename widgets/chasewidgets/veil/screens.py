"""What the shared features are filled with, for Static Veil."""

from chaselib.veil import GAME
from chasewidgets.features.screens import Screens
from chasewidgets.veil.answers import answers
from chasewidgets.veil.calculations import CALCULATIONS
from chasewidgets.veil.guesses import GUESSES
from chasewidgets.veil.pieces import PIECES
from chasewidgets.veil.quizzes import QUIZZES
from chasewidgets.veil.seat import Card, Setup
from chasewidgets.veil.table import VeilTable
from chasewidgets.veil.tiles import VeilPad

SCREENS = Screens(
    GAME,
    table=VeilTable,
    card=Card,
    pieces=PIECES,
    situation=Setup,
    pad=VeilPad,
    calculations=CALCULATIONS,
    answers=answers,
    quizzes=QUIZZES,
    guesses=GUESSES,
)
