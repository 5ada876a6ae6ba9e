"""The GM's table for Static Veil."""

from collections.abc import Callable, Mapping

from chaselib.core.game import Game
from chaselib.veil import GAME
from chaselib.veil.actions import Action
from chaselib.veil.state.chase import Chase
from chasewidgets.features.table.panel import Table
from chasewidgets.ui.markup import Child
from chasewidgets.veil.board.overview import board, status, ways_to_end
from chasewidgets.veil.controls.turn import Controls
from chasewidgets.veil.setup import Armory, DamageDrawer, SceneDrawer


class VeilTable(Table[Chase, Action]):
    def __init__(self, rules: Game[Chase, Action] = GAME) -> None:
        super().__init__(rules)
        self._controls = Controls(self.session)
        self._scene, self._armory = SceneDrawer(self.session), Armory(self.session)
        self._damage = DamageDrawer(self.session)

    def status(self, state: Chase) -> Child:
        return status(state)

    def board(self, state: Chase) -> Child:
        return board(state, ways_to_end(state), tool=self.edit_tool(state))

    def controls(self, state: Chase) -> Child:
        return self._controls.view(state)

    def picture(self, state: Chase) -> Child:
        return board(state)

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        return {
            "Scene": self._scene.view,
            "Vehicles": lambda: (self.newcomers, self._armory.view()),
            "Damage": self._damage.view,
        }
