"""The chapters' own panels, each as a widget for a notebook cell."""

# ruff: noqa: F401
from functools import partial

from chasewidgets.hosts.widget import show
from chasewidgets.lattice.strategy.curves import escape_curves
from chasewidgets.lattice.strategy.simulator import simulator
from chasewidgets.lattice.strategy.solving import solver
from chasewidgets.lattice.strategy.study import study
from chasewidgets.lattice.toys.contest import pilot_contest
from chasewidgets.lattice.toys.crew_drills import ConvoyDrill, PassengerSeat
from chasewidgets.lattice.toys.curves import (
    advantage_curves,
    contest_map,
    success_curve,
    threshold_curves,
)
from chasewidgets.lattice.toys.disciplines import Disciplines
from chasewidgets.lattice.toys.driver_drills import CrashTest, LastTurn, ManeuverDrill
from chasewidgets.lattice.toys.driver_maker import DriverMaker
from chasewidgets.lattice.toys.example import worked_example
from chasewidgets.lattice.toys.ghost_hunt import GhostHunt
from chasewidgets.lattice.toys.maneuver_curves import maneuver_curves, ram_damage
from chasewidgets.lattice.toys.practice import practice_chase
from chasewidgets.lattice.toys.roller import DiceRoller
from chasewidgets.lattice.toys.seats import RolePath
from chasewidgets.lattice.toys.terrain_roller import terrain_roller
from chasewidgets.lattice.toys.what_now import what_now

convoy_drill = partial(show, ConvoyDrill)
crash_test = partial(show, CrashTest)
dice_roller = partial(show, DiceRoller)
driver_maker = partial(show, DriverMaker)
ghost_hunt = partial(show, GhostHunt)
harmonics = partial(show, Disciplines)
last_turn = partial(show, LastTurn)
maneuver_drill = partial(show, ManeuverDrill)
passenger_seat = partial(show, PassengerSeat)
role_path = partial(show, RolePath)
