"""What chapters quote from the rules: figures, generated tables, cards and the cheat sheet."""

# ruff: noqa: F401
from chaselib.lattice.data.builds import GHOST, HEAVY, STANDARD
from chaselib.lattice.data.conditions import (
    CRASH_DICE,
    ENGINE_DAMAGE,
    REPAIR_MINUTES,
    REPAIR_THRESHOLD,
    SAVE_THRESHOLD,
    TIRE_DAMAGE,
    WORKSHOP_HOURS,
)
from chaselib.lattice.data.maneuvers import FORCED_STOP_MARGIN, HARD_BRAKE_STEPS, MANEUVERS
from chaselib.lattice.data.modifications import SONG_SMITHED_REDUCTION, SUPPRESSOR_SCAN_THRESHOLD
from chaselib.lattice.data.threats import stat_line, threat
from chaselib.lattice.data.track import TWO_STEP_MARGIN
from chaselib.lattice.data.weapons import CALLED_SHOTS, COVER, FOCUSED_FIRE
from chaselib.lattice.examples import PRINTED
from chaselib.lattice.garage import REMOVAL_HOURS, REMOVAL_ROLL, REMOVAL_THRESHOLD
from chaselib.lattice.odds import critical_odds
from chaselib.lattice.policy import ORDERS
from chaselib.lattice.rules.dice import pool
from chaselib.lattice.rules.economy import SLOTS, TOP_BAND_ROLL
from chaselib.lattice.rules.interference import (
    CHARGE_THRESHOLD,
    SWERVE_THRESHOLD,
    WARFARE_THRESHOLD,
)
from chaselib.lattice.rules.monitoring import MONITORING_THRESHOLD
from chaselib.lattice.rules.seats import BOARDING_THRESHOLDS, WHEEL_THRESHOLD
from chaselib.lattice.samples.staging import getaway
from chaselib.lattice.settings import DEFAULTS
from chaselib.lattice.state.people import (
    DEFENSE_DIVISOR,
    THREAT_BASE_HEALTH,
    default_pilot,
    defense,
)
from chasewidgets.lattice.kit import example
from chasewidgets.lattice.sheets.cards import maneuver_cards, vehicle_cards
from chasewidgets.lattice.sheets.cheat_sheet import cheat_sheet
from chasewidgets.lattice.sheets.maneuvers import EXTRA_RAM_DICE, maneuver_box, maneuver_table
from chasewidgets.lattice.sheets.path import signpost
from chasewidgets.lattice.sheets.setting import (
    crew_cards,
    default_pilot_table,
    discipline_table,
    names_table,
    scenario_cards,
    slot_table,
    terrain_table,
)
from chasewidgets.lattice.sheets.staging import (
    before_initiative,
    fitted,
    fitting,
    guard_behind,
    ruled,
)
from chasewidgets.lattice.sheets.tables import (
    called_shot_table,
    condition_cards,
    damage_table,
    defense_table,
    faces,
    head_starts,
    health_table,
    hits,
    margin_table,
    reach_table,
    severity_table,
    solver_limits,
    start_table,
    stock_vehicles,
    wild_die,
)
