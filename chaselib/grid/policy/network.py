"""A small neural network in whole numbers, so that it is quick with no numpy and alike anywhere."""

from collections.abc import Sequence
from operator import mul
from struct import Struct

ONE = 256
"""Every weight and every value counts in 256ths."""
_LANE = 64
_ZERO = 1 << _LANE - 1

Layer = Sequence[Sequence[int]]
"""A row of weights for each input, and then one of biases."""


class Network:
    """Each row is packed into one long integer, so a single product serves a whole layer."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = [
            (
                [*map(_packed, rows)],
                _packed([ONE * b + _ZERO for b in bias]),
                Struct(f"<{len(bias)}Q"),
            )
            for *rows, bias in layers
        ]

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        values = [int(ONE * each) for each in inputs]
        for rows, bias, lanes in self._layers:
            sums = lanes.unpack(sum(map(mul, values, rows), bias).to_bytes(lanes.size, "little"))
            values = [(each - _ZERO) // ONE if each > _ZERO else 0 for each in sums]
        return [(each - _ZERO) / ONE**2 for each in sums]


def _packed(row: Sequence[int]) -> int:
    return sum(weight << _LANE * place for place, weight in enumerate(row))
