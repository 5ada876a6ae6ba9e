"""The GM's table for Persona."""

from collections.abc import Callable, Mapping

from chaselib.core.game import Game
from chaselib.persona import GAME
from chaselib.persona.rules.endings import lead
from chaselib.persona.rules.scene import Action
from chaselib.persona.state.encounter import Encounter
from chasewidgets.features.table.panel import Table
from chasewidgets.persona.board.cards import roster
from chasewidgets.persona.board.map import draw_map, frame_for
from chasewidgets.persona.controls.turn import TurnControls
from chasewidgets.persona.setup import Armory, DamageDrawer, SceneDrawer
from chasewidgets.ui.markup import Child, el


class PersonaTable(Table[Encounter, Action]):
    def __init__(self, rules: Game[Encounter, Action] = GAME) -> None:
        super().__init__(rules)
        self._turn = TurnControls(self.session)
        self._armory = Armory(self.session, self.close_drawer)
        self._drawers: Mapping[str, Callable[[], Child]] = {
            "Scene": SceneDrawer(self.session, self.close_drawer).view,
            "Vehicles": lambda: (self.newcomers, self._armory.view()),
            "Damage": DamageDrawer(self.session).view,
        }

    def status(self, state: Encounter) -> Child:
        waiting = [who.name for who in state.waiting()]
        gap = lead(state)
        return (
            el("span.heading", f"Round {GAME.round(state)}"),
            el("span", " → ".join(waiting[:2])),
            gap is not None
            and el(
                "span.detail", f"Gap {gap} m, house-rule escape at {state.settings.escape_gap} m"
            ),
        )

    def board(self, state: Encounter) -> Child:
        cards = roster(state, tool=self.edit_tool(state))
        return el("div.stage", self._turn.helm.map()), el("div.cast", cards)

    def controls(self, state: Encounter) -> Child:
        return self._turn.view()

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        return self._drawers

    def picture(self, state: Encounter) -> Child:
        return el("div.beside", draw_map(state, frame_for(state)), roster(state))
