"""Persona's table with ten vehicles on a map 60 m square."""

from dataclasses import replace
from statistics import median

from benchmarks.harness import HOSTS, Result, time_action
from chaselib.core.history import History
from chaselib.core.storage.saves import dumps
from chaselib.persona import Encounter, Point, samples

REPEATS = 15


def _crowded():
    vehicles, drivers = [], []
    for n in range(10):
        side = ("quarry", "pursuer")[n % 2]
        profile = samples.VEHICLES[n % len(samples.VEHICLES)]
        at = Point(30 * (side == "quarry"), 6 * n)
        vehicles.append(replace(profile, id=f"car-{n}", side=side, at=at, facing=90))
        drivers.append(samples.person(f"Driver {n}", side, 20 - n, aboard=f"car-{n}"))
    scenery = (replace(samples.PILLAR, id=f"pillar-{n}", at=Point(60, 6 * n)) for n in range(10))
    return Encounter(tuple(vehicles), tuple(drivers), tuple(scenery))


def measure(bench):
    save = dumps(History(_crowded())).encode()
    for host in HOSTS:
        with bench.reader(host) as book:
            book.open("persona/table")
            table = book.panel("persona-table")
            file = {"name": "chase.json", "mimeType": "application/json", "buffer": save}
            table.get_by_label("Import chase").set_input_files(file)
            steer = table.get_by_role("button", name="Farther")
            move = table.locator(".cl-offer button", has_text="Move").first
            end = table.get_by_role("button", name="End turn")
            turns = [
                [time_action(control) for control in (steer, move, end)] for _ in range(REPEATS)
            ]
        for name, times in zip(("plan", "move", "end turn"), zip(*turns, strict=True), strict=True):
            yield Result(f"Persona, ten vehicles: {name}, {host}", median(times), "ms", budget=100)
