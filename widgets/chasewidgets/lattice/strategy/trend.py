"""The chance of escape over a chase so far, as a small line."""

from collections.abc import Sequence

from chaselib.core.history import History
from chaselib.lattice.state.chase import Chase, Phase
from chasewidgets.lattice.strategy.wording import chance
from chasewidgets.ui.layout import table
from chasewidgets.ui.markup import Child, Node, el

MAX_POINTS = 30

Point = tuple[str, float]
"""A moment in the chase, and the chance of escape then."""


def openings(history: History[Chase]) -> list[Chase]:
    """The latest Turns, each as it stood just before its Move Phase."""
    found: dict[int, Chase] = {}
    for index in range(history.position, -1, -1):
        chase = history.steps[index - 1].state if index else history.start
        if chase.phase is Phase.MOVE and not chase.ending:
            found.setdefault(chase.turn, chase)
            if len(found) == MAX_POINTS:
                break
    return list(reversed(found.values()))


def trend_line(points: Sequence[Point]) -> Node:
    """It stretches to any width, so it is drawn with strokes alone, which keep their shape."""
    gaps = max(1, len(points) - 1)
    places = [f"{100 * n / gaps:.1f} {100 - 100 * p:.1f}" for n, (_, p) in enumerate(points)]
    drawing = el(
        "svg",
        el("path.lattice-rules", d="M0 0H100M0 50H100M0 100H100"),
        places and el("path.lattice-line", d=f"M{'L'.join(places)}"),
        places and el("path.lattice-dots", d="".join(f"M{place}h0" for place in places)),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    scale = el("div", el("span", "100%"), el("span", "0%"))
    return el("div.lattice-trend", scale, drawing, aria_hidden="true")


def trend_words(points: Sequence[Point]) -> str:
    if len(points) < 2:
        return "The line grows by a point each Turn."
    (first, start), (last, end) = points[0], points[-1]
    return f"{first}: {chance(start)}. {last}: {chance(end)}."


def trend_numbers(points: Sequence[Point]) -> Child:
    rows = ((moment, chance(value, 1)) for moment, value in points)
    return bool(points) and table(("When", "Chance of escape"), rows)
