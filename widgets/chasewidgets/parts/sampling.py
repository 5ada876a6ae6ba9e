"""A simulation in the background, spread over every core that the host has."""

from collections.abc import Callable, Iterable, Iterator
from time import monotonic
from typing import TypeVar

from chasewidgets.parts.panel import Panel, give_way

T = TypeVar("T")

# A job can be cancelled only between values, and each value redraws its panel.
_FIRST_SLICE_SECONDS = 0.25
_SLICE_SECONDS = 0.6


class Sampler:
    """Shares out the numbers of some chases, and hands back each batch's result as it comes."""

    def __init__(self, panel: Panel, name: str) -> None:
        self._panel, self._name = panel, name

    def start(
        self, play: Callable[[Iterable[int]], T], numbers: range, on_value: Callable[[T], object]
    ) -> None:
        """`play` must pickle: make it a `partial` of a module's function."""
        jobs = self._jobs()
        for lane, job in enumerate(jobs):
            self._panel.start_job(
                job, _batches, play, numbers[lane :: len(jobs)], on_value=on_value
            )

    def stop(self) -> None:
        for job in self._jobs():
            self._panel.cancel_job(job)

    @property
    def running(self) -> bool:
        return any(map(self._panel.is_running, self._jobs()))

    def _jobs(self) -> list[str]:
        return [f"{self._name} {lane}" for lane in range(self._panel.cores)]


def _batches(play: Callable[[Iterable[int]], T], numbers: range) -> Iterator[T]:
    waiting, seconds = list(reversed(numbers)), _FIRST_SLICE_SECONDS

    def for_a_while() -> Iterator[int]:
        deadline = monotonic() + seconds
        while waiting and monotonic() < deadline and give_way.get()():
            yield waiting.pop()

    while waiting:
        yield play(for_a_while())
        seconds = _SLICE_SECONDS
