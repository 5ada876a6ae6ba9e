"""What a reader has finished in one game, kept in their browser, and the next step after it."""

from collections.abc import Sequence
from typing import Any

from chaselib.core.game import Game
from chaselib.registry import LISTED
from chasewidgets.ui.layout import link
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import Document, Shelf

PRACTICE = "play"
"""The key of the practice chase. Each puzzle's is its chapter's name."""


class Progress:
    """Without storage it still works, for as long as the page is open."""

    def __init__(self, panel: Panel, game: Game[Any, Any]) -> None:
        self._game, self._panel, self.done = game, panel, set[str]()
        self._shelf = Shelf(panel, f"{game.key}-progress", lambda _: None)
        self._shelf.follow(lambda: self._shelf.list(self._recall))

    def finish(self, key: str) -> None:
        if key not in self.done:
            self.done.add(key)
            self._shelf.save(key, {})

    def next_step(self) -> Child:
        game = self._game
        left = [key for key in game.puzzles if key not in self.done]
        if left:
            words = f"the puzzle “{game.puzzles[left[0]].name}”"
            step = link(f"{game.key}/{left[0]}#a-position-to-solve", words)
        elif PRACTICE not in self.done:
            step = link(f"{game.key}/{PRACTICE}", "a whole chase against the book")
        else:
            step = link(LISTED[game.key].table_page, "running a chase for your friends")
        solved = len(game.puzzles) - len(left)
        count = (
            solved > 0 and f"You have solved {solved} of this game’s {len(game.puzzles)} puzzles. "
        )
        return el("p", count, "Your next step is ", step, ".")

    def _recall(self, documents: Sequence[Document]) -> None:
        if fresh := {each["id"] for each in documents} - self.done:
            self.done |= fresh
        else:
            self._panel.spare_redraw()
