"""The panels that belong to the book's chapters."""

from chasewidgets.grid.lessons import Curve, GridGuess, Showroom
from chasewidgets.grid.play import WorkedExample
from chasewidgets.grid.questions import GridQuiz
from chasewidgets.hosts.widget import Widget, show


def showroom() -> Widget:
    return show(Showroom)


def curve(kind: str) -> Widget:
    return show(Curve, kind=kind)


def guess(topic: str) -> Widget:
    return show(GridGuess, topic=topic)


def quiz(chapter: str) -> Widget:
    return show(GridQuiz, chapter=chapter)


def worked_example() -> Widget:
    return show(WorkedExample)
