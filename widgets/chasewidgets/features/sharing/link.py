"""The line from the table's kernel to the relay."""

from __future__ import annotations

import json
import socket
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum
from typing import Any, NamedTuple

LOOPBACK = "127.0.0.1"


class Rank(IntEnum):
    """A device's claim to a place, when the relay has no room for them all."""

    IDLE = 0
    ASKER = 1
    WATCHER = 2
    PLAYER = 3


class Contact(NamedTuple):
    """Where the relay listens for phones, and how a table reaches it."""

    host: str
    port: int
    link_port: int
    token: str


def line(message: object) -> bytes:
    return json.dumps(message).encode() + b"\n"


class Link:
    """With `insist`, it takes the place of any table that is linked already."""

    def __init__(self, contact: Contact, *, insist: bool) -> None:
        self._contact, self._insist = contact, insist
        self._socket: socket.socket | None = None

    def messages(self) -> Iterator[dict[str, Any]]:
        """Whatever the relay says, ending in "unlinked". It blocks, so run it as a panel's job."""
        address, greeting = (LOOPBACK, self._contact.link_port), " insist" * self._insist
        with suppress(OSError), socket.create_connection(address) as self._socket:
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            self._socket.sendall(f"{self._contact.token}{greeting}\n".encode())
            with self._socket.makefile("rb") as lines:
                yield from (json.loads(each) for each in lines if each.endswith(b"\n"))
        yield {"kind": "unlinked"}

    def send(self, **message: object) -> None:
        if self._socket:
            with suppress(OSError):  # `messages` reports the break.
                self._socket.sendall(line(message))
