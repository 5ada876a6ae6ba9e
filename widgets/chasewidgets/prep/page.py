"""The prep page: a desk for each game, and the links and files that arrive at it."""

from collections.abc import Mapping
from typing import Any

import chaselib
from chaselib.core import prep
from chaselib.core.parcels import MAX_BYTES, parsed, unpacked
from chasewidgets.hosts.widget import Widget, show
from chasewidgets.parts.controls import file_button
from chasewidgets.parts.fields import Choice
from chasewidgets.parts.layout import fields
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.sharing import forget_link, watch_links
from chasewidgets.parts.shelf import Shelf
from chasewidgets.prep.desk import Desk

_CAME = "This chase came in a {}. It replaces nothing, and is stored only if you keep or change it."


class PrepPage(Panel):
    """The address names the game and the open chase, so Back and a reload return to them."""

    name = "prep"
    resumes_late = True

    def __init__(self) -> None:
        super().__init__()
        self._key = Choice[str]("Game", {chaselib.game(key).name: key for key in chaselib.GAMES})
        self._key.kept = ()
        self._desks: dict[str, Desk] = {}
        self._address: dict[str, str] = {}
        self._linked: object = None

    @property
    def desk(self) -> Desk:
        key = self._key.value
        if key not in self._desks:
            self._desks[key] = Desk(self, chaselib.game(key))
        return self._desks[key]

    def opened(self, query: Mapping[str, str]) -> None:
        if query.get("game") in chaselib.GAMES:
            self._key.value = query["game"]
        desk = self.desk

        def resume(_: object) -> None:
            if self._linked is None:
                desk.open(query.get("chase", ""))
                self.resume_work()

        # Storage answers in order, so the desk has its chases by then.
        Shelf(self, f"{desk.game.key}-prep", resume).load("", resume)
        watch_links(self, self._open_link)

    def changed(self) -> None:
        desk = self.desk
        desk.changed()
        if self._linked and (desk.bench is not self._linked or desk.place):
            self._linked = None
            forget_link(self)
        address = {"game": desk.game.key} | ({"chase": desk.place} if desk.place else {})
        if address != self._address:
            self._address = address
            self.effect("address", query=address)

    def view(self) -> Child:
        desk = self.desk
        importing = file_button("Import a file", self._open_file, MAX_BYTES)
        body = desk.bench or (fields(self._key), desk.view(importing))
        return el(
            "div.stack", body, data_game=desk.game.key, data_reveal=bool(desk.bench) and "open"
        )

    def _open_link(self, address: str) -> None:
        self._arrive(unpacked(address), "link")
        self._linked = self.desk.bench

    def _open_file(self, data: bytes) -> None:
        self._arrive(parsed(data), "file")

    def _arrive(self, document: Any, how: str) -> None:
        named = document.get("game") if isinstance(document, dict) else None
        key = named if named in chaselib.GAMES else self._key.value
        prepared = prep.parcel(chaselib.game(key)).read(document)
        prep.gathered(chaselib.game(key), prepared.start)  # Refuses ids that are used twice.
        self._key.value = key
        self.desk.show(prepared, _CAME.format(how))


def prepare() -> Widget:
    """Prepare a chase with beats, test it, print it, share it and play it."""
    return show(PrepPage)
