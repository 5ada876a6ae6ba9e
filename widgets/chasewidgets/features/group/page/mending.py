"""Healing one of a group's people, or repairing one of its vehicles."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

from chaselib.core.gm import harm
from chaselib.core.gm.harm import Hurt, Kept
from chasewidgets.ui.controls import button
from chasewidgets.ui.fields import Number
from chasewidgets.ui.layout import details, fields, heading, muted, row
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.storage.collection import Collection


class Mending:
    """`workshop` has the game's own jobs, if it has any. The rest is the GM's say."""

    def __init__(
        self, home: Collection[Kept], key: str, workshop: Node | None, *, is_vehicle: bool
    ) -> None:
        self.home, self.key, self._workshop = home, key, workshop
        self._verb, self._done = ("Repair", "repaired") if is_vehicle else ("Heal", "healed")
        self._left: dict[str, tuple[Hurt, Number]] = {}

    def view(self, close: Callable[[], object]) -> Child:
        kept = self.home.records[self.key]
        by_hand = bool(kept.hurts) and (
            fields(self._line(kept, hurt) for hurt in harm.between(kept.sheet, kept.today)),
            row(button(f"{self._verb} fully", partial(self._set, kept.with_harm(())))),
            muted("How fast that comes about is up to you."),
        )
        return el(
            "div.card.accent",
            el(
                "div.drawer-title",
                heading(el("bdi", kept.name)),
                button("Done", close, look="primary", harmless=True),
            ),
            el("p", ", ".join(kept.hurts) or "No harm is left", ".", role="status"),
            (self._workshop, by_hand and details("Change its damage by hand", by_hand))
            if self._workshop
            else by_hand,
            self.home.undo_offer(),
            data_reveal="mending",
        )

    def _line(self, kept: Kept, hurt: Hurt) -> Child:
        label = harm.label(kept.sheet, hurt.field)
        if not hurt.lost:
            return button(f"Clear {label}", partial(self._change, hurt, None))
        full: Any = attrgetter(hurt.field)(kept.sheet)
        if self._left.get(hurt.field, (None,))[0] != hurt:
            left = Number(f"{label}, of {full}", full - hurt.lost, 0, full)
            left.applies(lambda: self._change(hurt, Hurt(hurt.field, full - left.value)))
            self._left[hurt.field] = hurt, left
        return self._left[hurt.field][1]

    def _change(self, old: Hurt, new: Hurt | None) -> None:
        kept = self.home.records[self.key]
        others = [each for each in kept.upkeep.harm if each.field != old.field]
        self._set(kept.with_harm([*others, new] if new else others))

    def _set(self, kept: Kept) -> None:
        self.home.overwrite(self.key, kept, self._done)
