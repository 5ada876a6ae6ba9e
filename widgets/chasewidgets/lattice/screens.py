"""What the shared features are filled with, for Iron Lattice."""

from chaselib.lattice import GAME
from chasewidgets.features.screens import Screens
from chasewidgets.lattice.answers import answers
from chasewidgets.lattice.calculations import CALCULATIONS
from chasewidgets.lattice.guesses import GUESSES
from chasewidgets.lattice.pieces import PIECES
from chasewidgets.lattice.quizzes import QUIZZES
from chasewidgets.lattice.seat import Card, Setup
from chasewidgets.lattice.table import LatticeTable
from chasewidgets.lattice.tiles import LatticePad

SCREENS = Screens(
    GAME,
    table=LatticeTable,
    card=Card,
    pieces=PIECES,
    situation=Setup,
    pad=LatticePad,
    calculations=CALCULATIONS,
    answers=answers,
    quizzes=QUIZZES,
    guesses=GUESSES,
    routine_topics=("order", "turn", "lapse"),
)
