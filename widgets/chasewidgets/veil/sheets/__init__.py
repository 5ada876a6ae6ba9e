"""The chapters' figures, tables and examples, written out from the engine."""

# ruff: noqa: F401
from chaselib.veil.data import dice, tables
from chaselib.veil.rules.scene import REROLL
from chasewidgets.veil.sheets.lookups import (
    ap_costs,
    bonus_dice,
    break_away,
    collisions,
    cover,
    crews,
    environments,
    handling,
    hazards,
    maneuvers,
    range_bands,
    scales,
    scenarios,
    shot_modifiers,
    speed_bands,
    spending,
    tolls,
    vehicles,
    weapons,
)
from chasewidgets.veil.sheets.one_page import cheat_sheet
from chasewidgets.veil.sheets.staging import (
    closing_in,
    cruiser,
    junos_turn,
    rooks_turn,
    sables_turn,
    street,
)
