import json
import re
from dataclasses import replace
from html import unescape

import plotly.graph_objects as go
import pytest

from chaselib.core.dice import RandomDice, ScriptedDice
from chaselib.lattice import STOCK, Build, move_odds
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Position, Side
from chasewidgets.lattice.board.road import road
from chasewidgets.lattice.toys import curves
from chasewidgets.lattice.toys.contest import PilotContest
from chasewidgets.lattice.toys.crew_drills import ConvoyDrill, PassengerSeat
from chasewidgets.lattice.toys.driver_drills import CrashTest, LastTurn, ManeuverDrill
from chasewidgets.lattice.toys.maneuvers import ManeuverCurves, RamDamage
from chasewidgets.lattice.toys.roller import DiceRoller
from chasewidgets.ui.art.figures import Look
from chasewidgets.ui.markup import render
from tests.support.driver import Driver


def contest(dice):
    panel = PilotContest()
    panel._dice = dice
    return Driver(panel)


def test_the_road_keeps_names_as_text_and_draws_supports():
    van, *pursuers = (Look("van", "quarry", name=name) for name in ("<b>Van", "Lead", "Second"))
    html = render(road(Position.FAR, [van], pursuers, "city")).html
    assert "&lt;b&gt;Van" in html
    assert "The Track is at Far." in html
    assert html.count("cl-figure") == 3


def test_a_contest_between_twins_names_the_side():
    reader = contest(ScriptedDice(1, 4))
    reader.panel.entrants[0].car = lambda car=reader.panel.entrants[0].car: replace(
        car(), name="Strike Runner"
    )
    reader.panel.chase = reader.panel._staged()
    reader.press("Roll")
    assert "The pursuer wins by 3" in reader.text


def test_a_contest_moves_the_track_by_the_margin():
    reader = contest(ScriptedDice(1, 4))
    reader.press("Roll")
    assert "Strike Runner wins by 3: 2 steps, from Far to Contact." in reader.text
    assert reader.panel.tally == {-2: 1}


def test_a_contest_starts_again_after_an_escape():
    reader = contest(ScriptedDice(4, 0, 2, 2))
    reader.press("Roll")
    assert "the quarry escapes" in reader.text
    reader.press("Roll")
    assert "A tie. The gap holds at Far." in reader.text


def test_the_tally_closes_on_the_exact_odds_and_keeps_only_counts():
    reader = contest(RandomDice(1))
    reader.enter("Quarry roll", "Advantage")
    for _ in range(5):
        reader.press("Roll a thousand")
    tally = reader.panel.tally
    assert (tally.total(), len(tally)) == (5000, 5)
    for steps, chance in move_odds(7, 10, "advantage").items():
        assert tally[steps] / 5000 == pytest.approx(float(chance), abs=0.02)


def test_changing_a_driver_changes_the_pool_and_clears_the_tally():
    reader = contest(RandomDice(1))
    reader.press("Roll")
    reader.enter("Quarry Pilot", 6)
    assert "Speed 3 + Pilot 6 + Speed Rating 2 = 11D" in reader.text
    assert reader.panel.entrants[0].driver.value == "Your own driver"
    assert not reader.panel.tally


def test_a_contest_offers_vehicles_from_the_garage():
    reader = contest(RandomDice(1))
    reader.panel.garage.park("Hot rod", Build(STOCK["strike-runner"], ("performance-tune",)))
    reader.enter("Quarry vehicle", "Hot rod (garage)")
    assert "Speed 3 + Pilot 2 + Speed Rating 4 = 9D" in reader.text


def test_the_compact_contest_has_one_control():
    assert Driver(PilotContest(compact=True)).controls == ["Roll"]


def test_the_roller_reads_a_wild_six_as_a_critical():
    panel = DiceRoller()
    panel._dice = ScriptedDice((6, 1, 2, 3, 4, 4))
    reader = Driver(panel)
    reader.press("Roll the dice")
    assert "2 successes: a pass. Critical Success" in reader.text


@pytest.mark.parametrize(
    ("panel", "reading"),
    [
        (curves.SuccessCurve, "61.6%"),
        (curves.ThresholdCurves, "61.6%"),
        (curves.AdvantageCurves, "Advantage lifts your chance"),
        (curves.ContestMap, "25.4% when the pursuer has 10D"),
        (ManeuverCurves, "PIT Maneuver on 5D"),
        (RamDamage, "blows a tire"),
    ],
)
def test_each_chart_is_valid_plotly_and_is_read_out(panel, reading):
    reader = Driver(panel())
    spec = unescape(re.search(r'data-figure="([^"]*)"', reader.html)[1])
    assert go.Figure(json.loads(re.sub(r"var\(--[a-z0-9-]*\)", "red", spec))).data
    assert reading in reader.text


@pytest.mark.parametrize("maneuver", Maneuver)
def test_each_maneuver_can_be_tried_from_each_of_its_positions(maneuver):
    reader = Driver(ManeuverDrill())
    reader.enter("Maneuver", maneuver.label)
    for start in reader.panel.start.options:
        reader.enter("Declared at", start)
        reader.press("Try it")
        assert f"gives up the roll for {maneuver.label}" in reader.text


def test_a_passenger_is_told_what_is_out_of_reach():
    reader = Driver(PassengerSeat())
    for deed in reader.panel.deed.options:
        reader.enter("You want to", deed)
        reader.press("Do it")
        assert reader.panel.session.history.done
    reader.enter("You want to", "Jump aboard")
    reader.enter("Position", "Far")
    assert "Boarding needs Near or closer" in reader.text
    assert "Do it" not in reader.controls


def test_supports_run_out_of_slots_until_the_next_turn():
    reader = Driver(ConvoyDrill())
    reader.press("Brill fires")
    reader.press("Dov fires")
    assert "Focused Fire 1" in reader.text
    reader.press("Cato fires")
    assert "The Supports have used the 2 slots" in reader.text
    reader.press("Next Turn")
    assert "Pursuer Supports: slots used 0/2" in reader.text


def test_the_crash_test_takes_dice_off_the_driver():
    reader = Driver(CrashTest())
    reader.enter("Damage", 15)
    reader.press("Hit it")
    assert "Engine Hit 2 − Frame Compromised 1 + Speed Rating 2 = 4D" in reader.text
    reader.press("Hit it")
    assert reader.panel.session.state.vehicle(Side.QUARRY).health == 0


def test_every_last_turn_can_end_the_chase():
    reader = Driver(LastTurn())
    reader.panel.session._dice = RandomDice(1)
    for scene in reader.panel.moment.options:
        reader.enter("The scene", scene)
        for _ in range(40):
            reader.press("Play the Turn")
            if reader.panel.session.state.ending:
                break
        assert reader.panel.session.state.ending.reason in reader.text
