"""A panel in a Jupyter kernel: one anywidget that carries its messages and runs its jobs."""

import secrets
import sys
import threading
import time
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from chasewidgets.ui.panel import Job, Panel, Reply
from chasewidgets.ui.widget import assets
from chasewidgets.ui.widget.first_view import root_markup
from chasewidgets.ui.widget.still import still_view

# The tap that started a job is drawn first, and a quick second tap may make the job needless.
_JOB_DELAY_SECONDS = 0.15
# A tap passes between threads a dozen times, and waits this long behind a job at each.
_SWITCH_SECONDS = 0.0005
_APP_SCRIPT = "export default (await import(`${location.origin}/_static/app/app.js`)).default;"


class PanelWidget(anywidget.AnyWidget):
    """Shows `panel`. With `styled`, it brings the styles and script that the app's pages have."""

    key = traitlets.Unicode().tag(sync=True)
    markup = traitlets.Unicode().tag(sync=True)

    def __init__(self, panel: Panel, *, styled: bool) -> None:
        self.panel = panel
        # Held from a change to its reply, so the page gets replies in the order they were made.
        self._turn = threading.RLock()
        if not styled:  # The app's kernels are its own, unlike a notebook's.
            sys.setswitchinterval(_SWITCH_SECONDS)
        self._esm = assets.widget_script() if styled else _APP_SCRIPT
        self._css = assets.panel_styles() if styled else ""
        key = secrets.token_hex(8)
        super().__init__(key=key, markup=root_markup(panel, widget=key))
        self._shown = self.markup, 0
        self.on_msg(self._receive)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        # The app shows this first, and joins the panel to it.
        html = still_view(self._shown[0]) if self._css else self.markup
        return {**data, "text/html": html}, metadata

    def _receive(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        if request.get("plotly"):
            script = files("plotly").joinpath("package_data/plotly.min.js").read_bytes()
            self.send({"id": request["id"]}, [script])
            return
        with self._turn:
            self._answer(self.panel.dispatch(request["message"]), request["id"])
        self._replied()

    def _replied(self) -> None:
        """Called once a reply has gone, and the panel is free."""

    def _answer(self, reply: Reply, request_id: str | None = None) -> None:
        shown = reply.get("html") or self._shown[0], reply.get("seen", self._shown[1])
        if request_id or reply["effects"] or shown != self._shown:
            self.send({"id": request_id, "reply": reply})
        self._shown = shown
        for job in self.panel.take_jobs():
            threading.Thread(target=self._run, args=(job,), daemon=True).start()

    def _run(self, job: Job) -> None:
        failure = None
        time.sleep(_JOB_DELAY_SECONDS)
        if job.cancelled:
            return
        try:
            for value in job.work():
                with self._turn:
                    if job.cancelled:
                        return
                    if value is None:
                        continue
                    self._answer(self.panel.deliver(job, value))
                self._replied()
        except Exception as error:
            failure = error
        with self._turn:
            if not job.cancelled:
                self._answer(self.panel.finish(job, failure))
        self._replied()
