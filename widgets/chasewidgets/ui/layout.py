"""Small pieces that views are arranged from."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from chaselib.core.action import Prospect
from chaselib.core.text.tables import percent as percent
from chasewidgets.ui.markup import Child, Node, el

Tone: TypeAlias = Literal["plain", "accent", "good", "bad", "warn"]


def link(place: str, *text: Child, look: str = "link") -> Node:
    """A link to a place in the book. Hosts repoint it; as written it works in JupyterLab."""
    page, mark, anchor = place.partition("#")
    return el(f"a.{look}", text, href=f"../{page}.md{mark}{anchor}", data_page=place)


@lru_cache(maxsize=512)
def rule_link(place: str) -> Child:
    return link(place, "rule", look="rule") if place else None


def row(*children: Child) -> Node:
    """Side by side, wrapping where there is no room."""
    return el("div.row", children)


def stack(*children: Child) -> Node:
    return el("div.stack", children)


def fields(*children: Child) -> Node:
    return el("div.fields", children)


def columns(*children: Child) -> Node:
    """Equal columns that become one on a phone."""
    return el("div.columns", children)


def heading(*text: Child) -> Node:
    return el("div.heading", text)


def muted(*text: Child) -> Node:
    return el("p.muted", text)


def card(title: Child, *body: Child, anchor: str | None = None, tone: Tone = "plain") -> Node:
    """`anchor` gives it a stable link, and a search result of its own."""
    return el(f"div.card.{tone}", title and heading(title), body, id=anchor)


def badge(text: str, tone: Tone = "plain") -> Node:
    return el(f"span.badge.{tone}", text)


def simulated_badge() -> Node:
    return badge("Simulated, not exact", "warn")


def fact_list(lines: Mapping[str, Child], look: str = "") -> Node:
    """Each name beside what it stands for. One with nothing to say is left out."""
    pairs = ((el("dt", name), el("dd", text)) for name, text in lines.items() if text)
    return el(f"dl.facts.{look}" if look else "dl.facts", pairs)


def callout(*body: Child, tone: Tone = "accent") -> Node:
    return el(f"div.callout.{tone}", body)


def stat(value: Child, caption: Child) -> Node:
    """A headline figure."""
    return el("div.stat", el("b", value), el("span", caption))


def meter(label: str, value: float, full: float, reading: str = "") -> Node:
    """A labeled bar, for health or for progress."""
    share = max(0.0, min(1.0, value / full)) if full else 0.0
    bar = el("span.bar", el("span", style=f"width:{share:.1%}"), aria_hidden="true")
    return el("div.meter", el("span", label), bar, el("b", reading or f"{value}/{full}"))


def prospects(outcomes: Iterable[Prospect]) -> Node:
    """How a roll can turn out, one bar each."""
    bars = (meter(text, float(chance), 1, percent(chance)) for text, chance in outcomes)
    return el("div.prospects", bars)


def details(summary: Child, *body: Child, open_: bool = False) -> Node:
    """A fold that the reader opens. Python does not know whether it is open."""
    return el("details.details", el("summary", summary), body, open=open_)


def table(
    header: Sequence[Child],
    rows: Iterable[Sequence[Child]],
    *,
    anchors: Iterable[str] = (),
    caption: str = "",
) -> Node:
    """Each row's first cell names it. `anchors` gives the rows stable links, in order."""
    ids = iter(anchors)
    body = [
        el(
            "tr",
            el("th", first, scope="row"),
            (el("td", cell) for cell in rest),
            id=next(ids, None),
        )
        for first, *rest in rows
    ]
    head = el("thead", el("tr", (el("th", cell, scope="col") for cell in header)))
    title = caption and el("caption", el("span", caption))
    grid = el("table.data", title, head, el("tbody", body))
    return el("div.scroll", grid, tabindex=0)
