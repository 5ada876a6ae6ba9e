"""Riding, fighting from the saddle, falls and stampedes."""

import pytest

from chaselib.persona import Point, Skills, Weapon, Wounds
from chaselib.persona.actions import (
    Afflict,
    Attack,
    Dismount,
    EndTurn,
    Hit,
    MountUp,
    Move,
    Operate,
    Soothe,
    Topple,
)
from tests.persona.rig import horse, north, outcome, play, prompt, refusal, scene, someone

RIDER = Skills(mounted=55, animals=65, resistance=30)
FOE = someone("foe", None, at=Point(0, 3), weapons=(Weapon("bow", 5, 50),))
ARSENAL = (
    Weapon("bite", 5, kind="melee"),
    Weapon("kick", 5, kind="melee"),
    Weapon("bolt", 5, 20, "spell"),
)


def riding(**mount):
    aura = (Weapon("blaze", 9, 5, "aura"),)
    rider = someone(aboard="horse", initiative=5, skills=RIDER, weapons=aura)
    return scene(rider, horse(initiative=20, **mount), FOE)


def standing():
    return scene(someone(aboard=None, at=Point(2, 0), initiative=5), horse())


def test_the_pair_share_the_riders_turn_and_move_at_the_mounts_pace():
    assert [c.id for c in riding().turn_order()] == ["ann", "foe"]
    assert play(riding(), Move("ann", north(12))).creature("horse").at == Point(0, 12)
    assert "Too far" in refusal(riding(), Move("ann", north(13)))


def test_a_mount_never_spins_out():
    assert len(outcome(riding(), Operate("ann"), -6).events) == 1


@pytest.mark.parametrize(
    ("leap", "answers", "aboard", "moved"),
    [(False, (), "horse", True), (True, (1,), "horse", False), (True, (-1,), None, False)],
)
def test_mounting(leap, answers, aboard, moved):
    ann = play(standing(), MountUp("ann", "horse", leap), *answers).creature("ann")
    assert (ann.aboard, ann.moved) == (aboard, moved)


@pytest.mark.parametrize(
    ("leap", "answers", "aboard", "moved"),
    [
        (False, (), None, True),
        (True, (1,), None, False),
        (True, (-2,), "horse", False),
        (True, (-3,), None, False),
    ],
)
def test_dismounting(leap, answers, aboard, moved):
    state = play(riding(), Dismount("ann", leap), *answers)
    assert (state.creature("ann").aboard, state.creature("ann").moved) == (aboard, moved)
    assert state.current.id == "ann"


def test_one_free_use_with_the_mounts_own_skill_then_a_spell_for_the_action():
    state = riding(weapons=ARSENAL, skills=Skills(melee=62))
    assert prompt(state, Attack("ann", "foe", "mount", 0)).terms == "Melee 62"
    state = play(state, Attack("ann", "foe", "mount", 0), -1)
    assert not state.creature("ann").acted
    assert "All-Weapon" in refusal(state, Attack("ann", "foe", "mount", 1))
    assert play(state, Attack("ann", "foe", "mount", 2), -1).creature("ann").acted


def test_all_of_a_mounts_weapons_take_the_riders_action():
    state = play(riding(weapons=ARSENAL), Attack("ann", "foe", "mount", None), -1, -1)
    assert "Action" in refusal(state, Attack("ann", "foe"))


def test_an_aura_spares_the_mount():
    assert "aura" in refusal(riding(), Attack("ann", "horse"))


@pytest.mark.parametrize(("location", "rider", "mount"), [(70, 8, 3), (71, 9, 2)])
def test_the_rider_evades_with_operate_and_leg_hits_go_to_the_mount(location, rider, mount):
    state, shot = play(riding(), EndTurn()), Attack("foe", "ann")
    assert prompt(state, shot, 1).terms == "Operate (Mounted) 55"
    state = play(state, shot, 1, -1, location)
    assert [c.wounds.light for c in state.creatures[:2]] == [rider, mount]


@pytest.mark.parametrize(
    "cause",
    [Hit("horse", wounds=Wounds(deadly=1)), Hit("horse", wounds=Wounds(heavy=2)), Topple("ann")],
)
@pytest.mark.parametrize(("degrees", "light"), [(1, 9), (-1, 7)])
def test_being_thrown(cause, degrees, light):
    result = outcome(riding(), cause, degrees)
    ann = result.state.creature("ann")
    assert (ann.aboard, ann.wounds.light) == (None, light)
    assert any("fall of 20 m" in event.text for event in result.events) == (degrees < 0)


@pytest.mark.parametrize("target", ["ann", "horse"])
def test_one_roll_at_the_better_resistance_serves_both(target):
    assert prompt(riding(), Afflict(target, "Fear")).dice.target == 40
    state = play(riding(), Afflict(target, "Fear", mental=True), -1)
    assert [c.ailments for c in state.creatures] == [("Fear",), ("Fear",), ()]


def shot_at(bolts, degrees):
    state = play(riding(bestial=True, bolts=bolts), EndTurn())
    return play(play(state, Attack("foe", "horse"), 1, -1, degrees), EndTurn())


@pytest.mark.parametrize(("bolts", "y"), [("away", -24), ("towards", 24)])
def test_a_wounded_bestial_mount_stampedes(bolts, y):
    state = shot_at(bolts, -1)
    assert "stampeding" in refusal(state, Move("ann", north(1)))
    assert play(state, EndTurn()).creature("horse").at == Point(0, y)
    assert shot_at(bolts, 1).creature("horse").stampede is None


def test_soothing_is_one_free_try_with_the_best_of_three_skills():
    state = shot_at("away", -1)
    assert prompt(state, Soothe("ann")).terms == "Survival (Animals) 65"
    assert "one try" in refusal(play(state, Soothe("ann"), -1), Soothe("ann"))
    calm = play(state, Soothe("ann"), 1)
    assert play(calm, Move("ann", north(-5))).creature("horse").at == Point(0, -5)


def test_the_only_way_off_a_stampede_is_a_leap():
    state = shot_at("away", -1)
    assert "leap" in refusal(state, Dismount("ann"))
    assert play(state, Dismount("ann", leap=True), -1).creature("ann").wounds.light == 7
