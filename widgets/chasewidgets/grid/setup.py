"""The GM's tools for putting things on the board, moving, harming and removing them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from chaselib.core.errors import InputError
from chaselib.grid import GAME, samples
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.staging import Add, Place, Remove
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import Tile
from chaselib.grid.state.pieces import MAX_BOARD, Hazard, Piece
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.play.editor import Editor
from chasewidgets.features.play.menu import Menu
from chasewidgets.features.play.roster import path_to
from chasewidgets.features.play.session import Session
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Choice, Number, Text
from chasewidgets.ui.layout import callout, fields, muted, row, stack
from chasewidgets.ui.markup import Child, Node
from chasewidgets.ui.storage.shelf import new_id

HAZARD = "Hazard"
_GAUGES = ("hull", "condition", "health", "incapacitated")


class Placing(Node):
    """Adds scenery, and moves or removes any piece. With `on_aim`, a tap only picks a tile."""

    on_aim: Callable[[Tile], None] | None = None

    def __init__(self, session: Session[Encounter, Action]) -> None:
        self._session = session
        self._tool = Choice("Tool", ("Add", "Move", "Remove"), look="tabs")
        self._kind = Choice("What", (*samples.OBJECTS, HAZARD))
        self._piece = Menu("Which", "Choose a piece")
        self._name = Text("Name", placeholder="Optional", limit=60)
        self._columns = Number("Tiles across", 1, 1, MAX_BOARD)
        self._rows = Number("Tiles down", 1, 1, MAX_BOARD)
        self._x, self._y = Number("Column", 1, 1, MAX_BOARD), Number("Row", 1, 1, MAX_BOARD)

    @property
    def tile(self) -> Tile:
        return self._x.value, self._y.value

    @tile.setter
    def tile(self, tile: Tile) -> None:
        self._x.value, self._y.value = tile

    @property
    def aimed(self) -> bool:
        """Whether a tile has been chosen yet."""
        return self.tile != (1, 1)

    def tap(self, tile: Tile) -> None:
        self.tile = tile
        if self.on_aim:
            return self.on_aim(tile)
        if self._tool.value == "Add":
            return self._add()
        state, held = self._session.state, self._piece.value
        found = next((piece for piece in state.pieces if tile in piece.tiles), None)
        if self._tool.value == "Move":
            # With a piece in hand, a hazard or its own footprint is a place to put it.
            if found is None or (held and (found.id == held or isinstance(found, Hazard))):
                return self._move()
        elif found is None:
            raise InputError("There is nothing on that tile to remove.")
        elif found.id == held or not Remove(found.id).takes_along(state):
            self._piece.value = found.id
            return self._remove()
        self._piece.value = found.id
        return None

    def view(self) -> Node:
        state, tool = self._session.state, self._tool.value
        held = state.piece(self._piece.value) if self._piece.of(state.pieces).value else None
        body: Child
        if tool == "Add":
            body = (
                fields(self._kind, self._name, self._columns, self._rows),
                muted("Tap the board to put it there, or give its tile."),
                fields(self._x, self._y, button("Add it", self._add, look="primary")),
                row(Rulings.of(GAME).mark("stat-blocks")),
            )
        elif tool == "Move":
            move = button("Move it", self._move, look="primary")
            hint = muted(
                f"Now tap where {held.name} goes." if held else "Tap a piece to pick it up."
            )
            body = hint, fields(self._piece, self._x, self._y, move)
        else:
            remove = button("Remove it", self._remove, look="danger")
            crew = ", ".join(p.name for p in Remove(held.id).takes_along(state)) if held else ""
            along = crew and callout(f"Its crew will go too: {crew}.", tone="warn")
            body = muted("Tap a piece, or choose it here."), fields(self._piece, remove), along
        return stack(self._tool, body)

    def _add(self) -> None:
        kind, (x, y), size = self._kind.value, self.tile, (self._columns.value, self._rows.value)
        key, name = new_id(), self._name.value or kind
        piece: Piece = Hazard(key, name, x, y, *size)
        if kind != HAZARD:
            piece = replace(samples.block(kind, x, y, *size), id=key, name=name)
        self._session.act(f"Add {name}", Add(piece))

    def _chosen(self) -> Piece:
        if not self._piece.value:
            raise InputError("Tap a piece first, or choose one.")
        return self._session.state.piece(self._piece.value)

    def _move(self) -> None:
        piece = self._chosen()
        self._session.act(f"Move {piece.name}", Place(piece.id, *self.tile))
        self._piece.value = ""

    def _remove(self) -> None:
        piece = self._chosen()
        self._session.act(f"Remove {piece.name}", Remove(piece.id))


class DamageDrawer:
    """The editor, with nothing on show but what harm can change."""

    def __init__(self, session: Session[Encounter, Action]) -> None:
        self._session, self._who = session, Menu("Who or what is hit")
        self._editor = Editor(session, GAME.check_edit)

    def view(self) -> Child:
        session, state = self._session, self._session.state
        if not self._who.of([*state.vehicles, *state.people]).options:
            return muted("There is nothing to hit.")
        path = path_to(state, state.piece(self._who.value))
        if path != self._editor.path:
            self._editor = Editor(session, GAME.check_edit, path, lambda s: s.path[-1] in _GAUGES)
        return self._who, muted("Type -3 to take 3 off, or +3 to mend it."), self._editor
