"""Every cell of the hit location and injury tables, and wounds."""

import pytest

from chaselib import persona
from chaselib.core.errors import InputError
from chaselib.persona import Location, Point, Weapon, Wounds
from chaselib.persona.actions import Hit
from tests.persona.rig import car, outcome, play, prompt, scene, someone

ONE_HEAVY = Wounds(heavy=1)
GUNS = (Weapon("gun", 9), Weapon("cannon", 3))


def test_every_hit_location():
    printed = ["Cockpit"] * 10 + ["Weapons"] * 20 + ["Chassis"] * 40 + ["Motives"] * 30
    assert [str(persona.hit_location(n, armed=True)) for n in range(1, 101)] == printed
    unarmed = [place.replace("Weapons", "Chassis") for place in printed]
    assert [str(persona.hit_location(n, armed=False)) for n in range(1, 101)] == unarmed


@pytest.mark.parametrize("roll", [0, 101, 2.5, "25", True, None])
def test_a_location_roll_must_be_a_d100(roll):
    with pytest.raises(InputError, match="hit location roll"):
        persona.hit_location(roll)


def test_locations_may_be_typed_loosely():
    assert persona.injuries_at(" chassis ", 9) == ("Shearing",)
    with pytest.raises(InputError, match="Cockpit, Weapons"):
        persona.injuries_at("boot", 1)


def injured(location, left, *answers, damage=0, **profile):
    vehicle = car(wounds=Wounds(0, left + 1, 1), **profile)
    state = scene(vehicle, someone(), someone("bob", seat=1))
    return play(state, Hit("car", damage, location, ONE_HEAVY), *answers)


@pytest.mark.parametrize(
    ("left", "answers", "exposed", "light_left"),
    [
        (5, (), False, [9, 9]),
        (3, (), False, [9, 9]),
        (2, (), True, [9, 9]),
        (1, (2,), True, [9, 7]),
        (0, (), True, [7, 7]),
    ],
)
def test_cockpit_rows(left, answers, exposed, light_left):
    state = injured(Location.COCKPIT, left, *answers, damage=11)
    assert [c.stress for c in state.creatures] == [5, 5]
    assert state.vehicle("car").exposed is exposed
    assert [c.wounds.light for c in state.creatures] == light_left


@pytest.mark.parametrize(
    ("left", "answers", "statuses"),
    [
        (3, (), ["ready", "ready"]),
        (2, (2,), ["ready", "jammed"]),
        (1, (1,), ["destroyed", "ready"]),
        (0, (2,), ["ready", "destroyed"]),
    ],
)
def test_weapons_rows(left, answers, statuses):
    vehicle = injured(Location.WEAPONS, left, *answers, weapons=GUNS).vehicle("car")
    assert vehicle.injuries.count("Off-Kilter") == 1
    assert [weapon.status for weapon in vehicle.weapons] == statuses
    assert vehicle.alive


def test_an_exploding_weapon_can_finish_the_vehicle():
    assert not injured(Location.WEAPONS, 0, 1, 1, 1, weapons=GUNS).vehicle("car").alive


