"""Tunes a game's weights by self-play, and prints them: `python -m benchmarks.tune veil`.

Each side plays with every weight nudged at random, and then with the opposite nudges on the same
dice. A least-squares fit of the differences says which way each weight should move.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from random import Random
from unittest.mock import patch

import numpy as np

import chaselib
from benchmarks.parties import improvised
from chaselib import lattice
from chaselib.core import simulate
from chaselib.core.analysis import difficulty
from chaselib.veil import policy as veil

SEEDS = range(100, 150)
"""Of the improvised chases that it plays. `bench_tactics` has others."""
STEPS = 6
CHASES = 24
NUDGES = 3
"""For each chase, in each step."""
FACTOR = 1.5
RATE = 0.5


@lru_cache
def _policy(weights):
    return type("Tuned", (lattice.Policy,), {"weights": weights})()


def _lattice(quarry, pursuer, state):
    return lattice.policy.choose(state, _policy(quarry), _policy(pursuer))


def _veil(quarry, pursuer, state):
    flees = state.acting and state.acting.side.role == "quarry"
    with patch.object(veil.worth, "WEIGHTS", quarry if flees else pursuer):
        return veil.next_action(state)


GAMES = {"lattice": (_lattice, lattice.policy.WEIGHTS), "veil": (_veil, veil.worth.WEIGHTS)}


def _start(key, seed):
    game, side = chaselib.game(key), ("quarry", "pursuer")[seed % 2]
    *_, found = difficulty.balance(game, improvised(game, side, Random(f"{key} {seed}")), 0.65)
    return found.state


def _nudged(weights, by):
    return weights._make(each * FACTOR ** float(n) for each, n in zip(weights, by, strict=True))


def _trial(key, weights, start, seed):
    """How the sides' nudges differ, and the points that they gave the quarry."""
    nudges, net = np.random.default_rng(seed).choice([-1, 1], (2, len(weights))), 0
    for sign in (1, -1):
        tactics = partial(GAMES[key][0], *(_nudged(weights, sign * each) for each in nudges))
        tally = simulate(chaselib.game(key), start, 10, CHASES, seed, tactics=tactics)
        net += sign * 25 * (tally.escaped.share - tally.caught.share)
    return nudges[0] - nudges[1], net


def _main(key):
    weights = GAMES[key][1]
    with ProcessPoolExecutor() as pool:
        starts = list(pool.map(partial(_start, key), SEEDS)) * NUDGES
        for step in range(STEPS):
            seeds = range(step * len(starts), (step + 1) * len(starts))
            trials = pool.map(partial(_trial, key, weights), starts, seeds)
            slopes = np.linalg.lstsq(*map(np.array, zip(*trials, strict=True)))[0]
            weights = _nudged(weights, np.clip(RATE * slopes, -1, 1))
            print(", ".join(f"{k}={v:.3g}" for k, v in weights._asdict().items()), flush=True)


if __name__ == "__main__":
    _main(sys.argv[1])
