"""Makes the dice that a panel seeds for itself fall the same way in every run.

A roll may stop to ask a question, so with fair dice a test would fail now and then.
A kernel or the site's worker runs this file as it starts.
"""

from itertools import count

from chaselib.core.dice import RandomDice


def seeded_in_turn(start):
    seeds = count(1)
    return lambda dice, seed=None: start(dice, next(seeds) if seed is None else seed)


if __name__ == "__main__":
    RandomDice.__init__ = seeded_in_turn(RandomDice.__init__)
