"""Tunes a game's weights by self-play, and prints them: `python -m benchmarks.tune grid`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import chaselib
from benchmarks.lookahead import has_two_sides
from chaselib import lattice
from chaselib.core import simulate
from chaselib.core.analysis.difficulty import turned
from chaselib.grid import policy as grid_policy
from chaselib.grid.state.pieces import Side

CHASES = 80
FACTORS = (0.6, 1.6)
LEAST_GAIN = 0.004
NOTCHES = (-5, 0, 5)
"""Each sample is also played with a weaker and a stronger opposition."""


def _lattice(quarry, pursuer):
    sides = (type("Tuned", (lattice.Policy,), {"weights": each})() for each in (quarry, pursuer))
    return partial(lattice.policy.choose, quarry=next(sides), pursuer=next(sides))


def _grid(quarry, pursuer):
    def tactics(state):
        # Only a pursuer acts out of turn.
        if leap := grid_policy.leap(state, (), pursuer):
            return leap
        weights = pursuer if state.actor.side is Side.PURSUER else quarry
        return grid_policy.next_action(state, [each.id for each in state.people], weights)

    return tactics


GAMES = {"lattice": (lattice.policy.WEIGHTS, _lattice), "grid": (grid_policy.WEIGHTS, _grid)}


@cache
def _starts(key):
    game = chaselib.game(key)
    samples = (*game.scenarios.values(), *game.beat_rules.samples.values())
    dials = [each for each in game.dials if each.of != "chase"]
    starts = [each.start for each in samples if has_two_sides(game, each.start)]
    return [turned(game, start, dials, notches)[1] for start in starts for notches in NOTCHES]


def _score(key, rival, seed, weights):
    """Wins less losses, halved, over every start and from both sides."""
    net, tactics = 0, GAMES[key][1]
    for start in _starts(key):
        for sign, sides in ((1, (weights, rival)), (-1, (rival, weights))):
            tally = simulate(chaselib.game(key), start, 10, CHASES, seed, tactics=tactics(*sides))
            net += sign * (tally.escaped.share - tally.caught.share)
    return net / 4 / len(_starts(key))


def _main(key):
    """Against itself on the same dice, a set of weights scores exactly 0."""
    best = GAMES[key][0]
    with ProcessPoolExecutor() as pool:
        for seed, name in enumerate(best._fields, 100):
            tried = [best._replace(**{name: round(getattr(best, name) * f, 2)}) for f in FACTORS]
            scores = list(pool.map(partial(_score, key, best, seed), tried))
            if max(scores) > LEAST_GAIN:
                best = tried[scores.index(max(scores))]
            print(name, *(f"{100 * score:+.1f}" for score in scores), flush=True)
    print(best)


if __name__ == "__main__":
    _main(*sys.argv[1:])
