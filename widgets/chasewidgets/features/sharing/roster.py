"""Who may join and where they sit. It is kept in the GM's browser, beside the chases."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from chaselib.core.errors import InputError
from chaselib.core.game import Member
from chaselib.core.records.names import unused
from chasewidgets.features.sharing.link import Rank

MOST_GUESTS = 32
LONGEST_NAME = 30
_MOST_NOTES = 5


def new_code() -> str:
    return secrets.token_hex(16)


@dataclass
class Guest:
    """A device that has asked for a seat. Once `admitted`, it watches unless it has a `person`.

    `character` is that person's name and side, by which the next chase finds them again.
    `notes` stay on their phone until they have been read.
    """

    name: str
    wants_to_play: bool = True
    admitted: bool = False
    person: str = ""
    character: str = ""
    real_dice: bool = False
    notes: list[str] = field(default_factory=list)

    @property
    def rank(self) -> Rank:
        return Rank.PLAYER if self.person else Rank.WATCHER if self.admitted else Rank.ASKER

    def sit(self, member: Member | None) -> None:
        self.admitted = True
        self.person, self.character = (member.id, _character(member)) if member else ("", "")


@dataclass
class GuestList:
    """`guests` go by the digest of their device's token. `chase` is the one last shared."""

    code: str = field(default_factory=new_code)
    chase: str = ""
    address: str = ""
    approve_first: bool = False
    guests: dict[str, Guest] = field(default_factory=dict)
    unfinished: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def read(cls, stored: dict[str, Any]) -> GuestList:
        guests = {device: Guest(**guest) for device, guest in stored["guests"].items()}
        return cls(**{**stored, "guests": guests})

    def written(self) -> dict[str, Any]:
        return asdict(self)

    def ask(self, device: str, name: str, *, to_play: bool) -> None:
        if len(self.guests) >= MOST_GUESTS:
            raise InputError(f"The table knows {MOST_GUESTS} devices. Ask the GM to remove one.")
        taken = {guest.name for guest in self.guests.values()}
        self.guests[device] = Guest(unused(name, taken, LONGEST_NAME), to_play)

    def seat(self, guest: Guest, member: Member | None) -> None:
        """A character has one phone, so whoever had this one now watches."""
        for other in self.guests.values():
            if member and other is not guest and other.person == member.id:
                self.tell(member.id, f"The GM has given {member.name} to {guest.name}.")
                other.sit(None)
        guest.sit(member)

    def tell(self, person: str, note: str) -> None:
        for guest in self.guests.values():
            if guest.person == person:
                guest.notes = [*(each for each in guest.notes if each != note), note][-_MOST_NOTES:]

    def untell(self, person: str, note: str) -> None:
        for guest in self.guests.values():
            if guest.person == person and note in guest.notes:
                guest.notes = [each for each in guest.notes if each != note]

    def likely_seats(self, cast: Sequence[Member], chosen: Mapping[str, str]) -> dict[str, str]:
        """For each device that asks: what the GM has `chosen`, its namesake, or a free player."""
        asking = {device: each for device, each in self.guests.items() if not each.admitted}
        seats = {device: chosen[device] for device in asking if device in chosen}
        named = {each.name.casefold(): each.id for each in reversed(cast)}
        for device, guest in asking.items():
            namesake = named.get(guest.name.casefold())
            if guest.wants_to_play and namesake and namesake not in seats.values():
                seats.setdefault(device, namesake)
        taken = {*seats.values(), *(each.person for each in self.guests.values())}
        free = (each.id for each in cast if each.player and each.id not in taken)
        for device, guest in asking.items():
            if device not in seats:
                seats[device] = next(free, "") if guest.wants_to_play else ""
        return seats

    def change_code(self) -> None:
        self.code = new_code()
        self.guests = {device: guest for device, guest in self.guests.items() if guest.admitted}

    def follow(self, chase: str, cast: Sequence[Member]) -> None:
        """An id means nothing in another chase, so there each seat goes by its character."""
        ids = {_character(member): member.id for member in cast}
        members = {member.id: member for member in cast}
        for guest in self.guests.values():
            if chase != self.chase or guest.person not in members:
                guest.person = ""
        for guest in self.guests.values():
            key = guest.person or ids.get(guest.character, "")
            if key and all(each is guest or each.person != key for each in self.guests.values()):
                guest.sit(members[key])
        self.chase = chase


def _character(member: Member) -> str:
    return f"{member.side} {member.name}"
