"""Turns a panel into whatever the present host can show.

Panel modules import this one inside the reader's browser too, where there is no IPython.
"""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from chasewidgets.parts.panel import Panel

# Says what is running a chapter: the "site" build, the "app", or the app's "search" indexer.
HOST_VARIABLE = "CHASELIB_HOST"


class Widget(Protocol):
    """A panel that a notebook cell can show."""

    def _repr_mimebundle_(self, **kwargs: Any) -> Any: ...


def show(panel_class: type[Panel], /, **options: Any) -> Widget:
    """Return the widget for `panel_class(**options)`. Options must be JSON values."""
    # The site's options travel as JSON, so every host gets them in that form.
    options = json.loads(json.dumps(options))
    host = os.environ.get(HOST_VARIABLE)
    if host in ("site", "search"):
        return StaticPanel(panel_class, options)
    from chasewidgets.hosts.kernel import PanelWidget

    return PanelWidget(panel_class(**options), styled=host != "app")


@dataclass(frozen=True)
class StaticPanel:
    """A panel's first view, with what a browser needs to bring it to life."""

    panel_class: type[Panel]
    options: dict[str, Any]

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        html = root_markup(
            self.panel_class(**self.options),
            source=f"{self.panel_class.__module__}:{self.panel_class.__qualname__}",
            options=json.dumps(self.options),
        )
        return {"text/html": html}


def root_markup(panel: Panel, **data: str) -> str:
    """Return the panel's root element around its present view. `data` adds data attributes."""
    reply = panel.reply()
    if reply["html"] is None:
        faults = (effect["text"] for effect in reply["effects"] if effect["kind"] == "fault")
        raise RuntimeError(f"{panel.name} has no first view.\n{next(faults, reply['notice'])}")
    data = {"panel": panel.name, "game": panel.game, "state": "loading", **data}
    attributes = " ".join(f'data-{name}="{escape(value)}"' for name, value in data.items())
    return f'<div class="cl cl-panel" {attributes}>{reply["html"]}</div>'
