"""The reader's own character, in the seat that a toy would give to a sample."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from chaselib.core.game import Game
from chaselib.core.records.codec import encode
from chaselib.core.records.names import by_name
from chasewidgets.features import pages
from chasewidgets.features.group.pieces import pieces_of
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.ui.fields import Choice
from chasewidgets.ui.layout import fields, link, muted
from chasewidgets.ui.markup import Node, el
from chasewidgets.ui.panel import Panel

_SAMPLE = "Our sample character"


class PlayAs(Node):
    """A menu of the stored characters who are `fit`. It holds the group's `rules` too.

    It starts on the one with the most `skill`, which by default is driving. Storage answers after
    a reload has brought a toy back, so `on_change` is called only for somebody new.
    """

    kept = ("cast", "declined")

    def __init__(
        self,
        panel: Panel,
        game: Game[Any, Any],
        on_change: Callable[[], object],
        *,
        skill: Callable[[Any], int] | None = None,
        fit: Callable[[Any], bool] = bool,
    ) -> None:
        self._pieces = pieces_of(game)
        self.party = self._pieces.party(panel, self._restock)
        self.rules = GroupRules(panel, game, on_change)
        self.choice = Choice[str]("Play as", {_SAMPLE: ""}, on_change=self._choose)
        self._skill, self._fit = skill or self._pieces.driving, fit
        self._on_change = on_change
        self.cast: Any = None  # The character in the toy, as JSON.
        self.declined = False

    @property
    def person(self) -> Any:
        """None, while the sample plays."""
        return self.party.sheet(self.choice.value)

    @property
    def waiting(self) -> bool:
        """Whether a reload has brought back a character that storage has yet to hand over."""
        return self.cast is not None and self.person is None

    def decline(self) -> None:
        self.choice.enter(_SAMPLE)

    def among(self, people: Iterable[Any], key: str) -> tuple[Any, ...]:
        """These people, with this character in the place of the one whose id is `key`."""

        def standing_in(sample: Any) -> Any:
            place = {"id", "player", "initiative", *self._pieces.passing}
            kept = {name: getattr(sample, name) for name in place if hasattr(self.person, name)}
            return replace(self.person, **kept)

        return tuple(standing_in(p) if self.person and p.id == key else p for p in people)

    def view(self) -> Node:
        if len(self.choice.options) == 1:
            return self.rules
        whose = self.person and muted(
            "This uses ",
            el("bdi", self.person.name),
            "'s numbers, from ",
            link(pages.PARTY, "your party"),
            ".",
        )
        return el("div.stack", fields(self.choice), whose, self.rules)

    def _restock(self) -> None:
        was_empty = len(self.choice.options) == 1
        ranked = sorted(filter(self._fit, self.party.characters), key=self._skill, reverse=True)
        self.choice.offer(by_name((person.name, person.id) for person in ranked) | {_SAMPLE: ""})
        if was_empty and ranked and not (self.person or self.declined):
            self.choice.value = ranked[0].id
        self._recast()

    def _choose(self) -> None:
        self.declined = self.person is None
        self._recast()

    def _recast(self) -> None:
        if (cast := encode(self.person)) != self.cast:
            self.cast = cast
            self._on_change()
