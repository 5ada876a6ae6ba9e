"""The prep page: a desk for each game, and the links and files that arrive at it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from chaselib.core.gm import prep
from chasewidgets.features.files.opener import Opener
from chasewidgets.features.game_switch import PerGame
from chasewidgets.features.prep.chase_list import Desk
from chasewidgets.ui.layout import fields
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import Shelf

_CAME = "This chase has just been opened. It is stored only if you keep or change it."


class PrepPage(Panel):
    """The address names the game and the open chase, so Back and a reload return to them."""

    name = "prep"
    resumes_late = True

    def __init__(self) -> None:
        super().__init__()
        self._desks = PerGame(partial(Desk, self))
        self._key = self._desks.switch
        self._key.kept = ()
        self._address: dict[str, str] = {}
        self._linked: object = None
        self._opener = Opener(self, {"prepared chase": self._arrive})

    def opened(self, query: Mapping[str, str]) -> None:
        self._key.value = self._desks.named_in(query)
        desk = self._desks.chosen

        def resume(_: object) -> None:
            if self._linked is None:
                desk.open(query.get("chase", ""))
                self.resume_work()

        # Storage answers in order, so the desk has its chases by then.
        Shelf(self, f"{desk.game.key}-prep", resume).load("", resume)
        self._opener.listen()

    def changed(self) -> None:
        desk = self._desks.chosen
        desk.changed()
        if self._linked and (desk.bench is not self._linked or desk.place):
            self._linked = None
            self._opener.forget_link()
        address = {"game": desk.game.key} | ({"chase": desk.place} if desk.place else {})
        if address != self._address:
            self._address = address
            self.effect("address", query=address)

    def view(self) -> Child:
        desk = self._desks.chosen
        importing = self._opener.button("Import a file")
        body = desk.bench or (fields(self._key), desk.view(importing, self._opener))
        return el(
            "div.stack", body, data_game=desk.game.key, data_reveal=bool(desk.bench) and "open"
        )

    def _arrive(self, document: Any) -> None:
        desk = self._desks[self._desks.named_in(document)]
        prepared = desk.parcel.read(document)
        prep.gathered(desk.game, prepared.start)  # Refuses ids that are used twice.
        self._key.value = desk.game.key
        desk.show(prepared, _CAME)
        self._linked = desk.bench
