"""Vehicle Conditions: what causes each, and what it costs the driver."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from chaselib.lattice.data.builds import Build
from chaselib.lattice.data.modifications import (
    REINFORCED_ENGINE_DAMAGE,
    SONG_SMITHED_REDUCTION,
    Mod,
)
from chaselib.lattice.data.words import Word
from chaselib.lattice.settings import DEFAULTS, Settings

TIRE_DAMAGE = 5
ENGINE_DAMAGE = 10
SAVE_THRESHOLD = 2
CRASH_DICE = 1
"""The d6s of damage to someone who fails a Save in a crash."""
REPAIR_THRESHOLD = 3
REPAIR_MINUTES = 10
WORKSHOP_HOURS = 1
BY_HOUSE_RULE = " (house rule)"


class Condition(Word):
    TIRE_BLOWN = "tire-blown"
    ENGINE_HIT = "engine-hit"
    FRAME_COMPROMISED = "frame-compromised"
    SYSTEMS_FAILURE = "systems-failure"
    DISABLED = "disabled"


@dataclass(frozen=True)
class ConditionRule:
    cause: str
    penalty: int
    also: str = ""


CONDITIONS = {
    Condition.TIRE_BLOWN: ConditionRule(
        f"One hit of {TIRE_DAMAGE} or more, or a tire shot", DEFAULTS.tire_penalty
    ),
    Condition.ENGINE_HIT: ConditionRule(
        f"One hit of {ENGINE_DAMAGE} or more, or an engine shot",
        DEFAULTS.engine_penalty,
        "Gains one step a Turn at most",
    ),
    Condition.FRAME_COMPROMISED: ConditionRule(
        "Down to half Structural Health", DEFAULTS.frame_penalty, "A Ram deals it an extra 1D6"
    ),
    Condition.SYSTEMS_FAILURE: ConditionRule(
        "Down to a quarter of Structural Health",
        DEFAULTS.systems_penalty,
        "Its electronics go dark",
    ),
    Condition.DISABLED: ConditionRule(
        "No Structural Health left",
        0,
        f"Out of the chase. All aboard make a Body Save at Threshold {SAVE_THRESHOLD} "
        f"or take {CRASH_DICE}D6",
    ),
}

FAMILIES = (
    (Condition.TIRE_BLOWN, Condition.ENGINE_HIT),
    (Condition.FRAME_COMPROMISED, Condition.SYSTEMS_FAILURE),
)


def health_marks(full: int, settings: Settings = DEFAULTS) -> tuple[int, int]:
    """The Structural Health at which Frame Compromised and Systems Failure begin."""
    if settings.health_marks == "exact":
        return full // 2, full // 4
    return -(-full // 2), -(-full // 4)


def from_health(health: int, full: int, settings: Settings = DEFAULTS) -> tuple[Condition, ...]:
    """The conditions that follow from the Structural Health left."""
    if health >= full:
        return ()
    half, quarter = health_marks(full, settings)
    marks = (
        (Condition.FRAME_COMPROMISED, half),
        (Condition.SYSTEMS_FAILURE, quarter),
        (Condition.DISABLED, 0),
    )
    return tuple(condition for condition, mark in marks if health <= mark)


def damage_taken(build: Build, damage: int, *, collision: bool) -> int:
    if collision and build.has(Mod.SONG_SMITHED):
        return max(0, damage - SONG_SMITHED_REDUCTION)
    return damage


def from_hit(build: Build, damage: int, *, collision: bool) -> tuple[Condition, ...]:
    """The conditions that one hit causes. `damage` is the amount before any reduction."""
    taken = damage_taken(build, damage, collision=collision)
    if taken < TIRE_DAMAGE:
        return ()
    shrugged_off = build.has(Mod.DRIVE_TRAIN) and damage < REINFORCED_ENGINE_DAMAGE
    if taken >= ENGINE_DAMAGE and not shrugged_off:
        return Condition.TIRE_BLOWN, Condition.ENGINE_HIT
    return (Condition.TIRE_BLOWN,)


def pilot_penalties(
    conditions: Collection[Condition], settings: Settings = DEFAULTS
) -> list[tuple[str, int]]:
    """The conditions that count against a Pilot roll, as pool terms."""
    return [*_penalties(tuple(conditions), settings.stacking, settings.penalties)]


@cache
def _penalties(
    conditions: tuple[Condition, ...], stacking: str, dice: tuple[int, ...]
) -> list[tuple[str, int]]:
    everything = FAMILIES[0] + FAMILIES[1]
    groups: tuple[tuple[Condition, ...], ...] = FAMILIES
    if stacking == "worst-only":
        groups = (everything,)
    elif stacking == "add-all":
        groups = tuple((condition,) for condition in everything)
    present = [[condition for condition in group if condition in conditions] for group in groups]
    lost = dict(zip(everything, dice, strict=True))
    worst = [max(group, key=lost.__getitem__) for group in present if group]
    terms = [(condition.label, -lost[condition]) for condition in worst]
    if dice == DEFAULTS.penalties:
        return terms
    usual = _penalties(conditions, stacking, DEFAULTS.penalties)
    return [(name if (name, n) in usual else name + BY_HOUSE_RULE, n) for name, n in terms]
