"""A hit on one of the two vehicles: what it would do, and then doing it."""

from collections.abc import Sequence
from typing import Any

from chaselib.core.events import Event, Outcome
from chaselib.core.game import PURSUER
from chasewidgets.book.log import events_view
from chasewidgets.features.screen.pad import Pad, side_tabs
from chasewidgets.features.screen.tile import Tile, lead, repeated
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Field, Number
from chasewidgets.ui.layout import fields, rule_link
from chasewidgets.ui.markup import Child


class HitTile(Tile):
    key, title, tab = "hit", "A hit", "Hit"
    rule: str
    damage_label = "Damage dealt"

    def __init__(self, pad: Pad[Any]) -> None:
        self.pad, self.side = pad, side_tabs("Who is hit", PURSUER)
        self.vehicle = pad.vehicle_menu("Vehicle that is hit", lambda: self.side.value)
        self.damage = Number(self.damage_label, 0, 0, 999)

    def action(self) -> Any:
        raise NotImplementedError

    def standing(self) -> str:
        """How the vehicle is now, in a sentence."""
        raise NotImplementedError

    def reading(self, hit: Outcome[Any]) -> Child:
        """What the hit would do."""
        raise NotImplementedError

    def more(self) -> Sequence[Child]:
        """The game's own fields."""
        return ()

    def inputs(self) -> dict[str, Field[Any]]:
        return {"side": self.side, "vehicle": self.vehicle, "damage": self.damage}

    def answer(self) -> Child:
        if self.damage.value:
            return self.reading(self.pad.preview(self.action()))
        dealt: list[Event] = self.pad.latest(self)
        return lead(self.standing(), " ", rule_link(self.rule)), bool(dealt) and events_view(
            dealt, self.pad.rulings
        )

    def controls(self) -> Child:
        deal = button("Deal it", self._deal, look="primary", disabled=not self.damage.value)
        return fields(self.damage, *self.more()), fields(self.side, deal), repeated(self.vehicle)

    def deal(self) -> None:
        self.pad.act(self, "Hit", self.action())

    def _deal(self) -> None:
        self.deal()
        self.damage.value = 0
