"""The share port, on loopback. Any other address is met only through mocks."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager
from functools import wraps
from hashlib import sha256
from unittest import mock

import pytest
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from chasewidgets.features.sharing import address
from chasewidgets.features.sharing.link import Rank, line
from chasewidgets.hosts import cli
from chasewidgets.hosts.errors import HostError
from chasewidgets.hosts.pages.article import parse
from chasewidgets.hosts.relay import server as relay
from chasewidgets.hosts.relay.server import Parting, Relay
from chasewidgets.ui.layout import rule_link
from chasewidgets.ui.markup import render
from tests.support.loops import run_apart

CODE = "c" * 32
TAP = {"id": 1, "seen": 1, "kind": "use", "key": "Shoot", "value": ""}
CHAPTER = """<h1 id="dice">Dice</h1><p>Opening.</p><h2 id="pools"><a href="#pools">Pools</a></h2>
<p>Add <a href="other.html">them</a> up.</p><h3 id="wild">Wild</h3><div class="cell">
<div class="cell_input">code()</div><table><tr id="six"><td>Six</td></tr></table></div>
<h2 id="more">More</h2><p>Later.</p>"""


async def read_text(name):
    return {"text/lattice/dice.html": CHAPTER}[name]


class Rig:
    def __init__(self):
        self.relay, self.opened = Relay("127.0.0.1", 0, read_text), []
        self.place = f"127.0.0.1:{self.relay.contact.port}"

    async def link(self, greeting):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.relay.contact.link_port)
        self.opened.append(writer)
        writer.write(f"{greeting}\n".encode())
        if is_linked := bool(await reader.readline()):
            self.reader, self.writer = reader, writer
        return is_linked

    async def door(self, code, *seated):
        ranks = dict.fromkeys(map(digest, seated), Rank.PLAYER)
        self.writer.write(line({"kind": "door", "code": code, "ranks": ranks}))
        self.writer.write(line({"kind": "echo"}))
        while (await self.heard())["kind"] != "echo":
            pass

    async def heard(self):
        return json.loads(await self.reader.readline())

    async def phone(self, name, code=CODE):
        offered = ["chaselib-seat", name.ljust(32, "x"), code]
        self.opened.append(
            await websocket_connect(f"ws://{self.place}/socket", subprotocols=offered)
        )
        return self.opened[-1]


@asynccontextmanager
async def rigged():
    rig = Rig()
    try:
        async with asyncio.timeout(60):
            assert await rig.link(rig.relay.contact.token)
            await rig.door(CODE)
            yield rig
    finally:
        rig.relay.stop()
        for each in rig.opened:
            each.close()
        await rig.relay._web.close_all_connections()
        await asyncio.sleep(0.1)


def on_a_loop(test):
    return wraps(test)(lambda: run_apart(test()))


def digest(name):
    return sha256(name.ljust(32, "x").encode()).hexdigest()


async def parting(phone):
    while await phone.read_message() is not None:
        pass
    return phone.close_code


@on_a_loop
async def test_the_port_serves_one_small_page_and_nothing_else():
    async with rigged() as rig:
        client = AsyncHTTPClient()
        page = await client.fetch(f"http://{rig.place}/")
        assert len(page.body) < 200_000
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        for path in ("book/gm/table.html", "api/kernels", "_static/app/book.css", "seat.js"):
            assert (await client.fetch(f"http://{rig.place}/{path}", raise_error=False)).code == 404
        client.close()


@on_a_loop
async def test_joining_takes_the_code_or_a_seat():
    async with rigged() as rig:
        assert await parting(await rig.phone("guess", "d" * 32)) == Parting.WRONG_CODE
        ana, ben = await rig.phone("ana"), await rig.phone("ben")
        assert [(await rig.heard())["device"] for _ in "ab"] == [digest("ana"), digest("ben")]
        await rig.door("e" * 32, "ana")
        assert await parting(ben) == Parting.WRONG_CODE
        assert await parting(await rig.phone("ben")) == Parting.WRONG_CODE
        again = await rig.phone("ana")
        assert await parting(ana) == Parting.OPEN_ELSEWHERE
        rig.writer.write(line({"kind": "show", "device": digest("ana"), "reply": {"html": "Hi"}}))
        rig.writer.write(line({"kind": "remove", "device": digest("ana")}))
        assert json.loads(await again.read_message()) == {"html": "Hi"}
        assert await parting(again) == Parting.REMOVED


@on_a_loop
async def test_one_table_has_the_phones():
    async with rigged() as rig:
        token, ana = rig.relay.contact.token, await rig.phone("ana")
        assert not await rig.link("guess insist")
        assert not await rig.link(token)
        assert await rig.link(f"{token} insist")
        assert await parting(ana) == Parting.NO_TABLE
        await rig.door(CODE)
        ana = await rig.phone("ana")
        rig.writer.close()
        assert await parting(ana) == Parting.NO_TABLE
        assert await parting(await rig.phone("ana")) == Parting.NO_TABLE


@on_a_loop
async def test_a_message_is_a_tap_from_its_own_device_or_it_ends_the_link():
    async with rigged() as rig:
        faulty = [TAP | {"device": digest("ben")}, TAP | {"kind": "answer"}, TAP | {"key": 1}, []]
        for text in [*map(json.dumps, [*faulty, TAP | {"value": "\ud800"}]), "[" * 4000, b"\xff"]:
            ana = await rig.phone("ana")
            await ana.write_message(text, binary=isinstance(text, bytes))
            assert await parting(ana) == Parting.MALFORMED
            assert [(await rig.heard())["kind"] for _ in "ab"] == ["joined", "left"]
        await (await rig.phone("ana")).write_message(TAP)
        await rig.heard()
        assert await rig.heard() == {"kind": "tap", "device": digest("ana"), "tap": TAP}


@on_a_loop
async def test_a_phone_gets_the_rules_that_its_card_links_to_and_no_more_of_the_book():
    words = {"#pools": "Dice Pools Add them up. Wild Six", "#six": "Dice Six", "": "Dice Opening."}
    view = render([*(rule_link(f"lattice/dice{each}") for each in words), '<a data-page="gm/x">'])
    async with rigged() as rig:
        ana = await rig.phone("ana")
        await rig.heard()
        rig.writer.write(
            line({"kind": "show", "device": digest("ana"), "reply": {"html": view.html}})
        )
        await ana.read_message()
        wanted = {f"lattice/dice{anchor}": text for anchor, text in words.items()}
        for place, text in (wanted | {"lattice/dice#more": "", "gm/x": ""}).items():
            await ana.write_message(TAP | {"kind": "rule", "key": place})
            reply = json.loads(await ana.read_message())
            assert (reply["rule"], parse(reply["text"]).get_text(" ", strip=True)) == (place, text)
            assert "href" not in reply["text"]


@on_a_loop
async def test_devices_sizes_and_rates_are_limited():
    async with rigged() as rig:
        phones = [await rig.phone(str(number)) for number in range(relay.MOST_DEVICES)]
        assert await parting(await rig.phone("late")) == Parting.FULL
        await phones[0].write_message(TAP | {"value": "x" * relay.MOST_MESSAGE_BYTES})
        assert await parting(phones[0]) == 1009
        with mock.patch.object(relay, "MESSAGES_A_SECOND", 0):
            for _ in range(relay.BURST + 1):
                await phones[1].write_message(TAP)
            assert await parting(phones[1]) == Parting.TOO_FAST
        rig.writer.write(line({"kind": "echo"}))
        kinds = []
        while "echo" not in kinds:
            kinds.append((await rig.heard())["kind"])
        assert kinds.count("tap") == relay.BURST


@on_a_loop
async def test_a_seated_player_takes_the_place_of_an_idle_page():
    async with rigged() as rig:
        await rig.door(CODE, "ana")
        idle = [await rig.phone(str(number)) for number in range(relay.MOST_DEVICES)]
        await rig.phone("ana")
        assert await parting(idle[0]) == Parting.FULL
        while (heard := await rig.heard())["device"] != digest("ana"):
            pass
        assert heard["kind"] == "joined"


@on_a_loop
async def test_phones_are_told_when_the_table_stops_answering():
    async with rigged() as rig:
        ana = await rig.phone("ana")
        with mock.patch.object(relay, "PATIENCE_SECONDS", 0):
            await ana.write_message(TAP)
            assert await parting(ana) == Parting.NO_TABLE
        assert [(await rig.heard())["kind"] for _ in "abc"] == ["joined", "tap", "silent"]


def test_sharing_on_every_ipv6_address_takes_ipv4_too():
    with mock.patch.object(relay.socket, "create_server") as create:
        relay._listener("::", 8867)
    assert create.call_args.kwargs == {"family": socket.AF_INET6, "dualstack_ipv6": True}


def test_a_busy_share_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(HostError, match=f"port {port}: .*--share-port"):
            Relay("127.0.0.1", port, read_text)


@pytest.fixture
def serve():
    server = mock.Mock()
    with mock.patch.dict("sys.modules", {"chasewidgets.hosts.app.server": server}):
        yield server.serve


@pytest.mark.parametrize(
    ("options", "share"),
    [
        ("", None),
        ("--share", ("0.0.0.0", 8867)),
        ("--share --share-host 127.0.0.1 --share-port 9000", ("127.0.0.1", 9000)),
    ],
)
def test_sharing_is_off_unless_asked_for(serve, options, share):
    cli.main(["serve", *options.split()])
    assert serve.call_args.kwargs["share"] == share


@pytest.mark.parametrize(
    ("options", "words"),
    [("--share-port 9000", "need --share"), ("--share --port 8867", "a port of its own")],
)
def test_share_options_that_make_no_sense_are_refused(serve, options, words):
    with pytest.raises(SystemExit, match=words):
        cli.main(["serve", *options.split()])
    serve.assert_not_called()


def test_the_code_leads_to_an_adapters_own_address():
    held = {"lo": "127.0.1.1", "down": "10.9.9.9", "vpn": "10.8.0.2", "wifi": "192.168.43.7"}
    with (
        mock.patch.object(address, "psutil") as adapters,
        mock.patch.object(address, "_routed_address") as routed,
    ):
        adapters.net_if_stats.return_value = {name: mock.Mock(isup=name != "down") for name in held}
        adapters.net_if_addrs.return_value = {
            name: [mock.Mock(family=socket.AF_INET, address=ip)] for name, ip in held.items()
        }
        vpn, wifi = "http://10.8.0.2:80/", "http://192.168.43.7:80/"
        routed.return_value = ""
        assert address.seat_addresses("0.0.0.0", 80) == [vpn, wifi]
        routed.return_value = held["wifi"]
        assert address.seat_addresses("::", 80) == [wifi, vpn]
        assert address.seat_addresses("::1", 80) == ["http://[::1]:80/"]
