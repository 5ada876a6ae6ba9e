"""The GM's table."""

from collections.abc import Callable, Mapping

from chaselib.core.game import Game
from chaselib.grid import GAME
from chaselib.grid.rules.endings import gap
from chaselib.grid.rules.scene import Action
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import Tile
from chasewidgets.features.table.panel import Table
from chasewidgets.grid.board import picture
from chasewidgets.grid.board.roster import roster
from chasewidgets.grid.controls.cockpit import Cockpit
from chasewidgets.grid.setup import DamageDrawer
from chasewidgets.ui.layout import heading, muted
from chasewidgets.ui.markup import Child, el


class GridTable(Table[Encounter, Action]):
    def __init__(self, rules: Game[Encounter, Action] = GAME) -> None:
        super().__init__(rules)
        self._cockpit = Cockpit(self, self.session)
        self._damage = DamageDrawer(self.session)

    def status(self, state: Encounter) -> Child:
        actor = state.actor
        later = [other.name for other in state.waiting() if other is not actor]
        if state.over or actor is None:
            return heading(f"Round {state.round}"), state.over and "The chase is over"
        return (
            heading(f"Round {state.round}: {actor.name}"),
            el("span.detail", f"then {', '.join(later[:3])}" if later else "last this round"),
        )

    def board(self, state: Encounter) -> Child:
        placing, newcomer = self._cockpit.placing, self.newcomers.vehicle
        placing.on_aim = self._aim if self._drawer == "Vehicles" else None
        if placing.on_aim:
            placing.tile = newcomer.x, newcomer.y
        stage = el("div.stage", self._cockpit.board(placing=self._drawer in ("Scene", "Vehicles")))
        return stage, el("div.cast", roster(state, self.edit_tool(state)))

    def controls(self, state: Encounter) -> Child:
        return self._cockpit.controls(), muted(_stakes(state))

    def picture(self, state: Encounter) -> Child:
        return picture.draw(state), roster(state)

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        return {
            "Scene": lambda: self._cockpit.placing,
            "Vehicles": lambda: (
                muted("Tap the board to say where a newcomer comes in."),
                self.newcomers,
            ),
            "Damage": self._damage.view,
        }

    def _aim(self, tile: Tile) -> None:
        self.newcomers.place(x=tile[0], y=tile[1])


def _stakes(state: Encounter) -> str:
    """What would end the chase."""
    settings, apart = state.settings, gap(state)
    ways = [] if settings.exit_edge == "none" else [f"by the {settings.exit_edge} edge"]
    if settings.escape_gap:
        ways.append(f"at a gap of {settings.escape_gap}")
    escape = f"The quarry escapes {' or '.join(ways)}. " if ways else ""
    return f"{'' if apart is None else f'Gap: {apart}. '}{escape}A side that cannot go on loses."
