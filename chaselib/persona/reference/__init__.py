"""Persona's rulings, glossary, puzzles and sources, from the files beside this one."""

from chaselib.core.reference.files import read_glossary, read_puzzles, read_rulings, read_sources
from chaselib.persona.settings import SHEET

# What those files may quote from the rules, so that no number is written twice.
_FIGURES = {"settings": SHEET}

RULINGS = read_rulings(__name__, _FIGURES)
GLOSSARY = read_glossary(__name__, _FIGURES)
PUZZLES = read_puzzles(__name__, _FIGURES)
SOURCES = read_sources(__name__, "persona")
