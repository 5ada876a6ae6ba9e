"""Uses a panel as a page would, with no browser."""

import json
import re
from html import unescape

ENTRIES = ["", "0", "1", "2", "3", "6", "12", "60", "-1", "999", "=1", "6 5", "x", "<script>名*"]

_CONTROL = re.compile(r'<(\w+)([^>]*) data-on="([^"]*)">')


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


def use_something(page, chooser, part=None):
    """Any live control of the page, or of a `part` of its markup."""
    html = part or page.html
    live = [found for found in _CONTROL.finditer(html) if " disabled=" not in found[2]]
    if not live:
        return
    control = chooser.choice(live)
    tag, attributes, key = control.groups()
    if tag == "select":
        options = html[control.end() :].partition("</select>")[0]
        value = unescape(chooser.choice(re.findall(r'value="([^"]*)"', options) or [""]))
    elif tag == "svg":
        left, top, width, height = map(
            float, re.search(r'viewBox="([^"]*)"', attributes)[1].split()
        )
        value = f"{left + chooser.random() * width},{top + chooser.random() * height}"
    elif 'type="checkbox"' in attributes:
        value = chooser.choice(["yes", "no"])
    else:
        value = (
            chooser.choice(ENTRIES) if tag == "input" and 'type="file"' not in attributes else ""
        )
    page.press(unescape(key), value)
