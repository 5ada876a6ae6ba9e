from base64 import b64encode
from dataclasses import replace

import pytest

from chaselib import grid
from chaselib.core import History
from chaselib.core.dice import RandomDice
from chaselib.core.storage import saves
from chaselib.grid import SCENARIOS, samples
from chaselib.grid.state.pieces import Obstacle
from chasewidgets.features.chapter_panels import KitGuess, KitQuiz
from chasewidgets.features.screen.panel import Screen
from chasewidgets.grid.board.picture import Window, draw
from chasewidgets.grid.calculations import CALCULATIONS
from chasewidgets.grid.guesses import GUESSES
from chasewidgets.grid.quizzes import QUIZZES
from chasewidgets.grid.table import GridTable
from chasewidgets.grid.toys import Sandbox, Showroom, WorkedExample
from chasewidgets.ui.markup import render
from tests.grid.rig import assuming, board, brick, rival, walker
from tests.support.driver import Driver


def tap(page, x, y):
    page.press("board", f"{x + 0.5},{y + 0.5}")


def car(page):
    return page.panel.session.state.vehicles[0]


def table(scenario="The roadblock"):
    page = Driver(GridTable())
    page.enter("Scenario", scenario)
    page.press("Start chase")
    return page


def test_a_tap_previews_a_path_and_drive_commits_it():
    page = Driver(Sandbox("yard"))
    tap(page, 6, 3)
    assert "4 of 4 Momentum Points. Ends at 6, 3, facing Northeast." in page.text
    assert car(page).x == 3
    page.press("Drive")
    assert (car(page).x, car(page).y, page.panel.session.state.round) == (6, 3, 2)


def test_a_second_tap_tries_another_facing():
    page = Driver(Sandbox("yard"))
    tap(page, 6, 6)
    first = page.text
    tap(page, 6, 6)
    assert "Ends at 6, 6" in page.text
    assert page.text != first


def test_a_tile_out_of_reach_says_why():
    page = Driver(Sandbox("yard"))
    tap(page, 14, 1)
    assert "No path ends there" in page.text


def test_the_pad_builds_a_path_and_shows_what_it_risks():
    page = Driver(Sandbox("pile-up"))
    assert "Hits Fence" in page.text
    page.press("One tile on")
    assert "Brake 6 away, DC 22" in page.text
    for _ in range(3):
        page.press("Turn left")
    assert "the limit is 90°" in page.text
    page.press("Drive")
    assert "Allow anyway" in page.controls
    assert car(page).x == 3


def test_pieces_are_added_moved_and_removed_by_tap():
    page = table()
    page.press("Vehicles")
    page.enter("Vehicle", "Tank")
    page.enter("Vehicle name", "<b>Bess</b>")
    tap(page, 13, 4)
    page.press("Add vehicle")
    bess = page.panel.session.state.vehicles[-1]
    assert (bess.name, bess.x) == ("<b>Bess</b>", 13)
    assert "<b>Bess" not in page.html
    page.press("Scene")
    page.enter("Tool", "Move")
    tap(page, bess.x, bess.y)
    tap(page, 13, 9)
    assert page.panel.session.state.vehicles[-1].y == 9
    page.enter("Tool", "Remove")
    tap(page, 13, 9)
    assert "Its crew will go too: " in page.text
    tap(page, 13, 9)
    assert page.panel.session.state == SCENARIOS["roadblock"].start


def test_the_piece_in_hand_moves_onto_a_hazard_and_then_the_hazard_can_be_moved():
    page = table()
    page.press("Scene")
    page.enter("Tool", "Move")
    for tile in ((7, 7), (23, 6)):
        tap(page, *tile)
    state = page.panel.session.state
    assert ((car(page).x, car(page).y), state.hazards) == ((23, 6), samples.roadblock().hazards)
    for tile in ((22, 5), (25, 9), (23, 6), (22, 6)):
        tap(page, *tile)
    assert (page.panel.session.state.hazards[0].x, car(page).x) == (25, 22)


