"""Signposts for the short way through the book, from nothing to a finished chase."""

from typing import NamedTuple

from chasewidgets.ui.layout import callout, link
from chasewidgets.ui.markup import Node, el


class _Stop(NamedTuple):
    chapter: str
    name: str
    minutes: int
    advice: str


_STOPS = (
    _Stop("primer", "Read", 4, "Read this page. It is all the rules that you need to start."),
    _Stop("move-phase", "Roll", 2, "Roll a few contests, then a thousand. The rest can wait."),
    _Stop("example", "Watch", 4, "Step through the first example, to its end."),
    _Stop("play", "Play", 5, "Play one chase to its end, and you know the game."),
)


def signpost(chapter: str) -> Node:
    """The whole path, with this chapter's stop marked."""
    here = next(stop for stop in _STOPS if stop.chapter == chapter)
    stops = (
        el(
            "li",
            link(
                f"lattice/{stop.chapter}",
                el("b", f"{number}. {stop.name}"),
                el("small", f"{stop.minutes} min"),
            ),
            aria_current="step" if stop is here else None,
        )
        for number, stop in enumerate(_STOPS, 1)
    )
    total = sum(stop.minutes for stop in _STOPS)
    title = el("b", f"Your first chase in {total} minutes. ")
    return callout(el("div", title, here.advice), el("ol.lattice-path", stops))
