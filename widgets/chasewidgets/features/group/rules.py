"""The rulings and house rules that a group plays by, kept in the browser for every panel."""

from collections.abc import Callable
from typing import Any, Generic

from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.gm import house
from chaselib.core.records.checks import altered
from chaselib.core.storage.documents import FileFormat
from chasewidgets.book.answers import by_place
from chasewidgets.features import pages
from chasewidgets.features.screens import screens_of
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import details, link, muted, row
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.collection import Collection, FilePacking

LAB = pages.HOUSE_RULES
_KEY = "ours"
_OVERRULED = "This chapter teaches the book’s rules, and your group has changed some of them."


class RulesPacking(FilePacking[Any]):
    """A group has one set of rules, so any other that is stored has been set aside."""

    def __init__(self, game: Game[Any, Any]) -> None:
        super().__init__(FileFormat("rule set", game.key, type(house.by_the_book(game))))

    def identity(self, key: str, value: Any) -> str:
        return _KEY

    def name(self, value: Any) -> str:
        return "A set of house rules"


class GroupRules(Node, Generic[State]):
    """`settings` is the book's until storage has answered, and then follows other tabs.

    As part of a toy's view, it is a line that lets the reader go back to the book's rules there.
    """

    kept = ("by_the_book",)

    def __init__(
        self, panel: Panel, game: Game[State, Any], on_change: Callable[[], object] = lambda: None
    ) -> None:
        packing = RulesPacking(game)
        self.file_format, self.by_the_book = packing.file_format, False
        self._book = self._ours = house.by_the_book(game)
        self._panel, self._game, self._on_change = panel, game, on_change
        self._followed: tuple[object, Any] = None, None
        self.stored = Collection(panel, f"{game.key}-rules", packing, self._take)

    @property
    def settings(self) -> Any:
        return self._book if self.by_the_book else self._ours

    def save(self, settings: Any) -> None:
        self.stored.save({_KEY: house.standing(self._game, settings)})

    def follow(self, chase: object, state: State) -> None:
        """Keep a ruling that is changed during a chase.

        Opening a chase changes none, unless the group has no rules stored: then it takes those.
        """
        (was, before), now = self._followed, house.standing(self._game, house.settings_of(state))
        self._followed = chase, now
        if (was == chase and before != now) or (not self.stored.records and now != self._ours):
            self.save(now)

    def applied(self, state: State) -> State:
        return house.under(self._game, state, self.settings)

    def over(self, scene: State) -> State:
        """A toy's scene keeps whatever settings the group has left as the book has them."""
        if self.settings == self._book:
            return scene
        return altered(
            scene, settings=house.rules_over(self._game, house.settings_of(scene), self.settings)
        )

    def credit(self) -> Child:
        """Says whose rules a panel is using."""
        changes, lab = house.changes(self._game, self.settings), link(LAB, "Change them")
        if not changes:
            return muted("This uses the rules as the book teaches them. ", lab, ".")
        listed = el("ul", (el("li", line) for line in changes))
        return details("This uses your group’s own rules", listed, el("p", lab))

    def view(self) -> Node:
        if self._ours == self._book:
            return el("span", hidden=True)
        ours = link(LAB, "your group’s rules")
        words = ("This uses the book’s rules, not " if self.by_the_book else "This uses "), ours
        switch = "Use your group’s" if self.by_the_book else "Use the book’s"
        return row(muted(words, "."), button(switch, self._switch, look="quiet"))

    def _switch(self) -> None:
        self.by_the_book = not self.by_the_book
        self._on_change()

    def _take(self) -> None:
        if (stored := self.stored.records.get(_KEY, self._book)) != self._ours:
            self._ours = stored
            notes = {
                chapter: f"{_OVERRULED} {'. '.join(lines)}."
                for chapter, lines in house.by_chapter(self._game, stored).items()
            }
            cards = by_place(screens_of(self._game).answers(stored)) if stored != self._book else {}
            self._panel.effect("overruled", game=self._game.key, notes=notes, cards=cards)
            self._on_change()
