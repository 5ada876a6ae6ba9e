"""What comes of an action: the next state, and the events that explain it."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from chaselib.core.dice import Roll
from chaselib.core.text.mentions import Concerns
from chaselib.core.text.tables import Row, Tabular

State = TypeVar("State")


@dataclass(frozen=True)
class Event:
    """One thing that happened, and why.

    Players may see `text`, so stats that a GM could hide (health left, a target number)
    belong in `detail`. `rule` is a place in the book. `rulings` are the keys of the
    rulings and assumed values that decided it. A "prompt" is left for the GM to settle.
    `topic` is the game's own key for the sort of thing that happened, such as "damage".
    If the text does tell someone's stats, `secret_of` is their id: while those are hidden,
    players read `veiled` in its place, or nothing. `concerns` has the ids that it tells of, and
    players are not told it while any of them is unseen. With None, their names are looked for.
    """

    text: str
    rule: str = ""
    detail: str = ""
    rolls: tuple[Roll, ...] = ()
    rulings: tuple[str, ...] = ()
    kind: Literal["", "override", "prompt", "ending"] = ""
    topic: str = ""
    secret_of: str = ""
    veiled: str = ""
    concerns: Concerns = None


@dataclass(frozen=True)
class Outcome(Tabular, Generic[State]):
    """What an action led to: the next state, and the events that explain it. `+` chains two."""

    state: State
    events: tuple[Event, ...] = ()

    def __add__(self, later: "Outcome[State]") -> "Outcome[State]":
        return Outcome(later.state, (*self.events, *later.events))

    def rows(self) -> list[Row]:
        """One for each event."""
        return [
            {
                "event": f"{event.text} {event.detail}".strip(),
                "rolls": "; ".join(f"{r.who}: {r.result_name} {r.result}" for r in event.rolls),
            }
            for event in self.events
        ]

    def _caption(self) -> str:
        return "" if self.events else "Nothing was logged."
