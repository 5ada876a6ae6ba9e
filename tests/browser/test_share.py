"""A GM and three phones play a chase, on loopback."""

import pytest
from playwright.sync_api import expect

from chaselib.lattice import GAME
from tests.support.phones import Phone, join_link, sharing
from tests.support.reader import PATIENCE_MS
from tests.support.servers import free_port, running_app

# Lets the test cut a phone's socket, and send on it as an altered page would.
WATCH_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        window.socket = this;
        this.addEventListener("message", ({ data }) => {
            window.seen = JSON.parse(data).seen ?? window.seen;
        });
    }
}"""
SEND = """(key) => new Promise((answered) => {
    socket.addEventListener("message", ({ data }) => JSON.parse(data).id === -1 && answered());
    socket.send(JSON.stringify({ id: -1, seen, kind: "use", key, value: "" }));
})"""


@pytest.fixture
def phone(browser):
    made = []

    def make(link):
        made.append(Phone(browser, link))
        made[-1].context.add_init_script(WATCH_SOCKET)
        return made[-1]

    yield make
    assert [problem for each in made for problem in each.close()] == []


def test_a_gm_and_three_phones_play_through_every_mishap(reader, phone):
    start = next(iter(GAME.scenarios.values())).start
    drivers = [start.find(key)[0] for key in GAME.declarers(start)]
    plain = GAME.choices(start, drivers[0].id)[0].label
    port, options = free_port(), sharing(free_port())

    with running_app(*options, port=port) as (address, _):
        gm = reader("app", address)
        gm.open("gm/table")
        table = gm.panel("lattice-table")
        steps = table.locator(".cl-log .cl-step")
        gm.press(table, "Start chase")
        link = join_link(gm, table)
        ana, ben, tv = phones = [phone(link) for _ in range(3)]

        tv.page.goto(f"{tv.base}#{'0' * 32}")
        expect(tv.banner).to_contain_text("This link does not open the table")
        expect(tv.card).to_have_text("")
        ana.sit(gm, table, "Ana", drivers[0].name)
        ben.sit(gm, table, "Ben", drivers[1].name)
        tv.sit(gm, table, "TV", "Spectator")

        tv.page.evaluate(SEND, plain)
        expect(tv.card).to_contain_text("nothing was done")
        expect(table).not_to_contain_text("has declared in secret")

        # The second of two taps was made on a view that the first has ended.
        declare = ana.card.get_by_role("button", name=plain, exact=True)
        declare.evaluate("(button) => { button.click(); button.click(); }")
        expect(ana.card).to_contain_text("The table had just moved on")
        expect(table).to_contain_text("has declared in secret")

        ben.card.get_by_role("link", name="rule").first.click()
        expect(ben.page.locator("#rule article")).to_contain_text("Pilot", timeout=PATIENCE_MS)
        ben.page.keyboard.press("Escape")

        ben.page.evaluate("socket.close()")
        expect(ben.banner).to_contain_text("Your seat is kept")
        expect(ben.banner).to_be_hidden()
        before = tv.card.inner_text()
        ben.press(ben.card, plain)
        # A player may be asked whether to change a die.
        while table.locator(".cl-prompt, .cl-log .cl-step").first.wait_for() or not steps.count():
            table.locator(".cl-prompt button").first.click()
            gm.idle()
        expect(steps).to_have_count(1)
        expect(tv.card).not_to_have_text(before, use_inner_text=True)

        gm.page.goto("about:blank")
        expect(ana.banner).to_contain_text("The GM's table is not open")
        gm.open("gm/table")
        expect(steps).to_have_count(1)
        expect(ana.banner).to_be_hidden()

    for each in phones:
        expect(each.banner).to_contain_text("Your seat is kept")
    expect(table).to_contain_text("The app has stopped")
    with running_app(*options, port=port):
        for each in phones:
            expect(each.banner).to_be_hidden(timeout=PATIENCE_MS)
        gm.ready()
        gm.problems.clear()  # Its requests failed while the app was stopped.
        gm.press(table, "Undo")
        ana.press(ana.card, plain)
        expect(table).to_contain_text(f"{drivers[0].name} has declared in secret")
        gm.press(table, "Share")
        gm.press(table, "Remove Ben")
        expect(ben.banner).to_contain_text("The GM has removed this device")
        gm.page.goto("about:blank")
