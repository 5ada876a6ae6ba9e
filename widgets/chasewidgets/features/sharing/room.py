"""The phones that are connected now."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from chasewidgets.features.sharing import unfinished
from chasewidgets.features.sharing.link import Link
from chasewidgets.features.sharing.phone import Phone
from chasewidgets.features.sharing.play import Play
from chasewidgets.features.sharing.roster import GuestList

Probe: TypeAlias = Callable[[Callable[[bool], object]], object]
"""Asks the GM's page whether it can save a move, and calls back if the page is there to answer."""


class Room:
    # With no __dict__, the phones' fields stay out of the GM's own draft.
    __slots__ = ("_away", "_link", "_mark", "_probe", "_stored", "phones", "play", "roster")

    def __init__(self, link: Link, roster: GuestList, play: Play, probe: Probe) -> None:
        self._link, self.roster, self.play, self._probe = link, roster, play, probe
        self.phones: dict[str, Phone] = {}
        self._away: dict[str, Phone] = {}  # One that wakes finds its planned move as it was.
        self._mark: object = None
        self._stored: object = None

    def take_up(self, held: dict[str, Any]) -> None:
        """Carry on with what was unfinished, once it is known who has which seat."""
        self._catch_up()
        unfinished.resume(self.play, held)

    def follow(self, store: Callable[[dict[str, Any]], object]) -> None:
        """Catch up with the table. Phones are drawn on the relay's echo, after the GM's page."""
        self._catch_up()
        self.roster.unfinished = unfinished.written(self.play)
        if (written := self.roster.written()) != self._stored:
            self._stored, self._mark = written, None
            store(written)
            ranks = {device: guest.rank for device, guest in self.roster.guests.items()}
            self._link.send(kind="door", code=self.roster.code, ranks=ranks)
        if self._mark != self.play.mark() and self.phones:
            self._mark = self.play.mark()
            self._link.send(kind="echo")

    def hear(self, message: dict[str, Any]) -> None:
        match message:
            case {"kind": "joined", "device": device}:
                fresh = Phone(device, self.roster, self.play, partial(self._refresh, device))
                self.phones[device] = self._away.pop(device, fresh)
                self._catch_up()
                self.phones[device].follow()
                self._show(device)
            case {"kind": "left", "device": device} if device in self.phones:
                phone = self.phones.pop(device)
                phone.rest()
                if phone.guest and phone.guest.admitted:
                    self._away[device] = phone
            case {"kind": "tap", "device": device, "tap": tap} if device in self.phones:
                if move := self.phones[device].tap(tap):
                    self._probe(partial(self._play_out, device, tap["id"], move))
                    self.play.table.spare_redraw()
                    return
                self._show(device, tap["id"])
            case {"kind": "echo"}:
                self.play.table.spare_redraw()
        self._show_news()

    def remove(self, device: str) -> None:
        self.play.withdraw(self.roster.guests.pop(device).person)
        self.hear({"kind": "left", "device": device})
        self._away.pop(device, None)
        self._link.send(kind="remove", device=device)

    def close(self) -> None:
        """Moves that still wait for the GM's page are dropped with their phones."""
        self.phones.clear()

    def _play_out(self, device: str, tap: int, move: Callable[[bool], object], saves: bool) -> None:
        if device in self.phones:
            before = self.play.mark()
            move(saves)
            if self.play.mark() != before:
                self.play.table.outdate()
            self._show(device, tap)
            self._show_news()

    def _catch_up(self) -> None:
        self.play.follow()
        seated = {device: guest for device, guest in self.roster.guests.items() if guest.person}
        seats = self.play.session.seats
        seats.real_dice = {guest.person: guest.real_dice for guest in seated.values()}
        seats.away = frozenset(
            g.person for device, g in seated.items() if device not in self.phones
        )
        for person, move in list(seats.moves.items()):
            if move.allowed and not seats.real_dice.get(person):
                self.play.withdraw(person, "“{}” was not played, because its dice were not rolled.")

    def _show_news(self) -> None:
        self._catch_up()
        for device, phone in self.phones.items():
            if phone.follow():
                self._show(device)
        self._mark = self.play.mark()

    def _refresh(self, device: str) -> None:
        """Show a phone what its own simulation has found, which is nothing to the table."""
        self.play.table.spare_redraw()
        self._show(device)

    def _show(self, device: str, tap: int | None = None) -> None:
        self._link.send(kind="show", device=device, reply=self.phones[device].reply() | {"id": tap})
