"""Our tactics, on the road and in the air."""

from dataclasses import replace

import pytest

from chaselib.core import RandomDice, ScriptedDice, simulate
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.simulation import play_out
from chaselib.veil import GAME, Chase, policy, samples
from chaselib.veil import actions as do
from chaselib.veil.data.tables import Environment
from tests.veil.table import FAIL, car, hits, road, sky

GUNS = (samples.TURRET_GUN, samples.NOSE_CANNON)


def test_the_better_driver_gets_away_more():
    def escapes(*targets):
        return simulate(GAME, samples.getaway(*targets), 20, 30).escaped.hits

    assert escapes(90, 40) > 20
    assert escapes(40, 90) < 10


@pytest.mark.parametrize("key", ["skyline-duel", "drone-swarm"])
def test_a_dogfight_is_fought_to_either_end(key):
    tally = simulate(GAME, GAME.scenarios[key].start, 20, 30)
    assert tally.endings[("quarry", "escape")] > 0
    assert tally.endings[("pursuer", "wreck")] > 0
    assert tally.undecided.hits == 0


@pytest.mark.parametrize(("ap", "first"), [(3, ()), (4, (do.Attack("a1", "Nose cannon", "b"),))])
def test_a_quarry_with_the_advantage_keeps_the_ap_to_break_off(ap, first):
    table = sky(car("a", ap=ap, weapons=GUNS), car("b"), rolls=(hits(2), FAIL))
    for shot in first:
        assert GAME.next_action(table.chase) == shot
        table.do(shot, FAIL)
    assert GAME.next_action(table.chase) == do.BreakOff("a")


def test_an_armed_aircraft_starts_a_dogfight_and_a_gun_truck_does_not():
    def opening(model):
        hunter = samples.crewed("b", "b", model, side="Pursuers", position=-2, speed=3)
        return GAME.next_action(Chase((car("a"), hunter)))

    assert (opening("Gunship"), opening("Gun truck")) == (do.Engage("b", "a"), do.StartRound())


def test_grit_buys_an_escape_and_rerolls_a_crash():
    table = road(car("a", ap=3, grit=1), car("b", -5)).roll(0)
    assert GAME.next_action(table.chase) == do.BuyAP("a1")
    assert GAME.next_action(table.do(do.BuyAP("a1")).chase) == do.BreakAway("a")
    risky = road(car("a", grit=1), car("b", -5), environment=Environment.DENSE).chase
    fails = RandomDice(0)  # Its first d100 is 85.
    assert GAME.apply(risky, do.ManeuveringTest("a"), fails).state.vehicles[0].operator.grit == 0


def test_a_passenger_takes_an_empty_seat():
    table = road(car("a"), car("b", -2))
    assert GAME.next_action(table.chase.with_vehicle("a", operator_id=None)) == do.TakeControls(
        "a1"
    )


@pytest.mark.parametrize(
    "changes",
    [{"position": -9_999, "speed": 0}, {"crew": ()}, {"top_speed": 0}, {"zone": "In the dogfight"}],
)
def test_an_odd_table_is_still_played_on(changes):
    chase = replace(road(car("a"), car("b", -2), car("c", -3)).chase, turn_id=None)
    run = finished(play_out(GAME, chase.with_vehicle("b", **changes), RandomDice(1), 3))
    assert run.verdict or run.state.round == 4


def test_a_spent_operator_hands_over_to_a_crewmate_who_can_break_away():
    start = samples.convoy_heist().with_vehicle("jackal", position=-9)
    state = GAME.apply(
        start.with_vehicle("wasp", position=-9), do.StartRound(), RandomDice(0)
    ).state
    state = GAME.apply(
        replace(state, turn_id="hauler"), do.ManeuveringTest("hauler"), ScriptedDice(31)
    ).state
    taken = []
    while state.turn_id == "hauler" and not state.ending:
        taken.append(GAME.next_action(state))
        state = GAME.apply(state, taken[-1], RandomDice(0)).state
    assert taken[taken.index(do.TakeControls("hauler-gunner")) + 1] == do.BreakAway("hauler")


def test_a_quarry_boards_a_lone_pursuer_before_it_pulls_away():
    state = GAME.apply(samples.getaway(90, 40), do.StartRound(), RandomDice(0)).state
    quarry, pursuer = state.vehicles
    level = state.with_vehicle(pursuer.id, position=quarry.position)
    now = replace(quarry.now, tested_on_pass=1, hits=6)
    level = replace(level.with_vehicle(quarry.id, now=now), turn_id=quarry.id)
    assert GAME.next_action(level) == do.Board(quarry.id, pursuer.id)


