"""The chapters' tables and examples, written out from the engine."""

# ruff: noqa: F401
from chasewidgets.grid.sheets.lookups import (
    by_speed,
    cheat_sheet,
    creature_effects,
    dice,
    example_points,
    gunner_penalties,
    impact_dice,
    masses,
    momentum,
    passenger_limits,
    ranges,
    rider_capacity,
    sizes,
    speeds,
    stat_blocks,
    turn_costs,
    turn_limits,
)
from chasewidgets.grid.sheets.staging import on_the_roof, road
