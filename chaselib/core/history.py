"""One history gives the log, undo, redo and the save."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, is_dataclass
from typing import Generic

from chaselib.core.action import BaseAction, remembered
from chaselib.core.errors import InputError, described
from chaselib.core.events import Event, Outcome, State
from chaselib.core.records.checks import one_of_kind
from chaselib.core.records.codec import decode, difference, encode, patched
from chaselib.core.text.tables import Row, Tabular
from chaselib.core.text.words import counted

MAX_ACTIONS = 20_000
MAX_FILE_BYTES = 20_000_000
_ENVELOPE_BYTES = 2_000


compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
"""Pure ASCII, so that an editor's choice of code page cannot garble a name."""


@dataclass(frozen=True)
class Entry:
    """An action as the log tells it. `by` has the ids of those who chose it on their phones.

    `action` is what was chosen, for a review to judge. Opening a save never plays it.
    """

    label: str
    events: tuple[Event, ...] = ()
    by: tuple[str, ...] = ()
    action: str = ""


@dataclass(frozen=True, eq=False)
class Step(Generic[State]):
    """An entry, the state it led to, its line in a save, and the save's size up to here."""

    entry: Entry
    state: State
    line: str
    file_bytes: int


class History(Tabular, Generic[State]):
    """A chase from its start. It keeps what happened, so reopening one runs no rules."""

    def __init__(self, start: State, name: str = "Chase") -> None:
        if not is_dataclass(start) or isinstance(start, type):
            raise InputError(f"A History starts from a game's state, not {described(start)}.")
        self.name = one_of_kind("The name", str, name)
        self.start: State = start
        self.steps: list[Step[State]] = []
        self.position = 0
        self.unmarked = 0
        """How many of the first steps come from a save whose events have no secrecy marks."""

    @property
    def state(self) -> State:
        return self.steps[self.position - 1].state if self.position else self.start

    @property
    def done(self) -> Sequence[Step[State]]:
        """The steps that have not been undone."""
        return self.steps[: self.position]

    def rows(self) -> list[Row]:
        """One for each step that has not been undone."""
        return [
            {
                "step": number,
                "action": step.entry.label,
                "events": " ".join(event.text for event in step.entry.events),
            }
            for number, step in enumerate(self.done, 1)
        ]

    def _caption(self) -> str:
        return f"{self.name}, after {counted(self.position, 'step')}."

    def __repr__(self) -> str:
        return f"<History: {self._caption()}>"

    def record(
        self, label: str, outcome: Outcome[State], by: Sequence[str] = (), action: object = None
    ) -> None:
        """Add a step, in place of any that were undone. Give its `action` to have it reviewed."""
        one_of_kind("The outcome", Outcome, outcome)
        one_of_kind("The outcome's state", type(self.start), outcome.state)
        chosen = remembered(action) if isinstance(action, BaseAction) else ""
        entry = encode(Entry(label, outcome.events, tuple(by), chosen))
        self.replay(entry | {"change": difference(self.state, outcome.state)})

    def replay(
        self, saved: object, upgrade: Callable[[State, object], State] | None = None
    ) -> None:
        """Add a step in its saved form. New steps pass here too, so a save can always be read.

        `upgrade` applies a change that is in an older format.
        """
        if self.position >= MAX_ACTIONS:
            raise InputError(f"A chase holds at most {MAX_ACTIONS:,} actions.")
        if not isinstance(saved, dict) or "change" not in saved:
            raise InputError("A step must be an object with a change.")
        entry = decode(Entry, {key: held for key, held in saved.items() if key != "change"})
        state = (upgrade or patched)(self.state, saved["change"])
        line = compact_json(saved | {"change": difference(self.state, state)} if upgrade else saved)
        file_bytes = self._file_bytes() + len(line) + len(",\r\n")
        if file_bytes > MAX_FILE_BYTES:
            raise InputError(f"A chase holds at most {MAX_FILE_BYTES // 1_000_000} MB of history.")
        self.steps[self.position :] = [Step(entry, state, line, file_bytes)]
        self.unmarked = min(self.unmarked, self.position)
        self.position += 1

    def undo(self) -> None:
        if not self.position:
            raise InputError("There is nothing to undo.")
        self.position -= 1

    def redo(self) -> None:
        if self.position == len(self.steps):
            raise InputError("There is nothing to redo.")
        self.position += 1

    def _file_bytes(self) -> int:
        if self.position:
            return self.steps[self.position - 1].file_bytes
        return _ENVELOPE_BYTES + len(compact_json(encode(self.start)))