@pytest.mark.parametrize(
    ("values", "cause", "allowable"),
    [
        ({"Column": 60}, "it has 28 columns and 14 rows", False),
        ({"Row": 2}, "cannot share a tile with Building", True),
        ({"Hull": 99}, "cannot have 99 Hull, as full Hull is 30", True),
        ({"Length": 5}, "covers 2 to 4 tiles", True),
        ({"Passenger seats": 0}, "has 0 passenger places", True),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused_with_its_cause(values, cause, allowable):
    page = table()
    page.press("Edit Rustbucket")
    for label, value in values.items():
        page.enter(label, value)
    assert cause in page.text
    assert page.panel.session.state == SCENARIOS["roadblock"].start
    assert ("Allow anyway" in page.controls) == allowable
    if allowable:
        page.press("Allow anyway")
        assert page.panel.session.state != SCENARIOS["roadblock"].start


def test_a_save_that_holds_such_values_opens_and_can_be_put_right():
    start = samples.roadblock()
    odd = replace(start, vehicles=(replace(start.vehicles[0], x=60, hull=99), start.vehicles[1]))
    page = Driver(GridTable())
    page.press("Import chase", b64encode(saves.dumps(History(odd)).encode()).decode())
    page.press("Edit Rustbucket")
    page.enter("Hull", 30)
    page.enter("Column", 7)
    assert page.panel.session.state == start


def test_someone_prone_pays_to_stand_before_they_walk():
    page = table()
    page.panel.session.load(History(board(people=[walker(3, 3, "quarry", prone=True)])))
    tap(page, 4, 4)
    person = page.panel.session.state.person("walker")
    assert (person.x, person.prone, person.ap) == (4, False, 6)


@pytest.mark.parametrize("scenario", [*samples.SCENARIOS, "Custom chase"])
def test_every_scenario_plays_a_first_move(scenario):
    page = table(scenario)
    page.press("Drive")
    assert page.panel.session.state.mover or page.panel.session.waiting


def test_an_empty_custom_board_can_be_filled():
    page = Driver(GridTable())
    page.enter("Scenario", "Custom chase")
    page.enter("Begin from", "An empty board")
    page.press("Start chase")
    assert "Nobody is waiting" in page.text
    page.press("Scene")
    page.press("Add it")
    assert page.panel.session.state.obstacles[0].name == "Fence"


def test_a_passenger_aims_at_the_nearest_enemy():
    page = table()
    for name in ("Drive", "End turn") * 2:
        page.press(name)
    page.enter("Real dice", "yes")
    page.press("Fire at Gun truck")
    assert "Moth: Attack Gun truck" in page.text


def test_skipping_the_crew_stops_at_the_other_side():
    page = table()
    state = page.panel.session.state
    order = {"juno": 20, "moth": 19, "sprocket": 18, "brick": 17}
    people = [replace(each, initiative=order.get(each.id, 1)) for each in state.people]
    page.panel.begin(History(replace(state, people=people, turn="juno")))
    for name in ("Odds", "Odds", "Drive", "Skip the crew"):
        page.press(name)
    assert "Round 1: Sprocket" in page.text


def test_the_gm_can_let_a_driver_go_out_of_turn():
    page = table()
    page.enter("Acting", "Brick")
    page.press("Drive")
    assert "It is not Brick’s turn" in page.text
    page.press("Allow anyway")
    assert page.panel.session.state.vehicles[1].x == 10


def test_hidden_stats_do_not_reach_the_players():
    state = samples.roadblock()
    mine, truck = state.vehicles
    secret = replace(truck, hull=7, condition=3, handling=9, points=grid.Points(1, 2, 3))
    shown = [
        render(GridTable().player_board(replace(state, vehicles=(mine, seen)))).html
        for seen in (truck, secret, replace(secret, hidden=False))
    ]
    assert shown[0] == shown[1] != shown[2]


def test_the_worked_example_ends_in_an_escape_and_can_be_taken_over():
    page = Driver(WorkedExample())
    for _ in range(22):
        page.press("Next")
    assert "The quarry escapes" in page.text
    page.press("Back")
    page.press("Take over")
    assert "End the chase" in page.controls


@pytest.mark.parametrize("kind", CALCULATIONS.values())
def test_every_calculation_rolls(kind):
    page = Driver(Screen("grid"))
    page.enter("What is rolled", kind.title)
    page.press("Roll")
    assert "cl-tray" in page.html


def test_a_shared_link_sets_the_calculator():
    page = Driver(Screen("grid"), **{"a": "emergency-braking", "a.unspent": "5"})
    assert "against DC 20 Brakes hold 30.0%" in page.text


@pytest.mark.parametrize("chapter", QUIZZES)
def test_quizzes_mark_answers(chapter):
    page = Driver(KitQuiz("grid", chapter))
    for _ in range(4 * len(QUIZZES[chapter])):
        page.press(page.controls[0])
        assert "Right." in page.text or "Not quite." in page.text
        page.press(page.controls[-1])


@pytest.mark.parametrize("topic", GUESSES)
def test_guesses_hold_back_the_odds(topic):
    page = Driver(KitGuess("grid", topic))
    assert "The dice say" not in page.text
    page.press("Show the odds")
    assert "The dice say" in page.text


def test_the_showroom_looks_up_momentum():
    page = Driver(Showroom())
    page.enter("Vehicle", "Tank")
    page.enter("Speed", "High")
    assert "Catastrophic+ Momentum" in page.text


@pytest.mark.parametrize(
    ("kind", "marks"),
    [("pilot", ()), *((kind, ("difficulties",)) for kind in ("braking", "stunt", "boarding"))],
)
def test_a_calculator_roll_against_an_assumed_dc_is_marked(kind, marks):
    (event,) = CALCULATIONS[kind]().roll(RandomDice(1))
    assert event.rulings == marks


@pytest.mark.parametrize(("ties", "chance"), [("neither", "57.2"), ("the mover", "61.8")])
def test_the_preview_of_a_ram_follows_the_sheet_on_ties(ties, chance):
    state = assuming(board(others=[rival(13, 10)], people=[brick()]), ties=ties)
    state = replace(state, people=(replace(state.people[0], pilot=1), state.people[1]))
    page = table()
    page.panel.session.load(History(state))
    tap(page, 14, 10)
    assert f"Outdrive Rival {chance}%" in page.text


def test_the_preview_warns_that_a_move_cannot_end_on_a_creature():
    page = table()
    page.panel.session.load(History(board(people=[walker(14, 10)])))
    tap(page, 14, 10)
    assert "falls back if anyone is still there" in page.text


def test_the_damage_drawer_changes_only_gauges():
    page = Driver(GridTable())
    page.press("Start chase")
    page.press("Damage")
    page.enter("Hull", "-7")
    page.enter("Who or what is hit", "Moth")
    page.enter("Health", 12)
    state = page.panel.session.state
    assert (state.vehicles[0].hull, state.person("moth").health) == (23, 12)
    assert "field:Initiative" not in page.controls


def test_a_close_up_draws_every_object_that_reaches_into_its_rows_and_no_other():
    tops = {"above": 1, "over the top": 2, "over the bottom": 6, "below": 7}
    walls = tuple(
        Obstacle(key, "Wall", x=9 + n, y=y, rows=3) for n, (key, y) in enumerate(tops.items())
    )
    html = render(draw(replace(board(), obstacles=walls), Window(1, 4, 20, 3))).html
    drawn = [key for key in tops if f'data-key="{key}"' in html]
    assert drawn == ["over the top", "over the bottom"]
