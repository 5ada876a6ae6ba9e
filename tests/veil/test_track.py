import pytest

from chaselib.core.errors import InputError
from chaselib.veil import actions as do
from chaselib.veil.data.tables import Scale
from chaselib.veil.rules.outlook import forecast
from chaselib.veil.settings import Settings
from chaselib.veil.state.chase import Chase
from tests.veil.table import car, road


def test_the_texts_example_of_relative_speed():
    assert road(car("a", speed=4), car("b", -5, speed=6)).positions == [0, -3]


def test_a_slower_vehicle_falls_back_and_a_fast_one_overshoots():
    table = road(car("a"), car("b", -1, speed=1), car("c", -1, speed=5))
    assert table.positions == [0, -3, 1]
    assert "c shoots past a" in table.said


def test_a_change_of_speed_moves_nothing_until_next_round():
    table = road(car("a"), car("b", -1)).coast().roll(2).do(do.Spend("b", speed=2))
    assert table.positions == [0, -1]
    ahead = forecast(table.chase)
    assert [(one.id, other.id) for one, other in ahead.overshoots] == [("b", "a")]
    assert table.do(do.EndTurn()).do(do.StartRound()).positions == [*ahead.positions.values()]


def test_removing_the_reference_keeps_the_gaps_and_passes_the_turn():
    table = road(car("a"), car("b", -2), car("c", -5)).do(do.RemoveVehicle("a"))
    assert (table.positions, table.chase.reference_id, table.chase.turn_id) == ([0, -3], "b", "b")


@pytest.mark.parametrize(
    ("scale", "positions"), [(" open ", [0, -1, -2, -2, 2]), (Scale.CLOSE, [0, -3, -5, -5, 18])]
)
def test_rescaling_rounds_but_never_merges(scale, positions):
    table = road(car("a"), car("b", -1), car("c", -2), car("d", -2), car("e", 7))
    assert table.do(do.Rescale(scale)).positions == positions


def test_a_late_entrant_rolls_initiative_and_acts_this_round():
    table = road(car("a"), car("b", -2)).do(do.AddVehicle(car("c", 3)), 10).coast()
    assert (table.chase.turn_id, table.positions) == ("c", [0, -2, 3])


def test_duplicate_and_unknown_ids_are_named():
    table = road(car("a"), car("b", -2))
    with pytest.raises(InputError, match="same id"):
        table.do(do.AddVehicle(car("b")))
    with pytest.raises(InputError, match="no vehicle 'z'"):
        table.do(do.SetReference("z"))


def test_an_ending_is_proposed_then_dismissed_or_confirmed():
    table = road(car("a"), car("b", -2), settings=Settings(destination_round=1))
    assert table.chase.proposal.kind == "destination"
    assert table.do(do.PlayOn()).coast().chase.proposal is None
    assert table.do(do.EndChase(" Home safe. ")).chase.ending.reason == "Home safe."
    table.refuses(do.EndTurn(), "over")


def test_names_are_read_as_people_type_them():
    typed = Chase((car("a", side=" pursuers"),), " CLOSE ", "dense")
    assert (typed.vehicles[0].side, typed.scale.metres, typed.environment) == (
        "Pursuers",
        10,
        "Dense",
    )
    with pytest.raises(InputError, match="must be one of Close, Standard"):
        Chase((car("a"),), "Near")


def test_a_vehicle_off_the_end_of_the_track_can_still_be_drawn_and_removed():
    table = road(car("a"), car("b", -2))
    table.chase = table.chase.with_vehicle("b", position=-9_999, speed=0)
    assert forecast(table.chase).positions["b"] == -10_002
    with pytest.raises(InputError, match="larger Chase Scale"):
        table.do(do.Rescale(Scale.CLOSE))
    assert table.do(do.RemoveVehicle("b")).positions == [0]


def test_a_stopped_quarry_is_intercepted():
    assert road(car("a", speed=0), car("b", -1, speed=1)).chase.proposal.kind == "interception"
