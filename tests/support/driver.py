"""Uses a panel as a page would, with no browser."""

import json
import re
from html import unescape


class Driver:
    """Any fault in the panel fails the test. Background jobs run to their end at once."""

    # A table simulates hundreds of chases after each action. Only its own tests wait for that.
    forecasts = False
    html = ""

    def __init__(self, panel, draft=None, **query):
        self.panel = panel
        self.effects = []
        self._send(kind="start", query=query, draft=draft or {})

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def controls(self):
        return [unescape(key) for key in re.findall(r' data-on="([^"]*)"', self.html)]

    @property
    def draft(self):
        """What the page would hand to the panel after a reload."""
        drafts = [effect["draft"] for effect in self.effects if effect["kind"] == "draft"]
        return json.loads(json.dumps(drafts[-1] if drafts else {}))

    def press(self, name, value=""):
        """A button or a form's button by its name, or any control by its key."""
        key = f"form:{name}" if f"form:{name}" in self.controls else name
        assert key in self.controls, f"No {name!r} among {self.controls}"
        self._send(kind="use", key=key, value=value)

    def enter(self, label, text):
        """Type into a field, pick from a menu or tabs, or set a toggle to "yes" or "no"."""
        tab = f"{label}:{text}"
        self.press(tab if tab in self.controls else f"field:{label}", str(text))
        self._send(kind="settle")

    def type_in(self, label, text):
        """Type into a field, and stay in it."""
        self.press(f"field:{label}", text)

    def answer(self, key, value):
        """Reply to an effect, as browser storage would."""
        self._send(kind="answer", key=key, value=value)

    def last(self, kind, **details):
        wanted = {"kind": kind, **details}.items()
        return next(effect for effect in reversed(self.effects) if wanted <= effect.items())

    def _send(self, **message):
        self._take(self.panel.dispatch(message))
        while jobs := self.panel.take_jobs():
            for job in jobs:
                if job.name.startswith("forecast") and not self.forecasts:
                    continue
                for value in (each for each in job.work() if each is not None):
                    self._take(self.panel.deliver(job, value))
                self._take(self.panel.finish(job))

    def _take(self, reply):
        faults = [effect["text"] for effect in reply["effects"] if effect["kind"] == "fault"]
        assert not faults, faults[0]
        assert "notice" not in reply, reply["notice"]
        self.html = reply.get("html", self.html)
        keys = re.findall(r'<(?![^>]* disabled=)[^>]* aria-keyshortcuts="([^"]*)"', self.html)
        assert len(keys) == len(set(keys)), f"Two buttons share a key: {sorted(keys)}"
        self.effects += reply["effects"]
        for key in {effect["reply"] for effect in reply["effects"] if effect["kind"] == "later"}:
            self._take(self.panel.dispatch({"kind": "answer", "key": key}))
