"""The grid game's panels, and the tables that its chapters print."""

from chaselib.grid.glossary import GLOSSARY
from chasewidgets.grid import sheets
from chasewidgets.grid.lessons import Curve, GridCalculator, GridGuess, Showroom
from chasewidgets.grid.marks import rulings
from chasewidgets.grid.play import GridTable, Sandbox, WorkedExample
from chasewidgets.grid.questions import GridQuiz
from chasewidgets.hosts.widget import Widget, show
from chasewidgets.parts import reference
from chasewidgets.parts.markup import Node

__all__ = [
    "calculator", "curve", "glossary", "guess", "quiz", "rulings", "sandbox", "sheets", "showroom",
    "table", "worked_example",
]  # fmt: skip


def sandbox(scene: str = "yard") -> Widget:
    """A board to drive on: "yard", "pile-up" or "alongside"."""
    return show(Sandbox, scene=scene)


def showroom() -> Widget:
    return show(Showroom)


def curve(kind: str) -> Widget:
    """The odds of one kind of roll, such as "pilot", "braking", "vehicle" or "gunnery"."""
    return show(Curve, kind=kind)


def guess(topic: str) -> Widget:
    return show(GridGuess, topic=topic)


def quiz(chapter: str) -> Widget:
    return show(GridQuiz, chapter=chapter)


def worked_example() -> Widget:
    return show(WorkedExample)


def calculator() -> Widget:
    return show(GridCalculator)


def table() -> Widget:
    return show(GridTable)


def glossary() -> Node:
    return reference.glossary(GLOSSARY)
