"""A small neural network in whole numbers, so that it is quick with no numpy and alike anywhere."""

from collections.abc import Sequence
from itertools import compress
from operator import mul
from struct import Struct

_PLACES, _LANE = 8, 32
ONE = 1 << _PLACES
"""Every weight and every value counts in 256ths."""
_ZERO = 1 << _LANE - 1
"""Added to each sum, so that its top bit is set unless it is negative."""

Layer = Sequence[Sequence[int]]
"""A row of weights for each input, and then one of biases."""


class Network:
    """Each row is packed into one long integer, so a single product serves a whole layer."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        *self._hidden, self._last = map(_Packed, layers)

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        values: Sequence[int] = [int(ONE * each) for each in inputs]
        for layer in self._hidden:
            sums = layer.sums(values)
            tops = sums & layer.tops
            kept = tops - (tops >> _LANE - 1 - _PLACES)  # No negative sum, top bit or fraction.
            values = layer.unpacked((sums & kept) >> _PLACES)
        return [(each - _ZERO) / ONE**2 for each in self._last.unpacked(self._last.sums(values))]


class _Packed:
    def __init__(self, layer: Layer) -> None:
        *rows, bias = layer
        self.rows, self.lanes = [*map(_packed, rows)], Struct(f"<{len(bias)}I")
        self.tops = _packed([_ZERO] * len(bias))
        self.bias = ONE * _packed(bias) + self.tops

    def sums(self, values: Sequence[int]) -> int:
        total: int = sum(map(mul, filter(None, values), compress(self.rows, values)), self.bias)
        return total

    def unpacked(self, sums: int) -> tuple[int, ...]:
        return self.lanes.unpack(sums.to_bytes(self.lanes.size, "little"))


def _packed(row: Sequence[int]) -> int:
    return sum(weight << _LANE * place for place, weight in enumerate(row))
