"""The paths by role, the reader's own character in the toys, and the pacing studies."""

from dataclasses import replace
from functools import partial

import pytest

from chaselib.core.analysis.simulation import Tally
from chaselib.core.storage.documents import FileFormat
from chaselib.lattice import Person
from chasewidgets.lattice.builder.panel import Builder
from chasewidgets.lattice.strategy import pacing
from chasewidgets.lattice.strategy.solving import Solver
from chasewidgets.lattice.toys.contest import PilotContest
from chasewidgets.lattice.toys.crew_drills import ConvoyDrill, PassengerSeat
from chasewidgets.lattice.toys.disciplines import Disciplines
from chasewidgets.lattice.toys.driver_drills import CrashTest, LastTurn, ManeuverDrill
from chasewidgets.lattice.toys.ghost import GhostHunt
from chasewidgets.lattice.toys.new_driver import DriverMaker
from chasewidgets.lattice.toys.roller import DiceRoller
from chasewidgets.lattice.toys.seats import PATHS, TURNS, path_for
from chasewidgets.lattice.toys.terrain import TerrainRoller
from tests.support.driver import Driver

NYX = Person("nyx", "Nyx", player=True, speed=5, pilot=4, precision=1, harmonics=9)
BO = Person("bo", "Bo", player=True, speed=2, pilot=0, precision=6)


def with_party(panel, *people, draft=None):
    reader = Driver(panel, draft)
    file_format = FileFormat("character", "lattice", Person)
    stored = [{"id": each.id, "updated": 1, "head": file_format.document(each)} for each in people]
    reader.answer(reader.last("list", shelf="lattice-party")["reply"], stored)
    return reader


@pytest.mark.parametrize(
    ("role", "move"),
    [
        ("driver", "Roll"),
        ("gunner", "Assist the driver"),
        ("hacker", "Assist the driver"),
        ("gm", "Play a Turn"),
    ],
)
def test_each_scene_can_be_played_to_its_end_from_its_seat(role, move, brief_reviews):
    panel = path_for(role)
    reader = Driver(panel)
    reader.press("Start the scene")
    session = panel.lesson.solo.session if PATHS[role].seat else panel.session
    for _ in range(4 * TURNS):
        if session.state.ending and not session.waiting:
            break
        # A Nudge may be on offer, and someone with gear left must say that they are done.
        moves = ("Let it stand", move, "Done for this Turn", "Do nothing", *reader.controls)
        reader.press(next(each for each in moves if each in reader.controls))
    assert session.state.ending.reason in reader.text
    assert ("How it went" in reader.text) == bool(PATHS[role].seat)
    reader.press("Start again")
    assert "Start the scene" in reader.controls or not panel.lesson.solo.has_chosen


def test_a_scene_seats_the_stored_character_who_suits_it():
    for role, name in (("driver", "Nyx"), ("gunner", "Bo")):
        reader = with_party(path_for(role), BO, NYX)
        assert f"This uses {name}'s numbers" in reader.text.replace(" 's", "'s")
        reader.press("Start the scene")
        assert reader.panel.lesson.solo.session.state.person(PATHS[role].seat).name == name


@pytest.mark.parametrize("driver", ["Bo (party)", "Mara"])
def test_the_pilot_contest_keeps_its_track_and_its_driver_through_a_reload(driver):
    before = with_party(PilotContest(), BO, NYX)
    before.enter("Quarry driver", driver)
    while before.panel.position == "far":
        before.press("Roll")
    after = with_party(PilotContest(), BO, NYX, draft=before.draft)
    assert after.panel.position == before.panel.position
    assert after.panel.entrants[0].car() == before.panel.entrants[0].car()


def test_the_pilot_contest_says_what_counts_under_advantage():
    reader = Driver(PilotContest())
    reader.enter("Quarry roll", "Advantage")
    assert "Each 4, 5 or 6 is a success for the quarry, and each 5 or 6 for the" in reader.text


@pytest.mark.parametrize(
    ("toy", "press", "shown"),
    [
        (PassengerSeat, "Do it", "Speed 5 + Precision 1"),
        (ManeuverDrill, "Try it", "Speed 5 + Pilot 4"),
        (CrashTest, "New car", "Speed 5 + Pilot 4"),
        (LastTurn, "Play the Turn", "Speed 5 + Pilot 4"),
        (GhostHunt, "Roll a Turn", "Speed 5 + Pilot 4"),
        (TerrainRoller, "Try it", "Speed 5 + Pilot 4"),
        (PilotContest, "Roll", "Speed 5 + Pilot 4"),
        (partial(PilotContest, compact=True), None, "11 dice"),
        (ConvoyDrill, "Nyx fires", "Speed 5 + Precision 1"),
        (Builder, None, "You roll Speed 5 + Pilot 4"),
        (DriverMaker, None, "the party's 11D"),
        (Disciplines, "Tradition:All", "Odds are for 9D"),
    ],
)
def test_a_toy_uses_a_stored_characters_numbers_and_says_so(toy, press, shown):
    assert "your party" not in Driver(toy()).text
    reader = with_party(toy(), NYX)
    if press:
        reader.press(press)
    assert shown in reader.text
    assert "your party" in reader.text


def test_the_dice_roller_rolls_whichever_of_a_characters_pools_is_chosen():
    roller = DiceRoller()
    reader = with_party(roller, NYX)
    for task, size in (("Driving", 9), ("Shooting", 6)):
        reader.enter("Roll for", task)
        reader.press("Roll the dice")
        assert len(roller.roll.faces) == size


def test_the_solver_gives_the_quarry_to_a_stored_driver():
    solver = Solver()
    with_party(solver, BO, NYX)
    assert solver.entrants[0].car().driver.pilot == NYX.pilot


def test_the_sample_comes_back_on_request_and_stands_in_for_someone_who_is_down():
    reader = with_party(PassengerSeat(), NYX)
    reader.enter("Play as", "Our sample character")
    assert "You are Jax" in reader.text
    assert "You are Jax" in with_party(PassengerSeat(), replace(NYX, health=0)).text


def test_a_share_of_chases_is_over_only_if_that_many_ended():
    played = Tally({("quarry", "escape"): 6, (None, "turn-limit"): 4}, {2: 3, 5: 2, 8: 5})
    assert [pacing.over_by(played, share) for share in (0.3, 0.5, 0.6, 0.7)] == [2, 5, 8, None]


def test_the_studies_bear_out_the_chapters_advice(monkeypatch):
    monkeypatch.setattr(pacing, "STALL_CHASES", 40)
    monkeypatch.setattr(pacing, "_report", lambda found, *body: found)
    (*_, stalls), (*_, beats) = pacing.stalls(), pacing.beats()
    stuck, head_start, *cures = (played.undecided.share for played in stalls.values())
    assert max(cures) < head_start <= stuck
    assert beats["Turn 2"].caught.share > beats["Turn 6"].caught.share
