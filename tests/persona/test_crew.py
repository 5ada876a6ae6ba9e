"""Crew movement, attacks, ailments, profiles and endings."""

import pytest

from chaselib.core.errors import InputError
from chaselib.persona import Injury, Location, Point, Skills, Weapon, Wounds, offers
from chaselib.persona.actions import (
    Add,
    Afflict,
    Attack,
    ClearJam,
    EndTurn,
    GetIn,
    GetOut,
    Hit,
    Move,
    Remove,
    Settle,
    TakeSeat,
)
from tests.persona.rig import car, north, play, prompt, refusal, scene, someone, wall

GUN = Weapon("gun", 7, 20)
BESIDE = Point(3, 0)


def test_a_stationary_vehicle_is_free_to_enter_and_leave():
    inside = play(scene(car(), someone(aboard=None, at=BESIDE)), GetIn("ann", "car"))
    assert (inside.creature("ann").aboard, inside.creature("ann").moved) == ("car", False)
    assert play(inside, GetOut("ann")).creature("ann").aboard is None


@pytest.mark.parametrize(("ran", "target"), [(False, 30), (True, 20)])
def test_a_moving_vehicle_takes_a_test_with_disadvantages(ran, target):
    state = scene(car(last_move=10, ran=ran), someone())
    assert prompt(state, GetOut("ann")).dice.target == target
    assert prompt(state, GetOut("ann", evading=True)).dice.target == target
    outside = scene(car(last_move=10, ran=ran), someone(aboard=None, at=BESIDE))
    assert prompt(outside, GetIn("ann", "car")).dice.target == target


@pytest.mark.parametrize(
    ("aboard", "action"), [("car", GetOut("ann")), (None, GetIn("ann", "car"))]
)
def test_a_failed_jump_is_a_fall_of_the_last_move(aboard, action):
    state = play(scene(car(last_move=20), someone(aboard=aboard, at=BESIDE)), action, -1)
    assert (state.creature("ann").aboard, state.creature("ann").wounds.light) == (None, 7)


def test_getting_in_needs_reach_and_a_seat():
    assert "away" in refusal(scene(car(y=9), someone(aboard=None)), GetIn("ann", "car"))
    full = scene(car(crew=1), someone(aboard=None, at=BESIDE), someone("bob"))
    assert "no free seat" in refusal(full, GetIn("ann", "car"))


def test_swapping_seats_gives_no_second_move_or_shot():
    state = scene(car(weapons=(GUN,)), car("van", 20), someone(), someone("bob", seat=1))
    state = play(play(state, Move("ann", north(5))), Attack("ann", "van", "vehicle"), -1)
    state = play(play(state, EndTurn()), TakeSeat("bob", 0))
    assert [c.seat for c in state.creatures] == [1, 0]
    assert "already moved" in refusal(state, Move("bob", north(6)))
    assert "this round" in refusal(state, Attack("bob", "van", "vehicle"))
    assert not play(state, EndTurn()).vehicle("car").weapons[0].fired


def duel(*weapons, van=None, shooter=None, **profile):
    target = car("van", 10, **van or {})
    ann = someone(weapons=(GUN,), **shooter or {})
    return scene(car(weapons=weapons, **profile), target, ann, someone("bob", "van"))


def test_a_hit_adds_degrees_and_the_driver_dodges_with_operate_and_never_spins():
    state, shot = duel(van={"handling": 1}), Attack("ann", "van")
    assert prompt(state, shot, 2).terms == "Operate 40 + Handling 10 = 50"
    assert play(state, shot, 2, 1).vehicle("van").wounds == car().wounds
    van = play(state, shot, 2, -6, 50).vehicle("van")
    assert (van.wounds, van.spun) == (Wounds(0, 3, 1), False)


@pytest.mark.parametrize(
    ("kind", "skills", "terms"),
    [
        ("ballistic", Skills(ballistic=60), "Ballistic 60 − Off-Kilter 20 = 40"),
        ("melee", Skills(melee=50, ballistic=60), "Melee 50 − Off-Kilter 20 = 30"),
        ("melee", Skills(operate=70), "Operate 70 − Off-Kilter 20 = 50"),
    ],
)
def test_vehicle_weapons_take_the_better_skill(kind, skills, terms):
    weapon = Weapon("thing", 5, 20, kind)
    state = duel(weapon, shooter={"skills": skills}, injuries=(Injury.OFF_KILTER,) * 2)
    assert prompt(state, Attack("ann", "van", "vehicle")).terms == terms


