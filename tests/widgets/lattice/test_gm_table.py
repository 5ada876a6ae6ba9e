import random
import re
from base64 import b64encode
from dataclasses import replace
from typing import get_args

import pytest

from chaselib import lattice
from chaselib.core.dice import RandomDice
from chaselib.core.gm.harm import Kept
from chaselib.core.history import History
from chaselib.core.records.codec import encode
from chaselib.core.storage.saves import dumps
from chaselib.lattice import actions as act
from chaselib.lattice.data.harmonics import Discipline
from chasewidgets.lattice.table import LatticeTable
from tests.support.driver import Driver

CONVOY = lattice.SCENARIOS["highway-convoy"].start


def without_advice():
    """A driver waits for the solver, as no page does."""
    table = LatticeTable()
    table._advisor.shown.value = False
    return Driver(table)


def seated(chase=CONVOY, **changes):
    page = without_advice()
    page.press("Import chase", b64encode(dumps(History(replace(chase, **changes))).encode()))
    return page


def custom():
    page = without_advice()
    page.enter("Scenario", "Custom chase")
    return page


def state(page):
    return page.panel.session.state


def count(page, *results):
    """Answer each roll that is asked for with its result."""
    for result in results:
        page.press(next(key for key in page.controls if key.startswith(f"{result} ")))


def shown_to_players(page):
    return page.last("save", shelf="lattice-players")["head"]["html"]


def test_one_tap_starts_a_chase_and_two_play_a_turn():
    page = without_advice()
    for name in ("Start chase", "Roll Move Phase", "End Turn"):
        page.press(name)
    assert "Turn 2 Move Phase" in page.text


def test_declarations_show_where_they_lead_and_why_others_are_closed():
    text = seated(position="near").text
    assert "52% Pass, at Far. The pursuer overshoots 48% Fail, at Contact" in text
    assert "Evasive Routing needs Distant or Separated, not Near." in text


def test_the_odds_follow_the_rivals_declaration():
    page = seated(position="near")
    page.press("Pursuer: PIT Maneuver")
    assert "Roll 100% Far 8D" in page.text
    assert "52% Pass, at Distant. The pursuer overshoots 48% Fail, at Near" in page.text


def test_advice_is_for_the_gm_alone_and_can_be_hidden():
    page = seated(settings=lattice.Settings(turn_limit=2), position="separated")
    page.press("Odds")
    page.enter("Show odds and advice", "yes")
    page.press("Close")
    page.press("Roll terrain")
    assert re.search(r"the two Leads alone. .*Escapes \d+%", page.text)
    assert "lattice-advice" in page.html
    assert "Escape" not in shown_to_players(page)
    page.press("Odds")
    page.enter("Show odds and advice", "no")
    page.press("Close")
    assert "lattice-advice" not in page.html


def test_a_declaration_outlasts_a_terrain_roll_but_not_the_turn():
    page = seated(position="near")
    page.press("Quarry: Hard Brake")
    page.press("Roll terrain")
    page.press("Roll Move Phase")
    assert state(page).plan("van.mara").maneuver == "hard-brake"
    page.press("End Turn")
    assert 'aria-label="Quarry: Roll" aria-pressed="true"' in page.html


def test_a_refused_declaration_can_be_allowed_and_is_logged():
    page = seated()
    page.press("Allow anyway: Pursuer: Ram")
    assert "Against the rules" in page.text
    page.press("Roll Move Phase")
    assert state(page).plan("runner.driver").maneuver == "ram"
    assert "Allowed against the rules" in page.text


def test_focus_goes_round_the_table_and_comes_back_on_undo():
    page = seated(phase="action")
    page.press("queue:van.jax")
    page.press("Assist the driver")
    assert "Wren , in Tuned van" in page.text
    page.press("Undo")
    assert "Jax , in Tuned van" in page.text


def test_a_shot_goes_to_the_vehicle_aimed_at_and_uses_a_slot():
    page = seated(phase="action")
    page.enter("Real dice", "yes")
    page.press("seat:van.jax")
    page.press("Aim at Patrol car")
    page.press("Shoot Patrol car")
    count(page, 3)
    assert state(page).vehicle("patrol").health == 24
    assert "Quarry Lead 1/2" in page.text
    assert "Tire Blown" in page.text


def test_attacks_on_people_are_listed_by_name_with_their_odds():
    page = seated(phase="action", position="contact")
    page.enter("Real dice", "yes")
    page.press("seat:van.jax")
    assert re.search(
        r"Strike NVS driver: \d+%, [\d.]+ damage NVS gunner: \d+%, [\d.]+ damage", page.text
    )
    page.press("Shoot NVS gunner")
    count(page, 4)
    assert state(page).person("runner.gunner").health == 15


def test_a_surge_buys_a_driver_a_maneuver():
    page = seated(position="near")
    page.enter("Real dice", "yes")
    page.press("Pursuer: Roll")
    page.press("Roll Move Phase")
    count(page, 1, 1, 1, 2, 2)
    page.press("queue:van.mara")
    page.press("Adrenaline Surge")
    page.press("Hard Brake")
    count(page, 2)
    assert state(page).position == "distant"


def test_damage_can_end_the_chase_and_the_gm_has_the_last_word():
    page = seated()
    page.press("Manage Tuned van")
    page.press("Damage it")
    page.enter("Damage", 30)
    page.press("Deal damage")
    assert "Is this the end? Tuned van is Disabled." in page.text
    assert state(page).phase == "move"
    page.press("End the chase")
    assert "The pursuer wins." in page.text
    assert state(page).phase == "over"


def test_a_samples_opposition_starts_hidden():
    page = Driver(LatticeTable())
    page.press("Start chase")
    assert "25/25" in shown_to_players(page)
    assert "20/20" not in shown_to_players(page)


def test_hidden_stats_never_reach_the_player_view():
    page = seated(vehicles=tuple(replace(v, hidden=False) for v in CONVOY.vehicles))
    page.press("Manage Strike Runner")
    page.press("Edit Strike Runner")
    page.enter("Structural Health", 17)
    assert "17/20" in shown_to_players(page)
    page.press("Manage Strike Runner")
    page.press("Hide its stats")
    page.press("Damage it")
    page.press("Deal damage")
    page.press("Roll Move Phase")
    # The drawings' coordinates are fixed outlines, and hold most small numbers by chance.
    shown = re.sub(r' (d|c[xy]|transform)="[^"]*"', "", shown_to_players(page))
    assert "Stats hidden" in shown
    assert "30/30" in shown
    assert not [secret for secret in ("14", "/20", "10D", "Pilot", "data-on") if secret in shown]


def test_a_custom_chase_takes_homebrew_and_the_garage():
    page = custom()
    tuned = lattice.Build(lattice.STOCK["standard"], ("performance-tune",))
    stored = [{"id": "Betsy", "updated": 1, "head": {"version": 1, "build": encode(tuned)}}]
    page.answer(page.last("list", shelf="lattice-garage")["reply"], stored)
    page.enter("Vehicle", "Betsy (garage)")
    page.enter("Vehicle~2", "Homebrew")
    page.enter("Full Structural Health", 44)
    page.press("Add a pursuer vehicle")
    page.enter("Position", "Near")
    page.enter("Turn limit", 6)
    page.enter("Destination that the quarry reaches by then", "the docks")
    page.press("Start chase")
    betsy, homebrew, support = state(page).vehicles
    assert (betsy.name, betsy.build, homebrew.health) == ("Betsy", tuned, 44)
    assert support.driver.name == f"{homebrew.driver.name} 2"
    assert state(page).position == "near"
    assert state(page).settings == lattice.Settings(turn_limit=6, destination="the docks")


@pytest.mark.parametrize(
    ("field", "text", "why"),
    [
        ("Turn limit", "soon", "must be a whole number"),
        ("Vehicle name", "x" * 81, "at most 80 characters"),
    ],
)
def test_a_bad_entry_holds_up_the_start_and_is_kept(field, text, why):
    page = custom()
    page.enter(field, text)
    page.press("Start chase")
    assert why in page.text
    assert text in page.html
    assert not page.panel.has_chase


def test_the_next_chase_keeps_the_party_and_the_rulings():
    page = seated(
        settings=lattice.Settings(ram_tie="target-hurt", turn_limit=3, destination="home")
    )
    page.press("Roll Move Phase")
    page.press("Chases")
    page.press("New chase")
    page.enter("Scenario", "Custom chase")
    page.enter("Begin from", "The last chase’s line-up")
    page.press("Start chase")
    crew = state(page).vehicles[0].crew
    assert [(p.name, p.initiative) for p in crew] == [("Mara", None), ("Jax", None), ("Wren", None)]
    assert state(page).settings == lattice.Settings(
        ram_tie="target-hurt", turn_limit=3, destination="home"
    )


