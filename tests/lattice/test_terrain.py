"""Every row, passed and failed. The quarry tries it from Near, so it first drops to Contact."""

import re
from dataclasses import replace

import pytest

from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import GHOST, HEAVY, STRIKE_RUNNER
from chaselib.lattice.data.terrain_tables import TABLES
from chaselib.lattice.data.track import Side
from chaselib.lattice.engine import refusal
from chaselib.lattice.rules.move import lead_pool
from chaselib.lattice.rules.summary import timers
from chaselib.lattice.state.chase import Terrain
from tests.lattice.rig import (
    asked,
    car,
    chase,
    conditions,
    declare,
    end,
    maneuver,
    play,
    refused,
    told,
    words,
)

PASS, FAIL = 2, 1
HALFLING, MARGINAL = {"lineage": "halfling"}, {"disciplines": ("obscurement", "probability-read")}


def facing(row, *vehicles, position="near", **settings):
    terrain, number = row.split()
    return play(chase(position, *vehicles, **settings), act.OfferFeature(terrain, int(number)))


def exploit(row, *answers, vehicles=(), side="quarry", **options):
    return maneuver(facing(row, *vehicles, **options), side, "environment-exploit", *answers)


def coming_turns(state, see, turns=3):
    """What `see` finds at the start of each of the next Turns, with the Track held still."""
    seen = []
    for _ in range(turns):
        state = end(state)
        seen.append(see(state))
        state = replace(state, phase="action")
    return seen


def marks(state):
    """All that has happened beyond the Track: damage, and each changed Move Phase roll to come."""
    found = set()
    for vehicle in state.vehicles:
        found |= {f"{vehicle.id} {condition}" for condition in conditions(state, vehicle.id)}
        if lost := vehicle.build.model.health - vehicle.health:
            found.add(f"{vehicle.id} −{lost}")
        found |= {f"{p.id} −{22 - p.health}" for p in vehicle.crew if p.health < 22}
    for side in Side:
        usual = lead_pool(replace(state, effects=()), side)
        pools = coming_turns(state, lambda later, side=side: lead_pool(later, side))
        if changed := [pool for pool in pools if pool != usual]:
            pool = changed[0]
            how = (
                "stall"
                if pool is None
                else f"{pool.size - usual.size}D"
                if pool.edge == "none"
                else pool.edge
            )
            found.add(f"{side} {how} x{len(changed)}")
    return found


