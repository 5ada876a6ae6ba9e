"""What the calculator's kinds of roll share: a pool's inputs, its roll and its chart."""

from collections.abc import Collection
from itertools import repeat
from typing import Any

from chaselib.core.dice import DiceSource, Request, Roll
from chaselib.lattice.data.maneuvers import ram_mass
from chaselib.lattice.rules.dice import Edge, Pool, make_pool
from chaselib.lattice.settings import DEFAULTS, Settings
from chaselib.lattice.state.people import Attribute, Person
from chasewidgets.features.calculation import Calculation
from chasewidgets.ui.charts import bar_chart
from chasewidgets.ui.fields import Choice, Field, Number
from chasewidgets.ui.layout import percent
from chasewidgets.ui.markup import Node

_MOST_DICE = 30
# Programs and links know a term by its key, so only the label may be reworded.
_LABELS = {
    "speed-rating": "Speed Rating",
    "body-or-speed": "Body or Speed",
    "athletics-or-acrobatics": "Athletics or Acrobatics",
}


class PoolInputs:
    """One number for each term, by its key, then dice for everything else, and an edge."""

    def __init__(self, role: str, terms: dict[str, int]) -> None:
        self._role, self.who, self.name, self.settings = role, role.capitalize(), "", DEFAULTS
        self._terms = {
            key: Number(self._label(key), dice, 0, _MOST_DICE) for key, dice in terms.items()
        }
        self._terms["modifier"] = Number(self._label("modifier"), 0, -_MOST_DICE, _MOST_DICE)
        self._edge = Choice[Edge](self._label("edge"), Edge)

    def fields(self) -> dict[str, Field[Any]]:
        every: dict[str, Field[Any]] = {**self._terms, "edge": self._edge}
        return {f"{self._role}-{key}".lstrip("-"): field for key, field in every.items()}

    @property
    def pool(self) -> Pool:
        terms, edge = [self._term(name) for name in self._terms], self._edge.value
        helped = ("",) if edge is Edge.ADVANTAGE else ()
        return make_pool(terms, self.settings, helped, ("",) if edge is Edge.DISADVANTAGE else ())

    @property
    def rulings(self) -> list[str]:
        return ["disadvantage"] if self._edge.value is Edge.DISADVANTAGE else []

    def __str__(self) -> str:
        return f"{self.who}: {self.pool}" if self.who else str(self.pool)

    def roll(self, dice: DiceSource, why: str) -> Roll:
        pool = self.pool
        request = Request(self.name or self.who or "You", why, pool.dice, str(pool))
        return pool.standing(map(dice.roll, repeat(request)))

    def _term(self, key: str) -> tuple[str, int]:
        dice = self._terms[key].value
        return ram_mass(dice) if key == "armor" else (_LABELS.get(key, key.capitalize()), dice)

    def _label(self, key: str) -> str:
        return f"{self.who} {_LABELS.get(key, key.capitalize())}".strip()


class PoolCalculation(Calculation):
    """A calculation whose inputs are those of its pools, then its own fields."""

    settings = DEFAULTS

    def adopt(self, settings: Settings) -> None:
        super().adopt(settings)
        for held in vars(self).values():
            if isinstance(held, PoolInputs):
                held.settings = settings

    def credit(self, name: str, inputs: Collection[str]) -> None:
        for held in vars(self).values():
            if isinstance(held, PoolInputs):
                held.name = "" if held.fields().keys().isdisjoint(inputs) else name

    def inputs(self) -> dict[str, Field[Any]]:
        pools = (held for held in vars(self).values() if isinstance(held, PoolInputs))
        return {key: f for pool in pools for key, f in pool.fields().items()} | super().inputs()


def successes_chart(pool: Pool, threshold: int) -> Node:
    odds = pool.odds()
    counts = sorted(odds)
    passes = {"Passes": True, "Fails": False}
    series = {
        name: [odds[n] if (n >= threshold) is passed else 0 for n in counts]
        for name, passed in passes.items()
    }
    reading = (
        f"{pool.size}D averages {float(odds.mean()):.1f} successes, "
        f"and reaches {threshold} in {percent(pool.chance(threshold))} of rolls."
    )
    return bar_chart(reading, "Successes", counts, series, stacked=True)


def speed_condition(person: Person) -> int:
    """The dice that their Condition takes off any pool with Speed in it."""
    return sum(dice for _, dice in person.terms(Attribute.SPEED)[1:])
