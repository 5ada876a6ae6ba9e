"""The GM's quick calculator that every game shares."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from chaselib.core.dice import DiceSource, RandomDice
from chaselib.core.errors import InputError, Refusal
from chaselib.core.play import Event, Prospect
from chasewidgets.parts.controls import button
from chasewidgets.parts.fields import Choice, Field, Toggle
from chasewidgets.parts.layout import callout, card, columns, fields, prospects, row, rule_link
from chasewidgets.parts.log import events_view, spoken
from chasewidgets.parts.markup import Child, Node, el
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.reference import Rulings, slug


@dataclass(frozen=True)
class Estimate:
    """`terms` has a line for each pool or target. `rulings` are the keys that the odds rest on."""

    terms: Sequence[str]
    prospects: Sequence[Prospect]
    chart: Node
    rule: str = ""
    rulings: Sequence[str] = ()


class Calculation:
    """One kind of roll. Its `Field` attributes are its inputs, named so in shared links."""

    title: ClassVar[str]

    def estimate(self) -> Estimate:
        raise NotImplementedError

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        raise NotImplementedError

    def inputs(self) -> dict[str, Field[Any]]:
        return {name: held for name, held in vars(self).items() if isinstance(held, Field)}


class _Option:
    """One column of the calculator."""

    def __init__(self, prefix: str, kinds: Sequence[Callable[[], Calculation]]) -> None:
        self.prefix = prefix
        by_title = {(made := kind()).title: made for kind in kinds}
        self.kind: Choice[Calculation] = Choice("What is rolled", by_title)
        self.rolled: Sequence[Event] = ()
        self.rolled_for: dict[str, str] = {}

    def query(self) -> dict[str, str]:
        chosen = self.kind.value
        values = {f"{self.prefix}.{name}": field.text for name, field in chosen.inputs().items()}
        return {self.prefix: slug(chosen.title)} | values

    def read(self, query: Mapping[str, str], prefix: str) -> None:
        by_slug = {slug(title): title for title in self.kind.options}
        self.kind.enter(by_slug.get(query[prefix], query[prefix]))
        unread = {key.removeprefix(f"{prefix}."): text for key, text in query.items()}
        # Setting one input may bring out another.
        while shown := [pair for pair in self.kind.value.inputs().items() if pair[0] in unread]:
            for name, field in shown:
                field.enter(unread.pop(name))


class Calculator(Panel):
    """One calculation, or two side by side. The inputs live in the page's address."""

    def __init__(self, rulings: Rulings, kinds: Sequence[Callable[[], Calculation]]) -> None:
        super().__init__()
        self._rulings = rulings
        self._first, self._second = _Option("a", kinds), _Option("b", kinds)
        self._compare = Toggle("Compare two options", on_change=self._copy_first)
        self._dice = RandomDice()
        self._query: dict[str, str] = {}

    def opened(self, query: Mapping[str, str]) -> None:
        self._compare.value = "b" in query
        for option in self._options():
            if option.prefix in query:
                option.read(query, option.prefix)

    def changed(self) -> None:
        query = {key: text for option in self._options() for key, text in option.query().items()}
        if query != self._query:
            self._query = query
            self.effect("address", query=query)

    def view(self) -> Child:
        sharing = el("span.detail", "The address holds these inputs: copy it to share them.")
        return row(self._compare, sharing), columns(map(self._column, self._options()))

    def _options(self) -> list[_Option]:
        return [self._first, self._second] if self._compare.value else [self._first]

    def _copy_first(self) -> None:
        self._second.read(self._first.query(), "a")

    def _roll(self, option: _Option) -> None:
        option.rolled, option.rolled_for = option.kind.value.roll(self._dice), option.query()
        self.announce(spoken(option.rolled))

    def _column(self, option: _Option) -> Node:
        chosen = option.kind.value
        inputs = el("div.stack", option.kind, fields(chosen.inputs().values()))
        try:
            answer = self._answer(option, chosen.estimate())
        except (InputError, Refusal) as error:
            answer = callout(str(error), tone="warn")
        title = self._compare.value and f"Option {option.prefix.upper()}"
        return card(title, el("div.calculation", inputs, answer))

    def _answer(self, option: _Option, estimate: Estimate) -> Child:
        shortcut = "r" if option is self._first else "t"
        roll = button("Roll", partial(self._roll, option), look="primary", shortcut=shortcut)
        odds = el(
            "div.stack",
            el("div", (el("span.terms", line) for line in estimate.terms)),
            prospects(estimate.prospects),
            row(roll, rule_link(estimate.rule), map(self._rulings.mark, estimate.rulings)),
            option.rolled_for == option.query() and events_view(option.rolled, self._rulings),
        )
        return odds, estimate.chart
