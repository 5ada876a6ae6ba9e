"""The GM's side of sharing: the code to scan, the seats, and whatever waits for the GM's word."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from chaselib.core.records.names import by_name
from chasewidgets.features.play.seats import Move, Seats
from chasewidgets.features.sharing.address import seat_addresses, typed_address
from chasewidgets.features.sharing.link import Contact, Link
from chasewidgets.features.sharing.play import DECLINED, Play
from chasewidgets.features.sharing.room import Room
from chasewidgets.features.sharing.roster import Guest, GuestList
from chasewidgets.features.sharing.table import ShareableTable, Unshared
from chasewidgets.ui.art.qr import qr_code
from chasewidgets.ui.controls import AskFirst, button, form
from chasewidgets.ui.fields import Choice, Text, Toggle
from chasewidgets.ui.layout import badge, callout, details, muted, row, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.storage.shelf import UNKEPT, Document, Shelf

_SHELF = f"seats{UNKEPT}"  # No backup holds such a shelf, so the code stays in this browser.
_PROBES = f"probe{UNKEPT}"
_KEY = "roster"
_JOB = "share"
_SPECTATOR = "Spectator"
_WARNING = (
    "This is plain HTTP, for a network that you trust: others on it could read what players see, "
    "or take a seat. A remote player needs your own HTTPS tunnel."
)


class Shared(Unshared):
    """One tab at a time has the phones. It keeps them through a reload, by its draft."""

    kept = ("holder",)

    def __init__(self, table: ShareableTable[Any, Any], contact: str) -> None:
        self._table, self._contact = table, Contact(*json.loads(contact))
        self._probes = Shelf(table, _PROBES, lambda _: self._probed(False))
        self._probing: list[Callable[[bool], object]] = []
        self._shelf = Shelf(table, _SHELF, lambda _: self._link(None))  # Seats last until a reload.
        self._room: Room | None = None
        self._has_tried = self._insists = self._was_silent = False
        self._seats: dict[str, Choice[str]] = {}
        self._chosen: dict[str, str] = {}
        self._network = Choice("This computer’s address", [""])
        self._approve = Toggle("Approve each move first", on_change=self._set_approval)
        self._address = Text("Address that players use", limit=200)
        self._approve.kept = self._address.kept = self._network.kept = ()
        self._new_code = AskFirst("New code", "Stop the old code", self._change_code)

    @property
    def holder(self) -> str | None:
        """This tab's name, while it has the phones. A duplicate gets its draft, not its name."""
        return self._table.tab if self._room or self._insists else None

    @holder.setter
    def holder(self, tab: str | None) -> None:
        if tab == self._table.tab:
            self._start(insist=True)

    def drawers(self) -> Mapping[str, Callable[[], Child]]:
        return {"Share": self._drawer}

    def follow(self) -> None:
        if self._room:
            self._room.follow(partial(self._shelf.save, _KEY))
        elif self._table.has_chase and not self._has_tried:
            self._start(insist=False)

    def requests(self) -> Child:
        if not (room := self._room):
            return None
        guests, play = room.roster.guests.items(), room.play
        likely = room.roster.likely_seats(list(play.cast.values()), self._chosen)
        asking = [
            self._asking(room, key, each, likely[key]) for key, each in guests if key in likely
        ]
        open_moves = play.session.seats.moves.items()
        moves = [] if play.session.waiting else [self._waiting(play, *each) for each in open_moves]
        return bool(asking or moves) and callout(asking, moves, tone="warn")

    def _start(self, *, insist: bool) -> None:
        self._has_tried, self._insists = True, insist
        self._shelf.load(_KEY, self._link)

    def _link(self, stored: Document | None) -> None:
        """Unasked, a table takes the phones only for the chase that they last saw."""
        roster = GuestList.read(stored["head"]) if stored else GuestList()
        is_wanted = self._insists or roster.chase in ("", self._table.chase_key)
        if is_wanted and not self._table.is_running(_JOB):
            link = Link(self._contact, insist=self._insists)
            self._table.start_job(_JOB, link.messages, on_value=partial(self._hear, link, roster))

    def _hear(self, link: Link, roster: GuestList, message: dict[str, Any]) -> None:
        if message["kind"] == "linked":
            held = roster.unfinished if roster.chase == self._table.chase_key else {}
            self._room = Room(link, roster, Play(self._table, roster), self._probe)
            self._room.take_up(held)
            self._seats, self._chosen = {}, {}
            self._approve.value, self._address.value = roster.approve_first, roster.address
        elif message["kind"] == "silent":
            self._was_silent = True
        elif message["kind"] == "unlinked":
            self._unlink()
        elif self._room:
            self._room.hear(message)

    def _unlink(self) -> None:
        """A page that was only slow to answer takes the phones back as soon as it does."""
        if self._room:
            self._room.close()
        if self._was_silent:
            self._probe(lambda _: self._start(insist=False))
        elif self._room:
            self._table.notify("This table is no longer shared. Another tab may have the phones.")
        self._room, self._insists, self._was_silent = None, False, False
        self._table.session.seats = Seats()

    def _probe(self, then: Callable[[bool], object]) -> None:
        self._probing.append(then)
        self._probes.load(_KEY, lambda _: self._probed(True))

    def _probed(self, has_storage: bool) -> None:
        if self._probing:
            self._probing.pop(0)(has_storage and self._table.is_saving)

    def _drawer(self) -> Node:
        if not (room := self._room):
            share = button("Share this table", partial(self._start, insist=True), look="primary")
            return stack(
                muted("Phones follow one table at a time, and this is not it."), row(share)
            )
        roster = room.roster
        self._network.offer({each: each for each in seat_addresses(*self._contact[:2])})
        address = roster.address or self._network.value
        link = f"{address}#{roster.code}"
        seated = [(device, each) for device, each in roster.guests.items() if each.admitted]
        return stack(
            el("p", "Players on this network scan the code, then ask for a seat."),
            qr_code(link, "QR code of the link to join"),
            row(el("a.button.plain", "Copy the link", href=link, data_copy=True), self._new_code),
            not roster.address and len(self._network.options) > 1 and self._network,
            [self._seated(room, *each) for each in seated] or muted("Nobody has a seat yet."),
            self._approve,
            muted(_WARNING),
            details(
                f"The code leads to {address}",
                form("Use this address", partial(self._set_address, roster), self._address),
                muted("Give a tunnel's address, or leave it empty for this computer's own."),
            ),
        )

    def _asking(self, room: Room, device: str, guest: Guest, likely: str) -> Node:
        seat = self._seat_menu(room, device, guest, likely)
        admit = partial(self._sit, room, device)
        return el(
            "div.fields",
            el("p", el("b", guest.name), " asks for a seat."),
            seat,
            button("Let in", admit, look="primary", name=f"Let in {guest.name}", harmless=True),
            button("Refuse", partial(self._remove, room, device), name=f"Refuse {guest.name}"),
            role="status",
        )

    def _seated(self, room: Room, device: str, guest: Guest) -> Child:
        remove = partial(self._remove, room, device)
        return el(
            "div.row",
            self._seat_menu(room, device, guest, guest.person),
            badge("Here", "good") if device in room.phones else badge("Away", "warn"),
            button("Remove", remove, look="quiet", name=f"Remove {guest.name}"),
        )

    def _seat_menu(self, room: Room, device: str, guest: Guest, person: str) -> Choice[str]:
        cast = sorted(room.play.cast.values(), key=lambda member: not member.player)
        options = by_name([*((member.name, member.id) for member in cast), (_SPECTATOR, "")])
        if device not in self._seats:
            self._seats[device] = seat = Choice(f"Seat of {guest.name}", options)
            seat.kept, seat.on_change = (), partial(self._choose, room, device)
        seat = self._seats[device]
        seat.offer(options)
        seat.value = person
        return seat

    def _choose(self, room: Room, device: str) -> None:
        self._chosen[device] = self._seats[device].value
        if room.roster.guests[device].admitted:
            self._sit(room, device)

    def _sit(self, room: Room, device: str) -> None:
        guest, person = room.roster.guests[device], self._seats[device].value
        room.play.withdraw(guest.person)
        room.play.withdraw(person)
        room.roster.seat(guest, room.play.cast.get(person))

    def _remove(self, room: Room, device: str) -> None:
        room.remove(device)
        self._seats.pop(device, None)
        self._chosen.pop(device, None)

    def _waiting(self, play: Play, person: str, move: Move) -> Node:
        name = play.cast[person].name
        what = f"{name}: {move.label}"
        drop = partial(play.withdraw, person, DECLINED)
        if move.allowed:
            here = button("Roll it here", partial(play.begin, person, move), name=f"Roll {what}")
            words, yes, no = " is rolling: ", here, button("Cancel", drop, name=f"Cancel {what}")
        else:
            allow = partial(play.hold, person, move._replace(allowed=True))
            yes = button("Allow", allow, look="primary", name=f"Allow {what}")
            words, no = ": ", button("Decline", drop, name=f"Decline {what}")
        return el("div.row", el("p", el("b", name), words, move.label), yes, no, role="status")

    def _set_approval(self) -> None:
        if self._room:
            self._room.roster.approve_first = self._approve.value

    def _set_address(self, roster: GuestList) -> None:
        self._address.value = roster.address = self._address.value and typed_address(
            self._address.value
        )

    def _change_code(self) -> None:
        if self._room:
            self._room.roster.change_code()
            self._seats, self._chosen = {}, {}
            self._table.notify("The old code no longer works. Those who have a seat keep it.")
