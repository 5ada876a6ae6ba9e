"""A panel as it stands in a page before Python is running."""

from html import escape

from chasewidgets.ui.panel import Panel


def root_markup(panel: Panel, **data: str) -> str:
    """Return the panel's root element around its present view. `data` adds data attributes."""
    reply = panel.reply()
    if reply["html"] is None:
        faults = (effect["text"] for effect in reply["effects"] if effect["kind"] == "fault")
        raise RuntimeError(f"{panel.name} has no first view.\n{next(faults, reply['notice'])}")
    data = {"panel": panel.name, "game": panel.game, "state": "loading", **data}
    attributes = " ".join(f'data-{name}="{escape(value)}"' for name, value in data.items())
    return f'<div class="cl cl-panel" {attributes}>{reply["html"]}</div>'
