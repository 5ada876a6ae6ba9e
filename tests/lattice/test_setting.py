from dataclasses import replace

import pytest

from chaselib import lattice
from chaselib.core.errors import InputError
from chaselib.lattice import actions as act
from chaselib.lattice.data import threats
from chaselib.lattice.data.builds import GHOST, STANDARD, STRIKE_RUNNER
from chaselib.lattice.data.harmonics import DISCIPLINES, Discipline
from chaselib.lattice.data.track import Position
from chaselib.lattice.engine import refusal
from tests.lattice.rig import (
    acting,
    asked,
    car,
    chase,
    declare,
    end,
    maneuver,
    play,
    refused,
    tie,
    told,
)


def gifted(*disciplines, **more):
    return {"disciplines": disciplines, **more}


def test_the_best_technician_aboard_checks_for_the_ghost():
    state = chase("far", car("q", GHOST), car("p", rider={"technical": 2}))
    assert asked(state, act.MovePhase()).terms == "Wit 2 + Technical 2 = 4D"
    assert [asked(state, act.MovePhase(), check, 1).dice.hits_on for check in (2, 3)] == [6, 5]
    off_grid = chase("far", car("q", GHOST), car("p", uses_grid=False))
    assert asked(off_grid, act.MovePhase()).why == "Move Phase"


def test_piercing_cancels_the_check_and_the_escape_for_a_primary_action():
    state = chase("distant", car("q", GHOST), car("p", rider={"can_pierce": True}))
    assert "needs Network Presence" in refused(state, act.Pierce("p.d"))
    state = tie(end(play(play(state, act.Pierce("p.a")), act.MovePhase(), 2, 1)))
    assert (state.position, state.ending) == ("separated", None)
    assert "no Primary" in refused(state, act.Assist("p.a"))
    state = play(state, act.Pierce("p.a", on=False))
    assert "no Primary" in refused(state, act.Assist("p.a"))
    assert end(state).ending.kind == "escape"


def test_white_noise():
    crews = car("q", rider={"white_noise": True}), car("p", rider=gifted("ground-sense"))
    state = play(acting("separated", *crews), act.WhiteNoise("q.a"))
    assert refusal(state, act.Assist("q.a")) is None
    assert end(state).ending.kind == "escape"
    sense = act.UseHarmonics("p.a", "ground-sense")
    edges = [sense.attempt(replace(state, position=at)).pool.edge for at in ("contact", "near")]
    assert edges == ["disadvantage", "none"]
    assert "no White Noise" in refused(acting(), act.WhiteNoise("q.a"))


def test_a_surge_buys_a_driver_who_rolled_one_maneuver():
    state = play(acting("near"), act.Surge("q.d"))
    assert "buys a maneuver" in refused(state, act.Shoot("q.d", "p"))
    assert "needs Distant" in refused(state, act.Perform("q.d", "evasive-routing"))
    state = play(state, act.Perform("q.d", "hard-brake"), 2)
    assert state.position == "distant"
    assert "spent" in refused(state, act.Perform("q.d", "environment-exploit"))
    assert "no Surge left" in refused(tie(end(state)), act.Surge("q.d"))


def test_a_surge_buys_a_driver_who_forwent_a_second_maneuver_or_a_shot():
    state = play(declare(chase("contact"), "quarry", "hard-brake"), act.Surge("q.d"))
    brake = act.Perform("q.d", "hard-brake")
    assert play(play(state, brake, 0, 2), brake, 2).position == "far"
    assert play(play(state, act.Shoot("q.d", "p"), 1), brake, 2).vehicle("p").health == 29


def test_a_surging_passenger_fills_both_slots():
    state = play(acting(), act.Surge("q.a"))
    state = play(play(state, act.Shoot("q.a", "p"), 1), act.Shoot("q.a", "p"), 1)
    assert "slots" in refused(state, act.Shoot("q.b", "p"))


@pytest.mark.parametrize(("suit", "condition"), [(False, "minor"), (True, "none")])
def test_a_burn_suit_spares_the_body(suit, condition):
    state = play(acting("near", car("q", driver={"burn_suit": suit})), act.Surge("q.d"))
    assert state.person("q.d").body_condition == condition


@pytest.mark.parametrize(("model", "free"), [(STRIKE_RUNNER, True), (STANDARD, False)])
def test_a_strike_runner_driver_surges_for_free(model, free):
    state = play(acting("near", car("q", model, driver={"white_noise": True})), act.Surge("q.d"))
    assert (refusal(state, act.WhiteNoise("q.d")) is None) == free


def test_only_humans_surge():
    assert "Humans" in refused(
        acting("near", car("q", driver={"lineage": "halfling"})), act.Surge("q.d")
    )


def test_every_discipline_is_described():
    assert list(DISCIPLINES) == list(Discipline)
    assert len(DISCIPLINES) == 12


def use(discipline, reach="here", position="near", **options):
    state = acting(position, car("q", rider=gifted(discipline)), **options)
    return state, act.UseHarmonics("q.a", discipline, reach)


