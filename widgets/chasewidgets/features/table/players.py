"""The player view: a second window that is sent only what players may see."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chaselib.core.game import Game, Member, Ride
from chaselib.core.gm import secrecy
from chaselib.core.history import History
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import callout, muted, row
from chasewidgets.ui.markup import Child, Node, Raw, el, render
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import UNKEPT, Document, Shelf, new_id

_KEY = "showing"


class PlayerScreen(Node):
    """The table publishes finished markup here; the players' window never reads the chase.

    The window stays with one chase, and with the tab that put it there, until the GM presses
    Player view at another.
    """

    def __init__(self, panel: Panel, draw: Callable[[], Child]) -> None:
        self._panel, self._draw, self._unnamed = panel, draw, new_id()
        self._shelf = Shelf(panel, panel.game + UNKEPT, self._failed)
        self._showing: Child = muted("Waiting for the GM to start a chase in this browser.")
        self._owner: tuple[str, str] | None = None
        self._chase = ""

    def follow(self) -> None:
        """Both the table and the players' window call this as they open."""
        self._shelf.watch(self._load)
        self._load(_KEY)

    def publish(self, key: str) -> None:
        """Send the chase on the table, which is stored under `key`."""
        self._chase = key
        self._panel.after_drawing(partial(self._send, key))

    def _send(self, key: str) -> None:
        this_tab = self._panel.tab or self._unnamed
        chase, tab = self._owner or (key, this_tab)
        if key == chase or tab == this_tab:
            self._owner = key, tab
            html = render(self._draw()).html
            self._shelf.save(_KEY, {"html": html, "chase": key, "tab": tab})

    def link(self) -> Child:
        if self._panel.shown_in == "notebook":
            return None  # A second window would show the whole notebook, with the GM's table in it.
        return el(
            "a.button.quiet",
            "Player view",
            on=lambda _: self._claim(),
            key="Player view",
            href="?view=player",
            target="_blank",
        )

    def view(self) -> Node:
        return el("div.stack.players", self._showing)

    def _claim(self) -> None:
        if self._chase:
            self._owner = None
            self._send(self._chase)

    def _load(self, key: str) -> None:
        self._shelf.load(key, self._show)

    def _show(self, document: Document | None) -> None:
        if document:
            head = document["head"]
            self._showing = Raw(head["html"])
            self._owner = (head["chase"], head["tab"]) if "chase" in head else None

    def _failed(self, reason: str) -> None:
        self._showing = muted(f"{reason} The player view cannot follow the table without it.")


def undo_warning(game: Game[Any, Any], history: History[Any]) -> Child:
    """The table shows an undone step as undone, so it must say what is still hidden."""
    undone = {key for key, _ in secrecy.undone_marks(game, history)}
    if not undone:
        return None
    cast: list[Ride | Member] = [*game.vehicles(history.state), *game.people(history.state)]
    names = ", ".join(each.name for each in cast if each.id in undone)

    def reveal() -> None:
        del history.steps[history.position :]

    words = f"Undo reveals nothing, so this stays hidden from the players: {names}."
    return names and callout(row(words, button("Reveal", reveal)), tone="warn")
