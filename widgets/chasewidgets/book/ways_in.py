"""The front page's way in for each of its readers, in whichever game they play."""

from chaselib.registry import LISTED
from chasewidgets.ui.markup import Node, el

_FIRST_CHAPTERS = {"lattice": "primer"}
_LOOK_UP = "reference/look-up"


def ways_in() -> Node:
    """Every game's doors, of which the page shows one game's."""
    return el("div.ways-in", map(_doors, LISTED))


def _doors(game: str) -> list[Node]:
    listing, first = LISTED[game], _FIRST_CHAPTERS.get(game, "index")
    ways = (
        ("Learn", f"{listing.name}, from the start", f"{game}/{first}"),
        ("Look up", "Any rule, in seconds", _LOOK_UP),
        ("GM’s screen", "Quick answers for a chase on paper", listing.screen_page),
        ("Run a game", "The GM’s chase table", listing.table_page),
    )
    return [
        el(
            "a.way-in",
            el("span.heading", title),
            el("span.detail", promise),
            href=f"{place}.md",
            data_page=place,
            data_search=place == _LOOK_UP,
            data_for=game,
        )
        for title, promise, place in ways
    ]
