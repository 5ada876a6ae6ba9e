"""The share port: one page, and sockets whose messages it checks and passes to the table.

The table's kernel joins on loopback, with a token from its environment. Each line on that link is
one JSON object. The relay keeps no seats: with no table it turns phones away, and they try again.
"""

from __future__ import annotations

import json
import re
import secrets
import socket
import time
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from hashlib import sha256
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.iostream import IOStream, StreamClosedError
from tornado.tcpserver import TCPServer
from tornado.web import Application
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from chasewidgets.features.sharing.link import LOOPBACK, Contact, Rank, line
from chasewidgets.hosts.errors import HostError
from chasewidgets.hosts.relay.page import SeatPage
from chasewidgets.hosts.relay.rules import ReadText, read_rule

MOST_DEVICES = 16
MOST_MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 20
BURST = 60
PATIENCE_SECONDS = 4.0

_PROTOCOL = "chaselib-seat"
_TOKEN_LENGTH = 32
_PING_SECONDS = 5
_SHAPE = {"id": int, "seen": int, "kind": str, "key": str, "value": str}
# Users' text is escaped, so none of it can pass for a link.
_RULE_LINK = re.compile(r'<a [^<>]*data-page="([^"]+)"')


class Parting(IntEnum):
    """Why a phone's socket is closed. `seat.js` has the words for each."""

    NO_TABLE = 4000
    WRONG_CODE = 4001
    FULL = 4002
    REMOVED = 4003
    OPEN_ELSEWHERE = 4004
    TOO_FAST = 4005
    MALFORMED = 4006


@dataclass
class _Allowance:
    left: float = BURST
    since: float = field(default_factory=time.monotonic)

    def spend(self) -> bool:
        now = time.monotonic()
        self.left = min(BURST, self.left + (now - self.since) * MESSAGES_A_SECOND)
        self.since, allowed = now, self.left >= 1
        self.left -= allowed
        return allowed


class Relay(TCPServer):
    """Listens for phones on `host` and `port` at once. A table reaches it by its `contact`."""

    def __init__(self, host: str, port: int, read_text: ReadText) -> None:
        super().__init__()
        self.read_text = read_text
        try:
            public = _listener(host, port)
        except (OSError, TypeError, ValueError) as error:
            raise HostError(
                f"Cannot share on {host}, port {port}: {getattr(error, 'strerror', error)}. "
                "Choose another with --share-host or --share-port."
            ) from error
        routes = Application(
            [("/", SeatPage), ("/socket", _PhoneSocket, {"relay": self})],
            websocket_max_message_size=MOST_MESSAGE_BYTES,
            websocket_ping_interval=_PING_SECONDS,
            compress_response=True,
            log_function=lambda _: None,
        )
        self._web = HTTPServer(
            routes, max_body_size=1, max_header_size=16_384, idle_connection_timeout=10
        )
        self._web.add_socket(public)
        private = _listener(LOOPBACK, 0)
        self.add_socket(private)
        self.contact = Contact(
            host, public.getsockname()[1], private.getsockname()[1], secrets.token_hex(16)
        )
        self._table: IOStream | None = None
        self._code, self._ranks = "", dict[str, int]()
        self._phones: dict[str, _PhoneSocket] = {}
        self._arrivals = {is_seated: _Allowance() for is_seated in (False, True)}
        self._unanswered: dict[str, object] = {}

    async def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        """One table at a time. Another takes its place only if it insists."""
        stream.set_nodelay(True)
        with suppress(StreamClosedError):
            token, _, manner = (await stream.read_until(b"\n", 100)).strip().partition(b" ")
            is_ours = secrets.compare_digest(token, self.contact.token.encode())
            if is_ours and (manner == b"insist" or self._table is None):
                self._change_table(stream)
                self.tell_table(kind="linked")
                while True:
                    self._obey(json.loads(await stream.read_until(b"\n")))
        stream.close()
        if self._table is stream:
            self._change_table(None)

    def stop(self) -> None:
        self._change_table(None)
        self._web.stop()
        super().stop()

    def tell_table(self, **message: object) -> None:
        if self._table:
            with suppress(StreamClosedError):
                self._table.write(line(message))

    def arrive(self, phone: _PhoneSocket) -> None:
        """In a full room, a device takes the place of the oldest page with less claim to one."""
        others = [each for each in self._phones.values() if each.device != phone.device]
        lowest = min(others, key=self._rank) if len(others) >= MOST_DEVICES else None
        if not self._code:
            phone.close(Parting.NO_TABLE)
        elif not self._may_enter(phone):
            phone.close(Parting.WRONG_CODE)
        elif lowest and self._rank(lowest) >= self._rank(phone):
            phone.close(Parting.FULL)
        elif not self._arrivals[self._rank(phone) >= Rank.WATCHER].spend():
            phone.close(Parting.TOO_FAST)
        else:
            self.part(lowest, Parting.FULL)
            self.part(self._phones.get(phone.device), Parting.OPEN_ELSEWHERE)
            self._phones[phone.device] = phone
            self.tell_table(kind="joined", device=phone.device)

    def pass_on(self, device: str, tap: dict[str, Any]) -> None:
        """A table that cannot answer has lost its page, and so has nowhere to save a move."""

        def give_up() -> None:
            if self._unanswered.get(device) is tap:
                self.tell_table(kind="silent")
                self._change_table(None)

        self._unanswered[device] = tap
        self.tell_table(kind="tap", device=device, tap=tap)
        IOLoop.current().call_later(PATIENCE_SECONDS, give_up)

    def has(self, phone: _PhoneSocket) -> bool:
        return self._phones.get(phone.device) is phone

    def part(self, phone: _PhoneSocket | None, why: Parting | None = None) -> None:
        if phone and self.has(phone):
            del self._phones[phone.device]
            self._unanswered.pop(phone.device, None)
            phone.close(why)
            self.tell_table(kind="left", device=phone.device)

    def _may_enter(self, phone: _PhoneSocket) -> bool:
        has_code = secrets.compare_digest(phone.code.encode(), self._code.encode())
        return self._rank(phone) >= Rank.WATCHER or (has_code and bool(phone.device))

    def _rank(self, phone: _PhoneSocket) -> int:
        return self._ranks.get(phone.device, Rank.IDLE)

    def _change_table(self, stream: IOStream | None) -> None:
        if self._table:
            self._table.close()
        for phone in list(self._phones.values()):
            self.part(phone, Parting.NO_TABLE)
        self._table, self._code = stream, ""

    def _obey(self, order: dict[str, Any]) -> None:
        match order:
            case {"kind": "door", "code": code, "ranks": ranks}:
                self._code, self._ranks = code, ranks
                for shut_out in [
                    each for each in self._phones.values() if not self._may_enter(each)
                ]:
                    self.part(shut_out, Parting.WRONG_CODE)
            case {"kind": "show", "device": device, "reply": reply} if device in self._phones:
                if reply.get("id") is not None:
                    self._unanswered.pop(device, None)
                self._phones[device].send(reply)
            case {"kind": "remove", "device": device}:
                self.part(self._phones.get(device), Parting.REMOVED)
            case {"kind": "echo"}:
                self.tell_table(kind="echo")


