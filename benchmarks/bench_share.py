"""A shared table with eight seats, all on this machine's loopback."""

import os
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from statistics import median

from benchmarks.harness import Result, time_action
from chaselib.core.dice import RandomDice
from chaselib.core.history import History
from chaselib.core.storage.saves import dumps
from chaselib.lattice import GAME
from tests.support.phones import Phone, join_link, sharing
from tests.support.reader import Reader
from tests.support.servers import free_port, running_app

SEATS = 8
SAMPLES = 21
BETWEEN_ACTIONS_MS = 400

# Every page reads the one system clock. A phone notes when its card last changed.
_WATCH = """addEventListener("click", () => (window.tappedAt = Date.now()), true);
new MutationObserver(() => {
    window.drawnAt = Date.now();
    if (document.querySelector(".cl-view > *")) window.liveAfter ??= performance.now();
}).observe(document, { childList: true, characterData: true, subtree: true })"""


def measure(bench):
    starts = (scenario.start for scenario in GAME.scenarios.values())
    start = max(starts, key=lambda state: len(GAME.people(GAME.public(state))))
    cast = GAME.people(GAME.public(start))
    with ExitStack() as stack:
        address, _ = stack.enter_context(running_app(*sharing(free_port())))
        gm = stack.enter_context(closing(Reader(bench.browser, "app", address)))
        gm.context.add_init_script(_WATCH)
        gm.open("gm/table")
        table = gm.panel("lattice-table")
        _load(table, start)
        link = join_link(gm, table)
        own = max(_renderers(bench.browser), key=lambda each: each["cpuTime"])["id"]
        phones = [stack.enter_context(closing(Phone(bench.browser, link))) for _ in range(SEATS)]
        for number, phone in enumerate(phones):
            phone.context.add_init_script(_WATCH)
            phone.sit(gm, table, f"Player {number}", cast[number % len(cast)].name)

        weight = len(phones[0].context.request.get(link).body())
        yield Result("Share: the seat page, uncompressed", weight / 1000, "kB", 200)
        openings = [_open(phone) for phone in phones]
        yield Result("Share: opening a seat", median(openings), "ms", 1000)
        _put_behind(each["id"] for each in _renderers(bench.browser) if each["id"] != own)
        roll = table.locator('[data-on="Roll Move Phase"]')
        taps, arrivals = zip(*(_act(roll, gm, table, phones) for _ in range(SAMPLES)), strict=True)
        yield Result("Share: the GM's tap, with eight seats", median(taps), "ms", 100)
        yield Result("Share: the GM's action reaches all eight phones", median(arrivals), "ms", 150)

        moved = GAME.apply(start, GAME.next_action(start), RandomDice(1)).state
        gm.press(table, "Chases")
        _load(table, moved)
        passenger = next(n for n, each in enumerate(cast) if each.player and n)
        assist = phones[passenger].card.locator('[data-on="Assist the driver"]')
        arrivals = [_act(assist, gm, table, phones)[1] for _ in range(SAMPLES)]
        yield Result("Share: a player's action reaches all eight", median(arrivals), "ms", 150)


def _renderers(browser):
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [each for each in found if each["type"] == "renderer"]


def _put_behind(processes):
    """Real phones take no time from the GM's computer, so these get only what it leaves."""
    for process in processes:
        for thread in Path(f"/proc/{process}/task").glob("*"):
            with suppress(ProcessLookupError):
                os.setpriority(os.PRIO_PROCESS, int(thread.name), os.nice(0) + 10)


def _load(table, state):
    file = {"name": "chase.json", "mimeType": "application/json"}
    table.get_by_label("Import chase").set_input_files(
        file | {"buffer": dumps(History(state)).encode()}
    )


def _open(phone):
    phone.page.reload()
    return phone.page.wait_for_function("window.liveAfter").json_value()


def _act(control, gm, table, phones):
    """Time an action, which gives every seat its card to work out again, and take it back."""
    gm.page.wait_for_timeout(BETWEEN_ACTIONS_MS)
    tap = time_action(control)
    gm.page.wait_for_timeout(BETWEEN_ACTIONS_MS)
    tapped = control.page.evaluate("tappedAt")
    drawn = f"drawnAt > {tapped} && drawnAt"
    last = max(phone.page.wait_for_function(f"() => {drawn}").json_value() for phone in phones)
    gm.press(table, "Undo")
    return tap, last - tapped
