"""Beats: what a GM has prepared for a chase. They wait in its state, hidden from the players."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, Internal, Name
from chaselib.core.text.words import Word

MAX_BEATS = 40
MAX_TEXT = 1000
MAX_NOTES = 4000
MAX_ROUND = 99_999
MAX_GAP = 999
READ_ALOUD = "read-aloud"
"""The topic of an event whose text the GM reads out."""

Key: TypeAlias = Annotated[str, Bounds(0, 80)]
Notes: TypeAlias = Annotated[str, Bounds(0, MAX_NOTES), Internal()]


class When(Word):
    ROUND = "round"
    CLOSES = "closes"
    OPENS = "opens"
    DAMAGED = "damaged"
    OUT = "out"
    TAP = "tap"


@dataclass(frozen=True)
class Upshot(Checked):
    """What a hazard does to one vehicle. The game says how `damage` counts, and names `effects`."""

    damage: Annotated[int, Bounds(0, 99)] = 0
    effects: Annotated[tuple[Key, ...], Bounds(0, 2)] = ()


@dataclass(frozen=True)
class Hazard(Checked):
    """A roll of the GM's own, made at once by each driver who faces it."""

    threshold: Annotated[int, Bounds(-9, 99)]
    on_failure: Upshot = Upshot()
    on_pass: Upshot = Upshot()
    faced_by: Literal["leads", "everyone", "quarry", "pursuer"] = "leads"

    def upshot(self, passed: bool) -> Upshot:
        return self.on_pass if passed else self.on_failure


@dataclass(frozen=True)
class Beat(Checked, Keyed):
    """Something hidden until its moment. Each game adds the fields that hold reinforcements.

    Whatever it waits for, it never comes before `round`. `watch` is the id of the vehicle to be
    damaged or out, or a side for any of its vehicles, or empty for any at all.
    """

    name: Name
    when: When = When.TAP
    round: Annotated[int, Bounds(1, MAX_ROUND)] = 1
    gap: Annotated[int, Bounds(0, MAX_GAP)] = 0
    watch: Key = ""
    read_aloud: Annotated[str, Bounds(0, MAX_TEXT)] = ""
    feature: Key = ""
    hazard: Hazard | None = None
    status: Literal["waiting", "revealed", "skipped"] = "waiting"


def beats_of(state: Any) -> tuple[Beat, ...]:
    """A chase's beats, whatever has become of them. A game need not have any."""
    return getattr(state, "beats", ())
