"""Tunes Iron Lattice's weights by self-play: `python -m benchmarks.tune`. It prints them."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from chaselib import lattice
from chaselib.lattice.policy.worth import WEIGHTS

CHASES = 100
FACTORS = (0.6, 1.6)
LEAST_GAIN = 0.006


def _policy(weights):
    return type("Tuned", (lattice.Policy,), {"weights": weights})()


def _score(rival, seed, weights):
    """Wins less losses, halved, over every sample and from both sides."""
    net, mine, theirs = 0, _policy(weights), _policy(rival)
    for sample in lattice.SCENARIOS.values():
        play = partial(lattice.simulate, sample.start, chases=CHASES, seed=seed)
        for sign, tally in (
            (1, play(quarry=mine, pursuer=theirs)),
            (-1, play(quarry=theirs, pursuer=mine)),
        ):
            net += sign * (tally.escaped.share - tally.caught.share)
    return net / 4 / len(lattice.SCENARIOS)


def _main():
    """Against itself on the same dice, a set of weights scores exactly 0."""
    best = WEIGHTS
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
