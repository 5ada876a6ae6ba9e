"""Static Veil's table with ten vehicles, early in a chase and 2,000 actions into one."""

from statistics import median
from time import perf_counter

from benchmarks.harness import HOSTS, Result, time_action
from chaselib import veil
from chaselib.core.dice import RandomDice
from chaselib.core.history import History
from chaselib.core.storage import saves
from chaselib.veil import actions, samples
from chaselib.veil.data.tables import Environment
from chaselib.veil.rules.rounds import yet_to_act
from chaselib.veil.state.vehicles import Side

BUDGET_MS = 100
REOPEN_BUDGET_MS = 2_000


def ten_vehicles(model):
    """Five a side, below Safe Speed, so that nothing crashes however long they run."""
    sides = (Side.QUARRY, Side.PURSUERS)
    return tuple(
        samples.crewed(
            f"v{n}", f"{model} {n}", model, gunner=True, side=sides[n // 5], position=-n, speed=3
        )
        for n in range(10)
    )


def played(chase, length):
    history, dice = History(chase), RandomDice(1)
    while history.position < length:
        acting = history.state.acting
        if not yet_to_act(history.state):
            action = actions.StartRound()
        elif acting.on_track and not acting.now.tested_on_pass:
            action = actions.ManeuveringTest(acting.id)
        else:
            action = actions.EndTurn()
        history.record("Step", veil.apply(history.state, action, dice))
    return saves.dumps(history)


def measure(bench):
    road = veil.Chase(ten_vehicles("Gun truck"), environment=Environment.OPEN)
    files = {
        "chase at action 20": played(road, 20),
        "chase at action 2,000": played(road, 2_000),
        "dogfight of 25 pairs": played(samples.dogfight(*ten_vehicles("Gunship")), 20),
    }
    start = perf_counter()
    saves.loads(files["chase at action 2,000"], veil.Chase)
    reopening = (perf_counter() - start) * 1000
    yield Result(
        "Static Veil: reopen 2,000 actions, Python alone", reopening, "ms", REOPEN_BUDGET_MS
    )

    for host in HOSTS:
        for name, text in files.items():
            with bench.reader(host) as book:
                book.open("veil/table")
                table = book.panel("veil-table")
                file = {
                    "name": "veil.json",
                    "mimeType": "application/json",
                    "buffer": text.encode(),
                }
                table.get_by_label("Import chase").set_input_files(file)
                times = [time_action(table.locator("[aria-keyshortcuts=n]")) for _ in range(31)]
            yield Result(f"Static Veil: {name}, {host}", median(times), "ms", BUDGET_MS)
