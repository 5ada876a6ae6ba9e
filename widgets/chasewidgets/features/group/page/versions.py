"""Other versions of a group's people, vehicles and rules, which wait for the GM's choice."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from chaselib.core.gm.harm import Kept
from chaselib.core.records import editing
from chaselib.core.records.editing import StateSlot, in_words, slot_at
from chaselib.core.records.names import unused
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import card, muted, row
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.storage.collection import Collection

_DIFFERENCES_SHOWN = 6


def differences(theirs: Any, yours: Any) -> str:
    """Such as "Pilot: 2 (yours: 4)"."""
    if isinstance(theirs, Kept) and type(theirs.sheet) is not type(yours.sheet):
        return "It is another kind of thing."
    sheets = (each.sheet if isinstance(each, Kept) else each for each in (theirs, yours))
    pairs: list[tuple[StateSlot, StateSlot]] = editing.differences(*map(slot_at, sheets))
    lines = [f"{a.label}: {in_words(a.value)} (yours: {in_words(b.value)})" for a, b in pairs]
    if isinstance(theirs, Kept) and theirs.upkeep.harm != yours.upkeep.harm:
        lines.append(f"Harm: {_hurts(theirs)} (yours: {_hurts(yours)})")
    more = f" And {len(lines) - _DIFFERENCES_SHOWN} more." if lines[_DIFFERENCES_SHOWN:] else ""
    return (
        f"{'. '.join(lines[:_DIFFERENCES_SHOWN])}.{more}"
        if lines
        else "Its numbers are the same as yours."
    )


def as_another(home: Collection[Kept], kept: Kept, key: str) -> Kept:
    """With an id and a name of its own."""
    return kept.with_sheet(
        id=key,
        name=unused(kept.name, {each.name for each in home.records.values() if each.id != key}),
    )


def set_aside(*homes: Collection[Any]) -> Child:
    lines = [_line(home, key) for home in homes for key in home.aside]
    about = muted(
        "A restored backup had these other versions. Nothing uses them unless you say so."
    )
    return bool(lines) and card("Set aside", about, lines, tone="warn")


def _line(home: Collection[Any], key: str) -> Child:
    record = home.aside[key]
    name, current = home.packing.name(record), home.records.get(home.packing.identity(key, record))

    def choice(label: str, press: Callable[[], object]) -> Child:
        return button(label, press, name=f"{label}: {name}")

    tools = (
        choice("Use this one", partial(home.take_up, key)),
        current
        and isinstance(record, Kept)
        and choice("Keep both", lambda: home.save({key: as_another(home, record, key)})),
        choice("Discard", partial(home.remove, key)),
    )
    how = differences(record, current) if current else "You have no other."
    return el(
        "div.person",
        el("div", el("b", el("bdi", name)), el("div.detail", how)),
        row(tools),
        data_key=key,
    )


def _hurts(kept: Kept) -> str:
    return ", ".join(kept.hurts) or "none"
