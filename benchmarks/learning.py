"""Learning from played chases: a large network judges options, and two small ones copy its picks.

The judge learns what each choice led to, by Q(λ) with off-policy corrections (Harutyunyan and
others, 2016), so it can use old chases and wild choices. It is too slow for a simulation. Each
side's tactics are a small network, taught to give up as little as they can by the judge's lights.
"""

from copy import deepcopy
from itertools import pairwise
from typing import NamedTuple

import numpy as np

TACTICS, JUDGE = (128, 64), (256, 128)
"""The sizes of their hidden layers."""
RATE, BATCH = 1e-3, 1024
FORESIGHT = 0.94
"""The weight of each later surprise, over that of the one before. A wild choice halves it."""
SETTLING = 0.004
"""How far the judge that teaches moves, at each step, toward the one that learns."""
COMMON_SENSE = 0.003
"""The reward that a unit of an option's `worth` stands for. It settles a near tie."""
ABSENT = -1e4
"""The worth of a place where there is no option."""


class Lessons(NamedTuple):
    """A row for each choice by either side, in order. The first option is the usual one.

    `left` counts the choices still to come in that chase, and `rewards` has each side's at its end.
    """

    seen: np.ndarray
    rounds: np.ndarray
    sides: np.ndarray
    worths: np.ndarray
    lures: np.ndarray
    taken: np.ndarray
    left: np.ndarray
    rewards: np.ndarray

    @classmethod
    def joined(cls, parts):
        columns = map(np.concatenate, zip(*parts, strict=True))
        return cls(*(each.astype("f") if each.dtype.kind == "f" else each for each in columns))


class _Net:
    """Rectified layers, each with its biases as a last row, trained by Adam."""

    def __init__(self, rng, sizes):
        self.layers = [
            np.vstack([rng.normal(0, (2 / ins) ** 0.5, (ins, outs)), np.zeros(outs)]).astype("f")
            for ins, outs in pairwise(sizes)
        ]
        self.layers[0][-1] = -0.4 * self.layers[0].sum(0)  # The figures are seldom negative.
        self.layers[-1] *= 0.01
        self.means, self.squares = ([0 * each for each in self.layers] for _ in range(2))
        self.steps = 0

    def forward(self, seen):
        """Each layer's input, and last the output."""
        values = [seen]
        for layer in self.layers:
            sums = values[-1] @ layer[:-1]
            sums += layer[-1]
            values.append(sums if layer is self.layers[-1] else np.maximum(sums, 0, out=sums))
        return values

    def climb(self, values, slope, rate):
        self.steps += 1
        slope = slope.astype("f") / len(slope)
        for n, layer in reversed(list(enumerate(self.layers))):
            gradient = np.vstack([values[n].T @ slope, slope.sum(0)]) + 1e-12  # No subnormals.
            slope = slope @ layer[:-1].T * (values[n] > 0) if n else None
            self.means[n] += 0.1 * (gradient - self.means[n])
            self.squares[n] += 0.001 * (gradient**2 - self.squares[n])
            size = np.sqrt(self.squares[n] / (1 - 0.999**self.steps)) + 1e-8
            layer += rate * (self.means[n] / (1 - 0.9**self.steps) / size - 0.02 * layer)


class Learner:
    def __init__(self, figures, lures):
        self.rng = np.random.default_rng(0)
        self.tactics = [_Net(self.rng, (figures, *TACTICS, lures)) for _ in range(2)]
        self.judge = _Net(self.rng, (figures + lures + 4, *JUDGE, lures + 3))
        self.settled = deepcopy(self.judge)
        self.lessons = 0

    def layers(self, scale):
        return [
            [np.rint(scale * each).astype(int).tolist() for each in net.layers]
            for net in self.tactics
        ]

    def learn(self, lessons, done):
        """As `done` goes from 0 to 1, it takes smaller steps. It returns a line of figures."""
        rate, rows = RATE * (1 - 0.95 * done), np.arange(len(lessons.taken))
        seen, changes = _as_judged(lessons)
        ways = np.eye(2, dtype="f")[lessons.sides] * 2 - 1
        said = np.vstack([self.settled.forward(seen[part])[-1] for part in _batches(rows)])
        usual, edges = said[:, :2], np.einsum("rol,rl->ro", changes, said[:, 2:])
        picks, regret = self._copy(lessons, edges + COMMON_SENSE * lessons.worths, rate)
        ours, taken = (usual + ways * edges[rows, each, None] for each in (picks, lessons.taken))
        goals = _returns(lessons, ours, taken, np.where(picks == lessons.taken, 1, 0.5))
        for batch in _batches(self.rng.permutation(rows)):
            self._judge(
                seen[batch], changes[batch, lessons.taken[batch]], ways[batch], goals[batch], rate
            )
        self.lessons += 1
        return f"error {np.mean((lessons.rewards - taken) ** 2):.3f}, regret {regret:.4f}"

    def _judge(self, seen, changes, ways, goals, rate):
        values = self.judge.forward(seen)
        edges = (changes * values[-1][:, 2:]).sum(1, keepdims=True)
        errors = goals - values[-1][:, :2] - ways * edges
        own = (errors * (ways > 0)).sum(1, keepdims=True)
        self.judge.climb(values, np.hstack([errors, 2 * own * changes]), rate)
        for settled, layer in zip(self.settled.layers, self.judge.layers, strict=True):
            settled += SETTLING * (layer - settled)

    def _copy(self, lessons, merits, rate):
        """It returns what the tactics pick, and how much they give up on average."""
        best, picks = merits.argmax(1), np.zeros_like(lessons.taken)
        regrets = (merits.max(1, keepdims=True) - merits) * (lessons.worths > ABSENT)
        for side, net in enumerate(self.tactics):
            for batch in _batches(self.rng.permutation(np.flatnonzero(lessons.sides == side))):
                values, lures = net.forward(lessons.seen[batch]), lessons.lures[batch]
                scores = lessons.worths[batch] + np.einsum("rol,rl->ro", lures, values[-1])
                picks[batch], right = scores.argmax(1), (np.arange(len(batch)), best[batch])
                slope = -regrets[batch] * (1 + np.tanh((scores - scores[right][:, None]) / 2))
                slope[right] = -slope.sum(1)
                net.climb(values, np.einsum("ro,rol->rl", slope, lures), rate)
        return picks, regrets[np.arange(len(picks)), picks].mean()


def _batches(rows):
    return np.array_split(rows, len(rows) // BATCH + 1)


def _as_judged(lessons):
    """The chase with its usual option, and how each option differs from that one."""
    offers = np.dstack([lessons.lures, np.tanh(lessons.worths / 15)])
    count = (lessons.worths > ABSENT).mean(1, dtype="f")
    seen = np.column_stack([lessons.seen, offers[:, 0], lessons.rounds, lessons.sides, count])
    return seen.astype("f"), offers - offers[:, :1]


def _returns(lessons, ours, taken, trust):
    """What each choice came to: the judge's next opinion, and a part of each later surprise."""
    goals = lessons.rewards.copy()
    order = np.argsort(lessons.left, kind="stable")
    for now in np.split(order, np.cumsum(np.bincount(lessons.left)))[1:]:
        then = now + 1
        goals[now] = ours[then] + FORESIGHT * trust[then, None] * (goals[then] - taken[then])
    return goals
