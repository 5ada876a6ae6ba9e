"""The game's tables and fixed numbers."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from chaselib.core.text.words import Word

ACTION_COST = 2
"""The AP for a Maneuvering Test, a maneuver, an attack or a Break Off."""
DEFAULT_AP = 3
MAX_AP_A_TURN = 4
MAX_GRIT = 3
INITIATIVE_SIDES = 10
INITIATIVE_DIVISOR = 5
MAX_HAZARD_COST = 3
MAX_RAM_BONUS = 3

EVADE_PENALTY = -10
STEADY_BONUS = 10
UNSTABLE_PENALTY = -10
REPEAT_ATTACK_PENALTY = -10
ADVANTAGE_BONUS = 10
EXTRA_OPPONENT_PENALTY = -10
DOGFIGHT_SPEED_GAP = 1

SPEED_BAND_TOPS_KMH = (0, 20, 50, 100, 200, 300, 500, 800, 1200)
MAX_SPEED = len(SPEED_BAND_TOPS_KMH) - 1

BREAK_AWAY_MODIFIERS = {4: -20, 5: -10, 6: 0}
BREAK_AWAY_GAP = min(BREAK_AWAY_MODIFIERS)

HAZARD_COSTS = {"Minor": 1, "Serious": 2, "Severe": 3}
_METRES = {"Close": 10, "Standard": 25, "Open": 100, "Extended": 500}
_SAFE_SPEEDS = {"Open": 6, "Clear": 4, "Constrained": 3, "Dense": 2, "Extreme": 1}


class Scale(Word):
    CLOSE = "Close"
    STANDARD = "Standard"
    OPEN = "Open"
    EXTENDED = "Extended"

    @property
    def metres(self) -> int:
        return _METRES[self]


class Environment(Word):
    OPEN = "Open"
    CLEAR = "Clear"
    CONSTRAINED = "Constrained"
    DENSE = "Dense"
    EXTREME = "Extreme"

    @property
    def safe_speed(self) -> int:
        return _SAFE_SPEEDS[self]


class Cover(Word):
    NONE = "None"
    LIGHT = "Light"
    MEDIUM = "Medium"
    HEAVY = "Heavy"
    CONCEALED = "Concealed"

    @property
    def dice(self) -> int:
        """Cold d6s for the defense. A shot that the GM allows at the concealed meets the most."""
        return {"None": 0, "Light": 1, "Medium": 2, "Heavy": 3, "Concealed": 3}[self]


class Mount(Word):
    PERSONAL = "Personal"
    FIXED = "Fixed"
    PINTLE = "Pintle"
    TURRET = "Turret"


class Arc(Word):
    FRONT = "Front"
    SIDE = "Side"
    REAR = "Rear"


class RangeBand(NamedTuple):
    reach: Fraction
    """How far the band goes, as a multiple of the weapon's Range."""
    modifier: int


RANGE_BANDS = (
    RangeBand(Fraction(1, 4), 20),
    RangeBand(Fraction(1, 2), 10),
    RangeBand(Fraction(1), 0),
    RangeBand(Fraction(2), -10),
    RangeBand(Fraction(3), -20),
)


@lru_cache(maxsize=1024)
def range_modifier(distance: int, weapon_range: int) -> int | None:
    """The modifier at `distance` meters, or None where the weapon cannot reach."""
    reached = (band for band in RANGE_BANDS if distance <= band.reach * weapon_range)
    return next((band.modifier for band in reached), None)


def hazard_hits(current_speed: int, safe_speed: int) -> int:
    return max(0, current_speed - safe_speed + 1)


def break_away_modifier(gap: int) -> int:
    """A gap too small to try from, if the GM allows it, takes the worst modifier."""
    return BREAK_AWAY_MODIFIERS[min(max(gap, BREAK_AWAY_GAP), max(BREAK_AWAY_MODIFIERS))]
