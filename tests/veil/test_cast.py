"""Changes of cast, Cover, the GM's own numbers, and endings."""

import pytest

from chaselib.core import InputError
from chaselib.veil import GAME, Hazard, Settings, Weapon, samples
from chaselib.veil import actions as do
from chaselib.veil.data.tables import Cover, Environment
from chaselib.veil.rules.attacks import shot_for
from chaselib.veil.rules.collisions import WORK_IT_OUT
from chaselib.veil.state.chase import Boarding
from tests.veil.table import FAIL, car, hits, road


def alongside(one, other, **changes):
    return road(one, other, boardings=(Boarding(one.id, other.id),), **changes)


def sample(name, model, **changes):
    return samples.crewed(name, name, model, gunner=True, **changes)


@pytest.mark.parametrize(("old", "new", "cover"), [("Sedan", "Bike", 0), ("Bike", "Sedan", 1)])
def test_cover_stays_with_the_vehicle(old, new, cover):
    table = alongside(sample("a", old), sample("b", new, side="Pursuers"))
    table.do(do.Cross("a-gunner", "b"))
    shot = shot_for(table.chase, do.Attack("a-operator", "Pistol", "b", "a-gunner"))
    assert (shot.cover.dice, table.chase.locate("a-gunner")[1].ap) == (cover, 1)


@pytest.mark.parametrize(("at", "cover"), [(-1, Cover.HEAVY), (0, Cover.LIGHT), (1, Cover.MEDIUM)])
def test_cover_depends_on_where_the_shot_comes_from(at, cover):
    table = road(car("a", front_cover="Medium", rear_cover="Heavy"), car("b", at))
    assert shot_for(table.chase, do.Attack("b1", "Pistol", "a", "a1")).cover == cover


def test_changing_vehicles_earns_no_second_turn():
    table = alongside(car("a", ap=8), car("b"), settings=Settings(crossing_ap=1)).roll(0)
    table.do(do.Cross("a1", "b")).do(do.EndTurn())
    table.refuses(do.Attack("a1", "Pistol", "a"), "only 4 AP")


def test_a_boarder_keeps_their_side_and_takes_only_an_empty_seat():
    table = alongside(car("a"), car("b")).roll(0).do(do.Cross("a1", "b")).do(do.EndTurn())
    assert [each.side for each in GAME.people(table.chase)] == ["pursuer", "quarry"]
    table.refuses(do.TakeControls("a1"), "without a fight")
    assert table.do(do.RemovePerson("b1")).do(do.TakeControls("a1"))["b"].side == "Quarry"
    assert "b (with a1) leaves" in table.do(do.RemoveVehicle("b")).said


@pytest.mark.parametrize(("mover", "goal"), ["ab", "ba"])
def test_secrets_go_with_the_person(mover, goal):
    cars = {"a": sample("a", "Sedan", player=True), "b": sample("b", "Sedan", hidden=True)}
    table = alongside(cars[mover], cars[goal]).do(do.Cross(f"{mover}-gunner", goal))
    seen = GAME.public(table.chase)
    assert seen.locate("a-gunner")[1] == table.chase.locate("a-gunner")[1]
    assert seen.locate("b-gunner")[1].weapons == ()


def test_a_weapon_is_added_in_mid_chase_and_told_from_its_namesake():
    table = road(car("a"), car("b", -1)).do(do.AddWeapon("a", Weapon("Pistol", 50, 20, "Turret")))
    assert table.do(do.Attack("a1", "Pistol 2", "b"), 54)["b"].health == 30 - (20 + 1 - 2)
    assert len(table.do(do.AddWeapon("b", samples.CARBINE, "b1"))["b"].operator.weapons) == 2
    with pytest.raises(InputError, match="not aboard"):
        table.do(do.AddWeapon("a", samples.CARBINE, "b1"))


def test_a_hazard_placed_after_every_turn_waits_for_a_test():
    table = road(car("a"), car("b", -2)).coast(2).do(do.PlaceHazard(Hazard("Wall", 2)))
    table.do(do.StartRound()).roll(2).do(do.EndTurn()).roll(1).do(do.EndTurn(), 0)
    assert [each.health for each in table.chase.vehicles] == [30, 24]


@pytest.mark.parametrize(
    ("settings", "answers", "health"),
    [
        ({"collision_table": [3, 11]}, (), [19, 19]),
        ({"collision_table": [3]}, (1,), [25, 25]),
        ({"collision_table": [3, 11], "armor_in_collisions": True}, (), [26, 21]),
        ({"ask_collision_damage": True, "armor_in_collisions": True}, (13, 0), [17, 30]),
        ({"ask_collision_damage": True}, (WORK_IT_OUT, 2, WORK_IT_OUT), [24, 24]),
    ],
)
def test_a_ram_deals_the_gms_own_damage(settings, answers, health):
    table = road(car("a", armor=7), car("b"), settings=Settings(**settings)).roll(0)
    table.do(do.Ram("a", "b"), hits(2), FAIL, *answers)
    assert [each.health for each in table.chase.vehicles] == health


def test_a_crash_deals_the_gms_own_damage():
    settings = Settings(collision_table=(1, 2, 17))
    table = road(car("a"), car("b", -2), environment=Environment.DENSE, settings=settings)
    assert table.coast()["a"].health == 13


def test_an_active_defense_can_have_a_price():
    table = road(car("a", ap=4), car("b", ap=1), settings=Settings(defense_ap=1))
    shot = do.Attack("a1", "Pistol", "b", "b1")
    assert table.do(shot, 30, FAIL, 0)["b"].operator.ap == 0
    assert "is hit" in table.do(shot, 30, 0).said


def test_no_die_is_asked_for_that_cannot_matter():
    def tested(at):
        table = road(car("a", handling=3), car("b", at, handling=3))
        return table.do(do.ManeuveringTest("a"), FAIL)

    assert tested(-6).do(do.BreakAway("a"), 20)["a"].zone == "Escaped"
    assert tested(-1).do(do.Stunt("a"), hits(3))["b"].hazards[0].cost == 3
    assert tested(-1).do(do.Stunt("a"), hits(2), 3)["b"].hazards[0].cost == 3
    assert "fails" in tested(0).do(do.Board("a", "b"), hits(1), 3, hits(2)).said
    assert "misses" in tested(0).do(do.Attack("a1", "Pistol", "b", "b1"), 55, 10).said


def test_a_ram_that_wrecks_both_names_both():
    table = road(car("a", health=2), car("b", health=2)).roll(0)
    verdict = GAME.verdict(table.do(do.Ram("a", "b"), hits(1), FAIL, 0).chase)
    assert verdict.reason == "a and b are wrecked, and nobody is left in the chase."
    assert verdict.winner is None


def test_a_bystander_does_not_hide_an_ending():
    table = road(car("a"), car("b", -2), car("c", 2, side="Third party")).do(do.Damage("a", 30))
    assert (GAME.verdict(table.chase).winner, GAME.verdict(table.chase).kind) == (
        "pursuer",
        "wreck",
    )


def test_a_dismissed_ending_hides_no_other_and_can_come_back():
    table = road(car("a"), car("b"), settings=Settings(destination_round=1)).do(do.PlayOn())
    table.roll(0).do(do.Board("a", "b"), hits(1), FAIL)
    assert GAME.verdict(table.chase).kind == "boarding"
    assert GAME.verdict(table.do(do.PlayOn()).chase) is None
    table.do(do.EndTurn()).roll(1).do(do.Spend("b", position=-1))
    assert [each.kind for each in table.chase.dismissed] == ["destination"]
