"""Persona's panels, used as a page would use them."""

import random
import re
from dataclasses import replace

import pytest

from chaselib.core import History
from chaselib.persona import GAME, Point, places, samples
from chasewidgets.features.chapter_panels import KitCurve
from chasewidgets.features.screen.panel import Screen
from chasewidgets.persona.board.map import draw_map, frame_for
from chasewidgets.persona.quizzes import QUIZZES
from chasewidgets.persona.screens import SCREENS
from chasewidgets.persona.table import PersonaTable
from chasewidgets.persona.toys.diagram import TargetPractice
from chasewidgets.persona.toys.playgrounds import DrivingRange, MountTurn, WorkedChase
from chasewidgets.ui.markup import render
from tests.support.driver import Driver


def table(scenario="Car park"):
    page = Driver(PersonaTable())
    page.enter("Scenario", scenario)
    page.press("Start chase")
    # The figures below are the stock vehicles'.
    if stock := {"Car park": samples.car_park, "Getaway": samples.getaway}.get(scenario):
        page.panel.begin(History(stock()))
    page.enter("Real dice", "yes")
    return page


def tap(page, x, y):
    state = page.panel.session.state
    spot = frame_for(state, state.mover(state.current)).draw(Point(x, y))
    page.press("map", f"{spot[0]},{spot[1]}")


def roll(page, text):
    field = next(key for key in page.controls if key.startswith("field:Your dice"))
    page.press(field, text)
    page.press("Enter")


def test_a_tap_previews_the_cost_and_the_collision_and_changes_nothing():
    page = table()
    tap(page, 13, -7)
    assert "distance 15 + turning 4 = 19 m" in page.text
    assert "Collision with Pillar after 11 m: 12 damage" in page.text
    assert page.panel.session.state == samples.car_park()


def test_a_tap_out_of_reach_plans_the_longest_run_and_a_near_miss_snaps_straight():
    page = table()
    tap(page, 27, 1)
    page.press("Run 24 m")
    assert page.panel.session.state.vehicle("van").at == Point(24, 0)


def test_steering_by_key_with_a_corner_and_in_reverse():
    page = table("Getaway")
    for key in ("Farther", "Add a corner", "Steer left", "Run 16 m"):
        page.press(key)
    assert page.panel.session.state.vehicle("hatchback").facing == 75
    page.press("Undo")
    page.press("Clear")
    tap(page, 8, 0)
    page.press("Reverse")
    page.press("Reverse 5 m")
    assert page.panel.session.state.vehicle("hatchback").facing == 90


def test_typed_degrees_and_wounds_use_no_assumed_test_or_conversion():
    page = table()
    page.press("Rulings")
    page.enter("Ask me for the wounds of every hit", "yes")
    page.press("Close")
    page.enter("Called shot", "Chassis")
    page.press("Pistol at Motorcycle, Chassis")
    roll(page, "=2")
    roll(page, "-1")
    for answer in ("Count them myself", "0", "1", "0"):
        page.press(answer)
    assert "Engine Damage" in page.text
    assert "Assumed: From damage to wounds" not in page.text


def test_the_drawers():
    page = table()
    page.press("Scene")
    page.enter("Ailment", "<b>Burn</b>")
    page.press("Test against it")
    roll(page, "99")
    assert "<b>Burn</b>" not in page.html
    page.press("End <b>Burn</b>")
    page.press("Vehicles")
    page.enter("Change the cast", "Add a person")
    page.enter("Aboard", "Van")
    page.press("Add person")
    page.press("Give it a weapon")
    state = page.panel.session.state
    van = state.vehicle("van")
    assert (len(state.occupants(van)), len(van.weapons), van.ailments) == (3, 1, ())


def test_scenery_knockdown_and_getting_up():
    page = table("Wild ride")
    page.press("Scene")
    page.enter("Scenery", "Crates")
    page.press("Add")
    page.press("Scene")
    page.press("Remove Old gate")
    assert [thing.name for thing in page.panel.session.state.scenery] == ["Crates"]
    page.press("Shadow lion falls")
    roll(page, "=1")
    page.enter("Who", "Jun")
    page.press("Knock Jun down")
    page.press("Close")
    assert page.text.count("Knocked down") == 2
    page.press("Get up (Move)")
    assert page.text.count("Knocked down") == 1


