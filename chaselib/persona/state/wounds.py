"""Light, Heavy and Deadly Wounds, and the assumed way that damage takes them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from chaselib.core.records.checks import Checked
from chaselib.core.records.schema import Bounds
from chaselib.persona.settings import Settings


@dataclass(frozen=True)
class Wounds(Checked):
    """The wounds that something has left, or those that a hit takes."""

    light: Annotated[int, Bounds(0, 20)] = 0
    heavy: Annotated[int, Bounds(0, 20)] = 0
    deadly: Annotated[int, Bounds(0, 20)] = 0

    def __str__(self) -> str:
        return ", ".join(f"{n} {kind}" for kind, n in self.by_kind() if n) or "no wounds"

    def __sub__(self, lost: Wounds) -> Wounds:
        return Wounds(
            max(0, self.light - lost.light),
            max(0, self.heavy - lost.heavy),
            max(0, self.deadly - lost.deadly),
        )

    def __or__(self, other: Wounds) -> Wounds:
        """The greater number of each kind."""
        return Wounds(
            max(self.light, other.light),
            max(self.heavy, other.heavy),
            max(self.deadly, other.deadly),
        )

    def by_kind(self) -> tuple[tuple[str, int], ...]:
        return (("Light", self.light), ("Heavy", self.heavy), ("Deadly", self.deadly))

    @property
    def count(self) -> int:
        return self.light + self.heavy + self.deadly

    def lightest(self, count: int) -> Wounds:
        """The first `count` of these to go."""
        light = min(count, self.light)
        heavy = min(count - light, self.heavy)
        return Wounds(light, heavy, min(count - light - heavy, self.deadly))


def wounds_for(damage_through: int, settings: Settings) -> int:
    """One wound for each started step of the damage that got past Toughness Bonus and AP."""
    return -(-damage_through // settings.damage_per_wound)
