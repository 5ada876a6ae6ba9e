from dataclasses import replace

import pytest

from chaselib import lattice
from chaselib.core import InputError
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Side
from chaselib.lattice.policy import Policy, simple_declaration
from chaselib.lattice.samples.staging import car, duel
from chaselib.lattice.state.chase import End, Feature
from chaselib.lattice.strategy.simulation import simulate

IDLE = Policy(maneuvers=False, passengers=" Sit tight ")
CONVOY = lattice.SCENARIOS["highway-convoy"].start


def test_rolling_alone_agrees_with_the_exact_odds():
    crew = lattice.CREWS["lone-driver"].people
    cars = tuple(lattice.new_vehicle(s, lattice.STOCK["standard"], s, crew) for s in Side)
    tally = simulate(lattice.Chase(cars, "distant"), 4, chases=400, quarry=IDLE, pursuer=IDLE)
    low, high = tally.escaped.interval
    assert low < lattice.escape_odds(7, 7, "distant", 4) < high < low + 0.1
    assert tally.endings.keys() == {(Side.QUARRY, End.ESCAPE), (None, End.TURN_LIMIT)}


def test_a_seed_repeats_itself():
    first, again, other = (simulate(CONVOY, 6, chases=8, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("key", lattice.SCENARIOS)
def test_the_policies_play_every_sample_chase_legally(key):
    tally = simulate(lattice.SCENARIOS[key].start, chases=4)
    assert tally.escaped.hits + tally.caught.hits + tally.undecided.hits == 4


def test_a_heavy_pursuer_at_contact_tries_a_forced_stop():
    trap = replace(lattice.SCENARIOS["tunnel-trap"].start, position="contact")
    assert simple_declaration(trap, "pursuer").maneuver is Maneuver.FORCED_STOP


@pytest.mark.parametrize(("weapon", "maneuver"), [(0, None), (3, Maneuver.EXPLOIT)])
def test_a_screen_is_worth_the_roll_only_to_a_car_under_fire(weapon, maneuver):
    driver = lattice.Person("driver", "Driver", speed=4, pilot=4)
    gunner = lattice.Person("gunner", "Gunner", speed=4, precision=3, weapon=weapon)
    van = car(Side.QUARRY, lattice.STOCK["standard"], replace(driver, pilot=2), gunner)
    chase = duel("far", van, car(Side.PURSUER, lattice.STOCK["strike-runner"], driver))
    chase = replace(chase, features=(Feature("Freight convoy", "highway", 1),))
    assert simple_declaration(chase, "pursuer").maneuver is maneuver


@pytest.mark.parametrize(
    ("bad", "cause"),
    [({"chases": 0}, "number of chases"), ({"turns": 201}, "Turns"), ({"seed": "x"}, "seed")],
)
def test_bad_input_names_its_cause(bad, cause):
    with pytest.raises(InputError, match=cause):
        simulate(CONVOY, **bad)
