"""A table that knows the real rules is never held to our stand-ins."""

from dataclasses import fields
from fractions import Fraction
from itertools import product

import pytest

from chaselib.core import ScriptedDice
from chaselib.core.records.shapes import fields_of
from chaselib.persona import Point, Settings, Weapon, Wounds, apply
from chaselib.persona.actions import Afflict, Attack, ClearJam, EndTurn, GetOut, Hit, Move, Operate
from chaselib.persona.odds import attack_odds
from chaselib.persona.reference import RULINGS
from chaselib.persona.settings import Scatter
from tests.persona.rig import car, north, outcome, play, prompt, refusal, scene, someone, wall

STURDY = Wounds(20, 4, 1)


def test_every_assumed_rule_is_on_the_sheet():
    on_sheet = {fields_of(Settings)[field.name].label.ruling for field in fields(Settings)}
    assumed = {ruling.key for ruling in RULINGS.values() if ruling.kind == "assumed"}
    assert assumed <= on_sheet


def test_the_toughness_bonus_scale_reaches_soak_rams_and_collisions():
    cars = car(toughness=30, wounds=STURDY), car("van", 8, toughness=15, armour=0, wounds=STURDY)
    state = scene(*cars, someone(), toughness_step=5, damage_per_wound=1)
    result = outcome(state, Move("ann", north(10), ram=True), 1, 50)
    details = [event.detail for event in result.events]
    assert "TB 6 + Size 3 + Degrees 1 = 10." in details
    assert "its Size 3 + its TB 3 − Degrees 1 = 5." in details
    assert [vehicle.wounds.light for vehicle in result.state.vehicles] == [20, 13]


def test_a_collision_names_all_that_it_rests_on():
    state = scene(car(size=4), someone(), wall(8, size=4))
    events = outcome(state, Move("ann", north(6), face=90), (50,)).events
    marked = {key for event in events for key in event.rulings}
    assert marked == {
        "part-turns",
        "footprints",
        "tests",
        "collisions",
        "toughness-bonus",
        "wounds",
    }


GUNNER = someone(aboard=None, weapons=(Weapon("gun", 6, 50),))
LAST_HEAVY = car(weapons=(Weapon("gun", 1),), wounds=Wounds(9, 1, 1), toughness=40, armour=0)


@pytest.mark.parametrize(
    ("things", "action", "before", "after", "hurt"),
    [
        ((car("van", 9), GUNNER), Attack("ann", "van"), (1,), (50,), "van"),
        (
            (car(), car("van", 8, size=2), someone()),
            Move("ann", north(8), ram=True),
            (1,),
            (50,),
            "van",
        ),
        ((car(), someone(), wall(8)), Move("ann", north(8)), (1,), (), "car"),
        ((car(), someone()), Operate("ann"), (-3, 5), (), "ann"),
        ((car(last_move=2), someone()), GetOut("ann"), (-1,), (), "ann"),
        ((LAST_HEAVY,), Hit("car", 0, "Weapons", Wounds(heavy=1)), (), (), "car"),
    ],
    ids=["attack", "ram", "collision", "flip", "fall", "explosion"],
)
def test_the_gm_can_give_any_damage(things, action, before, after, hurt):
    state = scene(*things, ask_damage=True)
    keep = prompt(state, action, *before).options[0]
    assert play(state, action, *before, keep, *after).vehicles == (
        play(scene(*things), action, *before, *after).vehicles
    )
    for damage, lost in (("0", 0), ("6", 1)):
        end = play(state, action, *before, damage, *after)
        was, now = (
            next(body for body in s.vehicles + s.creatures if body.id == hurt) for s in (state, end)
        )
        assert was.wounds.light - now.wounds.light == lost


SHOT = Attack("ann", "van")


def range_with(**settings):
    shooter = someone(aboard=None, at=Point(9, 0), weapons=(Weapon("gun", 6, 50),) * 2)
    return scene(car("van", wounds=STURDY), shooter, someone("bob", "van"), **settings)


@pytest.mark.parametrize(
    ("evasion", "needed"), [("any-pass", 1), ("as-many-degrees", 3), ("more-degrees", 4)]
)
def test_what_an_evasion_takes(evasion, needed):
    state = range_with(evasion=evasion)
    assert play(state, SHOT, 3, needed).vehicle("van").wounds == STURDY
    assert play(state, SHOT, 3, needed - 1 or -1, 50).vehicle("van").wounds != STURDY
    faces = product(range(5, 100, 10), repeat=2)
    ends = (apply(state, SHOT, ScriptedDice((hit,), (dodge,), 50)).state for hit, dodge in faces)
    hits = sum(end.vehicle("van").wounds != STURDY for end in ends)
    assert attack_odds(Weapon("gun", 6), 40, 40, state.settings).at_least(1) == Fraction(hits, 100)


def test_a_limit_on_evasions_lasts_a_round():
    volley = Attack("ann", "van", weapon=None)
    state = play(range_with(evasions=1), volley, 1, 1, 1, 50)
    assert state.vehicle("van").wounds.light == 19
    assert play(play(state, EndTurn()), EndTurn()).creature("bob").evasions == 0
    assert prompt(range_with(evasions=0), SHOT, 1).why == "hit location"


@pytest.mark.parametrize(
    ("takes", "spent"),
    [("the-action", (True, False)), ("the-move", (False, True)), ("no-time", (False, False))],
)
def test_what_clearing_a_jam_takes(takes, spent):
    jammed, clear = car(weapons=(Weapon("gun", 6, status="jammed"),)), ClearJam("ann", 0)
    state = scene(jammed, someone(), jam_takes=takes, jam_test=True)
    done, failed = play(state, clear, 1), play(state, clear, -1)
    assert (done.creature("ann").acted, done.creature("ann").moved) == spent
    assert [s.vehicle("car").weapons[0].status for s in (done, failed)] == ["ready", "jammed"]
    assert "used" in refusal(failed, clear)


def test_the_test_against_an_ailment():
    state = scene(car(), someone(), ailment_advantages=-1, vehicle_resistance=70)
    assert [prompt(state, Afflict(id, "Burn")).dice.target for id in ("car", "ann")] == [60, 30]


def test_the_scatter_dice():
    scatter = Scatter(face_1=90, relative=True)
    state = scene(car(facing=90), someone(), scatter=scatter, scatter_dice=2, scatter_die=6)
    assert play(state, Operate("ann"), -3, 1, (6, 4)).vehicle("car").at == Point(0, -15)


def test_a_fall_can_deal_more_than_one_damage_a_metre():
    state = scene(car(last_move=4), someone(), fall_metres=1, fall_damage=3)
    assert "for 12 damage" in outcome(state, GetOut("ann"), -1).events[2].text
