"""The phones that are connected now."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from chasewidgets.hosts.share import unfinished
from chasewidgets.hosts.share.link import Link
from chasewidgets.hosts.share.phone import Phone
from chasewidgets.hosts.share.play import Play
from chasewidgets.hosts.share.roster import GuestList


class Room:
    # With no __dict__, the phones' fields stay out of the GM's own draft.
    __slots__ = ("_away", "_link", "_mark", "_stored", "phones", "play", "roster")

    def __init__(self, link: Link, roster: GuestList, play: Play) -> None:
        self._link, self.roster, self.play = link, roster, play
        self.phones: dict[str, Phone] = {}
        self._away: dict[str, Phone] = {}  # One that wakes finds its planned move as it was.
        self._mark: object = None
        self._stored: object = None

    def follow(self, chase: str, store: Callable[[dict[str, Any]], object]) -> None:
        """Catch up with the table. Phones are drawn on the relay's echo, after the GM's page."""
        self._catch_up(chase)
        if (written := self.roster.written()) != self._stored:
            self._stored, self._mark = written, None
            store(written)
            seated = [device for device, guest in self.roster.guests.items() if guest.admitted]
            self._link.send(kind="door", code=self.roster.code, seated=seated)
        if self._mark != self.play.mark() and self.phones:
            self._mark = self.play.mark()
            self._link.send(kind="echo")

    def hear(self, message: dict[str, Any]) -> None:
        match message:
            case {"kind": "joined", "device": device}:
                fresh = Phone(device, self.roster, self.play, partial(self._refresh, device))
                self.phones[device] = self._away.pop(device, fresh)
                self.phones[device].follow()
                self._show(device)
            case {"kind": "left", "device": device} if device in self.phones:
                phone = self.phones.pop(device)
                phone.rest()
                if phone.guest and phone.guest.admitted:
                    self._away[device] = phone
            case {"kind": "tap", "device": device, "tap": tap} if device in self.phones:
                self.phones[device].tap(tap)
                self._show(device, tap["id"])
            case {"kind": "echo"}:
                self.play.table.spare_redraw()
        for device, phone in self.phones.items():
            if phone.follow():
                self._show(device)
        self._mark = self.play.mark()

    def remove(self, device: str) -> None:
        self.play.withdraw(self.roster.guests.pop(device).person)
        self.hear({"kind": "left", "device": device})
        self._away.pop(device, None)
        self._link.send(kind="remove", device=device)

    def _catch_up(self, chase: str) -> None:
        self.play.follow()
        self.roster.follow(chase, list(self.play.cast.values()))
        self.roster.unfinished = unfinished.written(self.play)
        guests = (phone.guest for phone in self.phones.values())
        self.play.leave_dice_to(guest for guest in guests if guest and guest.real_dice)

    def _refresh(self, device: str) -> None:
        """Show a phone what its own simulation has found, which is nothing to the table."""
        self.play.table.spare_redraw()
        self._show(device)

    def _show(self, device: str, tap: int | None = None) -> None:
        self._link.send(kind="show", device=device, reply=self.phones[device].reply() | {"id": tap})
