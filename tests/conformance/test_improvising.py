"""An improvised chase, in every game: who is in it, how it is balanced, and where it goes."""

from dataclasses import replace
from math import inf

import pytest

import chaselib
from chaselib.core import simulate
from chaselib.core.analysis import difficulty
from chaselib.core.analysis.improvise import Picks, improvise
from chaselib.core.gm import prep
from chaselib.core.gm.places import PLACES
from chaselib.grid import samples as grid_samples
from chaselib.grid.policy.ways import way_out
from chaselib.grid.state.pieces import Seat
from chasewidgets.features.prep.improviser import Improviser
from tests.support.driver import Driver
from tests.support.pages import Pages
from tests.support.storage import StoredPage, give_rules

GAMES = ["lattice", "veil", "grid", "persona"]


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """So that no search depends on how quick the machine is."""
    monkeypatch.setattr(difficulty, "_HURRY", inf)


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setattr(difficulty, "CHASES", 2)
    monkeypatch.setattr("chasewidgets.features.prep.improviser.randrange", lambda _: 1)
    return Driver(Improviser())


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("side", ["quarry", "pursuer"])
def test_every_pick_gives_a_chase_that_plays_and_stores(key, side):
    game, stories = chaselib.game(key), []
    for number in range(1, 5):
        place = list(PLACES)[number % len(PLACES)]
        chase = improvise(game, side, place, Picks(*[number] * len(Picks._fields)))
        assert {each.side for each in game.people(chase.start) if each.player} == {side}
        assert not any(each.hidden for each in game.vehicles(chase.start) if each.side == side)
        for beat in chase.start.beats:
            prep.check_fit(game, chase.start, beat)
        stored = prep.file_format(game)
        record = stored.record(chase.name, chase.start, chase.about)
        assert stored.read(stored.document(record)) == record
        assert simulate(game, chase.start, chases=1).rolls
        stories += [chase.about, *(beat.name for beat in chase.start.beats)]
    assert len(set(stories)) == len(stories)


def test_the_search_comes_near_what_was_asked_on_fresh_dice():
    game = chaselib.game("veil")
    start = improvise(game, "quarry", "city", Picks(opposition=1)).start
    *_, found = difficulty.balance(game, start, 0.85)
    assert found.settled
    assert abs(simulate(game, found.state, 20, 300, seed=5).escaped.share - 0.85) < 0.1


def test_a_party_in_a_tank_gets_a_rival_that_outlasts_its_first_shots(monkeypatch):
    monkeypatch.setattr(difficulty, "CHASES", 120)
    game = chaselib.game("grid")
    start = improvise(game, "quarry", "highway", Picks(opposition=2)).start
    car, rival = start.vehicles
    tank = grid_samples.vehicle("Tank", car.name, car.side, car.x, car.y)
    gunner = grid_samples.crew("Odile", tank, Seat.GUNNER, 20, attack=7)
    start = replace(start, vehicles=(tank, rival), people=(*start.people, gunner))
    first = next(filter(None, difficulty.balance(game, start, 0.65)))
    assert first.state.vehicle(rival.id).hull >= 2 * rival.hull
    assert simulate(game, start, chases=20).mean_rounds < 2 < first.report.tally.mean_rounds


def test_the_clock_is_changed_only_when_no_opposition_gives_the_difficulty(monkeypatch):
    monkeypatch.setattr(difficulty, "CHASES", 80)
    game = chaselib.game("veil")
    start = improvise(game, "pursuer", "city", Picks(opposition=2)).start
    hopeless = replace(start, settings=replace(start.settings, destination_round=1))
    *_, found = difficulty.balance(game, hopeless, 0.65)
    assert found.state.settings.destination_round > 1
    *_, found = difficulty.balance(game, start, simulate(game, start, chases=80).caught.share)
    assert found.state.settings == start.settings


@pytest.mark.parametrize("key", GAMES)
def test_few_chases_end_before_a_beat_can_come_up(key):
    game = chaselib.game(key)
    for opposition in range(len(game.beat_rules.improvised_from)):
        start = improvise(game, "quarry", "city", Picks(opposition)).start
        assert simulate(game, start, 1, chases=30).undecided.share > 0.6, opposition


def test_a_slowed_quarry_is_not_drifted_into_and_boarded_in_the_first_round():
    game = chaselib.game("veil")
    slowing = [each for each in game.dials if each.caps]
    for opposition in range(len(game.beat_rules.improvised_from)):
        start = improvise(game, "pursuer", "city", Picks(opposition)).start
        slowed = difficulty.turned(game, start, slowing, -6)[1]
        assert simulate(game, slowed, 1, chases=30).undecided.share > 0.8, opposition


def test_a_reroll_changes_one_part_and_outlasts_a_reload(page):
    before = page.panel._chase()
    page.press("Reroll the beat 1")
    after = page.panel._chase()
    assert after.start.beats[0] != before.start.beats[0]
    assert replace(after.start, beats=before.start.beats) == before.start
    assert (after.about, after.start.beats[1:]) == (before.about, before.start.beats[1:])
    assert Driver(Improviser(), page.draft).panel._chase() == after


