"""What a table can set: assumed values, what the text leaves to the GM, and house rules."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, House, Label, Roomy
from chaselib.veil.data import tables
from chaselib.veil.data.tables import ACTION_COST, MAX_AP_A_TURN
from chaselib.veil.state.vehicles import Amount, Bands, Count

MAX_IMPACT_SPEED = 20

Cost: TypeAlias = Annotated[int, Bounds(0, MAX_AP_A_TURN)]


@dataclass(frozen=True)
class Settings(Checked, Keyed):
    """Assumed values and the GM's calls. From `test_ap` on, a change is a house rule."""

    damage_per_speed: Annotated[
        int, Roomy(0, 999), Label("Collision damage per Impact Speed", "collision-damage")
    ] = 2
    impact_die_hurts_from: Annotated[
        int, Bounds(1, 6), Label("Lowest d6 face that adds damage", "collision-damage")
    ] = 4
    ram_base_speed: Annotated[Bands, Label("Impact Speed added to every Ram", "ram-impact")] = 0
    crash_stops: Annotated[bool, Label("A crash stops the vehicle", "crash-aftermath")] = True
    dogfight_metres: Annotated[
        int, Roomy(0, 99_999), Label("Meters within which a dogfight can start")
    ] = 1_000
    destination_round: Annotated[
        Count, Label("Round in which the quarry arrives (0 for never)", "endings")
    ] = 0
    collision_table: Annotated[
        tuple[Amount, ...],
        Bounds(0, MAX_IMPACT_SPEED),
        Label("Your collision damage at Impact Speed 1, 2, 3 and so on", "collision-damage"),
    ] = ()
    ask_collision_damage: Annotated[
        bool, Label("Ask me for the damage of each collision", "collision-damage")
    ] = False
    armor_in_collisions: Annotated[
        bool, Label("Armor reduces collision damage", "collision-damage")
    ] = False
    crossing_ap: Annotated[Cost, Label("AP to cross to another vehicle", "crossing")] = ACTION_COST
    defense_ap: Annotated[Cost, Label("AP for an Active Defense", "active-defense")] = 0
    test_ap: Annotated[
        int,
        Bounds(0, MAX_AP_A_TURN),
        Label("AP for the compulsory Maneuvering Test", "house-test-ap"),
        House(),
    ] = ACTION_COST
    safe_speed_shift: Annotated[
        int, Bounds(-3, 3), Label("Added to every Safe Speed", "house-safe-speed-shift"), House()
    ] = 0
    break_away_gap: Annotated[
        int, Bounds(1, 12), Label("Gap needed to Break Away", "house-break-away-gap"), House()
    ] = tables.BREAK_AWAY_GAP
    max_hazard_cost: Annotated[
        int,
        Bounds(1, 9),
        Label("Most that a Stunt or a Force can cost", "house-max-hazard-cost"),
        House(),
    ] = tables.MAX_HAZARD_COST
    max_ram_bonus: Annotated[
        int, Bounds(0, 9), Label("Most that Net Hits add to a Ram", "house-max-ram-bonus"), House()
    ] = tables.MAX_RAM_BONUS
    evade_penalty: Annotated[
        int, Bounds(0, 50), Label("Penalty for each Hit in Evade", "house-evade-penalty"), House()
    ] = -tables.EVADE_PENALTY
    advantage_bonus: Annotated[
        int,
        Bounds(0, 50),
        Label("Worth of the Advantage to a shot", "house-advantage-bonus"),
        House(),
    ] = tables.ADVANTAGE_BONUS
    opponent_penalty: Annotated[
        int,
        Bounds(0, 50),
        Label("Penalty for each extra opponent", "house-opponent-penalty"),
        House(),
    ] = -tables.EXTRA_OPPONENT_PENALTY

    def bent(self, name: str, decides: object = True) -> tuple[str, ...]:
        """The ruling to mark an event with, if this number was changed and `decides` it."""
        if decides and getattr(self, name) != getattr(USUAL, name):
            return (f"house-{name.replace('_', '-')}",)
        return ()

    def safe_speed(self, listed: int) -> int:
        return max(1, listed + self.safe_speed_shift)

    def break_away_modifier(self, gap: int) -> int:
        """The table of modifiers starts at whatever gap is needed."""
        return tables.break_away_modifier(gap - self.break_away_gap + tables.BREAK_AWAY_GAP)

    def hazard_cost(self, hits: int) -> int:
        return min(hits, self.max_hazard_cost)

    def outnumbered(self, opponents: int) -> int:
        return -self.opponent_penalty * max(0, opponents - 1)

    def after_armor(self, collision_damage: int, armor: int) -> int:
        return max(0, collision_damage - armor) if self.armor_in_collisions else collision_damage

    def listed_damage(self, impact_speed: int) -> int | None:
        """The GM's own figure for a collision, if their table goes that far."""
        table = self.collision_table
        return table[impact_speed - 1] if 0 < impact_speed <= len(table) else None


USUAL = Settings()
