import pytest

from chaselib import lattice
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import GHOST
from chaselib.lattice.data.conditions import health_marks
from chaselib.lattice.data.track import Side
from chaselib.lattice.rules.move import lead_pool
from tests.lattice.rig import asked, car, chase, conditions, declare, play, refused


@pytest.mark.parametrize(
    ("reading", "marks"),
    [
        ("round-up", [(15, 8), (30, 15), (10, 5), (13, 7)]),
        ("exact", [(15, 7), (30, 15), (10, 5), (12, 6)]),
    ],
)
def test_health_marks(reading, marks):
    settings = lattice.Settings(health_marks=reading)
    assert [health_marks(model.health, settings) for model in lattice.STOCK.values()] == marks
    state = chase("far", car("q", GHOST, health=13), health_marks=reading)
    assert bool(conditions(state, "q")) == (reading == "round-up")


@pytest.mark.parametrize(
    ("health", "damage", "result"),
    [
        (30, 4, set()),
        (30, 5, {"Tire Blown"}),
        (30, 9, {"Tire Blown"}),
        (30, 10, {"Tire Blown", "Engine Hit"}),
        (17, 1, set()),
        (16, 1, {"Frame Compromised"}),
        (9, 1, {"Frame Compromised", "Systems Failure"}),
    ],
)
def test_damage_into_conditions(health, damage, result):
    state = play(chase("far", car("q", health=health)), act.Damage("q", damage))
    assert conditions(state, "q") == result


@pytest.mark.parametrize(
    ("reading", "lost"), [("two-families", 4), ("worst-only", 2), ("add-all", 6)]
)
def test_stacking(reading, lost):
    state = chase(
        "near",
        car("q", health=1, tires_blown=2, engine_hit=True, driver={"speed": 6}),
        stacking=reading,
    )
    assert lead_pool(state, Side.QUARRY).size == 10 - lost
    assert len(asked(declare(state, "quarry", "hard-brake"), act.EndTurn()).dice.sides) == 8 - lost


def test_only_the_worse_personal_condition_counts():
    state = play(chase(), act.Afflict("q.d", "speed", "moderate"))
    state = play(state, act.Afflict("q.d", "speed", "minor"))
    assert (lead_pool(state, Side.QUARRY).size, state.person("q.d").defense) == (5, 1)
    assert play(state, act.Afflict("q.d", "speed", "none")) == chase()


def test_field_repair_changes_one_tire_after_the_chase():
    state, repair = chase("far", car("q", tires_blown=2, engine_hit=True)), act.Repair("q.a")
    assert "10 minutes" in refused(state, repair)
    state = play(play(state, act.Negotiate()), act.ConfirmEnding())
    assert play(state, repair, 2) == state
    state = play(play(state, repair, 3), repair, 3)
    assert conditions(state, "q") == {"Engine Hit"}
    assert "workshop" in refused(state, repair)