def test_a_gm_enters_their_own_evasion_and_scatter():
    page = table("Getaway")
    page.press("Rulings")
    page.enter("Evasions a round (blank: no limit)", "1")
    page.enter("To evade a hit takes", "More degrees")
    page.press("Scatter directions")
    page.enter("Heading on a 2", "45")
    settings = page.panel.session.state.settings
    assert (settings.evasions, settings.evasion, settings.scatter.face_2) == (1, "more-degrees", 45)


def test_an_added_vehicle_shows_the_wounds_that_it_has_lost():
    page = table("Wild ride")
    page.press("Vehicles")
    page.press("Add vehicle")
    page.press("Damage")
    page.enter("Who is hit", "Patrol car")
    page.enter("Damage", "6")
    page.enter("Location", "Chassis")
    page.press("Land the hit")
    assert page.text.count("○") == 1


def test_a_custom_chase():
    page = Driver(PersonaTable())
    page.enter("Scenario", "Custom chase")
    page.enter("Vehicle", "Horse")
    page.enter("Vehicle~2", "Gun truck")
    page.enter("Crew~2", "A driver and a gunner")
    page.press("Start chase")
    assert "Gap 20 m" in page.text
    assert len(page.panel.session.state.turn_order()) == 3


def test_hidden_stats_never_reach_the_player_board():
    def board(**secrets):
        start = samples.getaway()
        police = replace(start.vehicles[1], hidden=True, **secrets)
        state = replace(start, vehicles=(start.vehicles[0], police))
        assert GAME.public(state).creature("officer").weapons == ()
        return render(PersonaTable().player_board(state)).html

    assert board() == board(speed=19, armour=7, toughness=90, traits="Ghostly", handling=3)


def test_tapping_the_diagram_hits_that_part():
    page = Driver(TargetPractice())
    for _ in range(4):
        page.press("diagram", "270,90")
    assert "Structural Damage One more Disadvantage" in page.text
    page.press("Repair")
    assert "No injuries yet." in page.text


def test_the_worked_chase_reaches_its_end():
    page = Driver(WorkedChase())
    for _ in range(6):
        page.press("Next")
    assert "The quarry is stopped." in page.text


@pytest.mark.parametrize("key", SCREENS.calculations)
def test_each_calculation_gives_odds_and_rolls_at_its_extremes(key):
    kind, page = SCREENS.calculations[key], Driver(Screen("persona"))
    page.enter("What is rolled", kind.title)
    page.press("Roll")
    assert page.last("announce")["text"]
    for end in ("low", "high"):
        curve = Driver(KitCurve("persona", key))
        for field in kind().inputs().values():
            curve.enter(field.label, getattr(field, end, field.text))
        curve.press("Roll")
        assert "%" in curve.text


@pytest.mark.parametrize("chapter", QUIZZES)
def test_every_question_has_a_wrong_answer_and_a_rule(chapter):
    rng = random.Random(1)
    for problem in (make(rng) for make in QUIZZES[chapter] * 20):
        assert set(problem.wrong) - {problem.answer}
        assert problem.rule in vars(places).values()


@pytest.mark.parametrize(
    "make",
    [lambda: Driver(DrivingRange(crashes=True)), lambda: Driver(MountTurn()), table],
    ids=["range", "mount", "table"],
)
def test_no_run_of_taps_finds_a_fault(make):
    page, rng = make(), random.Random(2)
    for _ in range(120):
        key = rng.choice(
            [k for k in page.controls if not k.startswith(("field:", "Import", "Restore"))]
        )
        page.press(key, f"{rng.uniform(0, 400)},{rng.uniform(0, 280)}")
    assert "fault" not in page.text


def test_names_on_the_map_keep_clear_of_each_other_when_pieces_touch():
    start = samples.car_park()
    huddled = tuple(replace(each, at=Point(2 * n, 0)) for n, each in enumerate(start.vehicles))
    state = replace(start, vehicles=huddled, scenery=())
    drawn = render(draw_map(state, frame_for(state, huddled[0]))).html
    heights = sorted(map(float, re.findall(r'persona-name"[^>]* y="([-0-9.]+)"', drawn)))
    assert len(heights) == 3
    assert min(heights[1] - heights[0], heights[2] - heights[1]) >= 14
