"""What a table may change: the switched rulings, and values that the text does not give."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, House, Label
from chaselib.lattice import places


@dataclass(frozen=True)
class Settings(Checked, Keyed):
    """A table's switches, assumed values and house rules. The book teaches the defaults."""

    disadvantage: Annotated[
        Literal["only-sixes", "lose-dice", "roll-twice"], Label("Disadvantage", "disadvantage")
    ] = "only-sixes"
    maneuver_range: Annotated[
        Literal["when-declared", "when-resolved"],
        Label("Check a maneuver's position", "maneuver-range"),
    ] = "when-declared"
    exploit_gain: Annotated[
        int, Bounds(0, 2), Label("Net steps from an Environment Exploit", "exploit-gain")
    ] = 1
    ram_tie: Annotated[
        Literal["no-damage", "rammer-hurt", "target-hurt"], Label("A tied Ram", "ram-tie")
    ] = "no-damage"
    forced_stop_by_one: Annotated[
        Literal["stalemate", "stops", "fails"], Label("Forced Stop won by 1", "forced-stop-by-one")
    ] = "stalemate"
    stacking: Annotated[
        Literal["two-families", "worst-only", "add-all"],
        Label("Vehicle Condition penalties", "stacking"),
    ] = "two-families"
    health_marks: Annotated[
        Literal["round-up", "exact"], Label("Half and quarter Structural Health", "health-marks")
    ] = "round-up"
    escape: Annotated[
        Literal["win-at-separated", "spill-over", "on-arrival"], Label("Escape", "escape-timing")
    ] = "win-at-separated"
    automatic_escape: Annotated[
        Literal["end-of-turn", "on-arrival", "next-move-phase"],
        Label("Automatic escape", "escape-timing"),
    ] = "end-of-turn"
    vehicle_defense: Annotated[
        Literal["speed-only", "with-armor"], Label("Vehicle Defense", "vehicle-defense")
    ] = "speed-only"
    weapon_damage: Annotated[
        Literal["per-success", "flat", "from-defense-up"], Label("Weapon damage", "weapon-damage")
    ] = "per-success"

    criticals: Annotated[bool, Label("Call out criticals (optional rule)")] = False
    turn_limit: Annotated[int | None, Bounds(1, 999), Label("Turn limit", "turn-limit")] = None
    destination: Annotated[
        str, Bounds(0, 80), Label("Destination that the quarry reaches by then", "turn-limit")
    ] = ""

    disadvantage_dice: Annotated[
        int, Bounds(1, 6), Label("Dice lost, if Disadvantage loses dice", "disadvantage")
    ] = 2
    zone_turns: Annotated[
        int, Bounds(1, 20), Label("Turns that a terrain zone lasts", "terrain-timing")
    ] = 2
    minor_actions: Annotated[int, Bounds(1, 5), Label("Minor Actions a Turn", "minor-actions")] = 1
    melee_damage: Annotated[int, Bounds(1, 20), Label("Melee rating", "weapon-ratings")] = 1
    light_mount_damage: Annotated[
        int, Bounds(1, 20), Label("Fixed Hardpoint rating", "weapon-ratings")
    ] = 1
    medium_mount_damage: Annotated[
        int, Bounds(1, 20), Label("Swivel Hardpoint rating", "weapon-ratings")
    ] = 2
    harmonics_threshold: Annotated[
        int, Bounds(1, 10), Label("Standard Harmonics Threshold", "harmonics-values")
    ] = 2
    notice_threshold: Annotated[
        int, Bounds(1, 10), Label("Threshold to notice a vehicle", "detection")
    ] = 2
    obscurement_turns: Annotated[
        int, Bounds(1, 99), Label("Turns that Obscurement lasts", "obscurement")
    ] = 2
    nudges_a_turn: Annotated[int, Bounds(1, 20), Label("Nudges a Turn", "harmonics-values")] = 1
    free_surge: Annotated[bool, Label("Anyone Surges as a Free Action", "surge-uses")] = False

    success_on: Annotated[
        int, Bounds(2, 6), Label("Lowest face that succeeds", "house-dice"), House(places.POOLS)
    ] = 5
    two_step_margin: Annotated[
        int,
        Bounds(1, 10),
        Label("Margin that wins two steps", "house-margin"),
        House(places.PILOT_ROLL),
    ] = 3
    wild_six: Annotated[
        int, Bounds(1, 4), Label("Successes for a Wild 6", "house-wild-die"), House(places.POOLS)
    ] = 2
    wild_one: Annotated[
        int,
        Bounds(0, 3),
        Label("Successes lost to a Wild 1", "house-wild-die"),
        House(places.POOLS),
    ] = 1
    evasive_threshold: Annotated[
        int,
        Bounds(1, 10),
        Label("Evasive Routing Threshold", "house-thresholds"),
        House(places.EVASIVE_ROUTING),
    ] = 3
    exploit_threshold: Annotated[
        int, Bounds(1, 10), Label("Exploit Threshold", "house-thresholds"), House(places.EXPLOIT)
    ] = 2
    pit_threshold: Annotated[
        int, Bounds(1, 10), Label("PIT Threshold", "house-thresholds"), House(places.PIT)
    ] = 3
    hard_brake_threshold: Annotated[
        int,
        Bounds(1, 10),
        Label("Hard Brake Threshold", "house-thresholds"),
        House(places.HARD_BRAKE),
    ] = 2
    forced_stop_margin: Annotated[
        int,
        Bounds(1, 10),
        Label("Margin for a Forced Stop", "house-thresholds"),
        House(places.FORCED_STOP),
    ] = 2
    lead_slots: Annotated[
        int,
        Bounds(0, 30),
        Label("Slots for the Lead's passengers", "house-slots"),
        House(places.ACTION_LIMIT),
    ] = 2
    support_slots: Annotated[
        int,
        Bounds(0, 30),
        Label("Slots that Supports share", "house-slots"),
        House(places.SUPPORTS),
    ] = 2
    tire_penalty: Annotated[
        int,
        Bounds(0, 6),
        Label("Dice lost to Tire Blown", "house-penalties"),
        House(places.VEHICLE_CONDITIONS),
    ] = 1
    engine_penalty: Annotated[
        int,
        Bounds(0, 6),
        Label("Dice lost to Engine Hit", "house-penalties"),
        House(places.VEHICLE_CONDITIONS),
    ] = 2
    frame_penalty: Annotated[
        int,
        Bounds(0, 6),
        Label("Dice lost to Frame Compromised", "house-penalties"),
        House(places.VEHICLE_CONDITIONS),
    ] = 1
    systems_penalty: Annotated[
        int,
        Bounds(0, 6),
        Label("Dice lost to Systems Failure", "house-penalties"),
        House(places.VEHICLE_CONDITIONS),
    ] = 2

    @cached_property
    def penalties(self) -> tuple[int, ...]:
        return self.tire_penalty, self.engine_penalty, self.frame_penalty, self.systems_penalty

    @cached_property
    def dice_rules(self) -> tuple[str, int, int, tuple[int, int]]:
        """All that bears on making and reading a pool, as a key that is quick to look up."""
        wilds = -self.wild_one, self.wild_six
        return self.disadvantage, self.disadvantage_dice, self.success_on, wilds


DEFAULTS = Settings()
