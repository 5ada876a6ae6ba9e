"""The chapters' tables and examples, written out from the engine."""

# ruff: noqa: F401
from chasewidgets.persona.sheets.lookups import (
    assumed_values,
    cheat_sheet,
    injuries,
    jumps,
    locations,
    paces,
    profiles,
    scatter_pad,
)
from chasewidgets.persona.sheets.staging import jun_on_foot, mika_driving, under_fire
