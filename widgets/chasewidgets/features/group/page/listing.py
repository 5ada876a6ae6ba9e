"""One game's group on the party page: who is in it, how they are, and what has come by link."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from chaselib.core.game import Game
from chaselib.core.gm import house, prep
from chaselib.core.gm.harm import Kept
from chaselib.core.storage.documents import FileFormat, format_of
from chaselib.registry import LISTED
from chasewidgets.features import pages
from chasewidgets.features.files.links import copy_link
from chasewidgets.features.group.group import Group
from chasewidgets.features.group.page.mending import Mending
from chasewidgets.features.group.page.sheet_form import SheetForm
from chasewidgets.features.group.page.versions import as_another, differences, set_aside
from chasewidgets.features.group.pieces import Crewed
from chasewidgets.features.group.rules import GroupRules
from chasewidgets.ui.controls import button
from chasewidgets.ui.layout import badge, card, link, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.collection import Collection
from chasewidgets.ui.storage.shelf import new_id

_packed = lru_cache(maxsize=256)(FileFormat[Any].pack)


class Listing(Node):
    """`dismissed` is called once a link has been dealt with."""

    def __init__(self, panel: Panel, dismissed: Callable[[], object], game: Game[Any, Any]) -> None:
        self.group, self._rules = Group(panel, game), GroupRules(panel, game)
        self._pieces, self._dismissed = self.group.pieces, dismissed
        self._sheet = SheetForm(self.group)
        self._mending: Mending | None = None
        self._arriving: tuple[Collection[Kept], Kept] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._sheet.record or self._mending)

    def receive(self, document: Any) -> None:
        is_person = document["format"] == format_of("character")
        home = self.group.party if is_person else self.group.garage
        sheet = home.packing.read("", document).sheet
        rested = self._pieces.rested(sheet) if is_person else self._pieces.parked(sheet, sheet.id)
        self._arriving = home, Kept(replace(rested, origin=""))

    def view(self) -> Node:
        party, garage, rules = self.group.party, self.group.garage, self._rules
        if self._mending and self._mending.key not in self._mending.home.records:
            self._mending = None
        if self._mending:
            return stack(
                self._offer(), self._mending.view(partial(setattr, self, "_mending", None))
            )
        if self._sheet.record:
            return stack(self._offer(), self._sheet.view())
        blank = self._pieces.blank
        model = self._pieces.parked(next(iter(self._pieces.models.values())), "new")
        return stack(
            self._offer(),
            (home.undo_offer() for home in (party, garage, rules.stored)),
            set_aside(party, garage, rules.stored),
            self._list(
                "Characters",
                party,
                party.characters,
                "Add a character",
                replace(blank, player=True),
            ),
            self._list(
                "Vehicles",
                garage,
                [each.sheet for each in garage.records.values()],
                "Add a vehicle",
                model,
            ),
            self._list(
                "Opponents", party, party.opponents, "Add an opponent", replace(blank, player=False)
            ),
            bool(house.changes(self.group.game, rules.settings)) and rules.credit(),
            bool(party.records)
            and row(link(LISTED[self.group.game.key].table_page, "Seat them in a chase")),
        )

    def _list(
        self, title: str, home: Collection[Kept], sheets: list[Any], adding: str, blank: Any
    ) -> Child:
        is_vehicle = home is self.group.garage

        def add() -> None:
            self._sheet.open(replace(blank, id=new_id()), is_vehicle=is_vehicle)

        entries = [self._entry(home, home.records[each.id]) for each in sheets]
        look: Any = "primary" if not is_vehicle and blank.player else "plain"
        return card(title, entries or muted("None yet."), row(button(adding, add, look=look)))

    def _entry(self, home: Collection[Kept], kept: Kept) -> Child:
        name, is_vehicle = kept.name, home is self.group.garage
        packing: Any = home.packing
        has_jobs = is_vehicle and self._pieces.has_workshop
        mend = "Workshop" if has_jobs else "Repair" if is_vehicle else "Heal"
        tools = row(
            (has_jobs or bool(kept.hurts))
            and button(mend, partial(self._mend, home, kept.id), name=f"{mend}: {name}"),
            button(
                "Edit",
                partial(self._sheet.open, kept.sheet, is_vehicle=is_vehicle),
                name=f"Edit {name}",
            ),
            copy_link(
                "Copy link",
                pages.PARTY,
                _packed(packing.file_format(kept.sheet), kept.sheet),
                name=f"Link to {name}",
            ),
            button("Delete", partial(home.remove, kept.id), look="quiet", name=f"Delete {name}"),
        )
        wreck = is_vehicle and self._pieces.is_wreck(kept.today) and badge("A wreck", "bad")
        about = (
            el("b", el("bdi", name)),
            el("div.detail", self._summary(home, kept.sheet)),
            bool(kept.hurts) and row(wreck, (badge(each, "warn") for each in kept.hurts)),
        )
        return el("div.person", el("div", about), tools, data_key=kept.id)

    def _summary(self, home: Collection[Kept], sheet: Any) -> str:
        pieces = self._pieces
        if home is self.group.party:
            return pieces.summary(sheet)
        alone = pieces.staged(next(iter(pieces.starts.values())), [Crewed(sheet, ())])
        return prep.beat_rules_of(self.group.game).stats(alone, sheet.id)

    def _mend(self, home: Collection[Kept], key: str) -> None:
        is_vehicle = home is self.group.garage
        workshop = self._pieces.workshop(self.group, key, self._rules) if is_vehicle else None
        self._mending = Mending(home, key, workshop, is_vehicle=is_vehicle)

    def _offer(self) -> Child:
        if self._arriving is None:
            return None
        home, kept = self._arriving
        held = home.records.get(kept.id)
        arrival = replace(held, sheet=kept.sheet) if held else kept
        label = f"Replace {held.name}" if held else "Add to the party"
        choices: Child = (
            button(label, partial(self._accept, home, arrival, kept.id), look="primary"),
            bool(held) and button("Keep both", lambda: self._accept(home, kept, new_id())),
        )
        return card(
            ("This link holds ", el("bdi", kept.name)),
            el("p", self._summary(home, kept.sheet)),
            held is not None and held != arrival and muted(differences(arrival, held)),
            row(
                el("span", "You have this already.") if held == arrival else choices,
                button("Close", self._dismiss, look="quiet"),
            ),
            tone="accent",
        )

    def _accept(self, home: Collection[Kept], kept: Kept, key: str) -> None:
        home.overwrite(key, as_another(home, kept, key))
        self._dismiss()

    def _dismiss(self) -> None:
        self._arriving = None
        self._dismissed()
