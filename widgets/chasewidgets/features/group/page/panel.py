"""The page on which a group keeps its characters, opponents and vehicles."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

import chaselib
from chasewidgets.features.files.opener import Opener
from chasewidgets.features.game_switch import PerGame
from chasewidgets.features.group.page.backup_controls import BackupControls
from chasewidgets.features.group.page.listing import Listing
from chasewidgets.ui.layout import row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.show import Widget, show


class PartyPage(Panel):
    name = "party"

    def __init__(self, game: str = "lattice") -> None:
        super().__init__()
        self._backups = BackupControls(self)
        takes = dict.fromkeys(("character", "vehicle", "mount"), self._receive)
        self._opener = Opener(self, {**takes, "backup": self._backups.restore})
        self._lists = PerGame(partial(Listing, self, self._opener.forget_link), game, "tabs")
        self._game = self._lists.switch

    def opened(self, query: Mapping[str, str]) -> None:
        self._lists.follow(query)
        self._opener.listen()

    def changed(self) -> None:
        self.effect("address", query={"game": self._game.value})

    def view(self) -> Child:
        key = self._game.value
        files = row(self._backups.button(), self._opener.button("Open a file")), self._opener
        listing = self._lists[key]
        return (
            self._game,
            el("div.cl", listing, data_game=key, data_key=key),
            not listing.is_busy and files,
        )

    def _receive(self, document: Any) -> None:
        key = self._lists.named_in(document)
        self._lists[key].receive(document)
        self._game.value = key


def party(game: str = "lattice") -> Widget:
    """Keep characters, opponents and vehicles, with what chases have done to them."""
    return show(PartyPage, {}, game=chaselib.game(game).key)
