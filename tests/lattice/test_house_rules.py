"""Bent numbers reach the engine, the exact odds and the log."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from chaselib import lattice
from chaselib.core import InputError
from chaselib.core.records.shapes import fields_of
from chaselib.lattice import Settings
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import HEAVY
from chaselib.lattice.rules.dice import pool
from chaselib.lattice.rules.summary import slots
from tests.lattice.rig import acting, asked, car, chase, declare, play, refused, told

BENT = [
    Settings(success_on=4, two_step_margin=2),
    Settings(success_on=6, wild_six=4, wild_one=0, two_step_margin=1),
    Settings(success_on=2, wild_six=1, wild_one=3, two_step_margin=5),
]
EDGES = {"none": 0, "advantage": -1, "disadvantage": 1}


def score(faces, edge, rules):
    hits = [int(face >= rules.success_on + EDGES[edge]) for face in faces]
    hits[0] = {1: -rules.wild_one, 6: rules.wild_six}.get(faces[0], hits[0])
    return max(0, sum(hits))


def counted_out(size, edge, rules):
    counts = Counter(score(faces, edge, rules) for faces in product(range(1, 7), repeat=size))
    return {n: Fraction(count, 6**size) for n, count in counts.items()}


def marks(outcome):
    return {key for event in outcome.events for key in event.rulings if key.startswith("house-")}


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize("rules", BENT)
def test_odds_and_dice_agree_with_brute_force(rules, edge):
    quarry, pursuer = counted_out(4, edge, rules), counted_out(3, "none", rules)
    assert dict(lattice.successes(4, edge, settings=rules)) == quarry
    dice = pool(4, edge, rules).dice
    assert dice.results()[-1] == max(quarry)
    assert all(dice.score(f) == score(f, edge, rules) for f in product(range(1, 7), repeat=4))
    steps = Counter()
    for (mine, p), (theirs, q) in product(quarry.items(), pursuer.items()):
        lead = mine - theirs
        steps[((lead > 0) - (lead < 0)) * (1 + (abs(lead) >= rules.two_step_margin))] += p * q
    odds = lattice.move_odds(4, 3, edge, settings=rules)
    assert [odds[n] for n in range(-2, 3)] == [steps[n] for n in range(-2, 3)]
    wins = steps[1] + steps[2]
    escape = lattice.escape_odds(4, 3, "far", 2, quarry_edge=edge, settings=rules)
    assert escape == steps[2] * wins == lattice.escape_odds(steps=steps, start="far", turns=2)


def test_a_simulation_meets_the_exact_odds():
    idle, rules = lattice.Policy(False, "sit-tight"), {"success_on": 4, "two_step_margin": 1}
    tally = lattice.simulate(
        chase("far", **rules), 2, chases=1500, seed=1, quarry=idle, pursuer=idle
    )
    low, high = tally.escaped.interval
    assert lattice.escape_odds(7, 7, "far", 2) < low
    assert low < lattice.escape_odds(7, 7, "far", 2, settings=Settings(**rules)) < high


@pytest.mark.parametrize("steps", [{1: 0.5}, {1: 2, 0: -1}, {"far": 1}, [1], {1: "all"}, {}])
def test_steps_must_be_a_distribution(steps):
    with pytest.raises(InputError, match="steps"):
        lattice.chase_odds(steps=steps)


def test_pools_and_steps_are_not_mixed():
    for arguments in ({"quarry": 7}, {"quarry": 7, "pursuer": 7, "steps": {0: 1}}):
        with pytest.raises(InputError, match="or else steps"):
            lattice.escape_odds(**arguments)


@pytest.mark.parametrize(
    ("rules", "decided", "idle", "key"),
    [
        ({"success_on": 4}, (2, 4, 2), (2, 5, 2), "house-dice"),
        ({"wild_six": 3}, (6, 2, 2), (5, 6, 2), "house-wild-die"),
        ({"wild_one": 0}, (1, 5, 2), (1, 2, 2), "house-wild-die"),
    ],
)
def test_a_roll_is_marked_only_if_a_bent_die_changed_it(rules, decided, idle, key):
    shot = act.Shoot("p.a", "q")
    assert marks(told(acting(**rules), shot, decided)) == {key}
    assert marks(told(acting(**rules), shot, idle)) == marks(told(acting(), shot, decided)) == set()


def test_the_margin():
    state = chase("near", two_step_margin=2)
    outcome = told(state, act.MovePhase(), 2, 0)
    assert (outcome.state.position, marks(outcome)) == ("distant", {"house-margin"})
    assert not marks(told(state, act.MovePhase(), 3, 0))
    assert (
        dict(lattice.offers(state)[0].prospects)["Distant"]
        == (lattice.move_odds(7, 7, settings=state.settings)[2])
    )


@pytest.mark.parametrize(
    ("side", "at", "name", "field"),
    [
        ("quarry", "distant", "evasive-routing", "evasive_threshold"),
        ("quarry", "near", "environment-exploit", "exploit_threshold"),
        ("quarry", "near", "hard-brake", "hard_brake_threshold"),
    ],
)
def test_thresholds(side, at, name, field):
    state, perform = declare(chase(at, **{field: 1}), side, name), act.Perform("q.d", name)
    assert "passes" in told(state, perform, 1).events[0].text
    assert marks(told(state, perform, 1)) == {"house-thresholds"}
    assert not marks(told(state, perform, 3))


def test_a_pit_and_a_forced_stop():
    state = declare(chase("near", pit_threshold=5), "pursuer", "pit-maneuver")
    assert marks(told(state, act.EndTurn(), 4)) == {"house-thresholds"}
    state = declare(
        chase("contact", car("p", HEAVY), forced_stop_margin=4), "pursuer", "forced-stop"
    )
    ends = [told(state, act.EndTurn(), successes, 0) for successes in (0, 1, 3, 4)]
    assert [end.state.position for end in ends] == ["far", "near", "near", "contact"]
    assert [bool(marks(end)) for end in ends] == [False, False, True, False]


def test_slots():
    state = acting("near", car("p2"), lead_slots=3, support_slots=1)
    for key in ("p.a", "p.b", "p2.a"):
        outcome = told(state, act.Shoot(key, "q"), 0)
        state = outcome.state
        assert not marks(outcome)
    assert marks(told(state, act.Shoot("p.c", "q"), 0)) == {"house-slots"}
    assert "the 1 slot" in refused(state, act.Shoot("p2.b", "q"))
    assert [each[1:] for each in slots(state)] == [(0, 3), (2, 3), (1, 1)]


def test_penalties():
    state = chase("near", car("q", tires_blown=1, engine_hit=True), tire_penalty=4)
    assert asked(state, act.MovePhase()).terms.endswith(
        "Tire Blown (house rule) 4 + Speed Rating 2 = 3D"
    )
    assert marks(told(state, act.MovePhase(), 1, 1)) == {"house-penalties"}
    assert not marks(told(chase(tire_penalty=4), act.MovePhase(), 1, 1))


def test_a_nudge_reads_the_wild_die_by_the_house_rule():
    lucky = car("q", driver={"disciplines": ("nudge",)})
    state = chase("far", lucky, wild_six=4, wild_one=2)
    assert play(state, act.MovePhase(), 0, 0, "q.d: the Wild 1", 6, "2").position == "separated"


def test_the_gauges_move_with_most_house_rules():
    house = [name for name, shape in fields_of(Settings).items() if shape.house]
    usual = lattice.GAME.gauges(Settings())
    assert usual[0].chance == Fraction(449, 729)
    bent = (Settings(**{name: getattr(Settings(), name) + 1}) for name in house)
    assert sum(lattice.GAME.gauges(each) != usual for each in bent) > len(house) / 2
