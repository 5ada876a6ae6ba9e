"""Static Veil's rulings, glossary, puzzles and sources, from the files beside this one."""

from chaselib.core.reference.files import read_glossary, read_puzzles, read_rulings, read_sources
from chaselib.veil.actions import BreakOff
from chaselib.veil.data.dice import COMPLICATIONS
from chaselib.veil.settings import Settings

# What those files may quote from the rules, so that no number is written twice.
_FIGURES = {
    "settings": Settings(),
    "break_off_gap": BreakOff.gap,
    "doubles": ", ".join(map(str, COMPLICATIONS)),
}

RULINGS = read_rulings(__name__, _FIGURES)
GLOSSARY = read_glossary(__name__, _FIGURES)
PUZZLES = read_puzzles(__name__, _FIGURES)
SOURCES = read_sources(__name__, "veil")
