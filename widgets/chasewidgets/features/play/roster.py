"""The cards beside a board: one for each vehicle, with those aboard."""

from collections.abc import Iterable
from typing import Any

from chaselib.core.records.editing import Path
from chasewidgets.ui.art.figures import Look, side_view
from chasewidgets.ui.markup import Child, Node, el


def ride_card(
    look: Look, notes: Child, *body: Child, crew: Child, tool: Child = None, up: bool = False
) -> Node:
    """`notes` follow the name and `tool` ends its line. A card that is `up` has the turn."""
    name = el("div.riders", el("b", el("bdi", look.name)), notes)
    return el(
        "div.ride",
        el("div.ride-title", el("span.portrait", side_view(look)), name, tool),
        body,
        el("div.riders", crew),
        role="group",
        aria_label=look.name,
        aria_current=up and "true",
        data_side=look.side.lower(),
        data_out=look.out,
    )


def rider(name: str, *notes: Child, up: bool = False) -> Node:
    return el("span.rider", el("bdi", name), notes, aria_current=up and "true")


def ride_cards(cards: Iterable[Node]) -> Node:
    return el("div.roster", cards)


def path_to(state: object, piece: Any) -> Path:
    """Where the editor finds a vehicle, or someone who is listed beside the vehicles."""
    return next(
        (shelf, index)
        for shelf in ("vehicles", "creatures", "people")
        for index, each in enumerate(getattr(state, shelf, ()))
        if each.id == piece.id
    )
