"""The GM's side of sharing: the code to scan, the seats, and whatever waits for the GM's word."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from chasewidgets.hosts.share import unfinished
from chasewidgets.hosts.share.address import seat_address, typed_address
from chasewidgets.hosts.share.link import Contact, Link
from chasewidgets.hosts.share.play import Move, Play
from chasewidgets.hosts.share.room import Room
from chasewidgets.hosts.share.roster import Guest, GuestList
from chasewidgets.parts.controls import AskFirst, button, form
from chasewidgets.parts.fields import Choice, Text, Toggle
from chasewidgets.parts.layout import badge, callout, details, muted, row, stack
from chasewidgets.parts.markup import Child, Node, el
from chasewidgets.parts.qr import qr_code
from chasewidgets.parts.shelf import Document, Shelf
from chasewidgets.parts.table.game import GameTable
from chasewidgets.parts.table.live import Unshared
from chasewidgets.parts.table.players import PLAYERS

_SHELF = f"seats{PLAYERS}"  # No backup holds such a shelf, so the code stays in this browser.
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

    def __init__(self, table: GameTable[Any, Any], chase: Callable[[], str], contact: str) -> None:
        self._table, self._chase, self._contact = table, chase, Contact(*json.loads(contact))
        self._shelf = Shelf(table, _SHELF, lambda _: self._link(None))  # Seats last until a reload.
        self._room: Room | None = None
        self._has_tried = self._insists = False
        self._found_address = ""
        self._seats: dict[str, Choice[str]] = {}
        self._approve = Toggle("Approve each move first", on_change=self._set_approval)
        self._address = Text("Address that players use", limit=200)
        self._approve.kept = self._address.kept = ()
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
            self._room.follow(self._chase(), partial(self._shelf.save, _KEY))
        elif self._chase() and not self._has_tried:
            self._start(insist=False)

    def requests(self) -> Child:
        if not (room := self._room):
            return None
        guests, play = room.roster.guests.items(), room.play
        asking = [self._asking(room, device, each) for device, each in guests if not each.admitted]
        open_moves = (each for each in play.moves.items() if each[0] not in play.session.sealed)
        moves = [] if play.session.waiting else [self._waiting(play, *each) for each in open_moves]
        return bool(asking or moves) and callout(asking, moves, tone="warn")

    def _start(self, *, insist: bool) -> None:
        self._has_tried, self._insists = True, insist
        self._shelf.load(_KEY, self._link)

    def _link(self, stored: Document | None) -> None:
        """Unasked, a table takes the phones only for the chase that they last saw."""
        roster = GuestList.read(stored["head"]) if stored else GuestList()
        is_wanted = self._insists or roster.chase in ("", self._chase())
        if is_wanted and not self._table.is_running(_JOB):
            link = Link(self._contact, insist=self._insists)
            self._table.start_job(_JOB, link.messages, on_value=partial(self._hear, link, roster))

    def _hear(self, link: Link, roster: GuestList, message: dict[str, Any]) -> None:
        if message["kind"] == "linked":
            self._room = Room(link, roster, Play(self._table))
            if roster.chase == self._chase():
                unfinished.resume(self._room.play, roster.unfinished)
            self._seats = {}
            self._found_address = seat_address(self._contact.host, self._contact.port)
            self._approve.value, self._address.value = roster.approve_first, roster.address
        elif message["kind"] == "unlinked":
            if self._room:
                self._table.notify(
                    "This table is no longer shared. Another tab may have the phones."
                )
            self._room, self._insists = None, False
            self._table.session.sealed, self._table.session.by_hand = {}, {}
        elif self._room:
            self._room.hear(message)

    def _drawer(self) -> Node:
        if not (room := self._room):
            share = button("Share this table", partial(self._start, insist=True), look="primary")
            return stack(
                muted("Phones follow one table at a time, and this is not it."), row(share)
            )
        roster = room.roster
        link = f"{roster.address or self._found_address}#{roster.code}"
        seated = [(device, each) for device, each in roster.guests.items() if each.admitted]
        return stack(
            el("p", "Players on this network scan the code, then ask for a seat."),
            qr_code(link, "QR code of the link to join"),
            row(el("a.button.plain", "Copy the link", href=link, data_copy=True), self._new_code),
            [self._seated(room, *each) for each in seated] or muted("Nobody has a seat yet."),
            self._approve,
            muted(_WARNING),
            details(
                f"The code leads to {roster.address or self._found_address}",
                form("Use this address", partial(self._set_address, roster), self._address),
                muted("Give a tunnel's address, or leave it empty for this computer's own."),
            ),
        )

    def _asking(self, room: Room, device: str, guest: Guest) -> Node:
        seat = self._seat_menu(room, device, guest)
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
        seat, member = self._seat_menu(room, device, guest), room.play.cast.get(guest.person)
        seat.value = member.id if member else ""
        remove = partial(self._remove, room, device)
        return (
            el(
                "div.row",
                seat,
                badge("Here", "good") if device in room.phones else badge("Away", "warn"),
                button("Remove", remove, look="quiet", name=f"Remove {guest.name}"),
            ),
            member
            and not member.player
            and muted(
                f"{member.name} is not marked as a player, so “Play the opposition” plays them."
            ),
        )

    def _seat_menu(self, room: Room, device: str, guest: Guest) -> Choice[str]:
        cast = sorted(room.play.cast.values(), key=lambda member: not member.player)
        options = {member.name: member.id for member in cast} | {_SPECTATOR: ""}
        if device not in self._seats:
            self._seats[device] = seat = Choice(
                f"Seat of {guest.name}", options, room.roster.likely_seat(guest, cast)
            )
            seat.kept = ()
            seat.on_change = lambda: self._sit(room, device) if guest.admitted else None
        seat = self._seats[device]
        seat.offer(options)
        return seat

    def _sit(self, room: Room, device: str) -> None:
        guest = room.roster.guests[device]
        room.play.withdraw(guest.person)
        guest.sit(room.play.cast.get(self._seats[device].value))

    def _remove(self, room: Room, device: str) -> None:
        room.remove(device)
        self._seats.pop(device, None)

    def _waiting(self, play: Play, person: str, move: Move) -> Node:
        name, what = play.cast[person].name, f"{play.cast[person].name}: {move.label}"
        drop = partial(play.withdraw, person)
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
            self._seats = {}
            self._table.notify("The old code no longer works. Those who have a seat keep it.")
