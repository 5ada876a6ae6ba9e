"""Everything that set-up can put into a chase: our samples, and the reader's own."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic

from chaselib.core.game import Game
from chaselib.core.history import History
from chaselib.core.play import State
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.party.casting import Casting
from chasewidgets.parts.party.store import Party


class Stock(Generic[State]):
    """A panel has one, which its forms share. `last` gives the chase on the table, if any."""

    def __init__(
        self,
        panel: Panel,
        game: Game[State, Any],
        last: Callable[[], History[State] | None] = lambda: None,
    ) -> None:
        self.panel, self.last = panel, last
        self.party = Party(panel, game)
        self.casting: Casting[State, Any] = self.party.casting
        self.garage = self.casting.garage(panel)

    def models(self) -> dict[str, Any]:
        built = self.garage.records.items() if self.garage else ()
        own = {f"{name} (garage)": self.casting.built(name, record) for name, record in built}
        return {**self.casting.models, **own}

    def veterans(self) -> list[Any]:
        """The players of the last chase, drivers first, and as fit as they began it."""
        if (history := self.last()) is None:
            return []
        casting = self.casting
        began = {p.id: p for crewed in casting.crews(history.start) for p in crewed.people}
        seated = [pair for crewed in casting.crews(history.state) for pair in enumerate(crewed[1])]
        found = []
        for _, person in sorted(seated, key=lambda pair: pair[0]):
            if person.player:
                fit = began.get(person.id, person)
                used = (name for name in (*casting.wear, *casting.spent) if hasattr(fit, name))
                rested = casting.rested(replace(person, **{n: getattr(fit, n) for n in used}))
                found.append(self.party.records.get(person.id, rested))
        return found
