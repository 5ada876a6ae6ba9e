"""Whole chases: how fast each engine plays them, and how soon the site has figures to show."""

from statistics import median
from time import perf_counter, process_time

import chaselib
from benchmarks.harness import Result, time_action
from chaselib.core import simulate

CHASES = 300
# The scenario that is timed in each game, and the most that one chase of it may take, in ms.
TIMED = {
    "lattice": ("highway-convoy", 7.6),
    "veil": ("two-car-getaway", 4.6),
    "grid": ("getaway", 13.5),
    "persona": ("getaway", 12.2),
}
_TIME_HEADLINE = """async (control) => {
    const margin = () => Number(document.querySelector(".cl-forecast")?.dataset.margin ?? NaN);
    const until = async (test) => {
        while (!test()) await new Promise(requestAnimationFrame);
        return (performance.now() - start) / 1000;
    };
    const start = performance.now();
    control.click();
    await until(() => Number.isNaN(margin()));
    return [await until(() => margin() > 0), await until(() => margin() <= 5)];
}"""


def measure(bench):
    for key, (name, budget) in TIMED.items():
        game, start = chaselib.game(key), process_time()
        simulate(game, game.scenarios[name].start, chases=CHASES)
        each = (process_time() - start) * 1000 / CHASES
        yield Result(f"{game.name}: one simulated {game.scenarios[name].name}", each, "ms", budget)
    yield from _headline(bench)
    yield from _opposition(bench)
    yield from _playtest(bench)
    yield from _improviser(bench)
    yield _two_workers()


def _headline(bench):
    with bench.reader("site") as book:
        book.open("gm/table")
        table = book.panel("lattice-table")
        table.get_by_label("Scenario").select_option("Three on your tail")
        book.idle()
        book.press(table, "Start chase")
        table.locator(".cl-forecast[data-margin]").wait_for()
        book.page.wait_for_timeout(12_000)
        buttons = (
            table.get_by_role("button", name=n, exact=True)
            for n in ("Roll Move Phase", "Undo", "Redo")
        )
        first, sharp = zip(*(each.evaluate(_TIME_HEADLINE) for each in buttons), strict=True)
    yield Result("Site: the convoy's headline, first figure", median(first), "s", 1.5)
    yield Result("Site: the convoy's headline, within 5 points", median(sharp), "s", 8)


def _opposition(bench):
    with bench.reader("site") as book:
        book.open("gm/table")
        table = book.panel("lattice-table")
        table.get_by_label("Scenario").select_option("Three on your tail")
        book.press(table, "Start chase")
        book.press(table, "Roll Move Phase")
        play = table.get_by_role("button", name="Play the opposition", exact=True)
        while not play.count():
            book.press(table, "Done for this Turn")
        times = []
        for _ in range(7):
            times.append(time_action(play))
            book.press(table, "Undo")
    yield Result("Site: the convoy's opposition answers, at worst", max(times), "ms", 500)


def _playtest(bench):
    with bench.reader("site") as book:
        page = book.open("gm/prep")
        page.get_by_role("button", name="Open").first.click()
        book.idle()
        start = perf_counter()
        page.get_by_role("button", name="Playtest it").click()
        page.locator(".cl-verdict").wait_for()
        yield Result("Site: a playtest's first verdict", perf_counter() - start, "s", 3)
        page.get_by_role("button", name="Desperate").click(timeout=120_000)
        start = perf_counter()
        page.get_by_role("button", name="Apply").first.wait_for(timeout=120_000)
        page.get_by_role("button", name="Playtest it").wait_for(timeout=120_000)
        yield Result("Site: its proposals", perf_counter() - start, "s", 30)


def _improviser(bench):
    """Two chases in each game, drawn at random."""
    times = []
    with bench.reader("site") as book:
        book.open("gm/balancer")
        panel = book.panel("improviser")
        measured = panel.locator(".cl-verdict b")
        for key in chaselib.GAMES:
            panel.get_by_label("Game").select_option(chaselib.game(key).name)
            for _ in range(2):
                measured.wait_for(timeout=120_000)
                start = perf_counter()
                panel.get_by_role("button", name="Another chase").click()
                measured.wait_for(state="detached")
                playable = perf_counter() - start
                measured.wait_for(timeout=120_000)
                times.append((playable, perf_counter() - start))
    playable, done = zip(*times, strict=True)
    yield Result("Site: an improvised chase is playable, at worst", max(playable), "s", 3)
    yield Result("Site: it is measured, median", median(done), "s", 15)
    yield Result("Site: it is measured, at worst", max(done), "s", 15)


def _two_workers():
    game, seconds = chaselib.game("lattice"), []
    for workers in (1, 2):
        start = perf_counter()
        simulate(game, game.scenarios["ghost-run"].start, chases=2000, workers=workers)
        seconds.append(perf_counter() - start)
    return Result("Two workers' time, over one's", seconds[1] / seconds[0], "", 1 / 1.7)
