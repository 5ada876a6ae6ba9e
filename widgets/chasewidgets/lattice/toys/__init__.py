"""The chapters' own panels, each as a widget for a notebook cell."""

from functools import partial

from chasewidgets.features.kit import Kit
from chasewidgets.lattice.screens import SCREENS
from chasewidgets.lattice.strategy.curves import EscapeCurves
from chasewidgets.lattice.strategy.simulator import Simulator
from chasewidgets.lattice.strategy.solving import Solver
from chasewidgets.lattice.strategy.study import study as study
from chasewidgets.lattice.toys import crew_drills, curves, driver_drills
from chasewidgets.lattice.toys.contest import pilot_contest as pilot_contest
from chasewidgets.lattice.toys.disciplines import Disciplines
from chasewidgets.lattice.toys.example import worked_example as worked_example
from chasewidgets.lattice.toys.ghost import GhostHunt
from chasewidgets.lattice.toys.maneuvers import ManeuverCurves, RamDamage
from chasewidgets.lattice.toys.new_driver import DriverMaker
from chasewidgets.lattice.toys.roller import DiceRoller
from chasewidgets.lattice.toys.seat_card import WhatNow
from chasewidgets.lattice.toys.seats import path_for
from chasewidgets.lattice.toys.terrain import TerrainRoller
from chasewidgets.ui.widget.show import show, shown

advantage_curves = shown(curves.AdvantageCurves, "Advantage beside extra dice.")
contest_map = shown(curves.ContestMap, "The Move Phase's odds for every pair of pools.")
escape_curves = shown(EscapeCurves, "Exact odds of escape, position and length, if both only roll.")
maneuver_curves = shown(ManeuverCurves, "Each maneuver's outcomes, by pool size.")
practice_chase = Kit(SCREENS).practice_chase
ram_damage = shown(RamDamage, "What a Ram deals to its target and to the rammer.")
simulator = shown(Simulator, "Estimated odds for the sample chases, with Supports and gunfire.")
solver = shown(Solver, "Best play for any two Leads, and what each declaration guarantees.")
success_curve = shown(curves.SuccessCurve, "The chance of each number of successes, and of more.")
terrain_roller = shown(TerrainRoller, "Roll a terrain feature, see your driver's odds, and try it.")
threshold_curves = shown(curves.ThresholdCurves, "The chance to meet each Threshold, by pool size.")
what_now = shown(WhatNow, "Every action open to a seat at a position, and why the others are not.")

convoy_drill = partial(show, crew_drills.ConvoyDrill)
crash_test = partial(show, driver_drills.CrashTest)
dice_roller = partial(show, DiceRoller)
driver_maker = partial(show, DriverMaker)
ghost_hunt = partial(show, GhostHunt)
harmonics = partial(show, Disciplines)
last_turn = partial(show, driver_drills.LastTurn)
maneuver_drill = partial(show, driver_drills.ManeuverDrill)
passenger_seat = partial(show, crew_drills.PassengerSeat)
role_path = partial(show, path_for)
