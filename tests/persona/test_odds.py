"""Exact odds against every way the engine's dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from chaselib.core.dice import ScriptedDice
from chaselib.core.errors import InputError
from chaselib.persona import Weapon, Wounds, apply, operate_odds, ram_odds
from chaselib.persona.actions import Attack, Hit, Move, Operate
from chaselib.persona.menu import offer
from chaselib.persona.odds import attack_odds, battering, wound_odds
from tests.persona.rig import car, north, scene, someone, wall


@pytest.mark.parametrize(("skill", "handling"), [(0, -2), (40, 0), (45, 1), (95, 3)])
def test_operate_odds(skill, handling):
    target, odds = skill + 10 * handling, operate_odds(skill, handling)
    assert odds.at_least(1) * 100 == sum(face <= target for face in range(1, 101))
    assert (1 - odds.at_least(-2)) * 100 == sum(face >= target + 20 for face in range(1, 101))


def test_an_offer_quotes_what_the_engine_does():
    state = scene(car(handling=1), someone())
    results = [apply(state, Operate("ann"), ScriptedDice((n,), 5)) for n in range(1, 101)]
    spins = sum(result.state.vehicle("car").spun for result in results)
    assert dict(offer(state, Operate("ann")).prospects)["spin out"] == Fraction(spins, 100)


@pytest.mark.parametrize("size", [2, 3])
def test_ram_odds(size):
    # With no soak and a wound a point, the wounds lost are the damage.
    frail = {"toughness": 0, "armour": 0, "wounds": Wounds(20, 0, 1)}
    rammer, victim = car(spun=True, **frail), car("van", 8, size=size, **frail)
    state = scene(rammer, victim, someone(), damage_per_wound=1)
    seen = Counter()
    for face in range(1, 101):
        after = apply(state, Move("ann", north(10), ram=True), ScriptedDice((face,), 50)).state
        seen[tuple(20 - after.vehicle(id).wounds.light for id in ("van", "car"))] += Fraction(
            1, 100
        )
    assert dict(ram_odds(rammer, victim, 40)) == seen
    assert ram_odds(rammer, victim, 40, evasion=50)[0, 0] == Fraction(4, 5)


def test_attack_and_wound_odds():
    gun, van = Weapon("gun", 6, 50), car("van", 9, wounds=Wounds(9, 1, 1))
    state = scene(van, someone(aboard=None, weapons=(gun,)))
    seen = Counter()
    for face, location in product(range(1, 101), range(5, 101, 10)):
        after = apply(state, Attack("ann", "van"), ScriptedDice((face,), location)).state
        seen[9 - after.vehicle("van").wounds.light] += Fraction(1, 1000)
    assert dict(attack_odds(gun, 40).then(lambda damage: wound_odds(van, damage))) == seen


def test_battering():
    vehicle = car(weapons=(Weapon("gun", 9),), wounds=Wounds(0, 3, 1), spun=True)
    seen = Counter()
    for rolls in product(range(5, 101, 10), repeat=3):
        state = scene(vehicle)
        for roll in rolls:
            state = apply(state, Hit("car", 7), ScriptedDice(roll), override=True).state
        after = state.vehicle("car")
        seen[tuple(sorted(after.injuries)), after.wounds] += Fraction(1, 1000)
    assert dict(battering(vehicle, 7, 3)[-1].map(lambda v: (v.injuries, v.wounds))) == seen


def test_battering_picks_fairly_among_weapons():
    vehicle = car(weapons=(Weapon("gun", 9), Weapon("cannon", 9)), wounds=Wounds(0, 3, 1))
    [after] = battering(vehicle, 5, 1)
    assert after.chance(lambda v: v.weapons[1].status == "jammed") == Fraction(1, 10)


def test_limits():
    with pytest.raises(InputError, match="Hits"):
        battering(car(), 5, 21)
    with pytest.raises(InputError, match="Operate"):
        operate_odds(10**9)


def test_a_failed_ram_still_runs_into_scenery():
    rammer = car(spun=True, toughness=0, armour=0, wounds=Wounds(20, 0, 1))
    state = scene(rammer, someone(), wall(8), damage_per_wound=1)
    seen = Counter()
    for face in range(1, 101):
        after = apply(state, Move("ann", north(10), ram=True), ScriptedDice((face,))).state
        seen[20 - after.vehicle("car").wounds.light] += Fraction(1, 100)
    assert dict(ram_odds(rammer, wall(8), 40).map(lambda result: result[1])) == seen
