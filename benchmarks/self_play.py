"""Teaches the grid's tactics by self-play: `python -m benchmarks.self_play MINUTES [FOLDER]`.

`learning.py` has the method. It writes the weights at the end. With a folder, it
keeps all that it has learned there, and goes on from that the next time.
"""

import gc
import os
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from itertools import product
from math import exp
from pathlib import Path
from random import Random
from time import monotonic

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The cores are for playing.

import numpy as np

from benchmarks.grid_chases import any_chase
from benchmarks.learning import ABSENT, Learner, Lessons
from chaselib import grid
from chaselib.core import RandomDice
from chaselib.core.analysis.difficulty import turned
from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.playtest import players_side
from chaselib.core.analysis.simulation import play_out
from chaselib.grid import GAME, policy
from chaselib.grid.policy import ways
from chaselib.grid.policy.network import ONE, Network
from chaselib.grid.policy.outlook import outlook
from chaselib.grid.policy.weights import COMPELLED, LEARNED, Lure, best
from chaselib.grid.rules import routes

SIDES = ("quarry", "pursuer")
ROUNDS = 10
SETUPS, TRIES, CHASES = 4, 7, 3
"""For each batch of a lesson: each setup is tried so often, and made more even between tries."""
BATCHES, REMEMBERED, STUDIED = 8, 400_000, 8000
"""The batches in a lesson, the latest chases that are kept, and how many a lesson draws."""
MOST_OPTIONS = 6
WHIM, FIRST_WHIM, DOUBT = 0.025, 0.15, 0.35
"""The share of choices made blindly, that of anyone's first, and how little the rest are sure."""
HABITS, URGE = 0.07, 20
"""The share of people with a habit, and how strong a habit is."""
_HABITS = [
    *((lure, 1) for lure in (Lure.FASTER, Lure.SLOWER) * 2),
    *(
        (lure, 1)
        for lure in (Lure.GROUND, Lure.LEAVE_THE_WHEEL, Lure.TAKE_THE_GUN, Lure.LET_IT_RUN)
    ),
    *product((Lure.GET_OUT, Lure.RAM, Lure.LEAP, Lure.CALLED_SHOT), (1, -1)),
]
_DIALS = [each for each in GAME.dials if each.of != "chase"]


class _Explorer:
    """Picks at random, in favor of what the networks like, and notes each choice.

    Some people have a habit for a whole chase, or nobody would find a plan of several steps.
    """

    def __init__(self, layers, rng):
        self.networks, self.rng = [*map(Network, layers)], rng
        self.begin()

    def begin(self):
        self.notes, self.habits = [], {}

    def __call__(self, state, person, options):
        if len(options) == 1 or not (seen := outlook(state, person)):
            return best(state, person, options)
        side, rng = SIDES.index(person.side.lower()), self.rng
        weights = self.networks[side](seen)
        options = sorted(options, key=lambda each: -each.under(weights))[:MOST_OPTIONS]
        options = [each for each in options if each.worth > options[0].worth - COMPELLED / 2]
        whim = WHIM if person.id in self.habits else FIRST_WHIM
        if person.id not in self.habits:
            self.habits[person.id] = rng.choice(_HABITS) if rng.random() < HABITS else None
        if habit := self.habits[person.id]:
            weights[habit[0]] += habit[1] * URGE
        scores = [0] * len(options) if rng.random() < whim else [o.under(weights) for o in options]
        likes = [exp((each - max(scores)) / DOUBT) for each in scores]
        [taken] = rng.choices(range(len(options)), likes)
        self.notes.append((seen, state.round / ROUNDS, side, options, taken))
        return options[taken]


def _reward(run, side):
    """A stalemate is good for nobody. It is a little better to win quickly, unhurt and aboard."""
    winner = run.verdict and run.verdict.winner
    crew = [each for each in run.state.people if each.side.lower() == side]
    hurt = max(1 - each.health / each.max_health for each in crew)
    end = (1 if winner == side else -1) * (1 - run.rounds / 200) if winner else -0.15
    return end - 0.025 * hurt - 0.025 * sum(not each.aboard for each in crew)


def _lessons(notes, rewards):
    seen, rounds, sides, menus, taken = zip(*notes, strict=True)
    worths = np.full((len(notes), MOST_OPTIONS), ABSENT, "e")
    lures = np.zeros((len(notes), MOST_OPTIONS, len(Lure)), "e")
    for row, options in enumerate(menus):
        for place, option in enumerate(options):
            worths[row, place] = option.worth
            for lure, amount in option.lures:
                lures[row, place, lure] = amount
    left, rewards = np.arange(len(notes))[::-1], np.array([rewards] * len(notes), "e")
    seen, rounds = np.array(seen, "e"), np.array(rounds, "e")
    return Lessons(seen, rounds, np.array(sides), worths, lures, np.array(taken), left, rewards)


def _play(layers, seed):
    rng = Random(seed)
    explorer, chases = _Explorer(layers, rng), []
    tactics, dice = partial(policy.next_action, pick=explorer), RandomDice(rng.getrandbits(60))
    for _ in range(SETUPS):
        setup, notches = any_chase(rng), 0
        players = players_side(GAME, setup)
        for _ in range(TRIES):
            start, lead = turned(GAME, setup, _DIALS, notches)[1], 0
            for _ in range(CHASES):
                run = finished(play_out(GAME, start, dice, ROUNDS, tactics))
                lead += 1 if run.verdict and run.verdict.winner == players else -1
                if explorer.notes:
                    chases.append(_lessons(explorer.notes, [_reward(run, s) for s in SIDES]))
                explorer.begin()
            notches = max(-20, min(20, notches + lead))
    return chases


def _with_longer_memories():
    """Training meets far more boards and vehicles than any one simulation."""
    for module, name, size in ((ways, "_ways_out", 500), (routes, "_known_legs", 500)):
        setattr(module, name, lru_cache(size)(getattr(module, name).__wrapped__))
    gc.enable()
    gc.set_threshold(100_000)


def _write(layers):
    lines = ["# Learned by self-play, and read by policy/weights.py. None of it is the game's."]
    for side, network in zip(SIDES, layers, strict=True):
        tables = ("\n".join(" ".join(map(str, row)) for row in layer) for layer in network)
        lines += [f"{side} = [", *(f"'''\n{table}\n'''," for table in tables), "]"]
    (Path(grid.__file__).parent / LEARNED).write_text("\n".join(lines) + "\n")


def _main(minutes, folder=None):
    store = folder and Path(folder, "learner.pickle")
    start, chases, rng = GAME.scenarios["convoy"].start, [], Random(0)
    if store and store.exists():
        learner, chases = pickle.loads(store.read_bytes())
    else:
        learner = Learner(len(outlook(start, start.people[0])), len(Lure))
    gc.disable()  # Nothing here has cycles, and each sweep would visit every chase.
    began = monotonic()
    with ProcessPoolExecutor(initializer=_with_longer_memories) as pool:
        while (done := (monotonic() - began) / 60 / float(minutes)) < 1:
            seeds = [f"{learner.lessons} {len(chases)} {batch}" for batch in range(BATCHES)]
            playing = pool.map(partial(_play, learner.layers(ONE)), seeds)
            if chases:
                lessons = Lessons.joined(rng.sample(chases, min(len(chases), STUDIED)))
                print(learner.lessons, learner.learn(lessons, done), flush=True)
            for batch in playing:
                chases += batch
            del chases[:-REMEMBERED]
    _write(learner.layers(ONE))
    if store:
        store.write_bytes(pickle.dumps((learner, chases)))


if __name__ == "__main__":
    _main(*sys.argv[1:])