# fmt: off
PASSES = [
    ("urban 1", (), "far", {"pursuer disadvantage x1"}),
    ("urban 2", (), "distant", set()),
    ("urban 3", (1,), "far", {"pursuer stall x1"}),
    ("urban 3", (2,), "far", set()),
    ("urban 4", (), "far", set()),
    ("urban 5", (), "distant", set()),
    ("urban 6", ("Go around",), "distant", set()),
    ("highway 1", (), "far", set()),
    ("highway 2", (), "far", set()),
    ("highway 3", (), "far", set()),
    ("highway 4", (2, 4), "far", {"p −4"}),
    ("highway 4", (3,), "far", set()),
    ("highway 5", (), "far", {"pursuer -1D x2"}),
    ("highway 6", (), "far", set()),
    ("industrial 1", (1,), "far", {"pursuer stall x1"}),
    ("industrial 1", (2,), "far", set()),
    ("industrial 2", (), "far", set()),
    ("industrial 3", (), "far", set()),
    ("industrial 4", (2,), "far", {"pursuer stall x2"}),
    ("industrial 4", (3,), "far", set()),
    ("industrial 5", (), "far", set()),
    ("industrial 6", (2,), "far", set()),
    ("tunnel 1", (), "far", {"pursuer disadvantage x2"}),
    ("tunnel 2", (), "far", {"pursuer -1D x1"}),
    ("tunnel 3", (), "far", set()),
    ("tunnel 4", (), "far", {"quarry -1D x2", "pursuer -1D x2"}),
    ("tunnel 5", (), "far", set()),
    ("tunnel 6", (2, 5), "far", {"p −5", "p Tire Blown"}),
    ("tunnel 6", (3,), "far", set()),
    ("border 1", (), "far", set()),
    ("border 2", (), "far", {"quarry disadvantage x2", "pursuer disadvantage x2"}),
    ("border 3", (), "far", set()),
    ("border 4", (), "far", set()),
    ("border 5", (), "far", set()),
]
FAILURES = [
    ("urban 1", (), {"q Tire Blown"}),
    ("urban 2", (), {"q Tire Blown"}),
    ("urban 3", (), {"quarry stall x2"}),
    ("urban 4", (), {"q Frame Compromised"}),
    ("urban 5", (), {"quarry stall x1"}),
    ("urban 6", (2, 4), {"q.d −4"}),
    ("urban 6", (3,), set()),
    ("highway 1", (4,), {"q −4"}),
    ("highway 2", (), {"q Tire Blown"}),
    ("highway 3", (2,), {"q −2", "quarry stall x1"}),
    ("highway 4", (6,), {"q −6", "q Tire Blown"}),
    ("highway 5", (), {"q Tire Blown"}),
    ("highway 6", (), {"quarry stall x1"}),
    ("industrial 1", (1,), {"q −1", "q Tire Blown"}),
    ("industrial 2", (2, 1), {"p Tire Blown"}),
    ("industrial 3", (), {"q Frame Compromised"}),
    ("industrial 4", (), {"quarry stall x2"}),
    ("industrial 5", (), {"q Tire Blown"}),
    ("industrial 6", (), set()),
    ("tunnel 1", (), {"quarry stall x2"}),
    ("tunnel 2", (), {"quarry stall x1"}),
    ("tunnel 3", (), {"q Tire Blown"}),
    ("tunnel 4", (), {"quarry -1D x2", "pursuer -1D x2"}),
    ("tunnel 5", (1, 1), {"q Tire Blown", "p Tire Blown"}),
    ("tunnel 6", (3,), {"q −3"}),
    ("border 1", (), set()),
    ("border 2", (3,), {"q −3"}),
    ("border 3", (), set()),
    ("border 4", (), {"quarry disadvantage x2", "pursuer disadvantage x2"}),
    ("border 5", (2, 3), {"quarry stall x1"}),
]
# fmt: on


@pytest.mark.parametrize(("row", "answers", "position", "result"), PASSES)
def test_row_passed(row, answers, position, result):
    state = exploit(row, PASS, *answers)
    assert (state.position, marks(state)) == (position, result)


@pytest.mark.parametrize(("row", "answers", "result"), FAILURES)
def test_row_failed(row, answers, result):
    state = exploit(row, FAIL, *answers)
    assert (state.position, marks(state)) == ("contact", result)


def mirrored(result):
    swaps = {"q": "p", "p": "q", "quarry": "pursuer", "pursuer": "quarry"}
    return {re.sub(r"^\w+", lambda who: swaps[who[0]], mark) for mark in result}


@pytest.mark.parametrize(("row", "answers", "position", "result"), PASSES)
def test_row_passed_by_a_pursuer(row, answers, position, result):
    state = exploit(row, PASS, *answers, side="pursuer", position="distant")
    ends_at = {"far": "far", "distant": "near"}[position]
    assert (state.position, marks(state)) == (ends_at, mirrored(result))


@pytest.mark.parametrize(("row", "answers", "result"), FAILURES)
def test_row_failed_by_a_pursuer(row, answers, result):
    if row == "industrial 2":  # Everyone saves, the quarry first, whoever caused the spill.
        answers = answers[::-1]
    state = exploit(row, FAIL, *answers, side="pursuer", position="distant")
    assert (state.position, marks(state)) == ("separated", mirrored(result))


def test_the_lists_above_cover_every_row_that_does_not_end_the_chase():
    rows = {f"{terrain} {n + 1}" for terrain in Terrain for n in range(len(TABLES[terrain]))}
    assert len(rows) == 30
    assert {case[0] for case in PASSES} == {case[0] for case in FAILURES} == rows - {"border 6"}


def test_terrain_can_be_rolled():
    state = play(chase(terrain="tunnel"), act.OfferFeature(), 5)
    assert state.features_for(Side.QUARRY)[0].name == "Flooded section"


