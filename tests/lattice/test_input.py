"""The public names, used as someone in a notebook would use them."""

from dataclasses import replace

import numpy as np
import pytest

from chaselib import lattice
from chaselib.core.dice import RandomDice
from chaselib.core.errors import InputError
from chaselib.core.history import History
from chaselib.core.storage.saves import dumps, loads
from chaselib.lattice import Build, Chase, Model, Person, Settings, new_vehicle
from chaselib.lattice import actions as act

GHOST, SCENARIO = lattice.STOCK["ghost"], lattice.SCENARIOS["ghost-run"]
CHASE = SCENARIO.start


def apply(action):
    return lattice.apply(CHASE, action, RandomDice(1))


# fmt: off
MISTAKES = [
    (lambda: lattice.successes(6, settings=None), "settings must be a Settings"),
    (lambda: Settings(disadvantage="sixes"), "one of only-sixes, lose-dice, roll-twice"),
    (lambda: Settings(exploit_gain=7), "exploit_gain must be from 0 to 2"),
    (lambda: Settings(turn_limit="8"), "turn_limit must be a whole number"),
    (lambda: Settings(criticals="no"), "criticals must be True or False"),
    (lambda: Person("a", "Ann", speed=-4), "speed must be from 1 to 12"),
    (lambda: Person("a", "Ann", speed=3.0), "speed must be a whole number"),
    (lambda: Person("a", None), "name must be text"),
    (lambda: Person("a", "Ann", disciplines="nudge"), "disciplines must be a tuple or a list"),
    (lambda: Model("Cart", 2, 0, 1), "health must be from 1 to 999"),
    (lambda: Build("ghost"), "model must be a Model"),
    (lambda: new_vehicle("", GHOST, "quarry", ()), "id must be 1 to 80 characters"),
    (lambda: new_vehicle("g", GHOST, "quarry", ["Mara"]), "crew must be a Person"),
    (lambda: new_vehicle("g", GHOST, "quarry", lattice.CREWS["couriers"]), "tuple or a list"),
    (lambda: Chase([GHOST]), "vehicles must be a Vehicle"),
    (lambda: lattice.apply(SCENARIO, act.MovePhase(), RandomDice()), "must be a Chase"),
    (lambda: lattice.apply(CHASE, act.MovePhase(), RandomDice), r"must be RandomDice\(\)"),
    (lambda: lattice.offers(SCENARIO), "must be a Chase"),
    (lambda: lattice.declarations(CHASE, "quarry", "ram"), "must be a Declaration"),
    (lambda: act.MovePhase("hard-brake"), "quarry must be a Declaration"),
    (lambda: apply(act.OfferFeature(row=7)), "row must be from 1 to 6"),
    (lambda: apply(act.Assist("Jax")), "'Jax'. The ids are: ghost.mara, ghost.jax"),
    (lambda: apply(act.Shoot("ghost.jax", "Runner")), "The ids are: ghost, runner, ghost.mara"),
]
# fmt: on


@pytest.mark.parametrize(("call", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_a_mistake_is_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_a_loosely_typed_chase_is_the_clean_one_and_can_be_saved():
    def made(speed, condition, mod, side, tie, kind):
        crew = kind([Person("a", "Ann", speed=speed, speed_condition=condition)])
        vehicle = new_vehicle("g", Build(GHOST, kind([mod])), "pursuer", crew)
        return Chase(kind([replace(vehicle, side=side)]), settings=Settings(ram_tie=tie))

    loose = made(np.int64(4), "Minor", "Fixed Hardpoint (Light)", " Quarry ", "Target Hurt", list)
    assert loose == made(4, "minor", "fixed-hardpoint", "quarry", "target-hurt", tuple)
    assert loads(dumps(History(loose)), Chase).state == loose


def test_a_maneuver_answers_to_its_short_name():
    assert act.Declaration("PIT") == act.Declaration("pit-maneuver")
