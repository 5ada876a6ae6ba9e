"""Putting chases to the solver in the background, and remembering its answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from time import monotonic
from typing import NamedTuple, TypeAlias

from chaselib.core.errors import InputError
from chaselib.lattice.data.track import Side
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.strategy.duel import duel
from chaselib.lattice.strategy.limits import blind_spots
from chaselib.lattice.strategy.solution import Solution, horizon, turns_left
from chasewidgets.ui.panel import Panel

_REMEMBERED = 300
_REPORT_SECONDS = 0.25


class Puzzle(NamedTuple):
    chase: Chase
    turns: int
    assist: tuple[Side, ...]


Answer: TypeAlias = Solution | str
"""A solution, or why there is none."""


def puzzle(chase: Chase, turns: int, assist: Iterable[Side] = ()) -> Puzzle | str:
    """What to ask about a chase, or why it cannot be solved.

    Whatever the solver ignores is left out, so most crew actions do not change the puzzle.
    """
    try:
        leads = duel(chase)
    except InputError as error:
        return str(error)
    if unseen := blind_spots(chase):
        return f"The solver cannot advise here. {unseen[0]}"
    turns = horizon(chase, turns)
    settings = replace(chase.settings, turn_limit=turns if turns == turns_left(chase) else None)
    return Puzzle(replace(leads, turn=1, acts=(), settings=settings), turns, tuple(assist))


def solve_each(puzzles: Sequence[Puzzle]) -> Iterator[tuple[int, Answer | float] | None]:
    """Yields a puzzle's number, with the share of it that is done and at last its answer.

    Shares come only a few times a second. Each costs a redraw.
    """
    from chaselib.lattice.strategy.playbook import Playbook  # It needs numpy.

    for number, (chase, turns, assist) in enumerate(puzzles):
        try:
            reported = monotonic()
            for solution in Playbook(chase, turns, assist=assist).work():
                if solution is None:
                    yield None
                elif solution.turns == turns:
                    yield number, solution
                elif monotonic() - reported > _REPORT_SECONDS:
                    yield number, solution.turns / turns
                    reported = monotonic()
        except InputError as error:
            yield number, str(error)


class Answers:
    """A panel's line to the solver. Its view says what it `wants`, then draws what it can `get`."""

    def __init__(
        self, panel: Panel, job: str, on_answer: Callable[[Solution], object] = lambda _: None
    ) -> None:
        self.progress = 0.0
        self._panel, self._job, self._on_answer = panel, job, on_answer
        self._known: dict[Puzzle, Answer] = {}
        self._asked: list[Puzzle] = []
        self._in_hand = 0

    def wants(self, *puzzles: Puzzle | str) -> None:
        """Work on these, in order, and on nothing else. Cheap when nothing has changed."""
        missing = [p for p in dict.fromkeys(puzzles) if isinstance(p, Puzzle) and not self.get(p)]
        if missing[:1] == self._asked[self._in_hand : self._in_hand + 1]:
            return
        self._asked, self._in_hand, self.progress = missing, 0, 0.0
        self._panel.cancel_job(self._job)
        if missing:
            self._panel.start_job(self._job, solve_each, missing, on_value=self._receive)

    def get(self, asked: Puzzle | str) -> Answer | None:
        return asked if isinstance(asked, str) else self._known.get(asked)

    def waiting_words(self) -> str:
        return "Working it out…" if self._panel.is_running(self._job) else "The solver has stopped."

    def _receive(self, report: tuple[int, Answer | float]) -> None:
        number, news = report
        if isinstance(news, float):
            self.progress = news
            return
        self._known[self._asked[number]] = news
        self._in_hand, self.progress = number + 1, 0.0
        if isinstance(news, Solution):
            self._on_answer(news)
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
