"""The grid game's table, on a 60×60 board with ten vehicles."""

from dataclasses import replace
from statistics import median
from time import perf_counter

from benchmarks.harness import HOSTS, Result, time_action
from chaselib import grid
from chaselib.core.history import History
from chaselib.core.storage import saves
from chaselib.grid import samples
from chaselib.grid.data import Speed
from chaselib.grid.state.pieces import Seat

BUDGET_MS = 100


def crowded_board():
    """Everyone is at Medium Speed, which has the most tiles within reach."""
    models = list(samples.MODELS)
    state = samples.line_up(grid.Encounter(60, 60), models, models)
    vehicles = tuple(
        replace(vehicle, y=6 + 5 * n, x=4, speed=Speed.MEDIUM)
        for n, vehicle in enumerate(state.vehicles)
    )
    kinds = list(samples.OBJECTS)
    objects = (
        samples.block(kinds[n % 4], 7 + 6 * (n // 10), 3 + 5 * (n % 10), 2) for n in range(80)
    )
    drivers = tuple(person for person in state.people if person.sits(Seat.DRIVER))
    return replace(state, vehicles=vehicles, people=drivers, obstacles=tuple(objects))


def measure(bench):
    state = crowded_board()
    times = []
    for vehicle in state.vehicles:
        start = perf_counter()
        grid.Course(state, vehicle.id).reachable()
        times.append((perf_counter() - start) * 1000)
    yield Result("Grid: find the reachable tiles, Python alone", median(times), "ms", BUDGET_MS)

    text = saves.dumps(History(state))
    file = {"name": "grid.json", "mimeType": "application/json", "buffer": text.encode()}
    for host in HOSTS:
        with bench.reader(host) as book:
            book.open("grid/table")
            table = book.panel("grid-table")
            table.get_by_label("Import chase").set_input_files(file)
            drive, end = (
                table.get_by_role("button", name=n, exact=True) for n in ("Drive", "End turn")
            )
            turns = [(time_action(drive), time_action(end)) for _ in range(20)]
        moves, lightings = zip(*turns, strict=True)
        yield Result(f"Grid: drive, {host}", median(moves), "ms", BUDGET_MS)
        yield Result(
            f"Grid: next turn with its tiles lit, {host}", median(lightings), "ms", BUDGET_MS
        )
