"""Records of one kind, such as characters, kept in the browser for every panel to use."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from typing import Any, Generic, TypeVar

from chaselib.core.errors import InputError
from chaselib.core.storage.documents import FileFormat
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import callout, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import Document, Shelf, new_id

T = TypeVar("T")

_MOST_UNDONE = 20


class Packing(Generic[T]):
    """How a record is stored."""

    def document(self, value: T) -> dict[str, Any]:
        raise NotImplementedError

    def read(self, key: str, head: Any) -> T:
        raise NotImplementedError

    def identity(self, key: str, value: T) -> str:
        """Whose record this is. One that is stored under any other key has been set aside."""
        return key

    def gist(self, value: T) -> dict[str, Any]:
        """The document, less any bookkeeping."""
        return self.document(value)

    def name(self, value: T) -> str:
        return str(getattr(value, "name", ""))


class Collection(Generic[T]):
    """`records` holds them by id, in order of name, once storage has answered.

    `aside` has other versions of them, which a restored backup brought, by their keys in storage.
    A change shows at once, and is taken back if storage refuses it.
    """

    kept = ("undoable",)

    def __init__(
        self,
        panel: Panel,
        shelf: str,
        packing: Packing[T],
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self.records: dict[str, T] = {}
        self.aside: dict[str, T] = {}
        self.packing = packing
        # What was done, the key, and the record's JSON before and after.
        self.undoable: list[list[Any]] = []
        self._stored: dict[str, T] = {}
        self._panel, self._on_change = panel, on_change
        self._shelf = Shelf(panel, shelf, self._trouble)
        self._home = f"the {shelf.partition('-')[2]}"
        self._changed = False
        self._shelf.follow(self._reread)

    def save(self, records: Mapping[str, T]) -> None:
        documents = {key: self.packing.document(record) for key, record in records.items()}
        for key, document in documents.items():
            self._shelf.save(key, document)
        self._changed = True
        self._show(self.records | self.aside | dict(records))
        self._reread()

    def overwrite(self, key: str, record: T, verb: str = "changed") -> None:
        """Save one record, and let `undo_offer` bring back the one that had its key."""
        old = self.records.get(key)
        self.save({key: record})
        if old is not None and old != record:
            self._note(verb, key, old, record)

    def remove(self, key: str, *, undoable: bool = True) -> None:
        held = self.records | self.aside
        if (old := held.pop(key, None)) is not None and undoable:
            self._note("deleted", key, old, None)
        self._shelf.remove(key)
        self._changed = True
        self._show(held)
        self._reread()

    def take_up(self, key: str) -> None:
        """Use a version that was set aside. The one in use is set aside in its place."""
        chosen = self.aside[key]
        identity = self.packing.identity(key, chosen)
        current = self.records.get(identity)
        self.save(({new_id(): current} if current else {}) | {identity: chosen})
        self.remove(key, undoable=False)

    def undo_offer(self) -> Child:
        """Says what was last deleted or overwritten, with a button that brings it back."""
        held = self.records | self.aside
        for entry in reversed(self.undoable):
            verb, key, before, after = entry
            # If it has changed again since, bringing it back would lose that.
            if after == (self.packing.document(held[key]) if key in held else None):
                record = self.packing.read(key, before)
                name = self.packing.name(record)
                said = el("span", el("bdi", name), f" was {verb}.", role="status")
                undo = button("Undo", partial(self._undo, entry, record), name=f"Undo: {name}")
                return el("div", callout(row(said, undo)), data_reveal=f"{verb} {key}")
        return None

    def _note(self, verb: str, key: str, before: T, after: T | None) -> None:
        documents = [each and self.packing.document(each) for each in (before, after)]
        self.undoable = [*self.undoable, [verb, key, *documents]][-_MOST_UNDONE:]

    def _undo(self, entry: list[Any], record: T) -> None:
        self.save({entry[1]: record})
        self.undoable = [each for each in self.undoable if each is not entry]

    def _reread(self) -> None:
        self._shelf.list(self._take)

    def _take(self, documents: Sequence[Document]) -> None:
        if not (documents or self._stored or self.records):
            self._panel.spare_redraw()
            return
        self._stored = {}
        for document in documents:
            try:
                self._stored[document["id"]] = self.packing.read(document["id"], document["head"])
            except InputError as error:
                self._panel.notify(
                    f"{document['id']} is in {self._home} but will not open. {error}"
                )
        self._show(self._stored)

    def _show(self, held: Mapping[str, T]) -> None:
        ordered = sorted(
            held.items(), key=lambda each: (self.packing.name(each[1]).casefold(), each[0])
        )
        self.records = {
            key: each for key, each in ordered if self.packing.identity(key, each) == key
        }
        self.aside = {key: each for key, each in ordered if key not in self.records}
        self._on_change()

    def _trouble(self, reason: str) -> None:
        self._show(self._stored)
        if self._changed:  # A panel that only reads has lost nothing.
            self._panel.notify(f"{reason} So nothing was saved.")


class FilePacking(Packing[T]):
    """Each is stored just as it travels."""

    def __init__(self, file_format: FileFormat[T]) -> None:
        self.file_format = file_format

    def document(self, value: T) -> dict[str, Any]:
        return self.file_format.document(value)

    def read(self, key: str, head: Any) -> T:
        return self.file_format.read(head)


def version_key(identity: str, content: object) -> str:
    """Where another version of a record is stored. One version always gets the same key."""
    digest = sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
    return f"{identity[:60]}~{digest[:12]}"
