"""Figures from simulation, which are never exact."""

from math import sqrt

_Z = 1.959964


def interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest when almost all or none of the trials hit."""
    if not trials:
        return 0.0, 1.0
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (centre - reach if hits else 0.0), (centre + reach if hits < trials else 1.0)
