"""The front page's way in for each of its three readers."""

from chasewidgets.ui.markup import Node, el

_DOORS = (
    ("Learn", "A first chase in fifteen minutes", "lattice/primer"),
    ("Look up", "Any rule, in seconds", "reference/look-up"),
    ("Run a game", "The GM’s chase table", "gm/table"),
)


def doors() -> Node:
    links = (
        el(
            "a.door",
            el("span.heading", title),
            el("span.detail", promise),
            href=f"{place}.md",
            data_page=place,
            data_search=place == "reference/look-up",
        )
        for title, promise, place in _DOORS
    )
    return el("div.doors", links)
