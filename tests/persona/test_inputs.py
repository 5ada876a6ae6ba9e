"""Values as a notebook user gives them."""

from functools import partial

import numpy as np
import pytest

from chaselib.core.errors import InputError
from chaselib.core.history import History
from chaselib.core.storage.saves import dumps, loads
from chaselib.persona import Encounter, Location, Point, Settings, Weapon, Wounds, ram_odds
from chaselib.persona.actions import Afflict, Attack, GetIn, Hit, Move, TakeSeat
from tests.persona.rig import car, outcome, play, scene, someone


def test_a_location_given_as_text_is_still_a_weak_spot():
    state = scene(car())
    assert play(state, Hit("car", 4, " cockpit ")) == play(state, Hit("car", 4, Location.COCKPIT))


@pytest.mark.parametrize(
    "action",
    [
        Hit("car", np.int64(9), "Chassis"),
        Move("ann", [Point(np.int64(0), np.float32(4))], face=np.int8(90)),
        TakeSeat("ann", np.int64(1)),
    ],
    ids=lambda action: type(action).__name__,
)
def test_numpy_numbers_and_lists_give_a_chase_that_saves(action):
    state = Encounter([car(speed=np.int64(5), weapons=[Weapon("gun", 9)])], [someone()])
    history = History(state)
    history.record("Act", outcome(state, action))
    assert loads(dumps(history), Encounter).state == history.state != state


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (partial(car, size=0), "size must be from 1 to 50"),
        (partial(car, speed="7"), "speed must be a whole number"),
        (partial(car, crew=None), "crew must be a whole number"),
        (partial(car, side="police"), "quarry, pursuer, bystander"),
        (partial(Wounds, -1), "light must be from 0"),
        (partial(Settings, degree_step=0), "degree_step"),
        (partial(Point, "20"), "x must be a number"),
        (partial(Hit, "car", 9, "boot"), "Cockpit, Weapons"),
        (partial(Hit, "car", wounds=2), "must be a Wounds"),
        (partial(Move, "ann", Point()), "tuple or a list"),
        (partial(Move, "ann", [(0, 4)]), "must be a Point"),
        (partial(Attack, "ann", "car", "gun"), "own, vehicle, mount"),
        (partial(Afflict, "ann", None), "ailment"),
        (partial(Encounter, [someone(aboard=None)]), "must be a Vehicle"),
        (partial(ram_odds, car(), None, 40), "What is rammed"),
        (partial(play, scene(car(), someone()), GetIn("ann", "car")), "already in"),
    ],
)
def test_nonsense_is_named(make, cause):
    with pytest.raises(InputError, match=cause):
        make()