@pytest.mark.parametrize(
    ("left", "cracks", "weak", "toughness"),
    [(3, 0, False, 55), (2, 1, False, 55), (1, 1, True, 55), (0, 1, True, 27)],
)
def test_chassis_rows(left, cracks, weak, toughness):
    vehicle = injured(Location.CHASSIS, left, armour=3, toughness=55).vehicle("car")
    assert vehicle.armour_now == 2
    assert vehicle.injuries.count("Structural Damage") == cracks
    assert vehicle.weak_at(Location.CHASSIS) is weak
    assert (vehicle.toughness_now, vehicle.toughness_bonus()) == (toughness, toughness // 10)


@pytest.mark.parametrize(
    ("left", "handling", "hindered", "mobile"),
    [(3, 0, False, True), (2, -1, False, True), (1, -1, True, True), (0, -1, True, False)],
)
def test_motives_rows(left, handling, hindered, mobile):
    vehicle = injured(Location.MOTIVES, left, 6, 2).vehicle("car")
    assert vehicle.at == Point(7, 0)
    assert (vehicle.handling_now, vehicle.hindered, vehicle.mobile) == (handling, hindered, mobile)


def test_rows_add_up_and_ap_stops_at_zero():
    state = scene(car(armour=3, toughness=50))
    for _ in range(4):
        state = play(state, Hit("car", 0, Location.CHASSIS, ONE_HEAVY))
    vehicle = state.vehicle("car")
    assert vehicle.injuries.count("Structural Damage") == 3
    assert (vehicle.armour_now, vehicle.toughness_now) == (0, 25)


def test_with_every_weapon_destroyed_hits_go_to_the_chassis():
    state = scene(car(weapons=(Weapon("gun", 9, status="destroyed"),)))
    assert play(state, Hit("car", wounds=ONE_HEAVY), 20).vehicle("car").injuries == ("Shearing",)


@pytest.mark.parametrize(
    ("damage", "left", "injuries"),
    [
        (4, (1, 4, 1), 0),
        (5, (0, 4, 1), 0),
        (8, (0, 4, 1), 0),
        (9, (0, 3, 1), 1),
        (13, (0, 2, 1), 2),
    ],
)
def test_soak_then_one_lookup_for_a_hit_that_costs_heavy_wounds(damage, left, injuries):
    vehicle = play(scene(car()), Hit("car", damage), 50).vehicle("car")
    assert (vehicle.wounds, len(vehicle.injuries)) == (Wounds(*left), injuries)


def test_the_cockpit_is_a_weak_spot():
    assert play(scene(car()), Hit("car", 4), 1).vehicle("car").wounds == Wounds(0, 4, 1)


def test_vehicle_wounds_bring_no_stress():
    assert play(scene(car(), someone()), Hit("car", 13), 50).creature("ann").stress == 0


def test_typed_wounds_rest_on_no_assumed_value():
    state = scene(car())
    typed = outcome(state, Hit("car", 0, Location.CHASSIS, ONE_HEAVY))
    assert typed.state.vehicle("car").wounds == Wounds(1, 3, 1)
    assert not any(event.rulings for event in typed.events)
    assumed = outcome(state, Hit("car", 9, Location.CHASSIS))
    assert any("wounds" in event.rulings for event in assumed.events)


def test_a_table_can_be_asked_for_the_wounds_of_every_hit():
    state, hit = scene(car(), ask_wounds=True), Hit("car", 5, Location.CHASSIS)
    assert prompt(state, hit).options[0] == "As assumed: 1 Light"
    counted = play(state, hit, "Count them myself", "0", "2", "0")
    assert counted.vehicle("car").wounds == Wounds(1, 2, 1)


def test_each_of_the_crew_bails_out_or_takes_the_killing_hit_plus_size():
    state = scene(car(), someone(), someone("bob", seat=1))
    state = play(state, Hit("car", 9, Location.MOTIVES, Wounds(deadly=1)), 1, -1)
    assert not state.vehicle("car").alive
    assert [(c.aboard, c.wounds.light) for c in state.creatures] == [(None, 9), (None, 6)]


def test_bailing_out_takes_the_better_of_dodge_and_anticipate():
    state = scene(car(), someone(skills=persona.Skills(anticipate=70)))
    assert prompt(state, Hit("car", 99, Location.CHASSIS)).terms == "Anticipate 70"


@pytest.mark.parametrize(("id", "answers"), [("car", (50,)), ("ann", ())])
def test_players_are_not_told_which_wounds_a_hidden_vehicle_or_its_crew_lose(id, answers):
    events = outcome(scene(car(hidden=True), someone()), Hit(id, 6), *answers).events
    assert events[-1].text == f"{id} loses 1 Light."
    assert (events[-1].secret_of, events[-1].veiled) == (id, f"{id} is hurt.")
