"""Teaches the grid's tactics by self-play: `python -m benchmarks.self_play MINUTES [FOLDER]`.

`learning.py` has the method. It writes the weights at the end. With a folder, it
keeps all that it has learned there, and goes on from that the next time.
"""

import gc
import os
import pickle
import sys
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from math import exp
from pathlib import Path
from random import Random
from time import monotonic

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The cores are for playing.

import numpy as np

from benchmarks.grid_chases import any_chase
from benchmarks.learning import Learner, Lessons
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
SETUPS, TRIES, CHASES = 8, 5, 4
"""For each batch of a lesson: each setup is tried so often, and made more even between tries."""
BATCHES, REPLAYED = 8, 12
"""The batches in a lesson, and how many times each is learned from."""
MOST_OPTIONS = 6
WHIM, HABITS, URGE = 0.02, 0.15, 12
"""The share of choices made blindly, that of people with a habit, and how strong a habit is."""
_HABITS = [
    *((lure, 1) for lure in (Lure.FASTER, Lure.GROUND)),
    *((lure, 1) for lure in (Lure.SLOWER, Lure.GET_OUT, Lure.SLOWER, Lure.GET_OUT, Lure.FASTER)),
    *((lure, way) for lure in (Lure.RAM, Lure.LEAP, Lure.CALLED_SHOT) for way in (1, -1)),
]
_DIALS = [each for each in GAME.dials if each.of != "chase"]


class _Explorer:
    """Picks at random, in favor of what the networks like, and notes each choice.

    Some people have a habit for a whole chase, or nobody would find a plan of several steps.
    """

    def __init__(self, layers, rng):
        self.networks, self.rng = {side: Network(layers[side]) for side in SIDES}, rng
        self.begin()

    def begin(self):
        self.notes, self.habits = {side: [] for side in SIDES}, {}

    def __call__(self, state, person, options):
        if len(options) == 1 or not (seen := outlook(state, person)):
            return best(state, person, options)
        side = person.side.lower()
        weights = self.networks[side](seen)
        options = sorted(options, key=lambda each: -each.under(weights))[:MOST_OPTIONS]
        options = [each for each in options if each.worth > options[0].worth - COMPELLED / 2]
        if person.id not in self.habits:
            self.habits[person.id] = (
                self.rng.choice(_HABITS) if self.rng.random() < HABITS else None
            )
        if habit := self.habits[person.id]:
            weights[habit[0]] += habit[1] * URGE
        scores = [each.under(weights) for each in options]
        likes = [exp(each - max(scores)) for each in scores]
        chances = [(1 - WHIM) * each / sum(likes) + WHIM / len(likes) for each in likes]
        [taken] = self.rng.choices(range(len(options)), chances)
        self.notes[side].append((seen, options, taken, chances[taken]))
        return options[taken]


def _reward(run, side):
    """A stalemate is good for nobody. It is a little better to win quickly, unhurt and aboard."""
    winner = run.verdict and run.verdict.winner
    crew = [each for each in run.state.people if each.side.lower() == side]
    hurt = max(1 - each.health / each.max_health for each in crew)
    end = (1 if winner == side else -1) * (1 - run.rounds / 100) if winner else -0.2
    return end - 0.05 * hurt - 0.05 * sum(not each.aboard for each in crew)


def _lessons(chases):
    notes = [note for notes, _ in chases for note in notes]
    worths = np.full((len(notes), MOST_OPTIONS), -1e4, np.float32)
    lures = np.zeros((len(notes), MOST_OPTIONS, len(Lure)), np.float32)
    for row, (_, options, *_) in enumerate(notes):
        for place, option in enumerate(options):
            worths[row, place] = option.worth
            for lure, amount in option.lures:
                lures[row, place, lure] = amount
    seen, _, taken, chances = zip(*notes, strict=True)
    ends = [
        reward if left == 1 else np.nan for n, reward in chases for left in range(len(n), 0, -1)
    ]
    return Lessons(
        np.array(seen, np.float32), worths, lures, *map(np.array, (taken, chances, ends))
    )


def _play(layers, seed):
    rng = Random(seed)
    explorer, chases = _Explorer(layers, rng), {side: [] for side in SIDES}
    tactics, dice = partial(policy.next_action, pick=explorer), RandomDice(rng.getrandbits(60))
    for _ in range(SETUPS):
        setup, notches = any_chase(rng), 0
        players = players_side(GAME, setup)
        for _ in range(TRIES):
            start, lead = turned(GAME, setup, _DIALS, notches)[1], 0
            for _ in range(CHASES):
                run = finished(play_out(GAME, start, dice, ROUNDS, tactics))
                lead += 1 if run.verdict and run.verdict.winner == players else -1
                for side in SIDES:
                    chases[side].append((explorer.notes[side], _reward(run, side)))
                explorer.begin()
            notches = max(-20, min(20, notches + round(lead * abs(lead) / CHASES)))
    return {side: _lessons(chases[side]) for side in SIDES}


def _with_longer_memories():
    """Training meets far more boards and vehicles than any one simulation."""
    for module, name, size in ((ways, "_ways_out", 500), (routes, "_known_legs", 500)):
        setattr(module, name, lru_cache(size)(getattr(module, name).__wrapped__))
    gc.set_threshold(100_000)


def _write(layers):
    lines = ["# Learned by benchmarks/self_play.py, and read by policy/weights.py. Not the game's."]
    for side in SIDES:
        tables = ("\n".join(" ".join(map(str, row)) for row in layer) for layer in layers[side])
        lines += [f"{side} = [", *(f"'''\n{table}\n'''," for table in tables), "]"]
    (Path(grid.__file__).parent / LEARNED).write_text("\n".join(lines) + "\n")


def _main(minutes, folder=None):
    store = folder and Path(folder, "learners.pickle")
    start = GAME.scenarios["convoy"].start
    if store and store.exists():
        learners = pickle.loads(store.read_bytes())
    else:
        figures = len(outlook(start, start.people[0]))
        learners = {side: Learner(figures, len(Lure)) for side in SIDES}
    began = monotonic()
    recent = {side: deque(maxlen=REPLAYED * BATCHES) for side in SIDES}
    with ProcessPoolExecutor(initializer=_with_longer_memories) as pool:
        while (done := (monotonic() - began) / 60 / float(minutes)) < 1:
            layers = {side: learners[side].layers(ONE) for side in SIDES}
            seeds = [f"{learners['quarry'].lessons} {done} {batch}" for batch in range(BATCHES)]
            playing = pool.map(partial(_play, layers), seeds)
            for side, learner in learners.items() if recent["quarry"] else ():
                print(learner.lessons, side, learner.learn(Lessons.joined(recent[side]), done))
            if store:
                store.write_bytes(pickle.dumps(learners))
            for lessons in playing:
                for side in SIDES:
                    recent[side].append(lessons[side])
    _write({side: learners[side].layers(ONE) for side in SIDES})


if __name__ == "__main__":
    _main(*sys.argv[1:])
