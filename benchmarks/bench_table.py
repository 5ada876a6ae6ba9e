"""The chase table with six vehicles, early in a chase and 2,000 actions into one."""

import statistics
import tracemalloc
from dataclasses import replace

from benchmarks.harness import HOSTS, Result, time_action
from chaselib import lattice
from chaselib.core.dice import RandomDice
from chaselib.core.events import Outcome
from chaselib.core.history import History
from chaselib.core.storage.saves import dumps, loads
from chaselib.lattice import actions
from chaselib.lattice.rules.economy import waiting

SHORT, LONG = 20, 2000
SAMPLES = 31
REOPENINGS = 3
ACTION_MS = 100
REOPEN_MS = 2000
# Long enough for the solver to be at work when the next tap lands.
BETWEEN_ACTIONS_MS = 300
# Long enough for the app to have its spare kernel, as it has for anyone who is playing.
BEFORE_REOPENING_MS = 3000
# Room for the history's own unevenness, where growth is in proportion to it.
SLACK = 1.2

_CAST = (
    ("quarry", "standard", "couriers"),
    ("quarry", "ghost", "security-guards"),
    ("pursuer", "strike-runner", "nvs-strike-team"),
    ("pursuer", "standard", "ntc-patrol"),
    ("pursuer", "standard", "security-guards"),
    ("pursuer", "heavy", "bvhi-haulers"),
)
# Notes the page's clock when the stored chase first shows.
_WATCH_TABLE = """new MutationObserver((_, observer) => {
    if (!document.querySelector(".cl-table")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.reopenedAt = performance.now())));
}).observe(document, { childList: true, subtree: true })"""


def measure(bench):
    files = {length: dumps(played(length)).encode() for length in (SHORT, LONG // 2, LONG)}
    growth = _held(files[LONG]) / _held(files[LONG // 2])
    yield Result("Table: memory at action 2,000 over action 1,000", growth, "times", 2 * SLACK)
    for host in HOSTS:
        with bench.reader(host) as book:
            yield from _on_host(book, files)


def played(length):
    """Move Phases, shots and ends of Turns. The GM resets the scene whenever it would end."""
    start = lattice.Chase(
        tuple(
            lattice.new_vehicle(f"v{n}", lattice.STOCK[model], side, lattice.CREWS[crew].people)
            for n, (side, model, crew) in enumerate(_CAST)
        )
    )
    history, dice = History(start), RandomDice(1)
    while history.position < length - 1:
        chase = history.state
        if chase.ending:
            history.record("Edit", Outcome(replace(start, turn=chase.turn), ()))
        else:
            action = _next_action(chase)
            history.record(type(action).__name__, lattice.apply(chase, action, dice))
    history.record("Edit", Outcome(replace(start, turn=history.state.turn), ()))
    return history


def _next_action(chase):
    if chase.phase == "move":
        return actions.MovePhase()
    on_hand = (offer for person in waiting(chase)[:1] for offer in lattice.offers(chase, person.id))
    shots = (o.action for o in on_hand if isinstance(o.action, actions.Shoot) and not o.refusal)
    return next(shots, actions.EndTurn())


def _held(file):
    tracemalloc.start()
    history = loads(file, lattice.Chase)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del history
    return held


def _on_host(book, files):
    name = f"{book.host.title()}: table"
    book.context.add_init_script(_WATCH_TABLE)
    book.open("gm/table")
    table, elements = book.panel("lattice-table"), {}
    for length in (SHORT, LONG):
        if length == LONG:
            book.press(table, "Chases")
        upload = {"name": "chase.json", "mimeType": "application/json", "buffer": files[length]}
        table.get_by_label("Import chase").set_input_files(upload)
        table.locator(f'.cl-step[data-key="{length}"]').wait_for()
        book.idle()
        elements[length] = table.locator("*").count()
        times = [_act(table) for _ in range(SAMPLES)]
        yield Result(f"{name}, action {length:,}", statistics.median(times), "ms", ACTION_MS)
        reopening = statistics.median(_reopen(book) for _ in range(REOPENINGS))
        yield Result(f"{name}, reopening {length:,} actions", reopening, "ms", REOPEN_MS)
    ratio = elements[LONG] / elements[SHORT]
    yield Result(f"{name}, elements at action 2,000 over action 20", ratio, "times", 2)


def _act(table):
    """Press whatever carries the chase on: a roll, the end of a Turn, or "Play on"."""
    onward = table.locator(".cl-work").locator(
        '[data-on="Roll Move Phase"], [data-on="End Turn"], [data-on="Play on"]'
    )
    table.page.wait_for_timeout(BETWEEN_ACTIONS_MS)
    return time_action(onward.first)


def _reopen(book):
    book.page.wait_for_timeout(BEFORE_REOPENING_MS)
    page = book.reload()
    return page.wait_for_function("window.reopenedAt").json_value()
