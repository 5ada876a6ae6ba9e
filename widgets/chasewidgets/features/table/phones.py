"""Where a table meets its players' phones."""

import os
from typing import Any

from chaselib.core.gm.awaiting import Awaited
from chasewidgets.features.play.status import status
from chasewidgets.features.sharing.table import SHARE_VARIABLE, ShareableTable, Unshared
from chasewidgets.ui.layout import badge
from chasewidgets.ui.markup import Child, el


def phones_of(table: ShareableTable[Any, Any]) -> Unshared:
    if contact := os.environ.get(SHARE_VARIABLE):
        # Late, since the website has no phones, and no sockets to import.
        from chasewidgets.features.sharing.drawer import Shared

        return Shared(table, contact)
    return Unshared()


def waiting_on_phones(table: ShareableTable[Any, Any], awaited: Awaited) -> Child:
    seats, state = table.session.seats, table.session.state
    if awaited.kind == "approval" or seats.real_dice.keys().isdisjoint(awaited.people):
        return None
    missing = seats.away & {*awaited.people}
    away = (each.name for each in table.rules.people(state) if each.id in missing)
    words = el("span.detail", status(table.rules, state, awaited))
    return el("div.row", words, (badge(f"{name} is away", "warn") for name in away), role="status")
