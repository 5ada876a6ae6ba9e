"""Opens any chaselib file or link, by a button, a drop or a paste, wherever it was meant for."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import chaselib
from chaselib.core.errors import InputError
from chaselib.core.history import MAX_FILE_BYTES
from chaselib.core.storage import saves
from chaselib.core.storage.documents import (
    MAX_BYTES,
    MAX_LINK_LENGTH,
    format_of,
    parsed,
    too_large,
    unpacked,
)
from chaselib.registry import LISTED
from chasewidgets.features import pages
from chasewidgets.ui.controls import file_button, form
from chasewidgets.ui.fields import Text
from chasewidgets.ui.layout import details
from chasewidgets.ui.markup import Child, Node
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import UNKEPT, Document, Shelf

CHASE = "chase"
MOST_BYTES = 45_000_000  # As base64, it must fit one message to the app.
_HOMES = {
    "backup": pages.PARTY,
    "character": pages.PARTY,
    "vehicle": pages.PARTY,
    "mount": pages.PARTY,
    "garage": pages.GARAGE,
    "prepared chase": pages.PREP,
    "rule set": pages.HOUSE_RULES,
    "table view": pages.SEAT,
}
_KINDS = {saves.FORMAT: CHASE} | {format_of(kind): kind for kind in _HOMES}
_LIMITS = {CHASE: MAX_FILE_BYTES, "backup": MOST_BYTES}
_KEY = "arrival"


class Opener(Node):
    """`takes` has what this panel does with each kind of document. Any other goes to its own page.

    Its view is the box for a link.
    """

    def __init__(self, panel: Panel, takes: Mapping[str, Callable[[Any], object]]) -> None:
        self._panel, self._takes = panel, takes
        self._inbox = Shelf(panel, f"inbox{UNKEPT}", panel.notify)
        self._link = Text("Link", limit=2 * MAX_LINK_LENGTH)
        self._link.kept, self._link.holds_back = (), False

    def listen(self) -> None:
        """Call once the panel is live, and is ready for whatever may come."""
        panel = self._panel
        panel.effect("links", reply=panel.listen(self._follow, "link"))
        panel.effect("drops", reply=panel.listen(self._receive, "drop"), max_bytes=MOST_BYTES)
        self._inbox.load(_KEY, self._collect)

    def button(self, label: str) -> Child:
        return file_button(label, self._receive, MOST_BYTES)

    def view(self) -> Node:
        return details("Paste a link", form("Open the link", self._paste, self._link))

    def forget_link(self) -> None:
        """Take the link out of the address, so that a reload does not offer it again."""
        self._panel.effect("unlink")

    def _receive(self, encoded: str) -> None:
        if encoded == "too large":
            raise too_large(MOST_BYTES)
        data = b64decode(encoded)
        document = parsed(data)
        if len(data) > (limit := _LIMITS.get(_kind_of(document), MAX_BYTES)):
            raise too_large(limit)
        self._open(document)

    def _paste(self) -> None:
        self._follow(self._link.text)
        self._link.value = ""

    def _follow(self, link: str) -> None:
        self._open(unpacked(link))

    def _is_mine(self, document: Any) -> bool:
        kind, game = _kind_of(document), document.get("game")
        is_for_another = game in chaselib.GAMES and self._panel.game not in ("", game)
        return kind in self._takes and not is_for_another

    def _open(self, document: Any) -> None:
        kind = _kind_of(document)
        if self._is_mine(document):
            self._takes[kind](document)
            self._panel.count_as_used()
        elif kind == CHASE and document.get("game") not in chaselib.GAMES:
            raise InputError(
                f"That chase is for a game that is not here: {document.get('game')!r:.40}."
            )
        else:
            page = LISTED[document["game"]].table_page if kind == CHASE else _HOMES[kind]
            self._inbox.save(_KEY, {}, added=[json.dumps(document)])
            self.forget_link()
            # Storage answers in order, so by then the other page can find it.
            self._inbox.list(partial(self._leave_for, page))

    def _leave_for(self, page: str, waiting: Sequence[Document]) -> None:
        if waiting:
            self._panel.go(
                page, {}, f"That is for another panel. Run the chapter {page} to open it."
            )

    def _collect(self, waiting: Document | None) -> None:
        if waiting and self._is_mine(document := parsed(waiting["parts"][0])):
            self._inbox.remove(_KEY)
            self._open(document)
        else:
            self._panel.spare_redraw()


def _kind_of(document: Any) -> str:
    found = document.get("format") if isinstance(document, dict) else None
    if not (isinstance(found, str) and found.startswith(saves.FORMAT)):
        raise InputError("That is JSON, but not from chaselib.")
    if found not in _KINDS:
        raise InputError(f"This chaselib knows no {found!r:.40} file. It may be from a newer one.")
    if not isinstance(document.get("game", ""), str):
        raise InputError("That file is damaged: its game must be text.")
    return _KINDS[found]
