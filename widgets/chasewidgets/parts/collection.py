"""Records of one kind, such as characters, kept in the browser for every panel to use."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, Protocol, TypeVar

from chaselib.core.errors import InputError
from chasewidgets.parts.controls import button
from chasewidgets.parts.layout import callout, row
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.shelf import Document, Shelf

T = TypeVar("T")


class Packing(Protocol[T]):
    """How a record is stored. A `Parcel` is one."""

    def document(self, value: T) -> dict[str, Any]: ...

    def read(self, document: Any) -> T: ...


class Collection(Generic[T]):
    """`records` holds them by key, in order of name, once storage has answered.

    Its shelf is named like `lattice-garage`. A change shows at once,
    and is taken back if storage refuses it.
    """

    def __init__(
        self,
        panel: Panel,
        shelf: str,
        packing: Packing[T],
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self.records: dict[str, T] = {}
        self._stored: dict[str, T] = {}
        self._panel, self._packing, self._on_change = panel, packing, on_change
        self._shelf = Shelf(panel, shelf, self._trouble)
        self._home = f"the {shelf.partition('-')[2]}"
        self._undoable: tuple[str, str, T] | None = None
        self._changed = False
        self._shelf.follow(self._reread)

    def save(self, records: Mapping[str, T]) -> None:
        documents = {key: self._packing.document(record) for key, record in records.items()}
        for key, document in documents.items():
            self._shelf.save(key, document)
        self._undoable, self._changed = None, True
        self._show(self.records | dict(records))
        self._reread()

    def overwrite(self, key: str, record: T) -> None:
        """Save one record, and let `undo_offer` bring back the one that had its key."""
        old = self.records.get(key)
        self.save({key: record})
        if old is not None and old != record:
            self._undoable = "changed", key, old

    def remove(self, key: str) -> None:
        with suppress(KeyError):
            self._undoable = "deleted", key, self.records[key]
        self._shelf.remove(key)
        self._changed = True
        self._show({other: record for other, record in self.records.items() if other != key})
        self._reread()

    def undo_offer(self) -> Child:
        """Says what was last deleted or overwritten, with a button that brings it back."""
        if self._undoable is None:
            return None
        verb, key, record = self._undoable
        said = el("span", el("bdi", _name(key, record)), f" was {verb}.", role="status")
        undo = button("Undo", lambda: self.save({key: record}), name=f"Undo: {_name(key, record)}")
        return el("div", callout(row(said, undo)), data_reveal=f"{verb} {key}")

    def _reread(self) -> None:
        self._shelf.list(self._take)

    def _take(self, documents: Sequence[Document]) -> None:
        if not (documents or self._stored or self.records):
            self._panel.spare_redraw()
            return
        self._stored = {}
        for document in documents:
            try:
                self._stored[document["id"]] = self._packing.read(document["head"])
            except InputError as error:
                self._panel.notify(
                    f"{document['id']} is in {self._home} but will not open. {error}"
                )
        self._show(self._stored)

    def _show(self, records: Mapping[str, T]) -> None:
        self.records = dict(sorted(records.items(), key=lambda pair: _name(*pair).casefold()))
        self._on_change()

    def _trouble(self, reason: str) -> None:
        self._show(self._stored)
        if self._changed:  # A panel that only reads has lost nothing.
            self._panel.notify(f"{reason} So nothing was saved.")


def _name(key: str, record: object) -> str:
    return getattr(record, "name", key)
