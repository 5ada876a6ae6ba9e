"""A whole chase in which both drivers only roll, seen three ways."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from chaselib.core.text.words import counted
from chaselib.lattice.data.track import TRACK, Position
from chaselib.lattice.strategy.rolling import ChaseOdds, chase_odds
from chasewidgets.lattice.strategy.wording import within
from chasewidgets.lattice.toys.own import own_dice, racing
from chasewidgets.ui.charts import bar_chart, line_chart
from chasewidgets.ui.fields import Choice, Field, Slider, Toggle
from chasewidgets.ui.layout import fields, muted, percent, row, stat
from chasewidgets.ui.markup import Child
from chasewidgets.ui.panel import Panel


class EscapeCurves(Panel):
    name = "lattice-escape-curves"

    def __init__(self) -> None:
        super().__init__()
        self.quarry = Slider("Quarry pool", 7, 1, 20)
        self.pursuer = Slider("Pursuer pool", 7, 1, 20)
        self.turns = Slider("Turns", 10, 1, 30)
        self.start = Choice("Start at", TRACK, Position.FAR)
        self.suppressed = Toggle("No signal to follow: escape at Separated is automatic")
        charts = {"Escape": self._escape, "Position": self._fan, "Length": self._length}
        self.chart: Choice[Callable[[ChaseOdds], Child]] = Choice("Chart", charts, look="tabs")
        self.own = own_dice(self, self.quarry, racing)

    def inputs(self) -> dict[str, Field[Any]]:
        return {
            "quarry": self.quarry,
            "pursuer": self.pursuer,
            "turns": self.turns,
            "start": self.start,
            "suppressed": self.suppressed,
            "chart": self.chart,
        }

    def result(self) -> ChaseOdds:
        return self._odds(suppressed=self.suppressed.value)

    def view(self) -> Child:
        odds = self._odds(suppressed=self.suppressed.value)
        return (
            row(stat(percent(odds.escapes[-1]), f"escape {within(self.turns.value)}, exactly")),
            fields(self.quarry, self.pursuer, self.turns, self.start),
            self.suppressed,
            self.chart,
            self.chart.value(odds),
            self.own,
            self.own.person and muted("Your character is the quarry, in a standard car."),
        )

    def changed(self) -> None:
        escape = self._odds(suppressed=self.suppressed.value).escapes[-1]
        self.announce(f"{percent(escape)} escape {within(self.turns.value)}.")

    def _odds(self, *, suppressed: bool) -> ChaseOdds:
        pools = self.quarry.value, self.pursuer.value
        return chase_odds(
            *pools, self.start.value, self.turns.value, suppressed, settings=self.own.rules.settings
        )

    def _escape(self, _: ChaseOdds) -> Child:
        tracked, hidden = (self._odds(suppressed=each).escapes for each in (False, True))
        return line_chart(
            f"By Turn {self.turns.value} the quarry is gone {percent(tracked[-1])} of the time, "
            f"or {percent(hidden[-1])} with no signal to follow.",
            "Turn",
            range(len(tracked)),
            {"Tracked": tracked, "No signal": hidden},
        )

    def _fan(self, odds: ChaseOdds) -> Child:
        names = {place: place.label if place else "Escaped" for place in (*TRACK, None)}
        series = {name: [after[place] for after in odds.positions] for place, name in names.items()}
        likeliest = max(series, key=lambda name: series[name][-1])
        return line_chart(
            f"The thicker a band, the likelier that position. After "
            f"{counted(self.turns.value, 'Turn')} the thickest is {likeliest}, at "
            f"{percent(series[likeliest][-1])}.",
            "Turn",
            range(len(odds.positions)),
            series,
            stacked=True,
        )

    def _length(self, odds: ChaseOdds) -> Child:
        turns = range(1, self.turns.value + 1)
        chances: list[Fraction] = [odds.length[turn] for turn in turns]
        peak = max(turns, key=odds.length.__getitem__)
        reading = (
            f"The likeliest Turn for an escape is Turn {peak}, at {percent(odds.length[peak])}. "
            f"{percent(odds.length[None])} of chases are still running at the end."
            if any(chances)
            else "There is no time to escape from here. Add some Turns."
        )
        return bar_chart(reading, "Turn of the escape", turns, {"Escapes": chances})
