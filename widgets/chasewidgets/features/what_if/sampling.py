"""Versions of a chase, played on the same dice in the background, on every core that there is."""

import operator
from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import Any, Generic, TypeVar

from chaselib.core.analysis.pauses import finished
from chaselib.core.analysis.workers import Play
from chasewidgets.ui.panel import Panel

T = TypeVar("T")

# Each batch redraws its panel.
_FIRST_BATCH_SECONDS = 0.25
_BATCH_SECONDS = 0.6


class Sampler(Generic[T]):
    """`totals` has a sum for each version, of the `done` chases so far out of the `goal`."""

    def __init__(self, panel: Panel, name: str) -> None:
        self._panel, self._name = panel, name
        self.totals: list[T] = []
        self.done = self.goal = 0

    def start(
        self, plays: Sequence[Play[T]], chases: int, grown: Callable[[], object] = lambda: None
    ) -> None:
        """Begin afresh. `grown` is called each time that the totals grow."""
        self.totals, self.done = [finished(play(())) for play in plays], 0
        self.go_on(plays, range(chases), grown)

    def go_on(self, plays: Sequence[Play[T]], numbers: range, grown: Callable[[], object]) -> None:
        """Add more chases to the totals."""

        def add(batch: tuple[int, list[T]]) -> None:
            self.done += batch[0]
            self.totals = [*map(operator.add, self.totals, batch[1])]
            grown()

        self.goal, jobs = self.done + len(numbers), self._jobs()
        for lane, job in enumerate(jobs):
            share = numbers[lane :: len(jobs)]
            self._panel.start_job(job, batches, plays, share, on_value=add, spare=lane > 0)

    def stop(self) -> None:
        for job in self._jobs():
            self._panel.cancel_job(job)

    def clear(self) -> None:
        self.stop()
        self.totals, self.done, self.goal = [], 0, 0

    @property
    def running(self) -> bool:
        return any(map(self._panel.is_running, self._jobs()))

    @property
    def finished(self) -> bool:
        return self.done == self.goal > 0

    def _jobs(self) -> list[str]:
        return [f"{self._name} {lane}" for lane in range(self._panel.cores)]


def batches(plays: Sequence[Play[Any]], numbers: range) -> Iterator[tuple[int, list[Any]] | None]:
    """Every so often, how many more chases were played, and each version's sum of them."""
    waiting, seconds = list(reversed(numbers)), _FIRST_BATCH_SECONDS
    while waiting:
        count, sums, deadline = 0, [finished(play(())) for play in plays], monotonic() + seconds
        while waiting and monotonic() < deadline:
            count, number = count + 1, waiting.pop()
            for version, play in enumerate(plays):
                sums[version] += yield from play([number])
        yield count, sums
        seconds = _BATCH_SECONDS
