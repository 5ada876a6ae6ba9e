"""What a tab and a kernel hold, and whether a thousand rolls add to it."""

import psutil

from benchmarks.harness import HOSTS, Result

WARM_UP = 300
ROLLS = 1000
# Allocators move by this much with no leak. A leak of one reply for each roll is several times it.
NOISE_MB = 1

_ROLL = """async (button, times) => {
    const root = button.closest(".cl-panel");
    for (let roll = 0; roll < times; roll++) {
        button.click();
        do await new Promise((resolve) => setTimeout(resolve));
        while (root.ariaBusy === "true");
    }
}"""
# Python's heap in a worker is WebAssembly memory, which only this method can enlarge.
_WATCH_PYTHON = """() => {
    const grow = WebAssembly.Memory.prototype.grow;
    self.grownBytes = 0;
    WebAssembly.Memory.prototype.grow = function (pages) {
        self.grownBytes += pages * 65536;
        return grow.call(this, pages);
    };
}"""


def measure(bench):
    for host in HOSTS:
        with bench.reader(host) as book:
            page = book.open("lattice/move-phase")
            roll = book.panel("pilot-contest").get_by_role("button", name="Roll", exact=True)
            roll.evaluate(_ROLL, WARM_UP)
            for worker in page.workers:
                worker.evaluate(_WATCH_PYTHON)
            before = _heaps(page), _kernel(bench, host)
            roll.evaluate(_ROLL, ROLLS)
            after = _heaps(page), _kernel(bench, host)
            tab = _tab(bench)
        name = host.title()
        yield Result(f"{name}: a tab's memory", tab, "MB")
        yield Result(f"{name}: its growth over 1,000 rolls", after[0] - before[0], "MB", NOISE_MB)
        if host == "app":
            yield Result("App: a kernel's memory", after[1], "MB")
            yield Result("App: its growth over 1,000 rolls", after[1] - before[1], "MB", NOISE_MB)


def _heaps(page):
    devtools = page.context.new_cdp_session(page)
    for _ in range(2):  # One collection leaves up to 0.7 MB of the DOM's garbage behind.
        devtools.send("HeapProfiler.collectGarbage")
    usage = devtools.send("Runtime.getHeapUsage")
    python = sum(worker.evaluate("self.grownBytes ?? 0") for worker in page.workers)
    return (usage["usedSize"] + usage["embedderHeapUsedSize"] + python) / 1e6


def _tab(bench):
    processes = bench.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    renderers = [one["id"] for one in processes["processInfo"] if one["type"] == "renderer"]
    return max(psutil.Process(pid).memory_info().rss for pid in renderers) / 1e6


def _kernel(bench, host):
    if host != "app":
        return 0
    kernels = psutil.Process(bench.app[1].pid).children()
    # The other is the spare, which has done nothing.
    return max(kernels, key=lambda kernel: kernel.cpu_times().user).memory_info().rss / 1e6
