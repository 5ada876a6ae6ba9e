"""What the table plays by itself in Static Veil: the opposition, and a dogfight's beats."""

from dataclasses import replace

from chaselib.core import RandomDice, ScriptedDice
from chaselib.core.gm import opposition, prep
from chaselib.core.gm.beats import Hazard, Upshot
from chaselib.veil import GAME, Person
from chaselib.veil import actions as do
from chaselib.veil.samples import PISTOL
from tests.veil.table import FAIL, car, road

BEAT = prep.beat_rules_of(GAME).beat


def with_a_player(vehicle):
    gunner = Person("pat", "Pat", weapons=(PISTOL,), ap_a_round=4, player=True)
    return replace(vehicle, crew=(*vehicle.crew, gunner))


def test_a_non_players_driving_leaves_a_players_gun_alone():
    chase = road(with_a_player(car("a")), car("b", -1)).chase
    after = opposition.play(GAME, chase, RandomDice(0)).state
    assert after.vehicle("a").now.tested_on_pass
    assert (after.turn_id, after.locate("pat")[1].ap) == ("a", 4)
    assert not opposition.is_up(GAME, after)


def test_a_rival_who_leads_the_initiative_leaves_the_players_their_second_pass():
    ours = car("a")
    ours = replace(ours, crew=(replace(ours.crew[0], player=True),))
    chase = road(car("b", -1), ours).coast(2).chase
    assert (chase.turn_id, chase.pass_number) == ("b", 2)
    after = opposition.play(GAME, chase, RandomDice(0)).state
    assert (after.round, after.turn_id, after.pass_number) == (1, "a", 2)


def duel(**beat):
    start = replace(GAME.scenarios["skyline-duel"].start, beats=(BEAT("Trouble", **beat),))
    return GAME.apply(start, do.StartRound(), RandomDice(0)).state


def test_a_reinforcement_joins_a_dogfight():
    drone = GAME.scenarios["drone-swarm"].start.vehicle("drone-1")
    after = prep.reveal(GAME, duel(vehicles=(drone,)), 0, RandomDice(0)).state
    assert after.engagement("drone-1", "kestrel")


def test_a_hazard_in_a_dogfight_is_faced():
    chase = duel(hazard=Hazard(1, on_failure=Upshot(2), faced_by="pursuer"))
    after = prep.reveal(GAME, chase, 0, ScriptedDice(FAIL, 7)).state
    assert after.vehicle("gunship").health < chase.vehicle("gunship").health
