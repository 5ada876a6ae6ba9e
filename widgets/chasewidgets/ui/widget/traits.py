"""A panel in a notebook: its inputs are traits both ways, and its result is one to watch."""

import subprocess
import sys
import threading
from collections.abc import Mapping
from functools import cache
from typing import Any

import traitlets

from chaselib.core.errors import InputError, Refusal
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget import assets
from chasewidgets.ui.widget.figures import plotly_figures
from chasewidgets.ui.widget.inputs import prepare, result_of, session_of
from chasewidgets.ui.widget.kernel import PanelWidget

_OUTPUTS = ("result", "history")


class BadValueError(InputError, traitlets.TraitError):
    """Caught as chaselib's own errors are, or as any widget's."""


class _Live(traitlets.TraitType[Any, Any]):
    """The panel holds the value, so the page and Python cannot disagree about it."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._values.get(self.name)

    def set(self, obj: Any, value: Any) -> None:
        # As `hold_trait_notifications` ends, it sets each trait that changed to what it now is.
        if not self.read_only and value is not self.get(obj):
            obj._enter(self.name, value)


class NotebookPanel(PanelWidget):
    """A panel with traits. `inputs` lists them, with their values."""

    def __init__(self, panel: Panel, values: Mapping[str, object], *, styled: bool) -> None:
        self._values: dict[str, Any] = {}
        self._marks: dict[str, Any] = {}
        self._inputs = prepare(panel, values)
        super().__init__(panel, styled=styled)
        self._replied()

    @property
    def inputs(self) -> dict[str, Any]:
        return {name: value for name, value in self._values.items() if name not in _OUTPUTS}

    def figures(self) -> list[Any]:
        """A plotly `Figure` of each chart on show."""
        return plotly_figures(self._shown[0])

    def __repr__(self) -> str:
        return f"<{self.panel.name} panel>"

    def _enter(self, name: str, value: object) -> None:
        with self._turn:
            try:
                self._inputs.set(name, value)
            except (InputError, Refusal) as error:
                raise BadValueError(str(error)) from None
            self._answer(self.panel.reply())
        self._replied()

    def _replied(self) -> None:
        with self._turn:
            values = self._inputs.values() | {"result": result_of(self.panel, self._shown[0])}
            marks = dict(values)
            if session := session_of(self.panel):
                history = values["history"] = session.history
                marks["history"] = history, history.position, history.steps[-1:]  # It is mutable.
            old, was, self._values, self._marks = self._values, self._marks, values, marks
            if new := [name for name in values if not self.has_trait(name)]:
                self.add_traits(**{name: _Live(read_only=name in _OUTPUTS) for name in new})
        for name in was | marks:
            if was and was.get(name) != marks.get(name) and name in values:
                change = {"name": name, "old": old.get(name), "new": self._values.get(name)}
                self.notify_change(traitlets.Bunch(change, owner=self, type="change"))

    def _receive(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        if "chapter" in request:
            threading.Thread(target=self._send_chapter, args=(request,), daemon=True).start()
        elif request.get("rules"):
            script, css = (
                (assets.PAGE_WEB / f"rule.{end}").read_text("utf-8") for end in ("js", "css")
            )
            self.send({"id": request["id"], "reply": {"script": script, "css": css}})
        else:
            super()._receive(_widget, request, _buffers)

    def _send_chapter(self, request: dict[str, Any]) -> None:
        try:
            texts = _chapter(request["chapter"])
        except subprocess.CalledProcessError:
            texts = "{}"
        self.send({"id": request["id"], "reply": texts})


@cache
def _chapter(place: str) -> str:
    """A chapter's text as the app serves it. Its cells run in a process of their own."""
    command = [sys.executable, "-m", "chasewidgets.hosts.app.index", "", place]
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout
