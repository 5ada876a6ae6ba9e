"""Our tactics use the terrain and gear that they are given, and weigh what each is worth."""

from dataclasses import replace

import pytest

from chaselib.core import RandomDice
from chaselib.lattice import GAME
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import GHOST, HEAVY, STANDARD
from chaselib.lattice.data.terrain_tables import feature_at
from chaselib.lattice.rules.interference import assist_effect
from chaselib.lattice.state.effects import Effect
from tests.lattice.rig import acting, car, chase, play

ACE = {"speed": 5, "pilot": 4}


def exploit(feature):
    return act.Declaration("environment-exploit", feature.name)


def test_only_an_outmatched_quarry_runs_for_the_border():
    border, later = feature_at("border", 6), feature_at("border", 2)
    outmatched = chase("far", car("p", driver=ACE), features=(border, later))
    assert GAME.next_action(outmatched) == act.MovePhase(exploit(border), act.ROLL)
    slow_pursuer = chase(
        "far", car("q", driver={"speed": 4}), car("p", driver={"speed": 1}), features=(border,)
    )
    assert GAME.next_action(slow_pursuer) == act.MovePhase()


def test_a_feature_is_weighed_by_what_it_gives():
    merge, site, roads = feature_at("highway", 2), feature_at("urban", 2), feature_at("border", 5)
    assert GAME.next_action(chase("far", features=(merge,))).quarry == act.ROLL
    outrun = car("q", driver={"speed": 4}), car("p", driver=ACE)
    assert GAME.next_action(chase("far", *outrun, features=(site, merge))).quarry == exploit(site)
    local = car("q", driver={"lineage": "halfling"})
    assert GAME.next_action(chase("far", local, features=(roads, site))).quarry == exploit(roads)
    held = (Effect("no-gain", "Tanker", 0, "quarry"),)
    assert GAME.next_action(replace(chase("far", features=(site,)), effects=held)).quarry.rolls


def test_a_support_pierces_before_the_move_phase():
    state = chase("distant", car("q", GHOST), car("p2", rider={"can_pierce": True}))
    assert GAME.next_action(state) == act.Pierce("p2.a")
    assert isinstance(GAME.next_action(play(state, act.Pierce("p2.a"))), act.MovePhase)


def test_a_damaged_lead_gives_way_unless_it_is_what_hides_the_quarry():
    state = chase("far", car("p", tires_blown=1), car("p2"))
    assert GAME.next_action(state) == act.ChangeLead("p2")
    hiding = chase("far", car("q", GHOST, tires_blown=1), car("q2"))
    assert isinstance(GAME.next_action(hiding), act.MovePhase)


@pytest.mark.parametrize(
    ("quarry", "pursuer", "wanted"),
    [
        (
            car("q", STANDARD, "breaching-charge-dispenser"),
            car("p"),
            act.ThrowCharge("q.d", "p", True),
        ),
        (car("q", driver={"white_noise": True}), car("p"), act.WhiteNoise("q.d")),
        (
            car("q", rider={"charges": 1, "precision": 3, "weapon": 0}),
            car("p", driver={"speed": 1, "pilot": 0}, tires_blown=1),
            act.ThrowCharge("q.a", "p"),
        ),
        (
            car("q", rider={"technical": 5, "wit": 5}),
            car("p", STANDARD, "pilot-assist-system"),
            act.Disrupt("q.a", "p"),
        ),
        (
            car("q", rider={"health": 0}),
            car("p", STANDARD, "fixed-hardpoint"),
            act.Shoot("p.d", "q", mounted=True),
        ),
        (
            car("q", rider={"health": 0}),
            car("p", STANDARD, "fixed-hardpoint", loaded=False, driver={"precision": 4}),
            act.Reload("p.a"),
        ),
        (
            car("q", rider={"health": 0}),
            car("p", STANDARD, "swivel-hardpoint", rider={"precision": 3, "surges": 0}),
            act.Shoot("p.a", "q", mounted=True),
        ),
    ],
)
def test_gear_is_used_by_whoever_is_up(quarry, pursuer, wanted):
    helped = tuple(assist_effect(each) for each in (quarry, pursuer))  # Or they would Assist.
    spent = (
        replace(v, crew=tuple(replace(p, surges=0) for p in v.crew)) for v in (quarry, pursuer)
    )
    state = replace(acting("near", *spent), effects=helped)
    assert GAME.next_action(state) == wanted
    assert GAME.up(state)[0] == wanted.person
    assert wanted.person not in GAME.up(play(state, act.Pass(wanted.person)))


def test_a_crew_turns_on_a_boarder():
    crew = car("q", rider={"precision": 3, "weapon": 3, "surges": 0})
    state = play(acting("contact", crew, car("p", rider={"health": 6})), act.Board("p.a", "q"), 2)
    assert GAME.next_action(state) == act.Shoot("q.a", "p.a")


def test_a_rammer_spares_itself_a_heavier_quarry_unless_that_is_its_temperament():
    def declared(**changes):
        state = chase("contact", car("q", HEAVY, driver=ACE), car("p", **changes), features=())
        return GAME.next_action(state).pursuer.maneuver

    assert declared() != "ram"
    assert declared(temperament="rammer") == "ram"


def test_no_surge_is_spent_for_a_player():
    state = acting("contact", car("q", health=2), car("p", driver=ACE))
    while GAME.up(state):
        state = play(state, act.Pass(GAME.up(state)[0]))
    assert GAME.opposition_action(state, {"q.d"}) == act.Surge("p.d")
    assert not GAME.opposition_is_up(state, {"q.d", "p.d"})


def test_nobody_surges_for_a_shot_that_has_no_slot():
    quarry, pursuer = car("q", rider={"precision": 5}), car("p")
    state = replace(acting("near", quarry, pursuer), effects=(assist_effect(quarry),))
    assert GAME.next_action(state) == act.Surge("q.a")
    tight = replace(state, settings=replace(state.settings, lead_slots=1))
    assert isinstance(GAME.next_action(tight), act.Shoot)


def test_a_pursuing_driver_surges_for_a_shot_beside_a_declared_maneuver():
    state = GAME.scenarios["ghost-run"].start
    driver, done = state.lead("pursuer").driver.id, []
    while state.turn == 1:
        action = GAME.next_action(state)
        done += [type(action)] * (action.actor(state) == driver)
        state = GAME.apply(state, action, RandomDice(0)).state
    assert done == [act.Surge, act.Perform, act.Shoot]


@pytest.mark.parametrize(("precision", "shoots"), [(0, True), (5, False)])
def test_the_last_slot_is_left_to_a_better_shot(precision, shoots):
    quarry = car("q", rider={"surges": 0})
    *others, last = quarry.crew
    quarry = replace(quarry, crew=(*others, replace(last, precision=precision)))
    state = replace(acting("near", quarry, lead_slots=1), effects=(assist_effect(quarry),))
    assert GAME.up(state)[0] == "q.a"
    assert isinstance(GAME.next_action(state), act.Shoot) is shoots


@pytest.mark.parametrize(("health", "forgoes"), [(4, True), (30, False)])
def test_a_quarry_gives_up_its_roll_only_to_finish_a_frail_pursuer(health, forgoes):
    quarry = car("q", driver={"precision": 4, "weapon": 3})
    state = chase("far", quarry, car("p", health=health), features=())
    assert GAME.next_action(state).quarry.forgo is forgoes


@pytest.mark.parametrize(("health", "mark"), [(30, "p"), (10, "p2")])
def test_a_frail_support_is_shot_before_a_sound_lead(health, mark):
    quarry = car("q", rider={"surges": 0, "precision": 4})
    state = acting("far", quarry, car("p2", health=health))
    assert GAME.next_action(replace(state, effects=(assist_effect(quarry),))).target == mark


def test_a_sound_lead_gives_way_only_to_a_better_driver():
    assert GAME.next_action(chase("far", car("p2", driver=ACE))) == act.ChangeLead("p2")
    for support in (car("p2"), car("p2", driver=ACE, unseen=True)):
        assert isinstance(GAME.next_action(chase("far", support)), act.MovePhase)


@pytest.mark.parametrize(
    ("position", "health", "forgoes"), [("near", 4, True), ("near", 30, False), ("far", 4, False)]
)
def test_a_pursuer_gives_up_its_roll_to_finish_a_quarry_that_stays_in_range(
    position, health, forgoes
):
    pursuer = car("p", driver={"precision": 4, "weapon": 3})
    state = chase(position, car("q", health=health), pursuer, features=())
    assert GAME.next_action(state).pursuer.forgo is forgoes
