"""Where a table meets players' phones. Only `chaselib serve --share` has any."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from chasewidgets.ui.markup import Child

if TYPE_CHECKING:
    from chasewidgets.features.table.game import GameTable

# Tells a kernel how to reach the app's relay.
SHARE_VARIABLE = "CHASELIB_SHARE"


class Unshared:
    """A table with no phones."""

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        return {}

    def follow(self) -> None:
        """Called before each view of the table."""

    def requests(self) -> Child:
        """Whatever players are waiting for the GM to allow."""
        return None


def phones_of(table: GameTable[Any, Any]) -> Unshared:
    if contact := os.environ.get(SHARE_VARIABLE):
        from chasewidgets.features.sharing.drawer import Shared

        return Shared(table, contact)
    return Unshared()
