"""Who may join and where they sit. It is kept in the GM's browser, beside the chases."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from chaselib.core.errors import InputError
from chaselib.core.game import Member
from chaselib.core.names import unused

MOST_GUESTS = 32
LONGEST_NAME = 30


def new_code() -> str:
    return secrets.token_hex(16)


@dataclass
class Guest:
    """A device that has asked for a seat. Once `admitted`, it watches unless it has a `person`.

    `character` is that person's name and side, by which the next chase finds them again.
    """

    name: str
    wants_to_play: bool = True
    admitted: bool = False
    person: str = ""
    character: str = ""
    real_dice: bool = False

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

    def likely_seat(self, guest: Guest, cast: Sequence[Member]) -> str:
        """A newcomer's namesake, or else a player who has no phone yet."""
        taken = {each.person for each in self.guests.values()}
        namesakes = [each.id for each in cast if each.name.casefold() == guest.name.casefold()]
        free = [each.id for each in cast if each.player and each.id not in taken]
        return next(iter(namesakes + free), "") if guest.wants_to_play else ""

    def change_code(self) -> None:
        self.code = new_code()
        self.guests = {device: guest for device, guest in self.guests.items() if guest.admitted}

    def follow(self, chase: str, cast: Sequence[Member]) -> None:
        """An id means nothing in another chase, so there each seat goes by its character."""
        ids = {_character(member): member.id for member in cast}
        members = {member.id: member for member in cast}
        for guest in self.guests.values():
            if chase != self.chase or guest.person not in members:
                guest.person = ids.get(guest.character, "")
            if guest.person:
                guest.sit(members[guest.person])
        self.chase = chase


def _character(member: Member) -> str:
    return f"{member.side} {member.name}"
