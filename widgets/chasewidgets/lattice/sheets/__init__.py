"""What chapters quote from the rules: figures, generated tables, cards and the cheat sheet."""

# ruff: noqa: F401
from chaselib.lattice.data import conditions
from chaselib.lattice.data.builds import GHOST, HEAVY, STANDARD
from chaselib.lattice.data.maneuvers import FORCED_STOP_MARGIN, HARD_BRAKE_STEPS, MANEUVERS
from chaselib.lattice.data.modifications import SONG_SMITHED_REDUCTION, SUPPRESSOR_SCAN_THRESHOLD
from chaselib.lattice.data.threats import stat_line, threat
from chaselib.lattice.data.track import TWO_STEP_MARGIN
from chaselib.lattice.data.weapons import CALLED_SHOTS, COVER, FOCUSED_FIRE
from chaselib.lattice.garage import REMOVAL_HOURS, REMOVAL_ROLL, REMOVAL_THRESHOLD
from chaselib.lattice.odds import critical_odds
from chaselib.lattice.rules import interference
from chaselib.lattice.rules.dice import pool
from chaselib.lattice.rules.economy import SLOTS, TOP_BAND_ROLL
from chaselib.lattice.rules.monitoring import MONITORING_THRESHOLD
from chaselib.lattice.rules.seats import BOARDING_THRESHOLDS, WHEEL_THRESHOLD
from chaselib.lattice.samples.staging import getaway
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state import people
from chasewidgets.lattice.sheets import cards, maneuvers, setting, staging, tables
from chasewidgets.lattice.sheets.one_page import cheat_sheet
from chasewidgets.lattice.sheets.path import signpost
