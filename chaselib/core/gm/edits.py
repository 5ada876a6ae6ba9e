"""The GM's "edit any value", for every game's state."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from chaselib.core.events import Event, Outcome, State
from chaselib.core.records.codec import difference, patched
from chaselib.core.records.editing import Path, slot_at


def edit(state: State, values: Mapping[Path, object]) -> Outcome[State]:
    """Set values by hand, as one logged override. They are checked as a saved file's would be."""
    edited, events = state, []
    for path, value in values.items():
        (slot,) = (child for child in slot_at(state, path[:-1]).children() if child.path == path)
        if value != slot.value:
            edited = _with_value(edited, path, value)
            detail = f"{' › '.join(slot.trail)}: {slot.worded(slot.value)} → {slot.worded(value)}"
            events.append(Event("The GM changed a value.", detail=detail, kind="override"))
    return Outcome(patched(state, difference(state, edited)), tuple(events))


def _with_value(holder: Any, path: Path, value: object) -> Any:
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        return (*holder[:key], _with_value(holder[key], rest, value), *holder[key + 1 :])
    return replace(holder, **{key: _with_value(getattr(holder, key), rest, value)})
