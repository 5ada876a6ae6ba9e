"""Each restriction against every action that could get round it."""

from dataclasses import replace

import pytest

from chaselib.core import InputError, ScriptedDice
from chaselib.persona import Injury, Point, Weapon, Wounds, apply
from chaselib.persona import actions as act
from chaselib.persona.actions import Attack, Hit, Move
from tests.persona.rig import (
    car,
    horse,
    north,
    outcome,
    play,
    prompt,
    refusal,
    scene,
    someone,
    wall,
)

GUN = Weapon("gun", 5, 50)
ARMS = GUN, replace(GUN, name="stuck", status="jammed")


def crossroads(aboard, ann=None, steed=None, ride=None, **settings):
    """Ann has a horse, a pony, a car and a van all within reach."""
    return scene(
        someone(aboard=aboard, initiative=9, weapons=(GUN,), **ann or {}),
        horse(at=Point(3, 0), weapons=(GUN, GUN), **steed or {}),
        replace(horse(at=Point(-3, 0)), id="pony"),
        car(weapons=ARMS, **ride or {}),
        car("van", 4),
        **{"reach": 9} | settings,
    )


ANYWHERE = {
    "move": Move("ann", (Point(3, -3),)),
    "shoot": Attack("ann", "van"),
    "board": act.GetIn("ann", "van"),
    "mount": act.MountUp("ann", "pony"),
    "leap-on": act.MountUp("ann", "pony", leap=True),
}
ACTIONS = {
    None: ANYWHERE,
    "horse": ANYWHERE
    | {
        "bite": Attack("ann", "van", "mount", 0),
        "maul": Attack("ann", "van", "mount", None),
        "dismount": act.Dismount("ann"),
        "leap-off": act.Dismount("ann", leap=True),
    },
    "car": ANYWHERE
    | {
        "fire": Attack("ann", "van", "vehicle", 0),
        "unjam": act.ClearJam("ann", 1),
        "ram": Move("ann", north(4), ram=True),
        "operate": act.Operate("ann"),
        "swap": act.TakeSeat("ann", 2),
        "out": act.GetOut("ann"),
        "dive": act.GetOut("ann", evading=True),
    },
}
MOVING = {"last_move": 10}
DOWN = {"wounds": Wounds()}
MATRIX = {
    "nothing, on foot": (None, {}, ""),
    "nothing, driving": ("car", {}, ""),
    "nothing, riding": ("horse", {}, "mount"),
    "stampede": ("horse", {"steed": {"stampede": 0}}, "move bite maul dismount"),
    "Move used, riding": ("horse", {"ann": {"moved": True}}, "move board mount leap-on dismount"),
    "Move used, driving": ("car", {"ann": {"moved": True}}, "move ram mount"),
    "Action used, riding": ("horse", {"ann": {"acted": True}}, "shoot maul mount"),
    "Action used, driving": ("car", {"ann": {"acted": True}}, "shoot fire unjam ram"),
    "failed jump, on foot": (None, {"ann": {"slipped": True}}, "leap-on"),
    "failed jump, riding": ("horse", {"ann": {"slipped": True}}, "mount leap-on leap-off"),
    "failed jump, driving": (
        "car",
        {"ann": {"slipped": True}, "ride": MOVING},
        "board mount leap-on out",
    ),
    "knocked down": (None, {"ann": {"prone": True}}, "move board mount leap-on"),
    "passenger": ("car", {"ann": {"seat": 1}}, "move ram operate fire unjam"),
    "flipped": ("car", {"ride": {"flipped": True}}, "move ram operate"),
    "immobile": ("car", {"ride": {"injuries": (Injury.IMMOBILE,)}}, "move ram operate"),
    "already moved": ("car", {"ride": {"moved": True}}, "move ram"),
    "no evasions": ("car", {"evasions": 0}, "dive"),
    "out of turn": (
        "car",
        {"ann": {"done": True}},
        " ".join(ACTIONS["car"].keys() - {"dive", "operate"}),
    ),
    "down": ("car", {"ann": DOWN}, " ".join(ACTIONS["car"])),
}


@pytest.mark.parametrize("restriction", MATRIX)
def test_a_restriction_forbids_just_these(restriction):
    aboard, how, forbidden = MATRIX[restriction]
    state = crossroads(aboard, **how)
    refused = {name for name, action in ACTIONS[aboard].items() if any(action.refusals(state))}
    assert refused == set(forbidden.split())


@pytest.mark.parametrize("name", ["board", "mount", "leap-on", "leap-off"])
def test_every_way_off_a_stampede_is_a_leap_with_a_long_fall(name):
    state, action = crossroads("horse", steed={"stampede": 0}), ACTIONS["horse"][name]
    assert prompt(state, action).terms == "Acrobatics (Leaping) 40"
    ann = play(state, action, -1).creature("ann")
    assert (ann.aboard, ann.wounds.light, ann.slipped) == (None, 7, True)


