"""Iron Lattice's rulings, glossary, puzzles and sources, from the files beside this one."""

from chaselib.core.reference import Term
from chaselib.core.reference.files import read_glossary, read_puzzles, read_rulings, read_sources
from chaselib.lattice import places
from chaselib.lattice.data.conditions import CONDITIONS, ENGINE_DAMAGE, REPAIR_THRESHOLD, Condition
from chaselib.lattice.data.harmonics import DISCIPLINES
from chaselib.lattice.data.modifications import REINFORCED_ENGINE_DAMAGE, SONG_SMITHED_REDUCTION
from chaselib.lattice.data.weapons import COVER, FOCUSED_FIRE
from chaselib.lattice.rules.dice import pool
from chaselib.lattice.rules.economy import SLOTS
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state.people import THREAT_BASE_HEALTH, Person

# What those files may quote from the rules, so that no number is written twice.
_FIGURES = {
    "settings": DEFAULTS,
    "advantage_face": pool(1, "advantage").hits_on,
    "disadvantage_face": pool(1, "disadvantage").hits_on,
    "cover": COVER,
    "focused_fire": FOCUSED_FIRE,
    "nudges": Person.nudges,
    "reinforced_engine_damage": REINFORCED_ENGINE_DAMAGE,
    "repair_threshold": REPAIR_THRESHOLD,
    "slots": SLOTS,
    "smithed_engine_damage": ENGINE_DAMAGE + SONG_SMITHED_REDUCTION,
    "song_smithed_reduction": SONG_SMITHED_REDUCTION,
    "threat_base_health": THREAT_BASE_HEALTH,
}


def _condition(condition: Condition) -> Term:
    rule = CONDITIONS[condition]
    effects = (rule.penalty and f"It takes {rule.penalty}D off Pilot rolls", rule.also)
    meaning = ". ".join(part for part in (rule.cause, *effects) if part)
    return Term(condition.label, f"A Vehicle Condition. {meaning}.", places.VEHICLE_CONDITIONS)


RULINGS = read_rulings(__name__, _FIGURES)
GLOSSARY = (
    *read_glossary(__name__, _FIGURES),
    *(
        Term(name.label, f"A {entry.tradition.label} discipline. {entry.text}", places.HARMONICS)
        for name, entry in DISCIPLINES.items()
    ),
    *map(_condition, Condition),
)
PUZZLES = read_puzzles(__name__, _FIGURES)
SOURCES = read_sources(__name__, "lattice")
