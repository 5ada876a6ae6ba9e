"""Any one roll with its exact odds, or two side by side. The inputs live in the page's address."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from chaselib.core.errors import InputError, Refusal
from chaselib.core.records.names import by_name
from chaselib.core.text.tables import Row, chance_rows
from chasewidgets.book.rulings import Rulings, slug
from chasewidgets.features.calculation import Calculation, Readout, filled
from chasewidgets.features.group.group import Group
from chasewidgets.features.screen.tile import Tile
from chasewidgets.ui.drafts import fields_in
from chasewidgets.ui.fields import Choice, Field, Toggle
from chasewidgets.ui.layout import columns, details, fields, heading, stack
from chasewidgets.ui.markup import Child, Node, el

_NOBODY: dict[str, tuple[str, dict[str, str]]] = {"Choose…": ("", {})}


class _Option:
    """One of the rolls that are compared."""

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


class RollTile(Tile):
    key, title, tab = "roll", "Any other roll", "Odds"

    def __init__(self, group: Group[Any], kinds: Sequence[Callable[[], Calculation]]) -> None:
        rulings = Rulings.of(group.game)
        self._first = _Option("a", kinds, Readout(group.panel, rulings, "r"))
        self._second = _Option("b", kinds, Readout(group.panel, rulings, "t"))
        self.compare = Toggle("Compare two options", on_change=self._copy_first)
        for field in fields_in(self).values():
            field.kept = ()  # The address keeps them, and a shared link must win.
        self._party = group.party

    def inputs(self) -> dict[str, Field[Any]]:
        return {"kind": self._first.kind, "compare": self.compare, "other_kind": self._second.kind}

    def rows(self) -> list[Row]:
        try:
            return chance_rows(dict(self._first.kind.value.estimate().prospects))
        except (InputError, Refusal):
            return []

    def query(self) -> dict[str, str]:
        return {key: text for option in self._options() for key, text in option.query().items()}

    def read(self, query: Mapping[str, str]) -> None:
        self.compare.value |= "b" in query
        for option in self._options():
            if option.prefix in query:
                option.read(query, option.prefix)

    def adopt(self, settings: object) -> None:
        for option in (self._first, self._second):
            for calculation in option.kind.options.values():
                calculation.adopt(settings)

    def answer(self) -> Child:
        return columns(map(self._column, self._options()))

    def controls(self) -> Child:
        return self.compare

    def _options(self) -> list[_Option]:
        return [self._first, self._second] if self.compare.value else [self._first]

    def _copy_first(self) -> None:
        self._second.read(self._first.query(), "a")

    def _column(self, option: _Option) -> Node:
        chosen, people = option.kind.value, self._party.records.values()
        menu = option.character_menu([each.today for each in people if each.sheet.player])
        odds, chart = option.readout.view(chosen)
        return stack(
            self.compare.value and heading(f"Option {option.prefix.upper()}"),
            el("div.answer", odds),
            option.kind,
            menu,
            fields(chosen.inputs().values()),
            chart if self.compare.value else chart and details("The curve", chart),
        )
