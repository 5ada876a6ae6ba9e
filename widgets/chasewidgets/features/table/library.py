"""The stored chases, how safe they are, and the files that carry them elsewhere."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chaselib.core.game import game_of
from chaselib.core.gm.recap import rounds_told
from chaselib.core.storage import saves
from chaselib.core.storage.transcript import transcript
from chasewidgets.features import pages
from chasewidgets.features.files.autosave import Autosave
from chasewidgets.features.files.opener import CHASE, Opener
from chasewidgets.features.group.page.backup_controls import BackupControls
from chasewidgets.features.play.session import Session
from chasewidgets.ui.controls import AskFirst, button
from chasewidgets.ui.layout import heading, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import Document

_LASTING = "It has agreed to keep them, unless you clear its site data."
_FLEETING = "It may clear them when space is short, and Safari does after a week without a visit."


class Library(Node):
    """Lists the stored chases, but for the one on the table. Deleting one takes two taps."""

    def __init__(self, autosave: Autosave[Any], begin: Callable[[Any], object]) -> None:
        self._autosave = autosave
        self._panel = panel = autosave.panel
        self._backups = BackupControls(panel)
        self.opener = Opener(panel, {CHASE: begin, "backup": self._backups.restore})
        self._deletes: dict[tuple[str, str], AskFirst] = {}

    def view(self) -> Node:
        others = [each for each in self._autosave.stored if each["id"] != self._autosave.key]
        title = bool(others) and heading("Saved chases")
        instead = f"Prepared chases are in the chapter {pages.PREP}. Run it in this Jupyter."
        go = partial(self._panel.go, pages.PREP, {"game": self._panel.game}, instead)
        prepared = row(button("Prepared chases", go, harmless=True))
        return el("div.stack", prepared, title, map(self._line, others), self._backup_help())

    def _line(self, document: Document) -> Node:
        key, name = document["id"], document["head"]["name"]
        remove = partial(self._autosave.remove, key)
        delete = AskFirst("Delete", "Delete for good", remove, name=f"Delete {name}")
        choices = (
            button("Open", partial(self._autosave.open, key), name=f"Open {name}"),
            self._deletes.setdefault((key, name), delete),
        )
        length = el("span.detail", f"at action {document['head']['position']}")
        return row(el("b", el("bdi", name)), length, choices)

    def _backup_help(self) -> Node:
        return stack(
            muted(
                "Chases are kept in this browser only. ",
                _LASTING if self._autosave.lasting else _FLEETING,
                " A backup is one file with every game's chases and all else that you have saved.",
            ),
            row(
                self._backups.button(),
                self.opener.button("Restore a backup"),
            ),
            self.opener,
        )


def export_buttons(panel: Panel, session: Session[Any, Any]) -> Child:
    history, game = session.history, game_of(type(session.state))

    def export_log() -> None:
        rounds = (
            (f"{game.round_name.capitalize()} {n}", (e for step in steps for e in step.events))
            for n, steps in reversed([*rounds_told(game, history)])
        )
        panel.download(history.name, transcript(history.name, rounds, {}), ".md")

    def export_secrets() -> None:
        entries = enumerate((step.entry for step in history.done), 1)
        steps = ((f"{n}. {entry.label}", entry.events) for n, entry in entries)
        panel.download(
            f"{history.name} GM only", transcript(history.name, steps, game.rulings), ".md"
        )

    return (
        button("Export chase", lambda: panel.download(history.name, saves.dumps(history))),
        button("Export log", export_log),
        button("Export the GM’s log, with secrets", export_secrets, look="quiet"),
    )