def test_it_is_played_and_kept_as_it_was_measured_under_the_groups_rules(page):
    chases = page.panel._lists.chosen
    give_rules(page, chases.rules, replace(chases.rules.settings, escape="on-arrival"))
    assert "The players win" in page.text
    measured = page.panel._found.state
    assert measured.settings.escape == "on-arrival"
    assert chases.today(measured) == measured
    page.press("Play it")
    assert "on-arrival" in page.last("add")["documents"][0]["parts"][0]
    page.press("Keep it")
    assert [each.start for each in chases.stored.records.values()] == [measured]
    assert "Keep it" not in page.controls


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("role", ["Flees", "Pursues"])
def test_it_seats_the_groups_own_party_in_their_own_vehicle(page, key, role):
    game = chaselib.game(key)
    pages = Pages(game)
    pages.add("a character", "Odile")
    pages.add("a vehicle", "Tin Heron")
    page = StoredPage(Improviser(), pages.held, game=key)
    page.press(f"The party:{role}")
    measured = page.panel._found.state
    [odile] = [each for each in game.people(measured) if each.name == "Odile"]
    rides = {each.id: each.name for each in game.vehicles(measured)}
    assert (odile.player, rides[odile.aboard]) == (True, "Tin Heron")
    assert odile.side == ("quarry" if role == "Flees" else "pursuer")


def test_another_goal_is_another_chase_to_keep_and_another_twist_needs_no_measuring(page):
    page.press("Keep it")
    measured = page.panel._found
    page.press("Reroll the goal")
    assert "Keep it" in page.controls
    page.press("Reroll the beat 3")
    assert page.panel._found is measured
    page.press("Keep it")
    first, second = page.panel._lists.chosen.stored.records.values()
    assert first.start.beats[-1].name != second.start.beats[-1].name
    assert replace(first.start, beats=()) == replace(second.start, beats=())


def test_a_bonus_is_turned_down_past_zero_and_a_hull_by_a_third_at_most():
    game = chaselib.game("grid")
    weak = difficulty.turned(game, game.scenarios["convoy"].start, game.dials[:4], -16)[1]
    assert (weak.person("tick").attack, weak.vehicle("red bike").hull) == (-6, 10)


def test_a_skill_is_turned_down_to_nothing_and_up_from_there():
    game = chaselib.game("lattice")
    weak = difficulty.turned(game, game.scenarios["tunnel-trap"].start, game.dials[:1], -6)[1]
    raised = difficulty.turned(game, weak, game.dials[:1], 1)[1]
    assert [each.lead("pursuer").driver.pilot for each in (weak, raised)] == [0, 1]


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("side", ["quarry", "pursuer"])
def test_any_vehicle_can_be_turned_far_down_for_a_weak_party(key, side):
    game = chaselib.game(key)
    for opposition in range(3):
        start = improvise(game, side, "city", Picks(opposition)).start
        for dial in (each for each in game.dials if each.of == "vehicles"):
            raised = difficulty.turned(game, start, [dial], 1)[1]
            assert difficulty.turned(game, raised, [dial], -6)[0].startswith("Lower"), dial.name


def test_a_vehicle_slows_to_its_lowered_top_speed_and_keeps_its_pace_under_a_raised_one():
    game = chaselib.game("veil")
    start = improvise(game, "pursuer", "city", Picks()).start
    [dial] = [each for each in game.dials if each.caps]
    for notches, speed in ((-6, 1), (2, start.vehicles[0].speed)):
        assert difficulty.turned(game, start, [dial], notches)[1].vehicles[0].speed == speed


@pytest.mark.parametrize("opposition", range(3))
def test_each_place_gives_the_grid_another_board_with_a_way_through(opposition):
    game, boards = chaselib.game("grid"), set()
    for place in PLACES:
        start = improvise(game, "quarry", place, Picks(opposition)).start
        assert not game.objections(start)
        assert way_out(start, start.vehicles[0])
        boards.add((start.obstacles, start.hazards))
    assert len(boards) == len(PLACES)


def test_an_improvised_persona_chase_is_under_way():
    game = chaselib.game("persona")
    for opposition in range(len(game.beat_rules.improvised_from)):
        start = improvise(game, "quarry", "city", Picks(opposition)).start
        assert all(each.last_move for each in start.vehicles)


def test_a_search_that_is_out_of_time_still_measures_what_it_settles_on(monkeypatch):
    monkeypatch.setattr(difficulty, "_HURRY", -1)
    game = chaselib.game("lattice")
    *_, found = difficulty.balance(game, improvise(game, "quarry", "city", Picks()).start, 0.65)
    assert found.settled
    assert found.report.tally.chases >= difficulty.CHASES
    assert found.miss("quarry", 0.65) <= difficulty.NEAR_ENOUGH


def test_an_easier_chase_leaves_the_opposition_its_health():
    game = chaselib.game("grid")
    start = improvise(game, "quarry", "city", Picks()).start
    easier, harder = (difficulty.turned(game, start, game.dials, n)[1] for n in (-12, 12))
    assert [each.health for each in easier.people] == [each.health for each in start.people]
    assert max(each.health for each in harder.people) > max(each.health for each in start.people)


def test_a_pursuer_that_one_notch_makes_fast_enough_is_weakened_from_there(monkeypatch):
    """Short of that notch it never comes near, so no finer step makes any difference."""
    monkeypatch.setattr(difficulty, "CHASES", 160)
    game = chaselib.game("grid")
    start = improvise(game, "quarry", "city", Picks(opposition=2)).start
    *_, found = difficulty.balance(game, start, 0.65)
    assert found.miss("quarry", 0.65) <= difficulty.NEAR_ENOUGH
    assert found.state.settings == start.settings
    assert found.state.vehicles[1].points.high > start.vehicles[1].points.high
