"""What the two shooting switches do. The solver has no guns, so this study simulates."""

from collections.abc import Iterator
from dataclasses import replace

from chaselib.core.analysis.comparison import Comparison
from chaselib.lattice.samples.scenarios import SCENARIOS
from chaselib.lattice.settings import DEFAULTS
from chasewidgets.features.what_if.findings import gain_words
from chasewidgets.lattice.strategy.pacing import play_each
from chasewidgets.lattice.strategy.switches import GUNFIRE_SWITCHES, departures
from chasewidgets.lattice.strategy.wording import about, within
from chasewidgets.ui.layout import row, simulated_badge, table
from chasewidgets.ui.markup import Child, Node, el

SCENARIO = SCENARIOS["ghost-run"]
TURNS = 8
CHASES = 300


def gunfire_effects() -> Iterator[float | Node]:
    readings = departures(GUNFIRE_SWITCHES)
    settings = {"": DEFAULTS} | {str(reading): reading.settings for reading in readings}
    chases = {name: replace(SCENARIO.start, settings=each) for name, each in settings.items()}
    tallies = yield from play_each(chases, TURNS, CHASES, seed=1)
    found = Comparison(tallies)
    clear = [f"“{reading}”" for reading in readings if found.gain(str(reading)).is_clear]
    rows: list[list[Child]] = [
        ["As the book teaches", about(found.first.escaped), ""],
        *(
            [each.linked(), about(tallies[str(each)].escaped), gain_words(found.gain(str(each)))]
            for each in readings
        ),
    ]
    yield el(
        "div.prose",
        el("p", f"This is the sample “{SCENARIO.name}”, with both crews shooting."),
        row(simulated_badge(), f"From {CHASES:,} chases each, on the same dice"),
        table(["Reading", f"Escape {within(TURNS)}", "The reading"], rows),
        el(
            "p",
            f"The odds clearly move under {' and '.join(clear)}."
            if clear
            else "No reading moves the odds by more than luck could.",
        ),
    )
