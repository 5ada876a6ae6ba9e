"""The table as it stands, as a link or a QR code. It carries the public state and nothing else."""

from __future__ import annotations

from functools import partial
from typing import Any
from urllib.parse import urlsplit

from chaselib.core.errors import InputError
from chaselib.core.game import Game
from chaselib.core.gm import hiding
from chaselib.core.gm.secrecy import Sight, hidden_in
from chaselib.core.records.names import unused
from chaselib.core.storage.documents import FileFormat
from chaselib.core.storage.upgrades import upgraded
from chasewidgets.features import pages
from chasewidgets.features.files.links import copy_link
from chasewidgets.ui.art.qr import QR_BYTES, qr_code
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import muted, row, stack
from chasewidgets.ui.markup import Child
from chasewidgets.ui.panel import Panel


def file_format(game: Game[Any, Any]) -> FileFormat[Any]:
    return FileFormat("table view", game.key, game.state_type, partial(upgraded, game))


class ViewLink:
    def __init__(self, panel: Panel, game: Game[Any, Any]) -> None:
        self._panel, self._game = panel, game
        self._page = ""

    def view(self, seen: Sight[Any] | None) -> Child:
        if seen is None:
            return muted("There is no link for the players while their view cannot be drawn.")
        if seen.offstage:
            return muted("A link for the players is ready once play is back in their sight.")
        # An id may be made from a name, which a stand-in can lack.
        taken = hiding.names_in(self._game, seen.state)
        stand_ins = enumerate(sorted(hidden_in(seen.state)))
        state = hiding.rekeyed(seen.state, {key: unused(f"#{n}", taken) for n, key in stand_ins})
        try:
            packed = file_format(self._game).pack(state)
        except InputError:
            return muted("This chase is too large to hand to the players in a link.")
        code = button("QR code", self._toggle, pressed=bool(self._page))
        return stack(
            row(copy_link("Copy a link for the players", pages.SEAT, packed), code),
            self._page and _to_scan(f"{self._page}#{packed}"),
        )

    def _toggle(self) -> None:
        if self._page:
            self._page = ""
        else:
            found = self._panel.listen(lambda address: setattr(self, "_page", address))
            self._panel.effect("locate", place=pages.SEAT, reply=found)


def _to_scan(link: str) -> Child:
    if len(link.encode()) > QR_BYTES:
        return muted("This chase is too large for a QR code. Send the link instead.")
    local = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
    return (
        qr_code(link, "A QR code of the players’ link", "seat-code"),
        muted(
            "This address opens only on this computer. Phones need the hosted site, or "
            "chaselib serve --share."
            if local
            else "It shows the table as it stands now, and does not follow it."
        ),
    )
