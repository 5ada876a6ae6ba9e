"""The front page's way in for each of its readers."""

from chasewidgets.ui.markup import Node, el

_WAYS = (
    ("Learn", "A first chase in fifteen minutes", "lattice/primer"),
    ("Look up", "Any rule, in seconds", "reference/look-up"),
    ("GM’s screen", "Quick answers for a chase on paper", "gm/calculator"),
    ("Run a game", "The GM’s chase table", "gm/table"),
)


def ways_in() -> Node:
    links = (
        el(
            "a.way-in",
            el("span.heading", title),
            el("span.detail", promise),
            href=f"{place}.md",
            data_page=place,
            data_search=place == "reference/look-up",
        )
        for title, promise, place in _WAYS
    )
    return el("div.ways-in", links)
