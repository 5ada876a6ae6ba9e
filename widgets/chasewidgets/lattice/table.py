"""The Iron Lattice chase table."""

from collections.abc import Callable, Mapping
from functools import partial

from chaselib.core.game import Game
from chaselib.lattice import GAME
from chaselib.lattice import actions as act
from chaselib.lattice.data.track import Side
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.vehicles import Vehicle
from chasewidgets.features.table.panel import Table
from chasewidgets.lattice.board import board, standing
from chasewidgets.lattice.controls import Controls
from chasewidgets.lattice.setup import CastDrawer, DamageDrawer, SceneDrawer
from chasewidgets.lattice.strategy.advisor import Advisor
from chasewidgets.ui.controls import button
from chasewidgets.ui.markup import Child, el


class LatticeTable(Table[Chase, act.Action]):
    def __init__(self, rules: Game[Chase, act.Action] = GAME) -> None:
        super().__init__(rules)
        self._advisor = Advisor(self, self.forecast.shown)
        self._controls = Controls(
            self.session, advice=self._advice, on_pick=self._picked, tactics=True
        )
        self._picks = 0
        self._scene, self._damage = SceneDrawer(self), DamageDrawer(self)
        self._fleet = CastDrawer(self, self._open_damage)

    def status(self, state: Chase) -> Child:
        return standing(state)

    def board(self, state: Chase) -> Child:
        outlook = el("div.lattice-outlook", self._advisor.view(self.session.history))
        return board(state, seat=self._controls.seat, tools=self._manage_button), outlook

    def controls(self, state: Chase) -> Child:
        moment = f"{self.session.history.position}/{self._picks}"
        return el("div.lattice-next", data_reveal=moment), self._controls.view()

    def picture(self, state: Chase) -> Child:
        return board(state)

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        chase = self.session.state
        return {
            "Scene": partial(self._scene.view, chase),
            "Vehicles": partial(self._fleet.view, chase),
            "Damage": partial(self._damage.view, chase),
        }

    def _advice(self, side: Side, declaration: act.Declaration) -> Child:
        return self._advisor.beside(self.session.state, side, declaration)

    def _picked(self) -> None:
        """On a phone the cards are far below the controls, which must now come into view."""
        self._picks += 1
        self.close_drawer()

    def _manage_button(self, vehicle: Vehicle) -> Child:
        manage = partial(self._open_vehicle, vehicle.id)
        return button("•••", manage, look="quiet", name=f"Manage {vehicle.name}")

    def _open_vehicle(self, key: str) -> None:
        self._fleet.vehicle.value = key
        self.open_drawer("Vehicles")

    def _open_damage(self, key: str) -> None:
        self._damage.target.value = key
        self.open_drawer("Damage")
