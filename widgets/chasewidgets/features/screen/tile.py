"""What the screen asks of a tile."""

from typing import Any

from chasewidgets.ui.fields import Field
from chasewidgets.ui.markup import Child, Node, el


class Tile:
    """One question. `tab` is its name where room is short."""

    key: str
    title: str
    tab: str

    def answer(self) -> Child:
        raise NotImplementedError

    def controls(self) -> Child:
        raise NotImplementedError

    def inputs(self) -> dict[str, Field[Any]]:
        """Python knows each by the tile's key and then its name, as in `hit_damage`."""
        return {}


def lead(*words: Child) -> Node:
    """The sentence that answers a tile's question."""
    return el("p.lead", words)


def per_side(*both: Child) -> Node:
    """The quarry's beside the pursuer's, even on a phone."""
    return el("div.sides", (el("div.stack", each) for each in both))


def repeated(control: Child) -> Node:
    """A control that another part of the screen has too. It shows only while that part does not."""
    return el("div.repeated", control)