def test_a_late_arrival_can_bring_a_stored_character_but_no_clone():
    page = seated()
    ada = lattice.Person("ada", "Ada", player=True, speed=6)
    page.panel.group.party.save({"ada": Kept(ada)})
    page.press("Vehicles")
    page.enter("Crew", "Your party")
    page.press("Add vehicle")
    *before, arrived = state(page).vehicles
    assert tuple(before) == CONVOY.vehicles
    assert [(p.name, p.speed, p.player) for p in arrived.crew] == [("Ada", 6, True)]
    page.press("Vehicles")
    page.press("Add vehicle")
    assert "Ada is in this chase already" in page.text
    assert len(state(page).vehicles) == len(CONVOY.vehicles) + 1


def test_every_kind_of_action_can_be_taken_from_the_table(monkeypatch):
    taken = set()

    def noting(chase, action, dice, *, override=False):
        outcome = lattice.apply(chase, action, dice, override=override)
        taken.add(type(action))
        return outcome

    monkeypatch.setattr("chaselib.lattice.game.apply", noting)
    gifted = lattice.Person("ace", "Ace", can_pierce=True, disciplines=(Discipline.ARCHIVE,))
    armed = lattice.Build(lattice.STOCK["standard"], ("fixed-hardpoint",))
    crew = (*lattice.CREWS["lone-driver"].people, gifted)
    hunter = replace(lattice.new_vehicle("hunter", armed, "pursuer", crew), tires_blown=1)
    ghost = lattice.SCENARIOS["ghost-run"].start.vehicles[0]
    page = seated(vehicles=(ghost, hunter, CONVOY.vehicles[2]), position="contact")
    paths = [
        "Roll Move Phase/End Turn",
        "Make the monitoring check first",
        "Make Patrol car the Lead",
        "Scene/Roll terrain",
        "Scene/field:A feature of your own/Add feature",
        "Manage Ghost/Hurt Jax/Set Condition",
        "Damage/Deal damage",
        "Manage Ghost/Stop it/Play on",
        "Manage Ghost/Remove it/Remove it and everyone in it",
        "Manage Ghost/Remove Jax/Add vehicle",
        "Vehicles/Change the cast:Add a person/Add person",
        "Vehicles/Roll initiative for everyone",
        "Scene/Swap roles",
        "Ending/End the chase",
        "Manage Ghost/Stop it/End the chase",
        "seat:hunter.driver/Allow anyway: Ram",
        "seat:hunter.ace/Pierce the monitoring gap",
    ]
    page.press("seat:hunter.ace")
    paths += [f"seat:hunter.ace/{key}" for key in page.controls if key.startswith("Allow anyway")]
    start = state(page)
    for path in paths:
        page = seated(start)
        for key in path.split("/"):
            page.press(key, "Alley" if key.startswith("field:") else "")
    assert taken == set(get_args(act.Action))


@pytest.mark.parametrize("seed", range(6))
def test_no_run_of_taps_breaks_the_table(seed):
    chooser = random.Random(seed)
    page = seated(list(lattice.SCENARIOS.values())[seed].start)
    page.panel.session._dice = RandomDice(seed)
    for _ in range(80):
        keys = [key for key in page.controls if not key.startswith(("field:", "Import", "Chases"))]
        page.press(chooser.choice(keys))
    assert page.panel.session.history.steps


def test_removing_a_vehicle_that_a_player_has_boarded_asks_and_can_save_them():
    van, runner, *supports = CONVOY.vehicles
    *staying, jumper = van.crew
    boarded = replace(runner, crew=(*runner.crew, replace(jumper, seat="boarder")))
    page = seated(vehicles=(replace(van, crew=tuple(staying)), boarded, *supports[:1]))
    before = state(page)
    for choice, saved in (
        (f"Move {jumper.name} to {van.name}, then remove it", True),
        ("Remove it and everyone in it", False),
    ):
        page.press(f"Manage {runner.name}")
        page.press("Remove it")
        assert f"{jumper.name} would leave the chase with {runner.name}." in page.text
        assert state(page) == before
        page.press(choice)
        assert runner.id not in [vehicle.id for vehicle in state(page).vehicles]
        assert (jumper in state(page).vehicle(van.id).crew) is saved
        page.press("Undo")
