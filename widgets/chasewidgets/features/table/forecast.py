"""The table's headline: how the whole chase ends from here, simulated as it stands."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from chaselib.core.analysis.comparison import Comparison
from chaselib.core.analysis.simulation import Estimate, Tally, tally
from chaselib.core.events import State
from chaselib.core.game import Game
from chaselib.core.text.words import counted
from chasewidgets.features.what_if.findings import outcomes, points
from chasewidgets.features.what_if.sampling import Sampler
from chasewidgets.ui.fields import Number, Toggle
from chasewidgets.ui.layout import details, fields, muted, stack
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.ui.panel import Panel
from chasewidgets.ui.storage.shelf import remember

MOST_CHASES = 600
_SHARP_ENOUGH = 0.025
_MOST_ROUNDS = 20


class Forecast(Generic[State]):
    """Call `follow` with the chase before each drawing. A figure is only ever about that chase."""

    def __init__(self, panel: Panel, game: Game[State, Any]) -> None:
        self.shown = Toggle("Show odds and advice", True)
        remember(panel, self.shown, f"{game.key}-advisor", "preferences", "shown")
        self.rounds = Number(f"{game.round_name.capitalize()}s ahead", 10, 1, _MOST_ROUNDS)
        self._game = game
        self._sampler = Sampler[Tally](panel, "forecast")
        self._asked: tuple[State, int] | None = None

    @property
    def tally(self) -> Tally:
        return self._sampler.totals[0] if self._sampler.done else Tally()

    def follow(self, state: State | None) -> None:
        wanted = state is not None and self.shown.value and not self._game.verdict(state)
        asked = (state, self.rounds.value) if state is not None and wanted else None
        if asked != self._asked:
            self._asked = asked
            self._sampler.clear()
            if asked:
                self._sampler.start([partial(tally, self._game, *asked)], MOST_CHASES, self._grown)

    def headline(self, press: Callable[[], object]) -> Child:
        if self._asked is None:
            return None
        words: Child = "Playing this chase out to see who gets away…"
        if self.tally.chases:
            escaped, caught = (f"{e.share:.0%}" for e in (self.tally.escaped, self.tally.caught))
            words = (
                el("b", f"Escape {escaped}, caught {caught}"),
                f" ±{self._margin()} {self._horizon(*self._asked)}, simulated, if all play well",
            )
        shares = (e.share if e.chases else 0 for e in self._outcomes().values())
        bar = el("span", (el("span", style=f"width:{s:.0%}") for s in shares), aria_hidden="true")
        return el(
            "button.forecast",
            el("span", words),
            bar,
            on=lambda _: press(),
            key="Forecast",
            type="button",
            data_margin=self._margin() if self.tally.chases else None,
        )

    def view(self) -> Node:
        # The figures arrive late, and would push any control below them off a phone's screen.
        return stack(fields(self.rounds, self.shown), self._asked and self._findings(*self._asked))

    def _on_the_clock(self, state: State, rounds: int) -> int:
        """The rounds that a chase's own clock has left, if it stops before the forecast would."""
        rules = self._game.beat_rules
        left = (rules.last_round(state) if rules else 0) - self._game.round(state) + 1
        return left if 0 < left <= rounds else 0

    def _horizon(self, state: State, rounds: int) -> str:
        game = self._game
        if left := self._on_the_clock(state, rounds):
            return f"by {game.round_name} {game.round(state) + left - 1}"
        return f"within {counted(rounds, game.round_name)}"

    def _findings(self, state: State, rounds: int) -> Child:
        game, total = self._game, self.tally
        about = "This is the whole chase as it stands, with every vehicle, crew and house ruling."
        most = self._on_the_clock(state, rounds) or rounds
        figures = total.chases > 0 and outcomes(game, Comparison({"From here": total}), most)
        return el("p", about), figures, details("Both sides use our tactics", muted(game.tactics))

    def _outcomes(self) -> dict[str, Estimate]:
        total = self.tally
        return {"Escapes": total.escaped, "Caught": total.caught, "Neither": total.undecided}

    def _margin(self) -> int:
        return points(max(self.tally.escaped.margin, self.tally.caught.margin))

    def _grown(self) -> None:
        if self.tally.chases and all(e.margin <= _SHARP_ENOUGH for e in self._outcomes().values()):
            self._sampler.stop()
