"""What the two shooting switches do. The solver has no guns, so this study simulates."""

from collections.abc import Iterator
from dataclasses import replace

from chaselib.core.analysis.simulation import Estimate
from chaselib.lattice.samples.scenarios import SCENARIOS
from chaselib.lattice.settings import DEFAULTS
from chasewidgets.lattice.strategy.pacing import play_each
from chasewidgets.lattice.strategy.switches import GUNFIRE_SWITCHES, departures
from chasewidgets.lattice.strategy.wording import about, interval_words, within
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
    usual, *others = (tally.escaped for tally in tallies.values())
    found = list(zip(readings, others, strict=True))
    clear = [f"“{reading}”" for reading, escaped in found if _apart(escaped, usual)]
    rows: list[list[Child]] = [
        ["As the book teaches", about(usual), interval_words(usual)],
        *(
            [reading.linked(), about(escaped), interval_words(escaped)]
            for reading, escaped in found
        ),
    ]
    yield el(
        "div.prose",
        el("p", f"This is the sample “{SCENARIO.name}”, with both crews shooting."),
        row(simulated_badge(), f"From {CHASES:,} chases each"),
        table(["Reading", f"Escape {within(TURNS)}", "95% confidence interval"], rows),
        el(
            "p",
            f"The odds clearly move under {' and '.join(clear)}."
            if clear
            else "No reading moves the odds by more than luck could.",
        ),
    )


def _apart(one: Estimate, other: Estimate) -> bool:
    return one.interval[1] < other.interval[0] or other.interval[1] < one.interval[0]
