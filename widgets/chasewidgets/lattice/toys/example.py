"""The worked examples, which the reader can step through or take over."""

from chaselib.lattice import GAME, Chase
from chaselib.lattice.actions import Action
from chaselib.lattice.examples import LEGAL, PRINTED
from chasewidgets.features.practice.walkthrough import Walkthrough
from chasewidgets.lattice.board import board, standing
from chasewidgets.lattice.controls import Controls
from chasewidgets.ui.layout import row
from chasewidgets.ui.markup import Child
from chasewidgets.ui.widget.show import Widget, show


class LegalExample(Walkthrough[Chase, Action]):
    name = "lattice-example"
    story = LEGAL

    def __init__(self) -> None:
        super().__init__(GAME, self.story)
        self._controls = Controls(self.session)

    def board(self, state: Chase) -> Child:
        return board(state, seat=self._controls.seat if self.taken_over else None)

    def controls(self, state: Chase) -> Child:
        return row(standing(state)), self._controls.view()


class PrintedExample(LegalExample):
    name = "lattice-example-printed"
    story = PRINTED


def worked_example(*, printed: bool = False, **inputs: object) -> Widget:
    """A legal chase from start to end or, if `printed`, the game's own example and its faults."""
    return show(PrintedExample if printed else LegalExample, inputs)
