"""The Position Track, and how a Move Phase shifts it."""

from __future__ import annotations

from functools import cached_property

from chaselib.lattice.data.words import Word
from chaselib.lattice.settings import DEFAULTS, Settings

TWO_STEP_MARGIN = DEFAULTS.two_step_margin
ENGINE_HIT_GAIN = 1


class Side(Word):
    QUARRY = "quarry"
    PURSUER = "pursuer"

    @cached_property
    def rival(self) -> Side:
        return Side.PURSUER if self is Side.QUARRY else Side.QUARRY

    @cached_property
    def direction(self) -> int:
        """Which way this side wants the gap to change."""
        return 1 if self is Side.QUARRY else -1


# Python 3.11 is slow to look up an enum's member, so the busiest rules use plain names.
SIDES = QUARRY, PURSUER = Side.QUARRY, Side.PURSUER


class Position(Word):
    CONTACT = "contact"
    NEAR = "near"
    FAR = "far"
    DISTANT = "distant"
    SEPARATED = "separated"

    @cached_property
    def gap(self) -> int:
        """Steps from Contact."""
        return self.rank


TRACK = tuple(Position)

STARTS = (
    ("A race from a standing start", Position.DISTANT),
    ("A pursuit that is already on", Position.FAR),
    ("An ambush from behind", Position.NEAR),
    ("A sudden getaway from a standstill", Position.NEAR),
    ("A collision, or vehicles locked together", Position.CONTACT),
)


def margin_steps(margin: int, settings: Settings = DEFAULTS) -> int:
    """Steps toward Separated when the quarry rolls `margin` more successes than the pursuer."""
    if margin == 0:
        return 0
    steps = 2 if abs(margin) >= settings.two_step_margin else 1
    return steps if margin > 0 else -steps


def shifted(
    position: Position, side: Side, steps: int, capped_from: Position | None = None
) -> Position:
    """Where `steps` in a side's favor lead. Steps off the end of the Track are lost.

    For a Lead with Engine Hit, `capped_from` is where the Turn began.
    """
    if capped_from is not None:
        gained = (position.gap - capped_from.gap) * side.direction
        steps = max(0, min(steps, ENGINE_HIT_GAIN - gained))
    return TRACK[max(0, min(len(TRACK) - 1, position.gap + steps * side.direction))]