def test_named_steps_obey_engine_hit_but_not_the_exploit_switch():
    assert exploit("urban 2", PASS, vehicles=[car("q", engine_hit=True)]).position == "far"
    assert exploit("urban 2", PASS, exploit_gain=0).position == "distant"


def test_zones_last_as_long_as_the_table_says():
    state = exploit("tunnel 4", FAIL, zone_turns=1)
    assert marks(state) == {"quarry -1D x1", "pursuer -1D x1"}
    assert timers(state) == (("Everyone", "Dark corridor: −1D on Move Phase rolls", "next Turn"),)


def test_underground_parking_hampers_detection():
    state = exploit("urban 4", PASS, vehicles=[car("q", GHOST)])
    assert act.Detect("p.a", "q").attempt(state).pool.edge == "disadvantage"
    assert coming_turns(state, lambda s: asked(s, act.MovePhase()).dice.hits_on) == [6, 6, 5]


def test_a_rival_may_break_off_at_the_blockade():
    assert exploit("urban 6", PASS, "Break off").ending.winner == "quarry"


def test_a_convoy_that_loses_its_lead_at_the_blockade_still_loses_the_steps():
    state = exploit("urban 6", PASS, "Break off", vehicles=[car("p2")])
    assert (state.ending, state.position, state.lead("pursuer").id) == (None, "distant", "p2")


def test_a_length_that_the_row_does_not_give_is_marked():
    road_works, tunnel_entrance = TABLES[Terrain.HIGHWAY][4:]
    assert road_works.on_pass().endswith("for 2 Turns.")
    assert tunnel_entrance.on_pass().endswith("for 2 Turns (assumed).")


@pytest.mark.parametrize("row", ["highway 1", "highway 6"])
def test_a_screen_hampers_incoming_fire(row):
    state = exploit(row, PASS)
    edges = coming_turns(state, lambda s: act.Shoot("p.a", "q.d").attempt(s).pool.edge)
    assert edges == ["disadvantage", "disadvantage", "none"]
    assert act.Shoot("q.a", "p").attempt(state).pool.edge == "none"


@pytest.mark.parametrize(("name", "hits_on"), [("pit-maneuver", 6), ("forced-stop", 6), ("ram", 5)])
def test_bridge_walls(name, hits_on):
    state = replace(end(exploit("highway 3", PASS, vehicles=[car("p", HEAVY)])), position="contact")
    assert asked(declare(state, "pursuer", name), act.EndTurn()).dice.hits_on == hits_on


def test_a_pallet_blows_one_tire_however_hard_it_hits():
    assert exploit("industrial 1", FAIL, 6).vehicle("q").tires_blown == 1


def test_the_tanker_stops_the_rival_closing_for_a_turn():
    state = end(exploit("industrial 2", PASS))
    assert play(state, act.MovePhase(), 1, 0).position == "distant"
    state = play(state, act.MovePhase(), 0, 5)
    assert state.position == "far"
    assert play(end(state), act.MovePhase(), 0, 1).position == "near"


def test_the_plant_raises_thresholds_and_shuts_out_supports():
    state = exploit("industrial 3", PASS, vehicles=[car("p2")])
    assert "narrow" in refused(state, act.Shoot("p2.a", "q"))
    assert "narrow" in refused(end(state), act.ChangeLead("p2"))
    assert refusal(state, act.Shoot("p.a", "q")) is None
    state = replace(end(state), position="near")
    assert maneuver(state, "quarry", "hard-brake", 2, 2).position == "contact"


@pytest.mark.parametrize(("who", "hits_on"), [("driver", 4), ("rider", 5)])
def test_rubble_favors_a_tectonic_driver(who, hits_on):
    state = facing("industrial 5", car("q", **{who: {"disciplines": ("ground-sense",)}}))
    assert (
        asked(declare(state, "quarry", "environment-exploit"), act.EndTurn()).dice.hits_on
        == hits_on
    )


@pytest.mark.parametrize(("answers", "prompts"), [((PASS, 2), 1), ((PASS, 3), 0), ((FAIL,), 1)])
def test_the_security_gate_prompts_the_gm(answers, prompts):
    state = declare(facing("industrial 6"), "quarry", "environment-exploit")
    assert sum(e.kind == "prompt" for e in told(state, act.EndTurn(), *answers).events) == prompts