def test_an_all_weapon_attack_fires_what_is_at_the_seat():
    state = duel(GUN, GUN, Weapon("turret", 9, 50, seat=1))
    fired = play(state, Attack("ann", "van", "vehicle", None), -1, -1).vehicle("car").weapons
    assert [weapon.fired for weapon in fired] == [True, True, False]
    assert "another seat" in refusal(state, Attack("ann", "van", "vehicle", 2))


def test_range_and_jams():
    state = duel(Weapon("short", 5, 6), Weapon("stuck", 5, 50, status="jammed"))
    assert "reaches 6 m" in refusal(state, Attack("ann", "van", "vehicle", 0))
    assert "jammed" in refusal(state, Attack("ann", "van", "vehicle", 1))
    assert play(state, ClearJam("ann", 1)).vehicle("car").weapons[1].status == "ready"


def test_a_called_shot_picks_the_weapon():
    state = duel(van={"weapons": (GUN, GUN), "wounds": Wounds(0, 2, 1)})
    shot = Attack("ann", "van", location=Location.WEAPONS, called_weapon=1)
    assert prompt(state, shot).dice.target == 20
    weapons = play(state, shot, 1, -1).vehicle("van").weapons
    assert [weapon.status for weapon in weapons] == ["ready", "destroyed"]


def test_the_crew_can_be_shot_only_through_an_open_top_and_have_cover():
    shot = Attack("ann", "bob")
    assert "Open Topped" in refusal(duel(), shot)
    state = duel(van={"open_topped": True})
    assert prompt(state, shot).terms == "Ballistic 40 − Full Cover 20 = 20"
    bob = play(state, shot, 1, "Evade and leave the vehicle", 1).creature("bob")
    assert (bob.aboard, bob.wounds.light) == (None, 9)


def test_vehicles_suffer_only_physical_ailments():
    state = scene(car(injuries=(Injury.STRUCTURAL_DAMAGE,)))
    assert "mind" in refusal(state, Afflict("car", "Fear", mental=True))
    assert prompt(state, Afflict("car", "Burn")).dice.target == 20
    assert play(state, Afflict("car", " Burn "), -1).vehicle("car").ailments == ("Burn",)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: car(crew=2, gunners=2), "has a Driver"),
        (lambda: car(weapons=(Weapon("gun", 1, seat=4),)), "must work each weapon"),
        (lambda: scene(car(), car()), "share an id"),
        (lambda: scene(someone()), "Nothing on the map"),
        (lambda: scene(car(), someone(), someone("bob")), "taken"),
        (lambda: scene(someone(aboard=None), someone("bob", "ann")), "cannot ride"),
    ],
)
def test_an_illegal_profile_says_why(build, message):
    with pytest.raises(InputError, match=message):
        build()


def test_adding_finds_room_and_removing_takes_the_crew():
    state = play(scene(car(), someone()), Add((car("van"), someone("bob"), wall(0))))
    assert state.vehicle("van").at.distance(Point()) >= 3
    assert state.creature("bob").seat == 1
    assert play(state, Remove("car")).creatures == ()
    with pytest.raises(InputError, match="number of vehicles"):
        play(scene(*(car(str(n), 5 * n) for n in range(50))), Add((car(),)))


def chase(gap):
    return scene(car(side="quarry", y=gap + 3), car("van", side="pursuer"), someone(side="quarry"))


def test_an_escape_is_proposed_at_the_end_of_a_round_and_waits_for_the_gm():
    assert play(chase(79), EndTurn()).ending is None
    state = play(chase(80), EndTurn())
    assert (state.ending.kind, state.over) == ("escape", False)
    assert [offer.label for offer in offers(state)] == ["End the chase", "Play on"]
    assert "over" in refusal(play(state, Settle(confirm=True)), EndTurn())


def test_a_dismissed_stop_stays_dismissed():
    state = play(chase(9), Hit("van", 99, Location.CHASSIS))
    assert state.ending.kind == "pursuit-stopped"
    assert play(play(state, Settle(confirm=False)), EndTurn()).ending is None
