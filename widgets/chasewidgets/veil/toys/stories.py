"""The worked chase and the worked dogfight, a step at a time."""

from chaselib.veil import GAME
from chaselib.veil.actions import Action
from chaselib.veil.state.chase import Chase
from chasewidgets.features.practice.walkthrough import Walkthrough
from chasewidgets.ui.layout import row
from chasewidgets.ui.markup import Child
from chasewidgets.veil.board.overview import board, status
from chasewidgets.veil.controls.spending import purse
from chasewidgets.veil.controls.turn import Controls


class Story(Walkthrough[Chase, Action]):
    name = "veil-story"

    def __init__(self, story: str) -> None:
        super().__init__(GAME, GAME.examples[story])
        self._controls = Controls(self.session)

    def board(self, state: Chase) -> Child:
        acting = state.acting
        hits = purse(state, acting) if acting and acting.now.hits and not self.taken_over else None
        return row(status(state)), hits, board(state)

    def controls(self, state: Chase) -> Child:
        return self._controls.view(state)
