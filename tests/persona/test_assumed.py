"""A table that knows the real rules is never held to our stand-ins."""

from dataclasses import fields

import pytest

from chaselib.core.shapes import fields_of
from chaselib.persona import Attack, GetOut, Hit, Move, Operate, Settings, Weapon, Wounds
from chaselib.persona.rulings import RULINGS
from tests.persona.rig import car, north, outcome, play, prompt, scene, someone, wall

STURDY = Wounds(20, 4, 1)


def test_every_assumed_rule_with_a_number_is_on_the_sheet():
    on_sheet = {fields_of(Settings)[field.name].label.ruling for field in fields(Settings)}
    assumed = {ruling.key for ruling in RULINGS if ruling.kind == "assumed"}
    assert assumed - on_sheet == {"evasion", "jams", "ailments"}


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
