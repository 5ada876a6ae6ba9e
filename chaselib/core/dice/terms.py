"""A pool or a target that remembers what it was added up from."""

from __future__ import annotations

from dataclasses import dataclass
from operator import itemgetter

from chaselib.core.records.checks import assembled

_VALUE = itemgetter(1)


@dataclass(frozen=True)
class Sum:
    """Named terms and their total, printed as `Speed 3 + Pilot 2 − tire 1 = 4D`."""

    terms: tuple[tuple[str, int], ...] = ()
    unit: str = ""
    floor: int | None = None
    ceiling: int | None = None

    def plus(self, name: str, value: int) -> Sum:
        """Add a term. One worth nothing is left out."""
        if not value:
            return self
        return assembled(Sum, vars(self) | {"terms": (*self.terms, (name, value))})

    @property
    def unclamped(self) -> int:
        return sum(map(_VALUE, self.terms))

    @property
    def total(self) -> int:
        total = self.unclamped
        if self.floor is not None:
            total = max(total, self.floor)
        return total if self.ceiling is None else min(total, self.ceiling)

    def __str__(self) -> str:
        signed = " ".join(f"{'−' if n < 0 else '+'} {name} {abs(n)}" for name, n in self.terms)
        total, unclamped = self.total, self.unclamped
        limit = "" if total == unclamped else " (minimum)" if total > unclamped else " (maximum)"
        result = f"{total}{self.unit}{limit}".replace("-", "−")
        if len(self.terms) == 1 and not limit:
            return f"{self.terms[0][0]} {result}"
        return f"{signed.removeprefix('+ ')} = {result}" if signed else result
