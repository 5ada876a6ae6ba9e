"""Parts of the table, and a chart of any odds, for people's own notebooks and dashboards."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import chaselib
from chaselib.core.action import Offer, Prospect
from chaselib.core.analysis.reviewing import Review
from chaselib.core.dice import Roll
from chaselib.core.errors import InputError, described
from chaselib.core.events import Event, Outcome
from chaselib.core.game import Cast, game_of
from chaselib.core.history import History
from chaselib.core.records.checks import one_of_kind
from chaselib.core.records.codec import decode, encode
from chaselib.core.text.tables import Row, Tabular, chance_rows, percent
from chasewidgets.book.log import events_view
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.table.panel import table_of
from chasewidgets.features.tutor.chart import swing_chart, swings_of
from chasewidgets.ui.art.tray import tray
from chasewidgets.ui.charts import bar_chart, line_chart
from chasewidgets.ui.fields import Field
from chasewidgets.ui.layout import muted
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.widget.inputs import Given
from chasewidgets.ui.widget.show import HOST_VARIABLE, Widget, show


class Board(Panel):
    name = "board"

    def __init__(self, key: str, players: bool) -> None:
        super().__init__()
        self.game, self._players = key, players
        self._table = table_of(key)
        self._state = Given(self._checked, encode)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"state": self._state}

    def result(self) -> object:
        state = self._state.value
        return self._table.rules.public(state) if state and self._players else state

    def view(self) -> Child:
        draw = self._table.player_board if self._players else self._table.picture
        return self._state.value and el("div.stack", draw(self._state.value))

    def _checked(self, state: object) -> object:
        rules = self._table.rules
        return decode(rules.state_type, state) if isinstance(state, dict) else rules.checked(state)


class DiceTray(Panel):
    name = "dice-tray"

    def __init__(self) -> None:
        super().__init__()
        self.roll = Given(lambda roll: roll if roll is None else _record(Roll, roll), encode)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"roll": self.roll}

    def result(self) -> int | None:
        return self.roll.value.result if self.roll.value else None

    def view(self) -> Child:
        return tray(self.roll.value) if self.roll.value else muted("Nothing has been rolled yet.")


class Log(Panel):
    name = "log"

    def __init__(self) -> None:
        super().__init__()
        self.events = Given(_events, lambda events: [encode(event) for event in events])

    def inputs(self) -> dict[str, Field[Any]]:
        return {"events": self.events}

    def result(self) -> object:
        return self.events.value

    def view(self) -> Child:
        events: tuple[Event, ...] = self.events.value
        if not events:
            return muted("Nothing has happened yet.")
        # An event names its game only by the place of its rule.
        keys = (event.rule.partition("/")[0] for event in events)
        key = next((key for key in keys if key in chaselib.GAMES), "")
        known = chaselib.game(key).rulings if key else {}
        marked = (replace(e, rulings=tuple(r for r in e.rulings if r in known)) for e in events)
        return events_view(marked, Rulings(key, known.values()))


def _record(kind: type, value: object) -> Any:
    if isinstance(value, dict):
        return decode(kind, value)
    return one_of_kind(f"The {kind.__name__.lower()}", kind, value)


def _events(value: object) -> tuple[Event, ...]:
    if isinstance(value, History):
        return tuple(event for step in value.done for event in step.entry.events)
    events = value.events if isinstance(value, Outcome) else value
    return tuple(_record(Event, e) for e in (events if isinstance(events, Iterable) else [events]))


class Plot(Panel):
    name = "plot"

    def __init__(self, rows: list[Row]) -> None:
        super().__init__()
        self._rows = rows

    def view(self) -> Child:
        rows = self._rows
        if "rounds" in rows[0]:
            return swing_chart(**rows[0])
        if "turn" in rows[0]:
            series = {name.capitalize(): [row[name] for row in rows] for name in list(rows[0])[1:]}
            reading = f"Where the chase stands after each Turn, up to Turn {rows[-1]['turn']}."
            return line_chart(reading, "Turn", [row["turn"] for row in rows], series, stacked=True)
        if "version" in rows[0]:
            reading = "How often the quarry escapes in each version, with its 95% interval."
            names, escapes = ([row[key] for row in rows] for key in ("version", "escaped"))
            bounds = [(row["low"], row["high"]) for row in rows]
            return bar_chart(reading, "Version", names, {"Escapes": escapes}, intervals=bounds)
        if "outcome" not in rows[0]:
            rows = chance_rows({"Happens": rows[0]["chance"], "Does not": 1 - rows[0]["chance"]})
        top = max(rows, key=lambda row: row["chance"])
        reading = f"The likeliest outcome is {top['outcome']}, at {percent(top['chance'])}."
        chances = {"Chance": [row["chance"] for row in rows]}
        margins = [(row["low"], row["high"]) for row in self._rows if "low" in row]
        ticks = [row["outcome"] for row in rows]
        return bar_chart(reading, "Outcome", ticks, chances, intervals=margins)


def board(state: object, *, players: bool = False) -> Widget:
    """The picture of any game's `state`, which is a trait. `players` leaves out what is hidden."""
    if not isinstance(state, Cast):
        raise InputError(f"A board shows a game's state, not {described(state)}.")
    return show(Board, {"state": state}, key=game_of(type(state)).key, players=players)


def dice_tray(roll: Roll | None = None) -> Widget:
    """One of an event's `rolls`, drawn as dice. `roll` is a trait."""
    return show(DiceTray, {"roll": roll})


def log(events: Iterable[Event] | Outcome[Any] | History[Any] = ()) -> Widget:
    """Events, or those of an outcome or a history, with their dice. `events` is a trait."""
    return show(Log, {"events": events})


def plot(odds: object) -> Any:
    """A plotly `Figure` of odds, a solution, tally, comparison, review or offer.

    The book draws a panel.
    """
    rows = _odds_rows(odds.prospects if isinstance(odds, Offer) else odds)
    if not rows or not {"chance", "turn", "version", "rounds"} & rows[0].keys():
        raise InputError(f"plot takes odds, a solution or a tally, not {described(odds)}.")
    rows = [row | {"outcome": _tick(row["outcome"])} if "outcome" in row else row for row in rows]
    if os.environ.get(HOST_VARIABLE):
        return show(Plot, rows=rows)
    from chasewidgets.ui.widget.figures import plotly_figures

    return plotly_figures(Plot(rows).reply()["html"])[0]


def _odds_rows(odds: Any) -> list[Row]:
    if isinstance(odds, Review):
        return [swings_of(odds) | {"reading": odds.verdict}] if odds.chances else []
    if isinstance(odds, Tabular):
        return odds.rows()
    if isinstance(odds, tuple | list) and all(isinstance(each, Prospect) for each in odds):
        return chance_rows(dict(odds))
    is_chance = hasattr(odds, "as_integer_ratio") and 0 <= odds <= 1
    return [{"chance": float(odds)}] if is_chance else []


def _tick(outcome: object) -> str | int:
    return outcome if type(outcome) is int else str(outcome)