def test_motion_changes_some_harmonics_rolls():
    def attempt(state, action):
        return action.attempt(state)

    assert [attempt(*use("song-shaping", reach)).pool.size for reach in ("here", "near")] == [5, 4]
    assert [attempt(*use("archive", reach)).threshold for reach in ("here", "passed")] == [2, 4]
    assert "behind you" in refused(*use("resonance-map", "passed"))
    assert "does not know" in refused(acting(), act.UseHarmonics("q.a", "covenant"))
    assert told(*use("covenant"), 2).events[-1].kind == "prompt"


@pytest.mark.parametrize(
    ("discipline", "reach", "terrain", "farthest"),
    [
        ("logic-speak", "close", "urban", "contact"),
        ("logic-speak", "near", "urban", "near"),
        ("logic-speak", "distant", "urban", "distant"),
        ("logic-speak", "here", "urban", "separated"),
        ("ground-sense", "near", "urban", "near"),
        ("ground-sense", "near", "highway", "far"),
    ],
)
def test_harmonics_ranges(discipline, reach, terrain, farthest):
    allowed = [at for at in Position if not refusal(*use(discipline, reach, at, terrain=terrain))]
    assert allowed == list(Position)[: Position(farthest).gap + 1]


def test_ground_sense_stresses_even_when_it_fails():
    assert play(*use("ground-sense"), 0).person("q.a").stressed


def test_probability_read_gives_the_gm_the_real_odds():
    tied = f"Near {float(lattice.move_odds(7, 7)[0]):.0%}"
    event = told(*use("probability-read"), 2).events[-1]
    assert "one question" in event.text
    assert tied in event.detail


@pytest.mark.parametrize("blow", [(act.Damage("q.a", 1),), (act.Damage("q", 30), 2, 2, 2, 2)])
def test_harm_ends_a_plane_walk(blow):
    state = tie(end(play(*use("plane-walk"), 2)))
    assert "Plane-Walk" in refused(state, act.Assist("q.a"))
    ejected = play(state, *blow).person("q.a")
    returned = play(state, act.UseHarmonics("q.a", "plane-walk")).person("q.a")
    assert [(p.plane_walking, p.stressed) for p in (ejected, returned)] == [
        (False, True),
        (False, False),
    ]


def nudger(**more):
    return chase("far", car("q", driver=gifted("nudge", **more)))


TWO = (2, 5, 5, 2, 2, 2, 2)


@pytest.mark.parametrize(
    ("answers", "position"),
    [
        ((TWO, TWO, "q.d: a miss", 5), "distant"),
        ((TWO, TWO, "p.d: a success", 1), "distant"),
        ((TWO, TWO, "q.d: the Wild Die, a miss", 1), "near"),
        ((2, 1, "q.d: the Wild Die, a miss", 6), "separated"),
        ((2, 2, "p.d: the Wild 6", 2), "distant"),
        ((0, 0, "q.d: a miss", 5, "Yes"), "far"),
        ((0, 0, "q.d: a miss", 5, "No"), "distant"),
    ],
)
def test_a_nudge_rerolls_one_die_before_the_track_moves(answers, position):
    state = play(nudger(), act.MovePhase(), *answers)
    assert (state.position, state.person("q.d").nudges) == (position, 1)


def test_a_nudge_may_be_declined_or_run_out():
    assert play(nudger(), act.MovePhase(), 2, 2, "Let it stand").person("q.d").nudges == 2
    assert play(nudger(nudges=0), act.MovePhase(), 2, 2).position == "far"


def test_a_nudge_can_reach_any_roll_once_a_turn():
    state = play(nudger(nudge_on="every-roll"), act.MovePhase(), 2, 2, "Let it stand")
    state = play(state, act.Shoot("p.a", "q"), (2, 5, 2), "p.a: a success", 2)
    assert play(state, act.Shoot("p.b", "q"), 1).vehicle("q").health == 29


def test_default_pilot():
    assert [threats.threat("Guard", speed=speed).pilot_dice for speed in range(1, 7)] == [
        1,
        1,
        1,
        2,
        2,
        3,
    ]


def test_stat_line():
    merc = threats.threat(
        " Merc ", speed=4, body=3, pilot=3, focus="Strike Runner", tier_modifier=5
    )
    assert threats.stat_line(merc) == (
        "Merc | BODY: 3D | SPEED: 4D | WIT: 2D | HEALTH: 28 | DEFENSE: 2 | "
        "PILOT: 3D (Focus: Strike Runner)"
    )
    with pytest.raises(InputError, match="Speed"):
        threats.threat("Blur", speed=99)


def test_a_stalled_driver_does_not_waste_a_surge():
    spun = end(maneuver(chase("near"), "pursuer", "pit-maneuver", 3, 0))
    assert "stalled" in refused(play(spun, act.MovePhase()), act.Surge("q.d"))


def test_a_plane_walker_neither_tracks_nor_pierces_a_ghost():
    away = {"plane_walking": True, "technical": 6, "can_pierce": True}
    state = chase("near", car("q", GHOST), car("p", rider=away))
    assert "Plane-Walk" in refused(state, act.Pierce("p.a"))
    state = chase("near", car("q", GHOST), car("p", rider={**away, "piercing": True}))
    check = asked(state, act.MovePhase())
    assert (check.who, check.why) == ("p.d", "Monitoring check")
