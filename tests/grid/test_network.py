"""The network behind our tactics, and the figures that it reads."""

import tomllib
from dataclasses import replace
from importlib.resources import files
from random import Random

import numpy as np
import pytest

from chaselib.grid import samples
from chaselib.grid.policy.network import ONE, Network
from chaselib.grid.policy.outlook import outlook
from chaselib.grid.policy.weights import LEARNED, Lure, rows_in


def plainly(layers, inputs):
    values = [int(ONE * each) for each in inputs]
    for layer in layers:
        sums = [
            sum(v * row[n] for v, row in zip([*values, ONE], layer, strict=True))
            for n in range(len(layer[0]))
        ]
        values = [max(0, each) // ONE for each in sums]
    return [each / ONE**2 for each in sums]


@pytest.mark.parametrize("seed", range(5))
def test_packed_rows_give_what_plain_arithmetic_does(seed):
    rng = Random(seed)
    sizes = (7, 5), (5, 4), (4, 3)
    layers = [
        [[rng.randint(-3000, 3000) for _ in range(n)] for _ in range(m + 1)] for m, n in sizes
    ]
    inputs = [rng.uniform(-2, 2) for _ in range(7)]
    assert Network(layers)(inputs) == plainly(layers, inputs)


def test_the_learned_weights_fit_the_figures_and_the_lures():
    start = samples.convoy()
    for layers in tomllib.loads((files("chaselib.grid") / LEARNED).read_text()).values():
        assert len(rows_in(layers[0])) == len(outlook(start, start.people[0])) + 1
        assert len(rows_in(layers[-1])[0]) == len(Lure)


def test_no_figures_can_make_a_sum_spill_out_of_its_32_bits():
    for layers in tomllib.loads((files("chaselib.grid") / LEARNED).read_text()).values():
        low, high = -2 * ONE, 2 * ONE
        for layer in map(rows_in, layers):
            weights, bias = np.array(layer[:-1]), ONE * np.array(layer[-1])
            ends = (weights.T * low).T, (weights.T * high).T
            least, most = (bias + pick(*ends).sum(0) for pick in (np.minimum, np.maximum))
            assert max(-least.min(), most.max()) < 2**31
            low, high = 0, np.maximum(most, 0) // ONE


@pytest.mark.parametrize(("hull", "skill", "dice"), [(1, 99, 40), (999, -99, 0)])
def test_no_figure_is_large_whatever_the_stats(hull, skill, dice):
    start = samples.roadblock()
    tracks = dict.fromkeys(("hull", "max_hull", "condition", "max_condition"), hull)
    skills = dict.fromkeys(("pilot", "attack", "athletics"), skill)
    state = replace(
        start,
        vehicles=tuple(replace(each, **tracks) for each in start.vehicles),
        people=tuple(replace(each, weapon_dice=dice, **skills) for each in start.people),
    )
    assert max(abs(figure) for each in state.people for figure in outlook(state, each)) <= 2
