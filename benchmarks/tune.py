"""Tunes Iron Lattice's weights by self-play, and prints them: `python -m benchmarks.tune`."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from chaselib import lattice
from chaselib.core import simulate
from chaselib.core.analysis.difficulty import turned
from chaselib.lattice import GAME

CHASES = 80
FACTORS = (0.6, 1.6)
LEAST_GAIN = 0.004
NOTCHES = (-5, 0, 5)
"""Each sample is also played with a weaker and a stronger opposition."""


def _tactics(quarry, pursuer):
    sides = (type("Tuned", (lattice.Policy,), {"weights": each})() for each in (quarry, pursuer))
    return partial(lattice.policy.choose, quarry=next(sides), pursuer=next(sides))


@cache
def _starts():
    samples = (*GAME.scenarios.values(), *GAME.beat_rules.samples.values())
    dials = [each for each in GAME.dials if each.of != "chase"]
    return [turned(GAME, each.start, dials, notches)[1] for each in samples for notches in NOTCHES]


def _score(rival, seed, weights):
    """Wins less losses, halved, over every start and from both sides."""
    net = 0
    for start in _starts():
        for sign, sides in ((1, (weights, rival)), (-1, (rival, weights))):
            tally = simulate(GAME, start, 10, CHASES, seed, tactics=_tactics(*sides))
            net += sign * (tally.escaped.share - tally.caught.share)
    return net / 4 / len(_starts())


def _main():
    """Against itself on the same dice, a set of weights scores exactly 0."""
    best = lattice.policy.WEIGHTS
    with ProcessPoolExecutor() as pool:
        for seed, name in enumerate(best._fields, 100):
            tried = [best._replace(**{name: round(getattr(best, name) * f, 2)}) for f in FACTORS]
            scores = list(pool.map(partial(_score, best, seed), tried))
            if max(scores) > LEAST_GAIN:
                best = tried[scores.index(max(scores))]
            print(name, *(f"{100 * score:+.1f}" for score in scores), flush=True)
    print(best)


if __name__ == "__main__":
    _main()
