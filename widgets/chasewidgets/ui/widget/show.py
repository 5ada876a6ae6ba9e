"""Turns a panel into whatever the present host can show.

Panel modules import this one inside the reader's browser too, where there is no IPython.
"""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Protocol

from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.first_view import root_markup

# Says what is running a chapter: the "site" build, the "app", or the app's "search" indexer.
HOST_VARIABLE = "CHASELIB_HOST"


class Widget(Protocol):
    """A panel that a notebook cell can show."""

    def _repr_mimebundle_(self, **kwargs: Any) -> Any: ...

    def figures(self) -> list[Any]: ...


def show(
    panel_class: Callable[..., Panel], inputs: Mapping[str, object] | None = None, /, **options: Any
) -> Widget:
    """Return the widget for `panel_class(**options)`. Options must be JSON values.

    `inputs` are values for its fields, by the names that its `inputs()` has.
    """
    # The site's options travel as JSON, so every host gets them in that form.
    options = json.loads(json.dumps(options))
    inputs = {k: v for k, v in (inputs or {}).items() if k != "chase" or v is not None}
    host = os.environ.get(HOST_VARIABLE)
    if host not in ("site", "search"):
        from chasewidgets.ui.widget.traits import NotebookPanel

        return NotebookPanel(panel_class(**options), inputs, styled=host != "app")
    if not inputs:
        return StaticPanel(panel_class, options)
    from chasewidgets.ui.widget.inputs import packed, rebuilt

    values = packed(panel_class(**options), inputs)
    return StaticPanel(
        rebuilt, {"source": _source(panel_class), "options": options, "values": values}
    )


def shown(panel_class: type[Panel], about: str = "") -> Callable[..., Widget]:
    """The function that shows a panel with no options. `about` is its docstring."""

    def panel(**inputs: object) -> Widget:
        return show(panel_class, inputs)

    panel.__doc__ = about
    return panel


def _source(maker: Callable[..., Panel]) -> str:
    return f"{maker.__module__}:{maker.__qualname__}"


@dataclass(frozen=True)
class StaticPanel:
    """A panel's first view, with what a browser needs to bring it to life."""

    panel_class: Callable[..., Panel]
    options: dict[str, Any]

    @property
    def result(self) -> object:
        """The result of the first view. Only a kernel's panel has live traits."""
        from chasewidgets.ui.widget.inputs import result_of

        panel = self.panel_class(**self.options)
        return result_of(panel, root_markup(panel))

    def figures(self) -> list[Any]:
        """Each chart of the first view. A browser's Python has no plotly, so these are markup."""
        from chasewidgets.ui.markup import el
        from chasewidgets.ui.widget.inputs import figures_in

        charts = figures_in(self._repr_mimebundle_()["text/html"])
        return [el("div.plot", data_figure=json.dumps(chart)) for chart in charts]

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        html = root_markup(
            self.panel_class(**self.options),
            source=_source(self.panel_class),
            options=json.dumps(self.options),
        )
        return {"text/html": html}


def also_callable(module: ModuleType, function: Callable[..., Widget]) -> None:
    """Let one name be both: `lattice.table(...)` shows a panel, and `lattice.table` is a module."""
    members = {"__call__": staticmethod(function), "__wrapped__": staticmethod(function)}
    module.__class__ = type("CallableModule", (ModuleType,), members)