def test_drilling_drowns_out_ground_sense():
    state = exploit(
        "tunnel 3",
        PASS,
        vehicles=[car("p", rider={"disciplines": ("ground-sense",)})],
        position="contact",
    )
    assert "drilling" in refused(state, act.UseHarmonics("p.a", "ground-sense"))


@pytest.mark.parametrize(
    ("row", "answers", "vehicle", "result"),
    [
        ("tunnel 4", (PASS,), car("q", driver=HALFLING), {"quarry advantage x2", "pursuer -1D x2"}),
        (
            "tunnel 4",
            (PASS,),
            car("p", driver={"faction": "hia"}),
            {"pursuer advantage x2", "quarry -1D x2"},
        ),
        ("tunnel 4", (FAIL,), car("q", driver=HALFLING), {"quarry -1D x2", "pursuer -1D x2"}),
        ("tunnel 5", (PASS,), car("p", STRIKE_RUNNER), {"pursuer disadvantage x2"}),
        ("tunnel 5", (PASS,), car("q", STRIKE_RUNNER), {"quarry disadvantage x2"}),
        ("tunnel 5", (FAIL, 1), car("p", HEAVY), {"q Tire Blown"}),
        ("tunnel 6", (FAIL, 6), car("q", HEAVY), {"q −1"}),
        ("border 1", (FAIL,), car("p", STRIKE_RUNNER), {"pursuer -2D x2"}),
        ("border 1", (FAIL,), car("q", driver={"faction": "ntc"}), {"quarry -2D x2"}),
        ("border 2", (PASS,), car("q", driver=HALFLING), {"pursuer disadvantage x2"}),
        ("border 4", (FAIL,), car("p", driver=MARGINAL), {"quarry disadvantage x2"}),
    ],
)
def test_rows_read_the_crew_and_the_vehicle(row, answers, vehicle, result):
    assert marks(exploit(row, *answers, vehicles=[vehicle])) == result


@pytest.mark.parametrize(("faction", "ending"), [("hia", "escape"), ("none", None)])
def test_data_dark_hides_an_hia_driver(faction, ending):
    state = end(
        exploit(
            "border 1", PASS, vehicles=[car("q", driver={"faction": faction})], position="distant"
        )
    )
    assert (state.ending and state.ending.kind) == ending


def test_the_perimeter_helps_obscurement_and_hurts_electronics():
    passed = exploit("border 3", PASS, vehicles=[car("q", rider=MARGINAL)])
    assert act.UseHarmonics("q.a", "obscurement").attempt(passed).pool.edge == "advantage"
    assert act.NetworkWarfare("p.a").attempt(passed).pool.edge == "disadvantage"
    failed = exploit("border 3", FAIL, vehicles=[car("q2")])
    assert [act.NetworkWarfare(p).attempt(failed).pool.size for p in ("q.a", "q2.a")] == [1, 2]


def test_the_checkpoint_doubles_probability_read():
    state = exploit("border 4", PASS, vehicles=[car("q", rider=MARGINAL)])
    assert "two questions" in words(told(state, act.UseHarmonics("q.a", "probability-read"), 2))


def test_a_halfling_knows_the_unmapped_roads():
    assert exploit("border 5", vehicles=[car("q", driver=HALFLING)]).position == "distant"


def test_the_track_holds_when_both_are_lost():
    state = end(exploit("border 5", FAIL, 0, 0, position="distant"))
    assert play(state, act.MovePhase()).position == "far"


@pytest.mark.parametrize(
    ("side", "roll", "result"),
    [
        ("quarry", PASS, ("asylum", "quarry")),
        ("quarry", FAIL, ("detained", "pursuer")),
        ("pursuer", PASS, None),
        ("pursuer", FAIL, ("detained", "quarry")),
    ],
)
def test_the_sovereign_border(side, roll, result):
    ending = exploit("border 6", roll, side=side).ending
    assert (ending and (ending.kind, ending.winner)) == result


def test_a_car_that_the_traffic_grid_has_stalled_cannot_surge_into_a_hard_brake():
    surged = play(exploit("urban 3", FAIL), act.Surge("q.d"))
    assert "stalled" in refused(surged, act.Perform("q.d", "hard-brake"))
