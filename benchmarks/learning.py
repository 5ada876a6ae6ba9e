"""One side's learning: a network that weighs its options, and another that judges its chances.

A choice that led to more than the judge expected is made likelier, however unlikely it was
(neural replicator dynamics). Plain policy gradients drop a rare good move for ever. What follows
a choice that the side would not now make is discounted, as in V-trace.
"""

from itertools import pairwise
from math import isnan
from typing import NamedTuple

import numpy as np

ACTOR, CRITIC = (48, 32), (128, 64)
"""The sizes of their hidden layers."""
RATE, BATCH = 8e-4, 1024
FORESIGHT = 0.96
"""The weight of each later surprise, over that of the one before."""
DOUBT, LONG_SHOT = 0.01, 6
"""How hard scores are drawn together, and how far behind the best a score is ever pushed."""


class Lessons(NamedTuple):
    """A row for each choice, in order, with the chance that it had of being `taken`.

    `ends` has the reward after a chase's last choice, and NaN after the others.
    """

    seen: np.ndarray
    worths: np.ndarray
    lures: np.ndarray
    taken: np.ndarray
    chances: np.ndarray
    ends: np.ndarray

    @classmethod
    def joined(cls, parts):
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class _Net:
    """Rectified layers, each with its biases as a last row, trained by Adam."""

    def __init__(self, rng, sizes):
        self.layers = [
            np.vstack([rng.normal(0, (2 / ins) ** 0.5, (ins, outs)), np.zeros(outs)]).astype("f")
            for ins, outs in pairwise(sizes)
        ]
        self.layers[0][-1] = -0.5 * self.layers[0].sum(0)  # The figures are seldom negative.
        self.layers[-1] *= 0.01
        self.means, self.squares = ([0 * each for each in self.layers] for _ in range(2))
        self.steps = 0

    def forward(self, seen):
        """Each layer's input, and last the output."""
        values = [seen]
        for layer in self.layers:
            sums = values[-1] @ layer[:-1] + layer[-1]
            values.append(sums if layer is self.layers[-1] else np.maximum(sums, 0))
        return values

    def climb(self, values, slope, rate):
        self.steps += 1
        slope = slope.astype("f")
        for n, layer in reversed(list(enumerate(self.layers))):
            gradient = np.vstack([values[n].T @ slope, slope.sum(0)]) / len(slope)
            slope = slope @ layer[:-1].T * (values[n] > 0)
            self.means[n] += 0.1 * (gradient - self.means[n])
            self.squares[n] += 0.001 * (gradient**2 - self.squares[n])
            size = np.sqrt(self.squares[n] / (1 - 0.999**self.steps)) + 1e-8
            layer += rate * (self.means[n] / (1 - 0.9**self.steps) / size - 0.005 * layer)


class Learner:
    def __init__(self, figures, lures):
        self.rng = np.random.default_rng(0)
        self.actor = _Net(self.rng, (figures, *ACTOR, lures))
        self.critic = _Net(self.rng, (figures, *CRITIC, 1))
        self.lessons = 0

    def layers(self, scale):
        return [np.rint(scale * each).astype(int).tolist() for each in self.actor.layers]

    def learn(self, lessons, done):
        """As `done` goes from 0 to 1, it takes smaller steps. It returns a line of figures."""
        rate, rows = RATE * (1 - 0.9 * done), np.arange(len(lessons.taken))
        expected = self.critic.forward(lessons.seen)[-1][:, 0]
        likely = _softmax(self._scores(lessons, rows)[1])
        usual = np.minimum(1, likely[rows, lessons.taken] / lessons.chances)
        surprises = _surprises(expected, lessons.ends, usual)
        for batch in np.array_split(self.rng.permutation(rows), len(rows) // BATCH):
            values = self.critic.forward(lessons.seen[batch])
            errors = (expected + surprises)[batch, None] - values[-1]
            self.critic.climb(values, usual[batch, None] * errors, rate)
            values, scores = self._scores(lessons, batch)
            slope = _slope(scores, lessons.taken[batch], surprises[batch])
            self.actor.climb(values, np.einsum("ro,rol->rl", slope, lessons.lures[batch]), rate)
        self.lessons += 1
        return f"reward {np.nanmean(lessons.ends):+.2f}, sure {likely.max(1).mean():.2f}"

    def _scores(self, lessons, rows):
        values = self.actor.forward(lessons.seen[rows])
        lured = np.einsum("rol,rl->ro", lessons.lures[rows], values[-1])
        return values, lessons.worths[rows] + lured


def _softmax(scores):
    likes = np.exp(scores - scores.max(1, keepdims=True))
    return likes / likes.sum(1, keepdims=True)


def _slope(scores, taken, surprises):
    chances, rows = _softmax(scores), np.arange(len(taken))
    behind = scores.max(1) - scores[rows, taken]
    gains = surprises * ((surprises > 0) | (behind < LONG_SHOT))
    logs = np.log(chances + 1e-9)
    toward_doubt = -chances * (logs - (chances * logs).sum(1, keepdims=True))
    return gains[:, None] * (np.eye(scores.shape[1])[taken] - chances) + DOUBT * toward_doubt


def _surprises(expected, ends, usual):
    """How much better things went after each choice than was expected."""
    found, later, following = [], 0, 0
    for now, end, weight in zip(
        *(each[::-1].tolist() for each in (expected, ends, usual)), strict=True
    ):
        found.append(following - now + FORESIGHT * later if isnan(end) else end - now)
        later, following = weight * found[-1], now
    return np.array(found[::-1], "f")
