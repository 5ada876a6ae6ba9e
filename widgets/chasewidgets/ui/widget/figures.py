"""A panel's charts as plotly figures."""

import json
import re
from typing import Any

from chasewidgets.ui.widget import assets
from chasewidgets.ui.widget.inputs import figures_in

_TOKEN = re.compile(r"(--cl-[\w-]+): *(#\w+)")


def plotly_figures(html: str) -> list[Any]:
    """Plotly knows nothing of style sheets, so these have the light theme's colors."""
    from plotly.graph_objects import Figure

    colours = dict(reversed(_TOKEN.findall(assets.panel_styles())))

    def colour(use: re.Match[str]) -> str:
        return str(colours.get(use[1], colours["--cl-series-1"]))

    specs = (re.sub(r"var\((--[\w-]+)\)", colour, json.dumps(spec)) for spec in figures_in(html))
    return [Figure(json.loads(spec)).update_layout(template="plotly_white") for spec in specs]
