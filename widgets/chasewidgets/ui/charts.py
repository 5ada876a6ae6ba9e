"""Plotly charts as plain dicts, each with a sentence that reads it out and its numbers."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

from chasewidgets.ui.layout import details, percent, table
from chasewidgets.ui.markup import Child, Node, el

Value: TypeAlias = Fraction | float
Tick: TypeAlias = str | int
Series: TypeAlias = Mapping[str, Sequence[Value]]

_COLOURS = [f"var(--cl-series-{n})" for n in range(1, 7)]
_DASHES = ["solid", "dash", "dot", "dashdot", "longdash", "longdashdot"]
_SYMBOLS = ["circle", "square", "diamond", "triangle-up", "cross", "x"]


def bar_chart(
    reading: Child,
    x_title: str,
    ticks: Sequence[Tick],
    series: Series,
    *,
    y_title: str = "",
    stacked: bool = False,
    intervals: Sequence[tuple[float, float]] = (),
) -> Node:
    """Values are chances, unless `y_title` names something else. `intervals` mark estimates."""
    traces: list[dict[str, Any]] = [
        {"type": "bar", "marker": {"color": _COLOURS[n % 6]}, **_points(name, ticks, values)}
        for n, (name, values) in enumerate(series.items())
    ]
    if intervals:
        spans = list(zip(traces[0]["y"], intervals, strict=False))
        traces[0]["error_y"] = {
            "array": [high - y for y, (_, high) in spans],
            "arrayminus": [y - low for y, (low, _) in spans],
        }
    layout = _axes(x_title, y_title, len(series))
    layout["barmode"] = "stack" if stacked else "group"
    layout["xaxis"]["type"] = "category"
    return figure(reading, traces, layout, _numbers(x_title, ticks, series, y_title))


def spread_chart(
    reading: Child, x_title: str, odds: Mapping[int, Value], ticks: Sequence[int] = ()
) -> Node:
    """The chance of each of `ticks`, or else of every number from the lowest to the highest."""
    ticks = ticks or range(min(odds), max(odds) + 1)
    return bar_chart(reading, x_title, ticks, {"Chance": [odds.get(n, 0) for n in ticks]})


def line_chart(
    reading: Child,
    x_title: str,
    ticks: Sequence[Tick],
    series: Series,
    *,
    y_title: str = "",
    stacked: bool = False,
) -> Node:
    """Values are chances, unless `y_title` names something else. `stacked` fills the areas."""
    traces = [
        {
            "type": "scatter",
            "mode": "lines" if stacked or len(ticks) > 24 else "lines+markers",
            "line": {"color": _COLOURS[n % 6], "dash": "solid" if stacked else _DASHES[n % 6]},
            "marker": {"symbol": _SYMBOLS[n % 6]},
            **({"stackgroup": "all"} if stacked else {}),
            **_points(name, ticks, values),
        }
        for n, (name, values) in enumerate(series.items())
    ]
    layout = _axes(x_title, y_title, len(series))
    if len(ticks) <= 12 and all(isinstance(tick, int) for tick in ticks):
        layout["xaxis"]["tickvals"] = list(ticks)
    return figure(reading, traces, layout, _numbers(x_title, ticks, series, y_title))


def heat_map(
    reading: Child,
    x_title: str,
    x_ticks: Sequence[Tick],
    y_title: str,
    y_ticks: Sequence[Tick],
    chances: Sequence[Sequence[Value]],
) -> Node:
    """`chances` has one row for each of `y_ticks`."""
    trace = {
        "type": "heatmap",
        "x": list(x_ticks),
        "y": list(y_ticks),
        "z": [[round(float(chance), 4) for chance in line] for line in chances],
        "zmin": 0,
        "zmax": 1,
        "xgap": 1,
        "ygap": 1,
        "colorscale": "Viridis",
        "colorbar": {"tickformat": ".0%", "thickness": 10, "outlinewidth": 0},
        "hovertemplate": f"{x_title} %{{x}}<br>{y_title} %{{y}}<br>%{{z:.1%}}<extra></extra>",
    }
    layout = {
        "xaxis": {"title": {"text": x_title}, "type": "category"},
        "yaxis": {"title": {"text": y_title}, "type": "category"},
    }
    rows = (
        [tick, *(percent(float(chance), 0) for chance in line)]
        for tick, line in zip(y_ticks, chances, strict=True)
    )
    return figure(reading, [trace], layout, table([f"{y_title} \\ {x_title}", *x_ticks], rows))


def figure(
    reading: Child, traces: Sequence[Mapping[str, Any]], layout: Mapping[str, Any], numbers: Node
) -> Node:
    """Any cartesian plotly figure. Colors may be `var(--cl-...)`. Keep users' text out of it."""
    spec = json.dumps({"data": traces, "layout": layout}, separators=(",", ":"))
    plot = el("div.plot", data_figure=spec, aria_hidden="true")
    return el("div.chart", plot, el("p.reading", reading), details("The numbers", numbers))


def _points(name: str, ticks: Sequence[Tick], values: Sequence[Value]) -> dict[str, Any]:
    return {"name": name, "x": list(ticks), "y": [round(float(value), 5) for value in values]}


def _axes(x_title: str, y_title: str, series: int) -> dict[str, Any]:
    y_axis = (
        {"title": {"text": y_title}, "hoverformat": ".2f"}
        if y_title
        else {"tickformat": ".0%", "hoverformat": ".1%"}
    )
    return {
        "xaxis": {"title": {"text": x_title}, "showgrid": False},
        "yaxis": y_axis | {"rangemode": "tozero"},
        "showlegend": series > 1,
        "hovermode": "x unified",
    }


def _numbers(x_title: str, ticks: Sequence[Tick], series: Series, y_title: str) -> Node:
    rows = (
        [tick, *(f"{float(v):.4g}" if y_title else percent(float(v)) for v in values)]
        for tick, *values in zip(ticks, *series.values(), strict=True)
    )
    return table([x_title, *series], rows)
