"""The rulings and house rules that a group plays by, kept in the browser for every panel."""

from collections.abc import Callable
from typing import Any, Generic

from chaselib.core import house
from chaselib.core.game import Game
from chaselib.core.parcels import Parcel
from chaselib.core.play import State
from chasewidgets.parts.layout import details, link, muted
from chasewidgets.parts.markup import Child, el
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.shelf import Document, Shelf

LAB = "reference/house-rules"
_KEY = "ours"


def rules_parcel(game: Game[Any, Any]) -> Parcel[Any]:
    return Parcel("rule set", game.key, type(house.by_the_book(game)))


class GroupRules(Generic[State]):
    """`settings` is the book's until storage has answered, and then follows other tabs."""

    def __init__(
        self, panel: Panel, game: Game[State, Any], on_change: Callable[[], object] = lambda: None
    ) -> None:
        self.settings = house.by_the_book(game)
        self.parcel = rules_parcel(game)
        self._panel, self._game, self._on_change = panel, game, on_change
        # Without storage the book's rules apply, and `credit` says so.
        self._shelf = Shelf(panel, f"{game.key}-rules", lambda _: None)
        self._stored = False
        self._followed: tuple[object, Any] = None, None
        self._shelf.follow(lambda: self._shelf.load(_KEY, self._take))

    def save(self, settings: Any) -> None:
        self.settings, self._stored = house.standing(self._game, settings), True
        self._shelf.save(_KEY, self.parcel.document(self.settings))

    def follow(self, chase: object, state: State) -> None:
        """Keep a ruling that is changed during a chase.

        Opening a chase changes none, unless the group has no rules stored: then it takes those.
        """
        (was, before), now = self._followed, house.standing(self._game, house.settings_of(state))
        self._followed = chase, now
        if (was == chase and before != now) or (not self._stored and now != self.settings):
            self.save(now)

    def applied(self, state: State) -> State:
        return house.under(self._game, state, self.settings)

    def credit(self) -> Child:
        """Says whose rules a panel is using."""
        changes, lab = house.changes(self._game, self.settings), link(LAB, "Change them")
        if not changes:
            return muted("This uses the rules as the book teaches them. ", lab, ".")
        listed = el("ul", (el("li", line) for line in changes))
        return details("This uses your group’s own rules", listed, el("p", lab))

    def _take(self, document: Document | None) -> None:
        self._stored = document is not None
        stored = self.parcel.read(document["head"]) if document else house.by_the_book(self._game)
        if stored == self.settings:
            self._panel.spare_redraw()
        else:
            self.settings = stored
            self._on_change()
