"""Keeps a table's chase in browser storage, and in step with other tabs."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Generic

from chaselib.core import saves
from chaselib.core.codec import encode
from chaselib.core.history import History, Step, compact_json
from chaselib.core.play import State
from chaselib.core.schema import MAX_NAME_LENGTH
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.shelf import Document, Shelf, new_id


class Autosave(Generic[State]):
    """A stored chase is a save file in pieces: the header, then the start and each step as parts.

    `on_open` gets a chase that was read from storage.
    """

    def __init__(
        self, panel: Panel, state_type: type[State], on_open: Callable[[History[State]], object]
    ) -> None:
        self.key = ""
        self.trouble = ""
        self.stored: Sequence[Document] = ()
        self._panel, self._state_type, self._on_open = panel, state_type, on_open
        self._shelf = Shelf(panel, f"{panel.game}-chases", self._storage_failed)
        self._history: History[State] | None = None
        self._revision = ""
        self._header: dict[str, Any] = {}
        self._steps: list[Step[State]] = []

    def resume(self, key: str) -> None:
        """Open the chase with this id or, failing that, the one last played."""

        def open_best(stored: Sequence[Document]) -> None:
            self.stored = stored
            keys = [document["id"] for document in stored]
            if keys and self._history is None:
                self.open(key if key in keys else keys[0])

        self._shelf.watch(self._changed_elsewhere)
        self._shelf.list(open_best)

    def refresh_list(self) -> None:
        self._shelf.list(lambda stored: setattr(self, "stored", stored))

    def open(self, key: str) -> None:
        self._shelf.load(key, self._loaded)

    def remove(self, key: str) -> None:
        self._shelf.remove(key)
        self.refresh_list()

    def begin(self, history: History[State]) -> None:
        """Keep this chase from now on, beside those already stored."""
        self._track(history, new_id(), "")

    def save(self) -> bool:
        """Write whatever has changed since the last save, and say whether anything had."""
        history = self._history
        if history is None:
            return False
        header, same = saves.header(history), min(len(self._steps), len(history.steps))
        while same and self._steps[same - 1] is not history.steps[same - 1]:
            same -= 1
        if header == self._header and same == len(history.steps):
            return False
        whole = not self._revision
        start = [compact_json(encode(history.start))] if whole else []
        self._revision = self._shelf.save(
            self.key,
            header,
            keep=0 if whole else 1 + same,
            added=start + [step.line for step in history.steps[0 if whole else same :]],
            expected=self._revision,
            on_conflict=self._conflict,
        )
        self._header, self._steps, self.trouble = header, list(history.steps), ""
        return True

    def _track(self, history: History[State], key: str, revision: str) -> None:
        self._history, self.key, self._revision = history, key, revision
        self._header = saves.header(history) if revision else {}
        self._steps = list(history.steps) if revision else []
        self._panel.effect("address", query={"chase": key})

    def _loaded(self, document: Document | None) -> None:
        if document is None:
            self._panel.notify("That chase has been deleted in another tab.")
            return
        start, *steps = json.loads(f"[{','.join(document['parts'])}]")
        whole = {**document["head"], "start": start, "steps": steps}
        history = saves.restore(whole, self._state_type)
        self._track(history, document["id"], document["revision"])
        self._on_open(history)

    def _changed_elsewhere(self, key: str) -> None:
        if key == self.key and not self.trouble:
            self.open(key)
        self.refresh_list()

    def _conflict(self, key: str) -> None:
        """Another tab got there first, or an earlier write failed. Both versions are kept."""
        if self._history is None or key != self.key:
            return
        self._history.name = f"{self._history.name[: MAX_NAME_LENGTH - 7]} (copy)"
        self._panel.notify(
            "The stored chase no longer matches this tab, as when another tab has changed it. "
            f"Both are kept: this tab carries on as “{self._history.name}”."
        )
        self.begin(self._history)
        self.save()

    def _storage_failed(self, reason: str) -> None:
        self.trouble = reason
        self._header = {}  # So that the next use of the table tries again.
