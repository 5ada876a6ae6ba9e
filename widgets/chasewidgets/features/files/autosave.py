"""Keeps a table's chase in browser storage, and in step with other tabs."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from chaselib.core.errors import InputError
from chaselib.core.events import State
from chaselib.core.history import History, Step, compact_json
from chaselib.core.records.codec import encode
from chaselib.core.records.schema import MAX_NAME_LENGTH
from chaselib.core.storage import saves
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import Document, Shelf, new_id

CHASES = "-chases"

_COPY = " (copy)"


def history_in(document: Document, state_type: type[State]) -> History[State]:
    """Open a stored chase, checked as its save file would be."""
    try:
        start, *steps = map(json.loads, document["parts"])
    except (ValueError, RecursionError):
        raise InputError("That chase cannot be opened, because a part of it is damaged.") from None
    return saves.restore({**document["head"], "start": start, "steps": steps}, state_type)


class Autosave(Generic[State]):
    """A stored chase is a save file in pieces: the header, then the start and each step as parts.

    `on_open` gets a chase that was read from storage, and whether it is the one on the table.
    """

    def __init__(
        self,
        panel: Panel,
        state_type: type[State],
        on_open: Callable[[History[State], bool], object],
    ) -> None:
        self.key = ""
        self.trouble = ""
        self.lasting = False
        self.stored: Sequence[Document] = ()
        self.panel, self._state_type, self._on_open = panel, state_type, on_open
        self._shelf = Shelf(panel, panel.game + CHASES, self._storage_failed)
        self._history: History[State] | None = None
        # Every revision of this chase that this tab has read or written, the latest last.
        self._revisions = [""]
        self._header: dict[str, Any] = {}
        self._steps: list[Step[State]] | None = None

    def resume(self, key: str, then: Callable[[], object]) -> None:
        """Open the chase with this id or, failing that, the one last played, if there is one."""

        def take(document: Document) -> None:
            self._take(document)
            then()

        def open_best(stored: Sequence[Document]) -> None:
            self.stored = stored
            keys = [document["id"] for document in stored]
            if keys and self._history is None:
                self._load(key if key in keys else keys[0], take)
            elif self._history is None:
                then()

        self._shelf.watch(self._changed_elsewhere)
        self._shelf.list(open_best)
        self._check_lasting(ask=False)

    def refresh_list(self) -> None:
        self._shelf.list(partial(setattr, self, "stored"))

    def open(self, key: str) -> None:
        def take_and_touch(document: Document) -> None:
            self._take(document)
            self._header = {}  # Saving it again makes it the one last played.
            self.save()

        self._load(key, take_and_touch)

    def remove(self, key: str) -> None:
        self._shelf.remove(key)
        self.refresh_list()

    def begin(self, history: History[State]) -> None:
        """Keep this chase from now on, beside those already stored."""
        self._track(history, new_id(), "")
        self._header, self._steps = {}, None
        self._check_lasting(ask=True)  # Firefox asks the reader, so wait until there is a chase.

    def save(self) -> bool:
        """Write whatever has changed since the last save, and say whether anything had."""
        history = self._history
        if history is None:
            return False
        header, same = saves.header(history), self._steps_in_common(history)
        if header == self._header and same == len(history.steps) == len(self._steps or ()):
            return False
        start = [compact_json(encode(history.start))] if self._steps is None else []
        revision = self._shelf.save(
            self.key,
            header,
            keep=0 if start else 1 + same,
            added=start + [step.line for step in history.steps[same:]],
            expected=self._revisions[-1],
            on_conflict=self._conflict,
        )
        self._revisions.append(revision)
        self._header, self._steps, self.trouble = header, list(history.steps), ""
        return True

    def _check_lasting(self, *, ask: bool) -> None:
        """Learn whether the browser has granted persistent storage."""
        if not self.lasting:
            heard = self.panel.listen(partial(setattr, self, "lasting"), "lasting")
            self.panel.effect("persist", ask=ask, reply=heard)

    def _steps_in_common(self, history: History[State]) -> int:
        written = self._steps or []
        same = min(len(written), len(history.steps))
        while same and written[same - 1] is not history.steps[same - 1]:
            same -= 1
        return same

    def _track(self, history: History[State], key: str, revision: str) -> None:
        self._history, self.key, self._revisions = history, key, [revision]
        self.panel.effect("address", query={"chase": key})

    def _load(self, key: str, then: Callable[[Document], object]) -> None:
        gone = partial(self.panel.notify, "That chase has been deleted in another tab.")
        self._shelf.load(key, lambda document: then(document) if document else gone())

    def _take(self, document: Document) -> None:
        history = history_in(document, self._state_type)
        same = document["id"] == self.key
        self._track(history, document["id"], document["revision"])
        # A part of an older version cannot be followed by a newer one, so it is all written again.
        is_current = document["head"]["version"] == saves.VERSION
        self._header, self._steps = saves.header(history), [*history.steps] if is_current else None
        self._on_open(history, same)

    def _changed_elsewhere(self, key: str) -> None:
        asked_at = self._revisions[-1]

        def follow(document: Document) -> None:
            # If this tab has acted meanwhile, its save meets the conflict and keeps both.
            if self._revisions[-1] == asked_at:
                self._take(document)
                self.panel.notify("Brought up to date with another tab.")

        if key and key == self.key and not self.trouble:
            self._load(key, follow)
        self.refresh_list()

    def _conflict(self, key: str, stored_revision: str) -> None:
        history = self._history
        if history is None or key != self.key:
            return
        if not stored_revision or stored_revision in self._revisions:
            # Nobody else wrote: one of this tab's own saves was lost. Write it all again.
            self._revisions.append(stored_revision)
            self._header, self._steps = {}, None
        else:
            history.name = history.name[: MAX_NAME_LENGTH - len(_COPY)] + _COPY
            self.panel.notify(
                "Another tab changed this chase at the same time. Both are kept: "
                f"this tab carries on as “{history.name}”."
            )
            self.begin(history)
        self.save()

    def _storage_failed(self, reason: str) -> None:
        self.trouble = reason
        self._header = {}  # The next use of the table tries again.
