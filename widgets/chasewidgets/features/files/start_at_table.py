"""Starting a chase at its game's table, from any other page."""

from functools import partial
from time import time
from typing import Any

from chaselib.core.history import History, compact_json
from chaselib.core.records.codec import encode
from chaselib.core.storage import saves
from chaselib.registry import LISTED
from chasewidgets.features.files.autosave import CHASES
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import Shelf, new_id


def play_at_table(panel: Panel, game: str, name: str, start: Any) -> None:
    """Store it as a new chase, beside the others, and go there."""
    key, shelf = new_id(), game + CHASES
    document = {
        "shelf": shelf,
        "id": key,
        "updated": int(time() * 1000),
        "head": saves.header(History(start, name)),
        "parts": [compact_json(encode(start))],
    }
    instead = f"“{name}” is stored. To play it, run chasewidgets.{game}.table() in a cell."
    go = partial(panel.go, LISTED[game].table_page, {"chase": key}, instead)
    Shelf(panel, shelf, panel.notify).add_to_shelves([document], go)
