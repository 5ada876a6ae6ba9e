"""No rule moves unnoticed. `playthroughs.py` says how to record a change that is meant."""

import pytest

import chaselib
from tests.conformance.playthroughs import RECORDING, chases, digest, steps


@pytest.mark.parametrize("key", chaselib.GAMES)
def test_every_sample_chase_plays_as_it_was_recorded(key):
    game = chaselib.game(key)
    recorded = dict(line.split(": ") for line in RECORDING.read_text("utf-8").splitlines())
    for name, start, seed in chases(game):
        played = zip(steps(game, start, seed), recorded[name].split(), strict=True)
        for number, (step, wanted) in enumerate(played, 1):
            assert digest(step) == wanted, f"Step {number} of {name} is now {step}"
