"""Many small zero-sum games, solved side by side."""

from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]

_SAME = 1e-13
"""Payoffs closer than this differ only by rounding."""
_SLACK = 1e-9
"""A row may be overshot by this much, to avoid a tiny pivot that would magnify rounding."""


def equilibria(payoffs: Floats) -> tuple[Floats, Floats]:
    """The best mixes of rows and of columns in each game `payoffs[:, :, n]`.

    Rows want the payoff high and columns want it low. Of equal choices, the first is taken.
    """
    floors, ceilings = payoffs.min(axis=1), payoffs.max(axis=0)
    floor, ceiling = floors.max(axis=0), ceilings.min(axis=0)
    rows, columns = _first(floors >= floor - _SAME), _first(ceilings <= ceiling + _SAME)
    # Most games have a saddle point, and need no more than the above.
    mixed = np.flatnonzero(ceiling - floor > _SAME)
    if mixed.size:
        rows[:, mixed], columns[:, mixed] = _simplex(payoffs[:, :, mixed])
    return rows, columns


def _first(good: NDArray[np.bool_]) -> Floats:
    """A mix that is all on the first good choice."""
    taken = good[0].copy()
    for choice in good[1:]:
        choice &= ~taken
        taken |= choice
    return good.astype(float)


def _simplex(payoffs: Floats) -> tuple[Floats, Floats]:
    """With payoffs scaled to be positive, the columns' mix maximizes sum(y) under A y <= 1."""
    height, width, count = payoffs.shape
    low, high = payoffs.min(axis=(0, 1)), payoffs.max(axis=(0, 1))
    tableau = np.ones((height + 1, width + 1, count))
    tableau[:-1, :-1] += (payoffs - low) / (high - low)
    tableau[-1] = -1
    tableau[-1, -1] = 0
    # Variables are numbered with the columns first, then each row's slack.
    outside = np.repeat(np.arange(width)[:, np.newaxis], count, axis=1)
    basis = np.repeat(np.arange(width, width + height)[:, np.newaxis], count, axis=1)
    # No game needs more pivots than it has bases.
    for _ in range(comb(height + width, height)):
        games = np.flatnonzero(tableau[-1, :-1].min(axis=0) < -_SAME)
        if not games.size:
            break
        unsolved = tableau[:, :, games]
        row, column = _choose_pivots(unsolved)
        tableau[:, :, games] = _pivot(unsolved, row, column)
        basis[row, games], outside[column, games] = outside[column, games], basis[row, games]
    levels, prices = np.zeros((2, width + height, count))
    np.put_along_axis(levels, basis, tableau[:-1, -1], axis=0)
    np.put_along_axis(prices, outside, tableau[-1, :-1], axis=0)
    return _mix(prices[width:]), _mix(levels[:width])


def _choose_pivots(tableau: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    column = tableau[-1, :-1].argmin(axis=0)
    entries = tableau[:-1, column, np.arange(column.size)]
    limits = np.full_like(entries, np.inf)
    np.divide(tableau[:-1, -1] + _SLACK, entries, out=limits, where=entries > 0)
    return limits.argmin(axis=0), column


def _pivot(tableau: Floats, row: NDArray[np.intp], column: NDArray[np.intp]) -> Floats:
    games = np.arange(row.size)
    pivot = tableau[row, column, games]
    down, across = tableau[:, column, games], tableau[row, :, games].T / pivot
    tableau -= down[:, np.newaxis] * across
    tableau[row, :, games] = across.T
    tableau[:, column, games] = -down / pivot
    tableau[row, column, games] = 1 / pivot
    tableau[:-1, -1] = np.maximum(tableau[:-1, -1], 0)
    return tableau


def _mix(weights: Floats) -> Floats:
    weights = np.maximum(weights, 0)
    mix: Floats = weights / weights.sum(axis=0)
    return mix
