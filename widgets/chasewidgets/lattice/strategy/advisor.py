"""Advice at the chase table. It is all worked out in the background, so nothing waits for it."""

from __future__ import annotations

from chaselib.core.history import History
from chaselib.lattice.actions import Declaration
from chaselib.lattice.data.terrain_tables import row_of
from chaselib.lattice.data.track import Side
from chaselib.lattice.rules.driving import chosen_feature
from chaselib.lattice.state.chase import Chase, Phase
from chaselib.lattice.strategy.limits import assumptions
from chaselib.lattice.strategy.solution import MAX_HORIZON, Option, Solution
from chasewidgets.lattice.strategy import trend, wording
from chasewidgets.lattice.strategy.asking import Answer, Answers, Puzzle, puzzle
from chasewidgets.ui.fields import Number, Toggle
from chasewidgets.ui.layout import badge, callout, details, fields, link, muted
from chasewidgets.ui.markup import Child, el
from chasewidgets.ui.panel import Panel


class Advisor:
    """`view` sets the solver to work. The other methods only read what it has found."""

    def __init__(self, panel: Panel, shown: Toggle) -> None:
        self.shown = shown
        self._turns = Number("Turns to solve", 10, 1, MAX_HORIZON, on_change=self._forget_puzzles)
        self._assists = {
            side: Toggle(f"The {side} gets an Assist every Turn", on_change=self._forget_puzzles)
            for side in Side
        }
        self._answers = Answers(panel, "advisor")
        self._puzzles: dict[int, tuple[Chase, Puzzle | str]] = {}

    def view(self, history: History[Chase]) -> Child:
        if not self.shown.value:
            self._answers.wants()
            return None
        chase, openings = history.state, trend.openings(history)
        wanted = [chase, *reversed(openings)]
        self._puzzles = {id(each): (each, self._puzzle(each)) for each in wanted}
        self._answers.wants(*map(self._puzzle, wanted))
        answer, points = self._answer(chase), self._points(chase, openings)
        return details(
            "Where the advice beside each declaration comes from",
            el("p", "It solves a simpler chase than the headline plays: the two Leads alone."),
            not chase.ending and self._verdict(chase, answer),
            trend.trend_line(points),
            muted(trend.trend_words(points)),
            details(
                "What this leaves out, and settings",
                wording.left_out(),
                el(
                    "p",
                    "The figure beside a declaration is the chance of escape if the rival knows "
                    "that it is coming. ",
                    link(f"{wording.CHAPTER}#roll-or-maneuver", "Why mix?"),
                ),
                fields(self._turns),
                self._assists.values(),
                trend.trend_numbers(points),
            ),
        )

    def beside(self, chase: Chase, side: Side, declaration: Declaration) -> Child:
        option = self._option(chase, side, declaration)
        if option is None:
            return None
        best = wording.share_words(option)
        guarantee = f" {wording.guarantee_words(side, option)}"
        return el("span.lattice-advice", best and badge(best, "good"), guarantee)

    def _option(self, chase: Chase, side: Side, declaration: Declaration) -> Option | None:
        answer = self._answer(chase) if self.shown.value else None
        if declaration.forgo or not isinstance(answer, Solution):
            return None
        wanted = _effect_of(chase, side, declaration)
        options = answer.options(side)
        return next((o for o in options if _effect_of(chase, side, o.declaration) == wanted), None)

    def _verdict(self, chase: Chase, answer: Answer | None) -> Child:
        if isinstance(answer, str):
            return callout(answer, tone="warn")
        caption = self._answers.waiting_words()
        if answer:
            caption = (
                f"Exact, {wording.within(answer.turns)} from here, if both Lead drivers play well "
                "and nobody shoots."
            )
        assumed = "; ".join(assumptions(chase))
        return wording.verdict_bars(answer), muted(caption, assumed and f" It assumes: {assumed}.")

    def _points(self, chase: Chase, openings: list[Chase]) -> list[trend.Point]:
        moments = [(f"Turn {opening.turn}", opening) for opening in openings]
        if chase.phase is Phase.ACTION:
            moments.append(("Now", chase))
        answers = ((moment, self._answer(then)) for moment, then in moments)
        points = [(moment, a.escaped) for moment, a in answers if isinstance(a, Solution)]
        if chase.ending and chase.ending.winner:
            points.append(("The end", float(chase.ending.winner is Side.QUARRY)))
        return points

    def _answer(self, chase: Chase) -> Answer | None:
        return self._answers.get(self._puzzle(chase))

    def _puzzle(self, chase: Chase) -> Puzzle | str:
        """Kept from one drawing to the next. Holding the state keeps its id from being reused."""
        if id(chase) not in self._puzzles:
            assist = (side for side, toggle in self._assists.items() if toggle.value)
            self._puzzles[id(chase)] = chase, puzzle(chase, self._turns.value, assist)
        return self._puzzles[id(chase)][1]

    def _forget_puzzles(self) -> None:
        self._puzzles.clear()


def _effect_of(chase: Chase, side: Side, declaration: Declaration) -> object:
    """Equal for declarations that come to the same thing, such as two plain features."""
    maneuver = declaration.maneuver
    return maneuver, row_of(chosen_feature(chase, side, maneuver, declaration.feature))
