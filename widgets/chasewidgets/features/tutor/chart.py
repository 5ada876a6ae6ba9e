"""A side's chance through a chase, and what each swing came from."""

from collections.abc import Sequence
from typing import Any

from chaselib.core.analysis.reviewing import Review
from chasewidgets.ui.charts import figure
from chasewidgets.ui.layout import table
from chasewidgets.ui.markup import Node

_CAUSES = {"yours": "Your choices", "theirs": "Their choices", "dice": "The dice"}
_SHAPES = {"yours": "/", "theirs": ".", "dice": ""}


def swings_of(review: Review) -> dict[str, Any]:
    """All that the chart needs, as JSON."""
    rounds = [
        each._asdict() | {"chance": each.chance.share, "margin": each.chance.margin}
        for each in review.swings
    ]
    return {
        "rounds": rounds,
        "unit": review.round_name,
        "result": review.result,
        "mixed": review.forgot,
    }


def swing_chart(
    reading: str, rounds: Sequence[dict[str, Any]], unit: str, result: int | None, mixed: bool
) -> Node:
    """Each round's bars stand end to end between its chance and the next. `mixed` has one cause."""
    causes = {"dice": "Choices and dice"} if mixed else _CAUSES
    starts = [each["round"] for each in rounds]
    ends = [] if result is None else [starts[-1] + 1]
    traces, bases = [], [each["chance"] for each in rounds]
    for number, (key, name) in enumerate(causes.items()):
        sizes = [round(each[key], 3) for each in rounds]
        marker = {"color": f"var(--cl-series-{number + 2})", "pattern": {"shape": _SHAPES[key]}}
        middles = [x + 0.5 + 0.25 * (number - (len(causes) - 1) / 2) for x in starts]
        bar = {"x": middles, "y": sizes, "base": bases, "width": 0.25, "hoverinfo": "skip"}
        traces.append({"type": "bar", "name": name, "marker": marker, **bar})
        bases = [round(base + size, 3) for base, size in zip(bases, sizes, strict=True)]
    chances = [each["chance"] for each in rounds] + [result] * len(ends)
    line = {"x": starts + ends, "y": chances, "line": {"color": "var(--cl-series-1)"}}
    traces.append({"type": "scatter", "name": "Your chance", "mode": "lines+markers", **line})
    ticks = {"tickvals": starts + ends, "ticktext": [*map(str, starts), *["End"] * len(ends)]}
    layout = {
        "xaxis": {"title": {"text": unit.capitalize()}, "showgrid": False, **ticks},
        "yaxis": {"tickformat": ".0%", "hoverformat": ".0%", "range": [-0.04, 1.04]},
        "barmode": "overlay",
        "showlegend": True,
    }
    lines = (
        [
            each["round"],
            f"{each['chance']:.0%} ±{100 * each['margin']:.0f}",
            *(f"{round(100 * each[key]):+}".replace("-", "−") for key in causes),
        ]
        for each in rounds
    )
    numbers = table([unit.capitalize(), "Chance as it began", *causes.values()], lines)
    return figure(reading, traces, layout, numbers)
