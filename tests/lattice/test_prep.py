"""A hazard of the GM's own, with scripted successes."""

from dataclasses import replace

import pytest

from chaselib.core import ScriptedDice
from chaselib.core.gm import prep
from chaselib.core.gm.beats import Hazard, Upshot
from chaselib.lattice import GAME, SCENARIOS
from chaselib.lattice.state.chase import Beat, Phase

START = SCENARIOS["highway-convoy"].start


def faced(hazard, *answers, **changes):
    state, dice = (
        replace(START, beats=(Beat("Oil", hazard=hazard),), **changes),
        ScriptedDice(*answers),
    )
    after = prep.reveal(GAME, state, 0, dice).state
    assert not dice.unused
    return after


@pytest.mark.parametrize(
    ("quarry", "pursuer", "position"),
    [(3, 3, "far"), (2, 3, "near"), (3, 2, "distant"), (0, 0, "far")],
)
def test_a_lead_that_misses_the_threshold_loses_a_step(quarry, pursuer, position):
    assert faced(Hazard(3, Upshot(0, ("lose",))), quarry, pursuer).position == position


def test_two_failures_at_the_end_of_the_track_cancel():
    assert faced(Hazard(3, Upshot(0, ("lose",))), 0, 0, position="contact").position == "contact"


def test_a_support_takes_damage_but_moves_nobody():
    after = faced(Hazard(2, Upshot(1, ("lose",)), faced_by="pursuer"), 2, 0, 6, 2)
    assert [each.damaged for each in after.vehicles] == [False, False, True, False]
    assert after.position == START.position


@pytest.mark.parametrize(("phase", "turns"), [(Phase.MOVE, 0), (Phase.ACTION, 1)])
def test_an_effect_on_a_pass_lasts_for_one_move_phase(phase, turns):
    hazard = Hazard(2, on_pass=Upshot(0, ("move-advantage",)))
    (effect,) = faced(hazard, 2, 1, phase=phase).effects
    assert (effect.kind, effect.vehicle, effect.turns) == ("move-advantage", "van", turns)
