import pytest

from chaselib.core.errors import InputError
from chaselib.lattice import actions as act
from chaselib.lattice.data.builds import HEAVY, STRIKE_RUNNER
from chaselib.lattice.data.track import Side
from chaselib.lattice.engine import refusal
from chaselib.lattice.rules.move import lead_pool
from chaselib.lattice.rules.summary import slots
from chaselib.lattice.state.people import Person, Seat
from tests.lattice.rig import acting, asked, car, chase, end, maneuver, play, refused, tie


def convoy(position="near"):
    return chase(position, car("p2", STRIKE_RUNNER), car("p3"), car("q2"))


def test_the_lead_rolls_and_may_change_between_turns():
    state = play(convoy(), act.ChangeLead("p2"))
    assert asked(state, act.MovePhase(), 1).who == "p2.d"
    assert "before the Move Phase" in refused(tie(state), act.ChangeLead("p"))
    assert play(state, act.ChangeLead("p")).lead(Side.PURSUER).id == "p"


def test_supports_share_two_slots_and_the_lead_keeps_its_own():
    state = play(play(tie(convoy()), act.Shoot("p2.d", "q"), 0), act.Shoot("p3.a", "q"), 0)
    assert "share" in refused(state, act.Shoot("p3.b", "q"))
    assert refusal(state, act.Shoot("p.a", "q")) is None
    assert [(each.name, each.used) for each in slots(state)] == [
        ("Quarry Lead", 0),
        ("Quarry Supports", 0),
        ("Pursuer Lead", 0),
        ("Pursuer Supports", 2),
    ]


def test_support_drivers_cannot_maneuver():
    state = play(tie(convoy("contact")), act.Surge("p2.d"))
    assert "Only the Lead" in refused(state, act.Perform("p2.d", "ram"))


@pytest.mark.parametrize(
    ("first", "second", "target", "dice"),
    [
        ("p2.a", "p3.a", "q", 4),
        ("p2.a", "p2.b", "q", 3),
        ("p2.a", "p3.a", "q.d", 3),
        ("p.a", "p3.a", "q", 3),
        ("p2.a", "p.a", "q", 3),
    ],
)
def test_focused_fire(first, second, target, dice):
    state = play(tie(convoy()), act.Shoot(first, "q"), 0)
    assert act.Shoot(second, target).attempt(state).pool.size == dice


def test_evasion_sticks_to_the_side_and_a_pit_to_the_car():
    evaded = end(maneuver(convoy("distant"), "quarry", "evasive-routing", 3))
    assert lead_pool(play(evaded, act.ChangeLead("p2")), Side.PURSUER).edge == "disadvantage"
    spun = end(maneuver(convoy(), "pursuer", "pit-maneuver", 3, 0))
    assert lead_pool(spun, Side.QUARRY) is None
    assert lead_pool(play(spun, act.ChangeLead("q2")), Side.QUARRY)


def test_a_side_picks_a_new_lead_at_the_same_position():
    state = play(tie(convoy()), act.Damage("p", 30), 2, 2, 2, 2, "2. p3")
    assert (state.lead(Side.PURSUER).id, state.position, state.ending) == ("p3", "near", None)
    assert "out of the chase" in refused(state, act.Shoot("p.a", "q"))
    assert "out of the chase" in refused(end(state), act.ChangeLead("p"))


def test_a_forced_stop_takes_one_car_out_of_a_convoy():
    state = maneuver(chase("contact", car("p", HEAVY), car("q2")), "pursuer", "forced-stop", 2, 0)
    assert (state.lead(Side.QUARRY).id, state.ending) == ("q2", None)


def test_vehicles_and_people_come_and_go():
    state = play(play(acting(), act.Assist("p.a")), act.AddVehicle(car("p2")))
    state = play(state, act.RemoveVehicle("p"))
    assert (state.lead(Side.PURSUER).id, state.effects) == ("p2", ())
    state = play(state, act.AddPerson("p2", Person("new", "New")))
    assert "no seat" in refused(state, act.AddPerson("p2", Person("more", "More")))
    assert play(state, act.RemovePerson("p2.d")).vehicle("p2").driver is None
    assert play(state, act.RemoveVehicle("p2")).ending.winner == "quarry"


def test_a_state_at_odds_with_itself_cannot_be_made():
    with pytest.raises(InputError, match="at most 50"):
        chase("far", *(car(f"p{number}") for number in range(49)))
    with pytest.raises(InputError, match="one driver"):
        play(chase(), act.AddPerson("q", Person("x", "X", Seat.DRIVER)))
    with pytest.raises(InputError, match="from 0 to 30"):
        car("q", health=31)


def test_a_support_that_takes_over_mid_turn_gets_no_third_action():
    state = acting("near", car("p2"))
    for gunner in ("p2.a", "p2.b"):
        state = play(state, act.Shoot(gunner, "q"), 0)
    state = play(state, act.Damage("p", 99), 2, 2, 2, 2)
    assert "action slots" in refused(state, act.Shoot("p2.c", "q"))


def test_a_driver_too_hurt_to_drive_needs_a_slot_to_shoot():
    state = play(chase("far", car("q", driver={"body_condition": "major"})), act.MovePhase())
    for gunner in ("q.a", "q.b"):
        state = play(state, act.Shoot(gunner, "p"), 0)
    assert "action slots" in refused(state, act.Shoot("q.d", "p"))
