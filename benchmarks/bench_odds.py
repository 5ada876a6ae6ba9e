"""Exact odds against icepool, and the solver against plain recursion over the engine.

Each timing has a process of its own, so that every cache starts cold.
"""

import math
import resource
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import cache
from itertools import product
from multiprocessing import get_context

import icepool

from benchmarks.harness import Result
from chaselib import lattice
from chaselib.core import RandomDice
from chaselib.lattice.data.track import Side
from chaselib.lattice.strategy.duel import duel
from chaselib.lattice.strategy.playbook import TIE_BREAK
from chaselib.lattice.strategy.solver import solve
from tests.lattice.strategy.reference import plain_recursion

POOLS = range(1, 21)
HITS_ON = {"none": 5, "advantage": 4, "disadvantage": 6}
SHIFTS = range(-2, 3)
RECURSION_TURNS = 2
GHOST_RUN = lattice.SCENARIOS["ghost-run"].start

_TIME_ADVICE = """async (control) => {
    const root = control.closest(".cl-panel");
    const start = performance.now();
    control.click();
    await new Promise((resolve, reject) => {
        setTimeout(reject, 60_000, new Error("No advice came."));
        const check = () => root.textContent.includes("escapes at least") && resolve();
        const changes = { subtree: true, childList: true, characterData: true };
        new MutationObserver(check).observe(root, changes);
    });
    return (performance.now() - start) / 1000;
}"""


def our_moves():
    pools = list(product(POOLS, HITS_ON))
    return [
        lattice.move_odds(q, p, q_edge, p_edge)
        for (q, q_edge), (p, p_edge) in product(pools, pools)
    ]


def our_escapes():
    return [lattice.escape_odds(q, p, "far", 20) for q, p in product(POOLS, POOLS)]


@cache
def _icepool_successes(size, edge):
    plain = icepool.d6.map(lambda face: int(face >= HITS_ON[edge]))
    wild = icepool.d6.map(lambda face: {1: -1, 6: 2}.get(face, int(face >= HITS_ON[edge])))
    return (wild + (size - 1) @ plain).map(lambda count: max(0, count))


def _icepool_steps(quarry, pursuer):
    steps = {margin: (margin > 0) - (margin < 0) for margin in range(-2, 3)}
    margins = _icepool_successes(*quarry) - _icepool_successes(*pursuer)
    return margins.map(lambda margin: steps.get(margin, 2 if margin > 0 else -2))


def icepool_moves():
    pools = list(product(POOLS, HITS_ON))
    return [_icepool_steps(quarry, pursuer) for quarry, pursuer in product(pools, pools)]


def icepool_escapes():
    far, separated, gone = 2, 4, 5

    def turn(gap, steps):
        if gap == gone or (gap == separated and steps > 0):
            return gone
        return max(0, min(separated, gap + steps))

    chases = (
        icepool.map(turn, far, _icepool_steps((q, "none"), (p, "none")), repeat=20)
        for q, p in product(POOLS, POOLS)
    )
    return [chase.probability(gone) for chase in chases]


def solved(chase, turns):
    solution = solve(chase, turns)
    return solution.escaped, solution.caught


def _comparable(result):
    """Either library's distribution as exact fractions. This is done off the clock."""
    if isinstance(result, icepool.Die):
        return [result.probability(shift) for shift in SHIFTS]
    return result if isinstance(result, Fraction | float) else [result[n] for n in SHIFTS]


def _timed(work, *arguments):
    start = time.perf_counter()
    results = work(*arguments)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    return seconds, megabytes, [_comparable(result) for result in results]


def cold(work, *arguments, runs=3):
    """The median seconds, the peak megabytes and the results."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        timings = [pool.submit(_timed, work, *arguments).result() for _ in range(runs)]
    seconds, megabytes, results = zip(*timings, strict=True)
    return statistics.median(seconds), max(megabytes), results[0]


def _against_icepool(name, ours, theirs):
    (our_time, _, our_results), (their_time, _, their_results) = cold(ours), cold(theirs)
    assert our_results == their_results, f"{name}: chaselib and icepool disagree"
    yield Result(f"{name}, icepool", 1000 * their_time, "ms")
    yield Result(f"{name} (5 times as fast)", 1000 * our_time, "ms", budget=1000 * their_time / 5)


def _against_recursion():
    # Recursion would otherwise spend most of its time on the players' initiative dice.
    rolled = lattice.apply(GHOST_RUN, lattice.actions.RollInitiative(), RandomDice(0)).state
    arguments = duel(rolled), RECURSION_TURNS
    our_time, _, ours = cold(solved, *arguments)
    their_time, _, theirs = cold(plain_recursion, *arguments, TIE_BREAK, runs=1)
    assert all(math.isclose(*pair, abs_tol=1e-9) for pair in zip(ours, theirs, strict=True))
    name = f"Ghost against Strike Runner, {RECURSION_TURNS} Turns"
    yield Result(f"{name}, plain recursion", their_time, "s")
    yield Result(f"{name}, solver (50 times as fast)", our_time, "s", budget=their_time / 50)


def _solver():
    ten, megabytes, _ = cold(solved, GHOST_RUN, 10)
    yield Result("Solver, Ghost against Strike Runner, 10 Turns", ten, "s", budget=1)
    yield Result("Solver, its process's peak memory", megabytes, "MB", budget=300)
    twenty = cold(solved, GHOST_RUN, 20)[0]
    yield Result("Solver, 20 Turns (linear growth)", twenty, "s", budget=2.5 * ten)
    crew = lattice.CREWS["bvhi-haulers"].people
    heavies = tuple(lattice.new_vehicle(side, lattice.STOCK["heavy"], side, crew) for side in Side)
    seconds, megabytes, _ = cold(solved, duel(lattice.Chase(heavies, "near"), 1), 10)
    yield Result("Solver, Heavy against Heavy, 10 Turns", seconds, "s")
    yield Result("Solver, Heavy against Heavy, peak memory", megabytes, "MB", budget=300)


def _time_advice(book, scenario):
    """The seconds from starting a chase at the table to its first advice."""
    table = book.panel("lattice-table")
    table.get_by_label("Scenario").select_option(scenario.name)
    book.idle()
    return table.get_by_role("button", name="Start chase").evaluate(_TIME_ADVICE)


def _in_the_browser(bench):
    name, ghost_run = "Solver on the site, 10 Turns", lattice.SCENARIOS["ghost-run"]
    with bench.reader("site") as book:
        book.open("gm/table")
        yield Result(
            f"{name}, with starting a worker and numpy", _time_advice(book, ghost_run), "s"
        )
    with bench.reader("site") as book:
        book.open("gm/table")
        _time_advice(book, lattice.SCENARIOS["tunnel-trap"])
        for button in ("Chases", "New chase"):
            book.press(book.panel("lattice-table"), button)
        yield Result(name, _time_advice(book, ghost_run), "s", budget=3)


def measure(bench):
    yield from _against_icepool("3,600 Move Phases", our_moves, icepool_moves)
    yield from _against_icepool("400 chases of 20 Turns", our_escapes, icepool_escapes)
    yield from _against_recursion()
    yield from _solver()
    yield from _in_the_browser(bench)
