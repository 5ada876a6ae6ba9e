"""The chapters' figures, tables and examples, written out from the engine."""

# ruff: noqa: F401
from chaselib.veil.data import dice, tables
from chaselib.veil.rules.scene import REROLL
from chasewidgets.veil.sheets import lookups, staging
from chasewidgets.veil.sheets.one_page import cheat_sheet
