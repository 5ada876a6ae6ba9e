"""One kind of roll with its inputs, its exact odds and a button to roll it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any, ClassVar, TypeAlias

from chaselib.core.action import Prospect
from chaselib.core.dice import DiceSource, RandomDice
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import Event
from chasewidgets.book.log import events_view, spoken
from chasewidgets.book.rulings import Rulings
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Field, Number
from chasewidgets.ui.layout import callout, prospects, row, rule_link, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel

Sheet: TypeAlias = Mapping[str, str | Callable[[Any], object]]
"""For each input, the dotted attribute of a character that fills it, or a function of them."""


def filled(sheet: Sheet, person: object) -> dict[str, str]:
    """Without whatever they lack, such as a weapon."""
    found = {
        key: (attrgetter(at) if isinstance(at, str) else at)(person) for key, at in sheet.items()
    }
    return {key: str(value) for key, value in found.items() if value is not None}


@dataclass(frozen=True)
class Reckoning:
    """`terms` has a line for each pool or target. `rulings` are the keys that the odds rest on."""

    terms: Sequence[str]
    prospects: Sequence[Prospect]
    chart: Node
    rule: str = ""
    rulings: Sequence[str] = ()


class RuleNumber(Number):
    """An input for one `setting`. It follows the group's rules until a reader or a link sets it."""

    def __init__(self, label: str, book: object, setting: str, low: int, high: int) -> None:
        super().__init__(label, getattr(book, setting), low, high)
        self._setting, self._is_set = setting, False

    def parse(self, text: str) -> int:
        number, self._is_set = super().parse(text), True
        return number

    def adopt(self, settings: object) -> None:
        if not self._is_set:
            self.value = getattr(settings, self._setting)


class Calculation:
    """One kind of roll. Its `Field` attributes are its inputs, named so in shared links.

    `sheet` says how a character fills them, and `you` is then that character's name.
    """

    title: str
    sheet: ClassVar[Sheet] = {}
    settings: Any
    you = ""

    def adopt(self, settings: Any) -> None:
        """Follow a group's rules."""
        self.settings = settings
        for held in vars(self).values():
            if isinstance(held, RuleNumber):
                held.adopt(settings)

    def roles(self) -> Mapping[str, Sheet]:
        """A sheet for each part that a character can take, by the words that follow their name."""
        return {"": self.sheet} if self.sheet else {}

    def fill(self, texts: Mapping[str, str]) -> None:
        for name, text in texts.items():
            if field := self.inputs().get(name):
                field.enter(text)

    def credit(self, name: str, inputs: Collection[str]) -> None:
        """Roll under the name of whoever has filled these inputs."""
        self.you = name

    def estimate(self) -> Reckoning:
        raise NotImplementedError

    def roll(self, dice: DiceSource) -> Sequence[Event]:
        raise NotImplementedError

    def inputs(self) -> dict[str, Field[Any]]:
        return {name: held for name, held in vars(self).items() if isinstance(held, Field)}

    def texts(self) -> dict[str, str]:
        return {name: field.text for name, field in self.inputs().items()}


class Readout:
    """A calculation's odds and chart, with a button that rolls it."""

    def __init__(self, panel: Panel, rulings: Rulings, shortcut: str = "") -> None:
        self._panel, self._rulings, self._shortcut = panel, rulings, shortcut
        self._dice = RandomDice()
        self._rolled: Sequence[Event] = ()
        self._rolled_for: object = None

    def view(self, calculation: Calculation) -> tuple[Child, Child]:
        """The odds, and then the chart."""
        try:
            estimate = calculation.estimate()
        except (InputError, Refusal) as error:
            return callout(str(error), tone="warn"), None
        rolling = partial(self._roll, calculation)
        roll = button("Roll", rolling, look="primary", shortcut=self._shortcut)
        is_current = self._rolled_for == (calculation.title, calculation.texts())
        odds = stack(
            el("div", (el("span.terms", line) for line in estimate.terms)),
            prospects(estimate.prospects),
            row(roll, rule_link(estimate.rule), map(self._rulings.mark, estimate.rulings)),
            is_current and events_view(self._rolled, self._rulings),
        )
        return odds, estimate.chart

    def _roll(self, calculation: Calculation) -> None:
        self._rolled = calculation.roll(self._dice)
        self._rolled_for = calculation.title, calculation.texts()
        self._panel.announce(spoken(self._rolled))
