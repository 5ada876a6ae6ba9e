"""Numbers that a table bends, and what each offer says it is worth."""

from fractions import Fraction
from itertools import product

import pytest

from chaselib.core import ScriptedDice
from chaselib.persona import GAME, Point, Settings, Weapon, apply
from chaselib.persona.actions import Attack, GetOut, Move, Operate, Topple
from chaselib.persona.menu import offer
from chaselib.persona.reference import RULINGS
from tests.persona.rig import car, horse, north, outcome, play, prompt, refusal, scene, someone

DRIVING, RIDING = (car(size=4), someone()), (someone(aboard="horse"), horse())
EAST = Move("ann", (Point(5, 0),))


def marks(state, action, *answers):
    events = apply(state, action, ScriptedDice(*answers)).events
    return {key for event in events for key in event.rulings} & {
        key for key, ruling in RULINGS.items() if ruling.kind == "house"
    }


@pytest.mark.parametrize(
    ("things", "bent", "action", "answers", "key"),
    [
        (DRIVING, {"spin_out": 2}, Operate("ann"), (-2, 8, 1), "spin-margin"),
        (DRIVING, {"spin_out": 5}, Operate("ann"), (-3, 8, 1), "spin-margin"),
        (DRIVING, {"move_pace": 3}, EAST, (), "paces"),
        (DRIVING, {"slow_turning_size": 5}, EAST, (), "slow-turns"),
        ((car(), someone()), {"slow_turning_size": 3}, EAST, (), "slow-turns"),
        ((car(last_move=4), someone()), {"moving_jump": 0}, GetOut("ann"), (1,), "jump-penalties"),
        (RIDING, {"thrown_metres": 1}, Topple("ann"), (-1,), "throw-height"),
    ],
)
def test_a_house_rule_is_marked_only_once_it_is_changed(things, bent, action, answers, key):
    assert marks(scene(*things, **bent), action, *answers) == {key}
    assert marks(scene(*things), action, *answers) == set()


def test_the_engine_follows_each_number():
    quick = scene(*DRIVING, move_pace=3, run_pace=5, slow_turning_size=5)
    assert play(quick, Move("ann", (Point(15, 0),))).vehicle("car").at == Point(15, 0)
    assert "a Run is 25 m" in refusal(quick, Move("ann", north(26), run=True))
    speeding = scene(car(ran=True, last_move=9), someone(), running_jump=3)
    assert prompt(speeding, GetOut("ann")).dice.target == 10
    thrown = outcome(scene(*RIDING, thrown_metres=3), Topple("ann"), -1)
    assert any("fall of 6 m" in event.text for event in thrown.events)


@pytest.mark.parametrize("margin", [1, 3, 5])
def test_the_odds_of_a_spin_match_every_face(margin):
    state = scene(car(handling=-1), someone(), spin_out=margin)
    ends = (apply(state, Operate("ann"), ScriptedDice((n,), 8, 1)).state for n in range(1, 101))
    chance = Fraction(sum(end.vehicle("car").spun for end in ends), 100)
    assert offer(state, Operate("ann")).prospects[1].chance == chance
    assert GAME.gauges(state.settings)[0].chance == chance


def test_the_gauges_follow_jumps_and_throws():
    def chances(**bent):
        return [100 * gauge.chance for gauge in GAME.gauges(Settings(**bent))[1:]]

    assert chances() == [30, 20, 60]
    assert chances(moving_jump=0, running_jump=3, thrown_metres=1) == [40, 10, 0]


@pytest.mark.parametrize("action", [Attack("ann", "van"), Move("ann", north(9), ram=True)])
def test_an_offer_gives_the_mean_damage_of_every_roll(action):
    crews = someone(weapons=(Weapon("gun", 7, 20),)), someone("bob", "van")
    state = scene(car(), car("van", 8, size=2), *crews, damage_per_wound=99)
    total = 0
    for hit, dodge in product(range(5, 100, 10), repeat=2):
        dice = ScriptedDice((hit,), (dodge,), 50) if hit <= 40 else ScriptedDice((41,))
        events = apply(state, action, dice).events
        total += sum(int(e.detail.split()[0]) for e in events if e.topic == "hit-locations")
    assert offer(state, action).effect == f"{total / 100:.1f} damage on average, before TB and AP"


def test_a_hidden_drivers_skill_is_left_out_of_the_figure():
    crews = someone(weapons=(Weapon("gun", 7, 20),)), someone("bob", "van")
    state = scene(car(), car("van", 8, hidden=True), *crews)
    assert (
        offer(state, Attack("ann", "van")).effect
        == "3.8 damage on average, before evasion, TB and AP"
    )
