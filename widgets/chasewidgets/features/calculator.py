"""The GM's quick calculator that every game shares."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any, ClassVar, TypeAlias

from chaselib.core.action import Prospect
from chaselib.core.dice import DiceSource, RandomDice
from chaselib.core.errors import InputError, Refusal
from chaselib.core.events import Event
from chaselib.core.game import Game
from chaselib.core.records.names import by_name
from chaselib.core.text.tables import Row, chance_rows
from chasewidgets.book.log import events_view, spoken
from chasewidgets.book.rulings import Rulings, slug
from chasewidgets.features.group.pieces import pieces_of
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.ui.controls import button
from chasewidgets.ui.drafts import fields_in
from chasewidgets.ui.fields import Choice, Field, Number, Toggle
from chasewidgets.ui.layout import callout, card, columns, fields, prospects, row, rule_link, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel

Sheet: TypeAlias = Mapping[str, str | Callable[[Any], object]]
"""For each input, the dotted attribute of a character that fills it, or a function of them."""
_NOBODY: dict[str, tuple[str, dict[str, str]]] = {"Choose…": ("", {})}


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

    def view(self, calculation: Calculation) -> Child:
        try:
            estimate = calculation.estimate()
        except (InputError, Refusal) as error:
            return callout(str(error), tone="warn")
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


class _Option:
    """One column of the calculator."""

    def __init__(
        self, prefix: str, kinds: Iterable[Callable[[], Calculation]], readout: Readout
    ) -> None:
        self.prefix, self.readout = prefix, readout
        by_title = {(made := kind()).title: made for kind in kinds}
        self.kind: Choice[Calculation] = Choice("What is rolled", by_title)
        self._character = Choice[tuple[str, dict[str, str]]](
            "Use a character", _NOBODY, on_change=self._fill
        )

    def character_menu(self, characters: Sequence[Any]) -> Child:
        """It names a character for as long as the inputs hold their numbers."""
        chosen, menu = self.kind.value, self._character
        parts = [
            (person.name + role, (person.name, filled(sheet, person)))
            for person in characters
            for role, sheet in chosen.roles().items()
        ]
        menu.offer(by_name([*_NOBODY.items(), *parts]))
        if any(chosen.texts().get(key, text) != text for key, text in menu.value[1].items()):
            menu.value = _NOBODY["Choose…"]
        chosen.credit(*menu.value)
        return bool(parts) and menu

    def _fill(self) -> None:
        self.kind.value.fill(self._character.value[1])

    def query(self) -> dict[str, str]:
        chosen = self.kind.value
        values = {f"{self.prefix}.{name}": text for name, text in chosen.texts().items()}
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

    def __init__(self, game: Game[Any, Any], kinds: Sequence[Callable[[], Calculation]]) -> None:
        super().__init__()
        rulings = Rulings.of(game)
        self._first = _Option("a", kinds, Readout(self, rulings, "r"))
        self._second = _Option("b", kinds, Readout(self, rulings, "t"))
        self._compare = Toggle("Compare two options", on_change=self._copy_first)
        self._query: dict[str, str] = {}
        for field in fields_in(self).values():
            field.kept = ()  # The address keeps them, and a shared link must win.
        self._ours = GroupRules(self, game, self._adopt)
        self._party = pieces_of(game).party(self)

    def inputs(self) -> dict[str, Field[Any]]:
        return {"kind": self._first.kind, "compare": self._compare, "other_kind": self._second.kind}

    def result(self) -> list[Row]:
        try:
            return chance_rows(dict(self._first.kind.value.estimate().prospects))
        except (InputError, Refusal):
            return []

    def opened(self, query: Mapping[str, str]) -> None:
        self._compare.value |= "b" in query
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
        options = columns(map(self._column, self._options()))
        return row(self._compare, sharing), options, self._ours.credit()

    def _adopt(self) -> None:
        for option in (self._first, self._second):
            for calculation in option.kind.options.values():
                calculation.adopt(self._ours.settings)

    def _options(self) -> list[_Option]:
        return [self._first, self._second] if self._compare.value else [self._first]

    def _copy_first(self) -> None:
        self._second.read(self._first.query(), "a")

    def _column(self, option: _Option) -> Node:
        chosen = option.kind.value
        menu = option.character_menu(
            [each.today for each in self._party.records.values() if each.sheet.player]
        )
        inputs = stack(option.kind, menu, fields(chosen.inputs().values()))
        title = self._compare.value and f"Option {option.prefix.upper()}"
        return card(title, el("div.calculation", inputs, option.readout.view(chosen)))
