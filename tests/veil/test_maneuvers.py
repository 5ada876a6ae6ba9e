import pytest

from chaselib.veil import actions as do
from tests.veil.table import FAIL, car, hits, road


def level(**changes):
    return road(car("a", **changes), car("b")).roll(0)


@pytest.mark.parametrize(("gap", "highest"), [(4, 45), (5, 55), (6, 65), (-9, 65)])
def test_break_away_by_gap(gap, highest):
    def attempt(roll):
        return road(car("a"), car("b", -gap), car("c", -20)).roll(0).do(do.BreakAway("a"), roll)

    assert attempt(highest + 1)["a"].on_track
    assert attempt(highest).chase.proposal.kind == "escape"


def test_break_away_counts_the_nearest_hostile():
    road(car("a"), car("b", -9), car("c", 3)).roll(0).refuses(do.BreakAway("a"), "to c is 3")


def test_the_compulsory_test_comes_first():
    road(car("a"), car("b")).refuses(do.Ram("a", "b"), "comes first")


def test_a_stunt_is_followed_or_gone_around():
    table = road(car("a"), car("b", -1), car("c", -2), car("d", 2)).roll(0)
    table.do(do.Stunt("a"), hits(5))
    assert [[h.cost for h in each.hazards] for each in table.chase.track] == [[], [3], [3], []]
    table.do(do.EndTurn()).roll(3).do(do.EndTurn()).roll(2).do(do.FaceHazard("c", "detour"))
    assert table.positions == [0, -1, -3, 2]
    assert table.do(do.Spend("c", position=1))["c"].position == -2


@pytest.mark.parametrize("kind", [do.Board, do.Force, do.Ram])
def test_contests_need_one_position_and_fail_on_a_tie(kind):
    road(car("a"), car("b", -1)).roll(0).refuses(kind("a", "b"), "same Position")
    table = level().do(kind("a", "b"), hits(2), hits(2))
    assert "fails" in table.events[-1].text
    assert table["b"].operator.ap == 4


def test_a_force_is_paid_before_anything_else():
    table = level().do(do.Force("a", "b"), hits(6), hits(1)).do(do.EndTurn()).roll(4)
    table.refuses(do.Spend("b", speed=1), "Force")
    assert table.do(do.FaceHazard("b")).do(do.Spend("b", speed=1))["b"].now.hits == 0


def test_a_late_force_waits_for_the_next_compulsory_test():
    table = road(car("a"), car("b")).coast().roll(0).do(do.Force("b", "a"), hits(2), FAIL)
    table.do(do.EndTurn()).do(do.EndTurn()).do(do.StartRound())
    assert table["a"].hazards[0].cost == 2
    assert table.roll(1).do(do.EndTurn(), 0)["a"].health == 24


def test_a_ram_caps_the_bonus_and_hurts_both():
    table = road(car("a", speed=4), car("b", 1)).roll(0)
    table.do(do.Ram("a", "b"), hits(6), FAIL, (1, 1, 4, 4))
    assert (table["a"].health, table["b"].health) == (20, 20)


def test_a_wreck_leaves_the_track():
    table = level(health=2).do(do.Ram("a", "b"), hits(1), FAIL, 0)
    assert (table.chase.proposal.kind, table.chase.reference_id) == ("wreck", "b")


def test_a_lone_pass_boards_and_people_cross():
    table = level(ap=6)
    table.refuses(do.Cross("a1", "b"), "not alongside")
    table.do(do.Board("a", "b"), hits(0), FAIL).do(do.EndTurn()).coast().do(do.Cross("a1", "b"))
    assert (table["a"].operator, len(table["b"].crew)) == (None, 2)


@pytest.mark.parametrize("tethered", [False, True])
@pytest.mark.parametrize("move", [{"position": 1}, {"speed": 1}])
def test_the_window_shuts_on_any_separation_unless_tethered(move, tethered):
    table = level().do(do.Board("a", "b"), hits(1), FAIL).do(do.Tether("a", "b", tethered))
    table.do(do.EndTurn()).roll(1).do(do.Spend("b", **move)).do(do.EndTurn()).do(do.StartRound())
    assert (len(table.chase.boardings), table.positions) == (tethered, [0, not tethered])