class _PhoneSocket(WebSocketHandler):
    """Its secrets come as subprotocols, so they are in no address that a tunnel might log."""

    device = code = _view = ""

    def initialize(self, relay: Relay) -> None:
        self._relay, self._allowance = relay, _Allowance()

    def check_origin(self, origin: str) -> bool:
        """A tunnel may change the host's name, and there is no cookie for another site to use."""
        return True

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        if _PROTOCOL not in subprotocols:
            return None
        if len(subprotocols) == 3 and len(subprotocols[1]) == _TOKEN_LENGTH:
            self.device, self.code = sha256(subprotocols[1].encode()).hexdigest(), subprotocols[2]
        return _PROTOCOL

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._relay.arrive(self)

    def on_message(self, message: str | bytes) -> None:
        if not self._allowance.spend():
            self._relay.part(self, Parting.TOO_FAST)
        elif (tap := _tap_in(message)) is None:
            self._relay.part(self, Parting.MALFORMED)
        elif tap["kind"] == "rule":
            IOLoop.current().add_callback(self._send_rule, tap["key"])
        elif self._relay.has(self):
            self._relay.pass_on(self.device, tap)

    async def _send_rule(self, place: str) -> None:
        text = ""
        try:
            if place in _RULE_LINK.findall(self._view):
                text = await read_rule(self._relay.read_text, place)
        finally:
            self.send({"rule": place, "text": text})

    def on_pong(self, data: bytes) -> None:
        """A page cannot see pings, so this is how it knows that the link still works."""
        if self._allowance.spend():
            self.send({})

    def on_close(self) -> None:
        self._relay.part(self)

    def send(self, reply: dict[str, Any]) -> None:
        self._view = reply.get("html", self._view)
        with suppress(WebSocketClosedError):
            # A write to a phone that has just gone fails later, and `on_close` deals with that.
            self.write_message(reply).add_done_callback(lambda sent: sent.exception())


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    listener.setblocking(False)
    return listener


def _tap_in(message: str | bytes) -> dict[str, Any] | None:
    """A message names no seat: it counts for the device whose socket it came on."""
    with suppress(ValueError, RecursionError):
        tap = json.loads(message)
        if isinstance(tap, dict) and {name: type(held) for name, held in tap.items()} == _SHAPE:
            tap["value"].encode()  # Half a character could be neither shown nor saved.
            return tap if tap["kind"] in ("use", "settle", "rule") else None
    return None
