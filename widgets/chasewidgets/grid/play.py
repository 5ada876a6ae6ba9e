"""The panels with a board: a sandbox, the worked example and the GM's table."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import get_args

from chaselib.core.errors import InputError
from chaselib.core.history import History
from chaselib.grid import samples
from chaselib.grid.endings import gap
from chaselib.grid.engine import apply
from chaselib.grid.example import ROADBLOCK
from chaselib.grid.pieces import MAX_BOARD
from chaselib.grid.scene import Action
from chaselib.grid.settings import Edge, Settings
from chaselib.grid.state import Encounter
from chasewidgets.grid import board
from chasewidgets.grid.cockpit import Cockpit
from chasewidgets.grid.marks import rulings
from chasewidgets.grid.roster import public_roster, roster, without_secrets
from chasewidgets.parts.controls import button
from chasewidgets.parts.fields import Choice, Number, Toggle
from chasewidgets.parts.layout import details, fields, heading, muted, row, stack
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.session import Session
from chasewidgets.parts.table import Table
from chasewidgets.parts.walkthrough import Walkthrough

_SANDBOXES = {"yard": samples.yard, "pile-up": samples.pile_up, "alongside": samples.alongside}


class Sandbox(Panel):
    name = "grid-sandbox"
    game = "grid"

    def __init__(self, scene: str) -> None:
        super().__init__()
        if scene not in _SANDBOXES:
            raise InputError(f"The scene must be one of: {', '.join(_SANDBOXES)}.")
        self._start = _SANDBOXES[scene]()
        self.session: Session[Encounter, Action] = Session(self, apply, rulings, self._start)
        self._cockpit = Cockpit(self, self.session, solo=len(self._start.waiting()) == 1)
        self._placing = Toggle("Place things")

    def view(self) -> Child:
        session, cockpit, placing = self.session, self._cockpit, self._placing.value
        restart = button("Start again", lambda: session.load(History(self._start)), look="quiet")
        work = session.prompt() or (cockpit.placing if placing else cockpit.controls())
        # The wheel stays next to the board. A long list of actions would bury the result.
        driving = session.state.acting_vehicle is not None
        side = (work, session.latest()) if driving else (session.latest(), work)
        return (
            el("div.grid-play", stack(cockpit.board(placing=placing)), stack(side)),
            row(session.undo_buttons(), restart, self._placing),
            details("Vehicles and people", roster(session.state)),
        )


class WorkedExample(Walkthrough[Encounter, Action]):
    name = "grid-example"
    game = "grid"

    def __init__(self) -> None:
        super().__init__(apply, rulings, ROADBLOCK)
        self._cockpit = Cockpit(self, self.session)

    def board(self, state: Encounter) -> Child:
        return self._cockpit.board() if self.taken_over else (board.draw(state), roster(state))

    def controls(self, state: Encounter) -> Child:
        return self._cockpit.controls(), details("Vehicles and people", roster(state))


class GridTable(Table[Encounter, Action]):
    name = "grid-table"
    game = "grid"

    def __init__(self) -> None:
        super().__init__(apply, rulings, {name: make() for name, make in samples.SCENARIOS.items()})
        self._cockpit = Cockpit(self, self.session)
        self._columns = Number("Columns", 30, 10, MAX_BOARD)
        self._rows = Number("Rows", 15, 5, MAX_BOARD)
        self._exit: Choice[Edge] = Choice("Exit edge", get_args(Edge), "east")
        self._gap = Number("Escape gap (0 for none)", 0, 0, 100)
        self._sides = [
            (Choice(f"{side} vehicle", list(samples.MODELS), "Car"), Number(plural, 1, 0, 10))
            for side, plural in (("Quarry", "How many flee"), ("Pursuer", "How many chase"))
        ]

    def status(self, state: Encounter) -> Child:
        actor = state.actor
        later = [other.name for other in state.waiting() if other is not actor]
        if state.ending or actor is None:
            return heading(f"Round {state.round}"), state.ending
        return (
            heading(f"Round {state.round}: {actor.name}"),
            el("span.detail", f"then {', '.join(later[:3])}" if later else "last this round"),
        )

    def board(self, state: Encounter) -> Child:
        return self._cockpit.board(placing=self._drawer == "Pieces")

    def controls(self, state: Encounter) -> Child:
        return self._cockpit.controls(), muted(_stakes(state)), roster(state, self.edit_button)

    def player_board(self, state: Encounter) -> Child:
        public = without_secrets(state)
        return row(self.status(public)), board.draw(public), public_roster(public)

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        return {"Pieces": lambda: self._cockpit.placing}

    def custom_setup(self) -> Child:
        return (
            fields(self._sides),
            fields(self._columns, self._rows, self._exit, self._gap),
            muted("Each vehicle comes with a crew. Add walls and creatures later, under Pieces."),
        )

    def custom_start(self) -> Encounter:
        settings = Settings(exit_edge=self._exit.value, escape_gap=self._gap.value)
        empty = Encounter(self._columns.value, self._rows.value, settings=settings)
        quarry, pursuers = ([model.value] * number.value for model, number in self._sides)
        return samples.line_up(empty, quarry, pursuers)


def _stakes(state: Encounter) -> str:
    """What would end the chase."""
    settings, apart = state.settings, gap(state)
    ways = [f"by the {settings.exit_edge} edge"] * (settings.exit_edge != "none")
    ways += [f"at a gap of {settings.escape_gap}"] * bool(settings.escape_gap)
    escape = f"The quarry escapes {' or '.join(ways)}. " if ways else ""
    return (
        f"{'' if apart is None else f'Gap: {apart}. '}{escape}A side with no working vehicle loses."
    )
