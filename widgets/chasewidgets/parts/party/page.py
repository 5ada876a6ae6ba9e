"""The page on which a group keeps its characters, and a GM their opponents."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import chaselib
from chaselib.core.codec import decode, encode
from chaselib.core.game import Game
from chaselib.core.names import unused
from chaselib.core.parcels import Parcel, unpacked
from chasewidgets.hosts.widget import Widget, show
from chasewidgets.parts.controls import button
from chasewidgets.parts.fields import Text, Toggle
from chasewidgets.parts.games import PerGame, table_page
from chasewidgets.parts.layout import card, fields, heading, link, muted, row, stack
from chasewidgets.parts.markup import Child, Node, el
from chasewidgets.parts.panel import Panel
from chasewidgets.parts.party.record_form import RecordForm
from chasewidgets.parts.party.store import PAGE, Party
from chasewidgets.parts.sharing import copy_link, forget_link, watch_links
from chasewidgets.parts.shelf import new_id

_packed = lru_cache(maxsize=256)(Parcel[Any].pack)


class PartyList(Node):
    """One game's people, the sheet that is open, and a character that came by link."""

    kept = ("sheet",)

    def __init__(self, panel: Panel, game: Game[Any, Any]) -> None:
        self.party = Party(panel, game)
        self.arriving: Any = None
        self._table = table_page(game.key)
        self._panel, self._casting = panel, self.party.casting
        self._form = RecordForm(self._casting)
        self._name, self._player = Text("Name", autofocus=True), Toggle("A player’s character")

    @property
    def sheet(self) -> Any:
        return encode(self._form.record)

    @sheet.setter
    def sheet(self, data: Any) -> None:
        self._form.record = decode(self.party.parcel.record, data)

    def view(self) -> Node:
        if self._form.record is not None:
            return stack(self._offer(), self._sheet())
        return stack(
            self._offer(),
            self.party.undo_offer(),
            self._list("Characters", self.party.characters, "Add a character", player=True),
            self._list("Opponents", self.party.opponents, "Add an opponent", player=False),
            bool(self.party.records) and row(link(self._table, "Seat them in a chase")),
        )

    def _list(self, title: str, people: list[Any], adding: str, *, player: bool) -> Child:
        blank = replace(self._casting.blank, player=player)
        add = button(adding, partial(self._edit, blank), look="primary" if player else "plain")
        return card(title, map(self._entry, people) if people else muted("None yet."), row(add))

    def _entry(self, person: Any) -> Child:
        name, delete = person.name, partial(self.party.remove, person.id)
        tools = row(
            button("Edit", partial(self._edit, person), name=f"Edit {name}"),
            copy_link(
                "Copy link", PAGE, _packed(self.party.parcel, person), name=f"Link to {name}"
            ),
            button("Delete", delete, look="quiet", name=f"Delete {name}"),
        )
        about = el("b", el("bdi", name)), el("div.detail", self._casting.summary(person))
        return el("div.person", el("div", about), tools, data_key=person.id)

    def _sheet(self) -> Child:
        save = button("Save", self._save, look="primary")
        return el(
            "div.card.accent",
            heading(self._name.value or "Someone new"),
            fields(self._name, self._player),
            self._form.sheet(),
            row(save, button("Cancel", self._close, look="quiet")),
            muted("The numbers that a sheet starts with are only our samples. ", self.party.mark),
            data_reveal="sheet",
        )

    def _edit(self, person: Any) -> None:
        new = person.id not in self.party.records
        self._form = RecordForm(self._casting)
        self._form.record = replace(person, id=new_id()) if new else person
        self._name.value, self._player.value = "" if new else person.name, person.player

    def _close(self) -> None:
        self._form.record = None

    def _save(self) -> None:
        name, person = self._name.value, self._form.record
        if not name or name in self._names(but=person.id):
            self._name.error = f"There is a {name} already." if name else "Give them a name."
            self._panel.effect("correct")
            return
        self.party.overwrite(person.id, replace(person, name=name, player=self._player.value))
        self._panel.announce(f"{name} is saved.")
        self._close()

    def _names(self, but: str) -> set[str]:
        return {person.name for key, person in self.party.records.items() if key != but}

    def _offer(self) -> Child:
        if (person := self.arriving) is None:
            return None
        held = self.party.records.get(person.id)
        label = f"Replace {held.name}" if held else "Add to the party"
        choices: Child = (
            button(label, partial(self._accept, person), look="primary"),
            held and button("Keep both", partial(self._accept, replace(person, id=new_id()))),
        )
        return card(
            ("This link holds ", el("bdi", person.name)),
            el("p", self._casting.summary(person)),
            held and muted("You have: ", self._casting.summary(held)),
            row(
                el("span", "You have them already.") if held == person else choices,
                button("Close", self._dismiss, look="quiet"),
            ),
            tone="accent",
        )

    def _accept(self, person: Any) -> None:
        named = replace(person, name=unused(person.name, self._names(but=person.id)))
        self.party.overwrite(person.id, self._casting.rested(named))
        self._dismiss()

    def _dismiss(self) -> None:
        self.arriving = None
        forget_link(self._panel)


class PartyPage(Panel):
    name = "party"

    def __init__(self, game: str = "lattice") -> None:
        super().__init__()
        self._lists = PerGame(partial(PartyList, self), game, "tabs")
        self._game = self._lists.switch

    def opened(self, query: Mapping[str, str]) -> None:
        self._game.value = self._lists.named_in(query)
        watch_links(self, self._receive)

    def changed(self) -> None:
        self.effect("address", query={"game": self._game.value})

    def view(self) -> Child:
        key = self._game.value
        return self._game, el("div.cl", self._lists[key], data_game=key, data_key=key)

    def _receive(self, address: str) -> None:
        document = unpacked(address)
        key = self._lists.named_in(document)
        self._lists[key].arriving = self._lists[key].party.parcel.read(document)
        self._game.value = key


def party(game: str = "lattice") -> Widget:
    """Keep characters and reusable opponents, each with a link."""
    return show(PartyPage, {}, game=chaselib.game(game).key)
