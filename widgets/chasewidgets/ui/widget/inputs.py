"""A panel as Python sees it: named inputs that take plain values, and a result."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from copy import copy
from enum import Enum
from html import unescape
from pkgutil import resolve_name
from typing import Any

from chaselib.core.errors import InputError, described, whole_number
from chaselib.core.history import History
from chaselib.core.storage import saves
from chaselib.core.text.tables import Row
from chasewidgets.ui.fields import Choice, Decimal, Field, Number, Toggle
from chasewidgets.ui.markup import render
from chasewidgets.ui.panel import Panel

_FIGURE = re.compile(r'<div class="cl-plot" data-figure="([^"]*)"')


class Given(Field[Any]):
    """An input with no control: a record that Python hands over.

    `take` checks it, and also takes what `pack` makes of it, which is JSON for the site.
    """

    kept = ()

    def __init__(self, take: Callable[[Any], object], pack: Callable[[Any], object]) -> None:
        super().__init__("", None, None)
        self.take, self.pack = take, pack


class Inputs:
    """The fields that a panel declares in its `inputs()`."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        panel.reply()  # Drawing brings out some fields.
        self._own = panel.inputs()

    def fields(self) -> dict[str, Field[Any]]:
        """A choice of calculation brings that calculation's inputs, so these can change."""
        found = dict(self._own)
        for name, field in self._own.items():
            if hasattr(field.value, "inputs"):
                prefix = name.removesuffix("kind")
                found |= {_word(prefix + key): each for key, each in field.value.inputs().items()}
        return found

    def values(self) -> dict[str, Any]:
        return {name: _plain(field) for name, field in self.fields().items()}

    def set(self, name: str, value: object) -> None:
        """Change an input as a reader would. A bad value raises, and changes nothing."""
        field = self.fields().get(name)
        if field is None:
            raise InputError(f"There is no input called {name} here. {self._listed()}")
        if isinstance(field, Given):
            field.value = field.take(value)
            return
        text, before = _typed(field, name, value), field.written()
        if text != before or field.error:
            try:
                field.enter(text)
                self._panel.changed()
                render(self._panel.view())
            except Exception:
                field.enter(before)
                self._panel.changed()
                raise

    def fill(self, values: Mapping[str, object]) -> None:
        """In the panel's own order, since one input may reset a later one, or bring it out."""
        waiting = dict(values)
        while name := next((name for name in self.fields() if name in waiting), None):
            self.set(name, waiting.pop(name))
        if waiting:
            raise TypeError(f"There is no input called {', '.join(waiting)}. {self._listed()}")

    def _listed(self) -> str:
        return f"This panel has: {', '.join(self.fields()) or 'none'}."


def _word(text: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", text.lower())))


def _plain(field: Field[Any]) -> object:
    """An option that is a record goes by its label."""
    value = field.value.value if isinstance(field.value, Enum) else field.value
    is_plain = isinstance(value, str | int | float | None) or isinstance(field, Given)
    return value if is_plain else field.written()


def _typed(field: Field[Any], name: str, value: object) -> str:
    """What a reader would enter for a value."""
    if isinstance(field, Choice):
        return _label(field, name, value)
    if isinstance(field, Toggle):
        if value not in (True, False):
            raise InputError(f"{name} must be True or False, not {described(value)}.")
        return "yes" if value else "no"
    if isinstance(field, Number):
        return str(whole_number(name, value, field.low, field.high))
    if not isinstance(value, str) and not isinstance(field, Decimal):
        raise InputError(f"{name} must be text, not {described(value)}.")
    text = "" if value is None else str(value)
    field.parse(text)
    return text


def _label(field: Choice[Any], name: str, value: object) -> str:
    for label, option in field.options.items():
        if option == value and isinstance(option, bool) == isinstance(value, bool):
            return label
    for label in field.options:
        if value == label or (isinstance(value, str) and _word(value) == _word(label)):
            return label
    options = ", ".join(map(repr, field.options))
    raise InputError(f"{name} must be one of {options}, not {described(value)}.")


def prepare(panel: Panel, values: Mapping[str, object]) -> Inputs:
    """Give a new panel its inputs. A table's `chase` is a state, a `History` or a save's text."""
    values = dict(values)
    chase = values.pop("chase", None) if hasattr(panel, "begin") else None
    inputs = Inputs(panel)
    inputs.fill(values)
    if chase is not None:
        table: Any = panel
        table.begin(_history(chase, table.rules))
    return inputs


def _history(chase: object, game: Any) -> History[Any]:
    if isinstance(chase, str | bytes):
        return saves.loads(chase, game.state_type)
    if not isinstance(chase, History):
        return History(game.checked(chase))
    game.checked(chase.start)
    history = copy(chase)  # So that running the cell again starts from the same place.
    history.steps = list(chase.steps)
    return history


def packed(panel: Any, values: Mapping[str, object]) -> dict[str, object]:
    """Check `values` on a new panel, and return them as JSON for `rebuilt`."""
    fields = prepare(panel, values).fields()
    found = {
        name: field.pack(field.value) if isinstance(field, Given) else _plain(field)
        for name, field in fields.items()
        if name in values
    }
    if "chase" not in fields and values.get("chase") is not None:
        found["chase"] = saves.dumps(panel.session.history)
    return found


def rebuilt(source: str, options: dict[str, Any], values: dict[str, object]) -> Panel:
    """A panel with its inputs, as the site makes it again in a reader's browser."""
    panel: Panel = resolve_name(source)(**options)
    prepare(panel, values)
    return panel


def figures_in(html: str) -> list[dict[str, Any]]:
    return [json.loads(unescape(found)) for found in _FIGURE.findall(html)]


def session_of(panel: Panel) -> Any:
    """A panel that plays a chase holds it as its `session`."""
    return getattr(panel, "session", None)


def result_of(panel: Panel, html: str) -> object:
    """What its `result()` gives, or else the chase that it plays, or else its charts' points."""
    if hasattr(panel, "result"):
        return panel.result()
    if session := session_of(panel):
        return session.state
    traces = (trace for figure in figures_in(html) for trace in figure["data"])
    return [row for trace in traces for row in _points(trace)] or None


def _points(trace: Mapping[str, Any]) -> list[Row]:
    if "z" in trace:
        lines = zip(trace["y"], trace["z"], strict=True)
        return [
            {"x": x, "y": y, "z": z} for y, zs in lines for x, z in zip(trace["x"], zs, strict=True)
        ]
    points = zip(trace["x"], trace["y"], strict=True)
    return [{"series": trace.get("name", ""), "x": x, "y": y} for x, y in points]