@pytest.mark.parametrize("name", ["board", "mount", "leap-on", "out"])
def test_every_way_out_of_a_moving_vehicle_takes_balance(name):
    state, action = crossroads("car", ride=MOVING), ACTIONS["car"][name]
    assert prompt(state, action).terms == "Acrobatics (Balance) 40 − moving 10 = 30"
    ann = play(state, action, -1).creature("ann")
    assert (ann.aboard, ann.wounds.light, ann.slipped) == (None, 8, True)


def test_boarding_from_a_calm_mount_takes_the_move_and_gives_the_mount_no_second_turn():
    state = play(crossroads("horse"), ANYWHERE["board"])
    assert (state.creature("ann").aboard, state.creature("ann").moved) == ("van", True)
    assert state.creature("horse").done


def test_a_stampede_runs_on_without_its_rider_and_takes_a_leap_to_mount():
    state = scene(someone(aboard="horse"), horse(stampede=0))
    state = play(state, act.Dismount("ann", leap=True), 1)
    assert "leap" in refusal(state, act.MountUp("ann", "horse"))
    assert play(state, act.EndTurn()).creature("horse").at == Point(0, 24)


def test_a_failed_leap_waits_for_the_next_turn():
    leap = act.MountUp("ann", "horse", leap=True)
    state = play(scene(someone(aboard=None, at=Point(2, 0), initiative=5), horse()), leap, -1)
    assert "already failed" in refusal(state, leap)
    assert play(state, act.MountUp("ann", "horse")).creature("ann").aboard == "horse"
    later = play(play(state, act.EndTurn()), act.EndTurn())
    assert play(later, leap, 1).creature("ann").aboard == "horse"


@pytest.mark.parametrize(
    ("answers", "bolts"), [((1, 1, 1), False), ((1, 1, -1), True), ((-1,), True)]
)
def test_a_bestial_mount_tests_for_each_wound_until_it_bolts(answers, bolts):
    state = scene(someone(aboard="horse"), horse(bestial=True))
    end = play(state, Hit("horse", wounds=Wounds(light=3)), *answers)
    assert (end.creature("horse").stampede is not None) == bolts


@pytest.mark.parametrize(
    ("seat", "action", "answers", "y"),
    [
        (0, Move("ann"), (-1,), -25),
        (0, act.EndTurn(), (-1,), -25),
        (1, act.EndTurn(), (), -25),
        (0, act.Operate("ann"), (-3, 10, 2), -27),
    ],
    ids=["brake", "end-turn", "driverless", "spin"],
)
def test_momentum_from_a_reverse_run_carries_backwards(seat, action, answers, y):
    state = play(scene(car(), someone()), Move("ann", north(-20), run=True, reverse=True))
    state = play(play(state, act.EndTurn()), act.TakeSeat("ann", seat))
    vehicle = play(state, action, *answers).vehicle("car")
    assert (vehicle.at, vehicle.facing) == (Point(0, y), 0)


def test_being_hindered_is_no_way_round_the_brakes():
    state = scene(car(ran=True, injuries=(Injury.CRIPPLED_MOVEMENT,)), someone(), hindered=5)
    assert play(state, Move("ann", north(10)), -1, 1).vehicle("car").at == Point(0, 2)
    assert play(state, Move("ann", north(10)), -1, -1).vehicle("car").at == Point(0, 5)


@pytest.mark.parametrize(
    ("how", "answers", "falls"),
    [
        ("your-call", (), False),
        ("always", (1,), True),
        ("on-a-failed-test", (1,), False),
        ("on-a-failed-test", (-1, 1), True),
    ],
)
def test_knockdown_fells_a_mount_and_throws_its_rider(how, answers, falls):
    state = scene(car(), someone(), horse(at=Point(0, 6)), someone("bob", "horse"), knockdown=how)
    result = outcome(state, Move("ann", north(10), ram=True), 1, -1, *answers)
    assert result.state.creature("horse").prone == falls
    assert (result.state.creature("bob").aboard is None) == falls
    assert any(event.kind == "prompt" for event in result.events) == (how == "your-call")


@pytest.mark.parametrize("costs", [True, False])
def test_getting_up(costs):
    state = play(
        scene(someone(aboard=None), wall(9), rising_takes_move=costs), act.KnockDown("ann")
    )
    ann = play(state, act.GetUp("ann")).creature("ann")
    assert (ann.prone, ann.moved) == (False, costs)


def test_a_face_given_as_degrees_is_refused_with_how_to_give_it():
    state = scene(car(), someone())
    with pytest.raises(InputError, match=r"from -11 to 11, not 45.*\(45,\)"):
        apply(state, act.Operate("ann"), ScriptedDice(45))
    assert outcome(state, act.Operate("ann"), (45,)).events[0].rolls[0].result == -1
