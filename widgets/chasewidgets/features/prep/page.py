"""The prep page: a list of chases for each game, and the links and files that arrive at it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from chaselib.core.gm import prep
from chasewidgets.features.files.opener import Opener
from chasewidgets.features.game_switch import PerGame
from chasewidgets.features.prep.chase_list import ChaseList
from chasewidgets.ui.fields import Field
from chasewidgets.ui.layout import fields
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import Shelf
from chasewidgets.ui.widget.show import shown

_CAME = "This chase has just been opened. It is stored only if you keep or change it."


class PrepPage(Panel):
    """The address names the game and the open chase, so Back and a reload return to them."""

    name = "prep"
    resumes_late = True

    def __init__(self) -> None:
        super().__init__()
        self._lists = PerGame(partial(ChaseList, self))
        self._key = self._lists.switch
        self._key.kept = ()
        self._address: dict[str, str] = {}
        self._linked: object = None
        self._opener = Opener(self, {"prepared chase": self._arrive})

    def inputs(self) -> dict[str, Field[Any]]:
        return {"game": self._key}

    def opened(self, query: Mapping[str, str]) -> None:
        self._lists.follow(query)
        chases = self._lists.chosen

        def resume(_: object) -> None:
            if self._linked is None:
                chases.open(query.get("chase", ""))
                self.resume_work()

        # Storage answers in order, so the list has its chases by then.
        Shelf(self, f"{chases.game.key}-prep", resume).load("", resume)
        self._opener.listen()

    def changed(self) -> None:
        chases = self._lists.chosen
        chases.changed()
        if self._linked and (chases.editor is not self._linked or chases.place):
            self._linked = None
            self._opener.forget_link()
        address = {"game": chases.game.key} | ({"chase": chases.place} if chases.place else {})
        if address != self._address:
            self._address = address
            self.effect("address", query=address)

    def view(self) -> Child:
        chases = self._lists.chosen
        importing = self._opener.button("Import a file")
        body = chases.editor or (fields(self._key), chases.view(importing, self._opener))
        return el(
            "div.stack", body, data_game=chases.game.key, data_reveal=bool(chases.editor) and "open"
        )

    def _arrive(self, document: Any) -> None:
        chases = self._lists[self._lists.named_in(document)]
        prepared = chases.file_format.read(document)
        prep.gathered(chases.game, prepared.start)  # Refuses ids that are used twice.
        self._key.value = chases.game.key
        chases.show(prepared, _CAME)
        self._linked = chases.editor


prepare = shown(PrepPage, "Prepare a chase with beats, test it, print it, share it and play it.")
