from dataclasses import replace

import pytest

from chaselib.core.errors import InputError
from chaselib.veil import Hazard, Person, Weapon
from chaselib.veil import actions as do
from chaselib.veil.data.tables import Arc, Cover, Scale, range_modifier
from chaselib.veil.rules.attacks import shot_for
from chaselib.veil.rules.dogfight import dogfight_target
from chaselib.veil.rules.shots import Shot
from chaselib.veil.samples import NOSE_CANNON, PINTLE_GUN, TURRET_GUN
from tests.veil.table import FAIL, car, hits, road, sky

GUNS = (NOSE_CANNON, PINTLE_GUN, TURRET_GUN)


def duel(*rolls):
    return sky(car("a", weapons=GUNS), car("b", weapons=GUNS), rolls=rolls)


def test_range_bands():
    metres = (0, 25, 26, 50, 100, 101, 200, 300, 301)
    assert [range_modifier(m, 100) for m in metres] == [20, 20, 10, 10, 0, -10, -10, -20, None]


@pytest.mark.parametrize(
    ("circumstances", "target"),
    [
        ({}, 50),
        ({"moving": False}, 60),
        ({"mounted": True}, 60),
        ({"own_steady": True, "target_steady": True}, 70),
        ({"own_evade": 1, "target_evade": 2}, 20),
        ({"mounted": True, "own_evade": 2, "stabilization": 10}, 50),
        ({"mounted": True, "stabilization": 10}, 60),
        ({"earlier_attacks": 9}, 5),
    ],
)
def test_what_moves_the_target(circumstances, target):
    assert Shot(60, 100, 100, **circumstances).target.total == target


def test_a_shot_shows_its_terms_and_armor_soaks():
    table = road(car("a"), car("b", -2, evade=1))
    attack = do.Attack("a1", " pistol ", "b")
    terms = "Attack 55 − range 10 − Unstable Shooting 10 − their Evade 10 = 25"
    assert str(shot_for(table.chase, attack).target) == terms
    assert table.do(attack, 4)["b"].health == 30 - (4 + 2 - 2)
    assert "misses" in table.do(attack, 14).said


def test_the_track_sets_arcs_and_range():
    table = road(car("a", weapons=GUNS), car("b", -4), car("c"))
    table.refuses(do.Attack("a1", "Pistol", "b"), "out of range")
    table.refuses(do.Attack("a1", "Pintle gun", "b"), "Rear arc")
    table.refuses(do.Attack("a1", "Nose cannon", "c"), "Side arc")
    table.do(do.Attack("a1", "Turret gun", "b"), FAIL).do(do.Attack("a1", "Pintle gun", "c"), FAIL)
    assert table["a"].operator.ap == 0


def test_an_occupant_defends_and_cover_counts_even_on_a_failure():
    table = road(car("a"), car("b")).do(do.Attack("a1", "Pistol", "b", "b1"), hits(4), FAIL, (5,))
    assert "b1 is hit for 6 damage" in table.said
    hidden = replace(table["b"].operator, cover=Cover.CONCEALED)
    table.chase = table.chase.with_vehicle("b", crew=(hidden,))
    table.refuses(do.Attack("a1", "Pistol", "b", "b1"), "bodywork")


def test_dogfight_entry_needs_speed_and_distance():
    table = road(car("a"), car("b", -2, speed=5), car("c", -3), car("d", -2), scale=Scale.EXTENDED)
    table.refuses(do.Engage("a", "b"), "Speed Band")
    table.refuses(do.Engage("a", "c"), "1,500 m")
    assert table.do(do.Engage("a", "d"))["d"].dogfighting
    table.refuses(do.Engage("b", "a"), "Speed Band")
    table.refuses(do.ManeuveringTest("a"), "dogfight")


def test_the_texts_example_of_three_attackers():
    table = sky(*map(car, "abcd"), rolls=(24, hits(1), hits(2), hits(3)))
    assert [dogfight_target(table.chase, each).total for each in table.chase.vehicles] == [
        45,
        65,
        65,
        65,
    ]
    assert [pair.edge("a") for pair in table.chase.engagements] == [1, 0, -1]
    table.refuses(do.BreakOff("a"), "Not held over: c, d")
    table.refuses(do.Disengage("a", "d"), "between rounds")


def test_advantage_sets_arcs_and_modifiers():
    table = duel(hits(3), hits(1))
    shots = (do.Attack("a1", "Turret gun", "b"), do.Attack("b1", "Turret gun", "a"))
    assert [shot_for(table.chase, each).target.total for each in shots] == [65, 45]
    table.refuses(do.ChooseArcs("b", "a", Arc.FRONT, Arc.REAR), "Only the Advantage")
    table.do(do.ChooseArcs("a", "b", Arc.FRONT, Arc.SIDE)).do(
        do.Attack("a1", "Nose cannon", "b"), FAIL
    )
    table.refuses(do.ChooseArcs("a", "b", Arc.FRONT, Arc.REAR), "once a shot")
    table.do(do.EndTurn()).refuses(do.Attack("b1", "Nose cannon", "a"), "Side arc")


@pytest.mark.parametrize("rolls", [(hits(2), hits(2)), (FAIL, FAIL)])
def test_only_turrets_fire_on_a_tie(rolls):
    table = duel(*rolls)
    for weapon in ("Nose cannon", "Pintle gun", "Pistol"):
        table.refuses(do.Attack("a1", weapon, "b"), "only a turret")
    assert table.do(do.Attack("a1", "Turret gun", "b"), 4)["b"].health == 20


def test_breaking_off_starts_a_surface_chase():
    table = duel(FAIL, hits(0)).do(do.EndTurn()).do(do.BreakOff("b", gap=5))
    assert (table.positions, table.chase.reference_id, table.chase.engagements) == (
        [-5, 0],
        "b",
        (),
    )
    table.refuses(do.Engage("a", "b"), "round of a Break Off")
    assert not table.do(do.EndTurn())["b"].uncontrolled
    assert table.do(do.StartRound()).do(do.Engage("a", "b"))["b"].dogfighting


def test_breaking_off_unpursued_is_an_escape():
    assert duel(hits(1), FAIL).do(do.BreakOff("a", pursuers=())).chase.proposal.kind == "escape"


def test_the_loser_cannot_drop_its_opponent_to_break_off():
    table = duel(FAIL, hits(3)).do(do.EndTurn()).do(do.EndTurn())
    table.refuses(do.Disengage("a", "b"), "with the Advantage")
    table.refuses(do.BreakOff("a"), "Not held over: b")
    assert table.do(do.Disengage("b", "a")).chase.engagements == ()


def test_a_dogfighter_cannot_block_a_break_off_by_engaging_after_the_roll():
    table = sky(*map(car, "abc"), rolls=(hits(4), FAIL, FAIL))
    table.chase = replace(table.chase, engagements=table.chase.engagements[:1])
    table.refuses(do.Engage("c", "a"), "between rounds")
    for _ in "abc":
        table.do(do.EndTurn())
    assert table.do(do.Engage("c", "a")).chase.engagement("a", "c")


def test_words_count_as_people_type_them():
    assert Weapon("Gun", 100, 5, " turret ", ("front", "REAR")) == Weapon(
        "Gun", 100, 5, TURRET_GUN.mount, (Arc.FRONT, Arc.REAR)
    )
    assert Person("p", "Pike", cover="medium").cover.dice == 2
    assert Hazard("Wall", 2, "collision") == Hazard("Wall", 2)
    assert car("a", zone="on the track").on_track
    with pytest.raises(InputError, match="Fixed, Pintle, Turret"):
        Weapon("Gun", 100, 5, "roof")