@pytest.mark.parametrize(("more", "takes_over"), [(30, True), (0, False)])
def test_a_much_better_driver_takes_the_controls(more, takes_over):
    start = GAME.scenarios["convoy-heist"].start
    driver, gunner = start.vehicle("hauler").crew
    gifted = replace(driver, id=gunner.id, skill=driver.skill + more)
    state, dice = start.with_vehicle("hauler", crew=(driver, gifted)), RandomDice(1)
    while state.turn_id != "hauler":
        state = GAME.apply(state, GAME.next_action(state), dice).state
    assert (GAME.next_action(state) == do.TakeControls(gunner.id)) is takes_over


def turn(table, count=0):
    """What our tactics do until the turn ends. The Test gives so many Hits, and all else fails."""
    taken = []
    while (action := GAME.next_action(table.chase)) != do.EndTurn():
        taken.append(action)
        rolls = (do.Attack, do.Board, do.Stunt, do.BreakAway, do.Force, do.Ram)
        if isinstance(action, do.ManeuveringTest):
            table.roll(count)
        else:
            table.do(action, *[FAIL] * isinstance(action, rolls))
    return taken


def with_a_mate(vehicle, **changes):
    mate = replace(vehicle.operator, id=f"{vehicle.id}2", name="Mate", **changes)
    return replace(vehicle, crew=(*vehicle.crew, mate))


def test_a_worse_driver_takes_over_to_board_and_then_hands_back():
    taken = turn(road(with_a_mate(car("b", ap=3), skill=15), car("a")))
    assert sum(isinstance(each, do.ManeuveringTest) for each in taken) == 1
    assert do.Board("b", "a") in taken
    assert taken.count(do.TakeControls("b2")) == taken.count(do.TakeControls("b1")) == 1


def test_nobody_takes_the_controls_from_a_player():
    table = road(with_a_mate(car("b", ap=3), skill=90, weapons=()), car("a")).roll(0)
    assert GAME.next_action(table.chase) == do.TakeControls("b2")
    assert policy.without(table.chase, {"b1"}) is None


@pytest.mark.parametrize(("health", "first"), [(4, do.Attack), (60, do.ManeuveringTest)])
def test_a_lone_driver_skips_the_test_only_for_a_shot_that_could_end_it(health, first):
    hunter = car("b", -1, ap=3, weapons=(samples.PINTLE_GUN,), surface_only=True)
    assert isinstance(GAME.next_action(road(hunter, car("a", health=health)).chase), first)


def test_an_aircraft_that_cannot_dogfight_its_quarry_still_makes_the_test():
    hunter = with_a_mate(car("b", -1, ap=3, weapons=GUNS))
    table = road(hunter, car("a", health=200, surface_only=True))
    assert GAME.next_action(table.chase) == do.ManeuveringTest("b")


def test_gunners_fire_at_the_prize_before_its_frailer_escort():
    escort = car("e", side="Quarry", health=20)
    hunter = with_a_mate(car("b", -2, ap=3, weapons=(samples.PINTLE_GUN,), surface_only=True))
    taken = turn(road(hunter, car("a", prize=True), escort))
    assert {each.target for each in taken if isinstance(each, do.Attack)} == {"a"}


def test_a_slow_quarry_under_fire_spends_its_one_hit_on_evade():
    hunter = car("b", -3, speed=1, weapons=(samples.NOSE_CANNON,), surface_only=True)
    table = road(car("a", speed=1, top_speed=1, ap=3, health=15), with_a_mate(hunter, ap_a_round=3))
    assert turn(table, 1)[-1] == do.Spend("a", evade=1)


def test_several_hits_are_spent_at_once_and_advised_one_at_a_time():
    table = road(car("b", -3, ap=3), with_a_mate(car("a"), weapons=(samples.CARBINE,))).roll(6)
    spend = GAME.next_action(table.chase)
    assert (spend.position, spend.evade) == (1, 3)
    assert GAME.offer_for(table.chase, "b1", spend).label.endswith("Position +1, Evade ×3")
    assert GAME.advice(table.chase, "b1") in [o.action for o in GAME.choices(table.chase, "b1")]


def test_ap_that_had_no_use_boards_on_the_second_pass_once_the_quarry_is_level():
    unarmed = replace(car("b").operator, weapons=())
    table = road(car("a", ap=3), car("b", -1, crew=(unarmed,)), car("c", -9, ap=3)).coast(3)
    assert GAME.moving_on(table.chase, {"a1"}) == do.StartRound()
    table.chase = table.chase.with_vehicle("b", position=0)
    assert GAME.moving_on(table.chase, {"a1"}) is None
    assert GAME.next_action(table.chase) == do.EndTurn()
    assert GAME.next_action(table.do(do.EndTurn()).chase) == do.Board("b", "a")
