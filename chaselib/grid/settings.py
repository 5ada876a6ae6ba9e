"""The GM's sheet: our stand-ins for what the game leaves out, and its own numbers to bend."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, House, Label, Roomy
from chaselib.grid import data, places
from chaselib.grid.data import Cover, Momentum, Size, Speed

Amount: TypeAlias = Annotated[int, Roomy(0, 40)]
Bent: TypeAlias = Annotated[int, Bounds(0, 10), House()]
Percent: TypeAlias = Annotated[int, Bounds(0, 100)]
Edge: TypeAlias = Literal["none", "north", "east", "south", "west"]
Ties: TypeAlias = Literal["neither", "the mover", "the other"]


@dataclass(frozen=True)
class BySpeed(Checked):
    stopped: Amount
    low: Amount
    medium: Amount
    high: Amount

    def at(self, speed: Speed) -> int:
        return (self.stopped, self.low, self.medium, self.high)[speed.rank]


@dataclass(frozen=True)
class BySize(Checked):
    small: Amount
    medium: Amount
    large: Amount
    massive: Amount

    def at(self, size: Size) -> int:
        return (self.small, self.medium, self.large, self.massive)[size.rank]


@dataclass(frozen=True)
class ByMomentum(Checked):
    low: Amount
    medium: Amount
    high: Amount
    catastrophic: Amount
    catastrophic_plus: Annotated[Amount, Label("Catastrophic+")]

    def at(self, tier: Momentum) -> int:
        row = (0, self.low, self.medium, self.high, self.catastrophic, self.catastrophic_plus)
        return row[tier.rank]


HOUSE = "house-numbers"
_RISING_DC = BySpeed(5, 10, 15, 20)
_GENTLE_DC = BySpeed(5, 5, 10, 15)


@dataclass(frozen=True)
class Settings(Checked, Keyed):
    """The assumed values and house rules, which are saved with the encounter."""

    tile_cost: Annotated[int, Roomy(1, 5), Label("Points for a tile", "tile-cost")] = 1
    diagonal_cost: Annotated[int, Roomy(1, 5), Label("Points for a diagonal", "tile-cost")] = 1

    pilot_dc: Annotated[BySpeed, Label("Pilot check DC", "difficulties")] = _GENTLE_DC
    braking_dc: Annotated[Amount, Label("Emergency Braking base DC", "difficulties")] = 10
    braking_step: Annotated[Amount, Label("Braking DC per unspent point", "difficulties")] = 2
    evade_dc: Annotated[BySpeed, Label("Evade DC", "difficulties")] = _RISING_DC
    bail_dc: Annotated[BySpeed, Label("Bail Out DC", "difficulties")] = _RISING_DC
    hold_dc: Annotated[BySpeed, Label("Hold On DC", "difficulties")] = _GENTLE_DC
    latch_dc: Annotated[BySpeed, Label("Latch On DC", "difficulties")] = _RISING_DC
    breach_dc: Annotated[BySpeed, Label("Breach or Sabotage DC", "difficulties")] = _GENTLE_DC
    boarding_edge: Annotated[BySpeed, Label("Driver's bonus against boarders", "difficulties")] = (
        BySpeed(0, 0, 2, 4)
    )
    aid_dc: Annotated[Amount, Label("Repair and Medical Aid DC", "difficulties")] = 15
    ties: Annotated[Ties, Label("Winner of a tied collision", "ties")] = "neither"

    damage_die: Annotated[int, Roomy(2, 20), Label("Sides of a damage die", "damage-dice")] = 6
    impact_dice: Annotated[ByMomentum, Label("Collision damage dice", "damage-dice")] = ByMomentum(
        1, 2, 4, 6, 8
    )
    condition_dice: Annotated[BySpeed, Label("Condition damage dice", "damage-dice")] = BySpeed(
        0, 1, 2, 3
    )
    fall_dice: Annotated[BySpeed, Label("Fall damage dice", "damage-dice")] = BySpeed(0, 1, 2, 4)
    mishap_dice: Annotated[Amount, Label("Failed Pilot check dice", "damage-dice")] = 1
    sabotage_dice: Annotated[Amount, Label("Sabotage dice", "damage-dice")] = 2
    aid_dice: Annotated[Amount, Label("Repair and Medical Aid dice", "damage-dice")] = 1
    forced_tiles: Annotated[Amount, Label("Tiles of forced movement", "damage-dice")] = 2

    worn_at: Annotated[Percent, Label("Handling suffers at this % of Condition", "wear")] = 50
    worn_penalty: Annotated[Amount, Label("Handling lost", "wear")] = 2
    failing_at: Annotated[Percent, Label("Speed is capped at this % of Condition", "wear")] = 25
    failing_speed: Annotated[Speed, Label("Speed cap", "wear")] = Speed.MEDIUM

    evasion: Annotated[BySpeed, Label("Evasion bonus", "combat-values")] = BySpeed(0, 1, 2, 4)
    weave_bonus: Annotated[Amount, Label("Evasive maneuver bonus", "combat-values")] = 2
    assist_bonus: Annotated[Amount, Label("Assist bonus", "combat-values")] = 2
    called_penalty: Annotated[Amount, Label("Called shot penalty", "combat-values")] = 4
    action_ap: Annotated[Amount, Label("AP to attack or give support", "combat-values")] = 4
    riders: Annotated[BySize, Label("External rider capacity", "rider-capacity")] = BySize(
        1, 2, 4, 6
    )

    exit_edge: Annotated[Edge, Label("The quarry escapes by this edge", "escape")] = "none"
    escape_gap: Annotated[
        int, Roomy(0, 100), Label("Or by a gap of this many tiles (0 for never)", "escape")
    ] = 0

    range_penalty: Annotated[Amount, Label("Attack penalty for each extra range", "ranges")] = 2
    prone_penalty: Annotated[Amount, Label("Penalty to attack or Evade while Prone", "prone")] = 2
    stand_ap: Annotated[Amount, Label("AP to stand up", "prone")] = 2
    jolt_dice: Annotated[Amount, Label("Dice for a passenger who loses their grip", "bracing")] = 1

    driver_ap: Annotated[Bent, Label("AP to drive", HOUSE)] = data.DRIVER_AP
    latch_ap: Annotated[
        int, Bounds(1, 10), Label("AP to Latch On", HOUSE), House(places.LATCH_ON)
    ] = data.LATCH_AP
    turn_points: Annotated[Bent, Label("Points for each 45° turn", HOUSE)] = data.TURN_STEP_COST
    low_penalty: Annotated[
        Bent, Label("Attack penalty at Low Speed", HOUSE), House(places.GUNNERS)
    ] = -data.GUNNER_PENALTIES[Speed.LOW]
    medium_penalty: Annotated[
        Bent, Label("Attack penalty at Medium Speed", HOUSE), House(places.GUNNERS)
    ] = -data.GUNNER_PENALTIES[Speed.MEDIUM]
    high_penalty: Annotated[
        Bent, Label("Attack penalty at High Speed", HOUSE), House(places.GUNNERS)
    ] = -data.GUNNER_PENALTIES[Speed.HIGH]
    half_cover: Annotated[Bent, Label("Evasion from half cover", HOUSE), House(places.COVER)] = (
        data.COVER_BONUSES[Cover.HALF]
    )
    full_cover: Annotated[Bent, Label("Evasion from full cover", HOUSE), House(places.COVER)] = (
        data.COVER_BONUSES[Cover.FULL]
    )

    def speed_term(self, speed: Speed) -> int:
        """What a vehicle's own Speed adds to the attacks and repairs made from it."""
        return -(0, self.low_penalty, self.medium_penalty, self.high_penalty)[speed.rank]

    def cover_bonus(self, cover: Cover) -> int:
        return (0, self.half_cover, self.full_cover)[cover.rank]


def bent(*pairs: tuple[int, int]) -> list[str]:
    """The house rule's mark, if any number that was used differs from the printed one beside it."""
    return [HOUSE] if any(used != printed for used, printed in pairs) else []
