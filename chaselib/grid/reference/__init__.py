"""The grid game's rulings, glossary, puzzles and sources, from the files beside this one."""

from chaselib.core.reference.files import read_glossary, read_puzzles, read_rulings, read_sources
from chaselib.grid import data
from chaselib.grid.settings import Settings

# What those files may quote from the rules, so that no number is written twice.
_FIGURES = {
    "settings": Settings(),
    "turn_step": data.TURN_STEP,
    "turn_step_cost": data.TURN_STEP_COST,
    "driver_ap": data.DRIVER_AP,
    "breach_ap": data.BREACH_AP,
    "disembark_ap": data.DISEMBARK_AP,
    "embark_ap": data.EMBARK_AP,
    "latch_ap": data.LATCH_AP,
}

RULINGS = read_rulings(__name__, _FIGURES)
GLOSSARY = read_glossary(__name__, _FIGURES)
PUZZLES = read_puzzles(__name__, _FIGURES)
SOURCES = read_sources(__name__, "grid")
