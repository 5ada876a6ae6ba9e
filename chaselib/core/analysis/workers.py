"""Sharing the chases of a simulation out between processes."""

from __future__ import annotations

import operator
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, as_completed
from os import urandom
from typing import Any, TypeAlias, TypeVar

from chaselib.core.analysis.pauses import Paused, finished
from chaselib.core.errors import whole_number

T = TypeVar("T")
Play: TypeAlias = Callable[[Iterable[int]], Paused[T]]
"""Plays the chases with these numbers. Its results add up with `+`, and it must pickle."""
Workers: TypeAlias = int | Executor

MAX_CHASES = 100_000
MAX_WORKERS = 61  # The most that a process pool takes on Windows.
_BATCH = 50
_latest: dict[bytes, Sequence[Play[Any]]] = {}
"""A worker keeps the same records from batch to batch, since its caches know those at once."""


def shared_out(plays: Sequence[Play[T]], chases: int, workers: Workers, progress: bool) -> list[T]:
    """Each play's sum of the same chases. Who plays which makes no difference to it."""
    numbers = range(whole_number("The number of chases", chases, 1, MAX_CHASES))
    if not isinstance(workers, Executor):
        workers = whole_number("The number of workers", workers, 1, MAX_WORKERS)
    batches = [numbers[start : start + _BATCH] for start in numbers[::_BATCH]]
    if sys.platform == "emscripten":  # The site's Python has one process, and no tqdm.
        workers, progress = 1, False
    results = _results(plays, batches, workers)
    totals = _play(plays, range(0))
    for _, sums in sorted(_shown(results, len(numbers)) if progress else results, key=_start):
        totals = [*map(operator.add, totals, sums)]
    return totals


def _start(result: tuple[range, object]) -> int:
    return result[0].start


def _results(
    plays: Sequence[Play[T]], batches: list[range], workers: Workers
) -> Iterator[tuple[range, list[T]]]:
    if isinstance(workers, Executor):
        yield from _sent(plays, batches, workers)
    elif workers > 1:
        from concurrent.futures import ProcessPoolExecutor

        with ProcessPoolExecutor(workers) as pool:
            yield from _sent(plays, batches, pool)
    else:
        yield from ((batch, _play(plays, batch)) for batch in batches)


def _sent(
    plays: Sequence[Play[T]], batches: list[range], pool: Executor
) -> Iterator[tuple[range, list[T]]]:
    # Unlike pickle, it can carry a function that was written in a notebook.
    import cloudpickle

    packed = cloudpickle.dumps((urandom(8), plays))  # No other simulation shares these records.
    _keep(packed, plays)  # A forked worker inherits them.
    futures = {pool.submit(_play_packed, packed, batch): batch for batch in batches}
    try:
        yield from ((futures[done], done.result()) for done in as_completed(futures))
    finally:
        for future in futures:
            future.cancel()


def _shown(results: Iterator[tuple[range, T]], chases: int) -> Iterator[tuple[range, T]]:
    from tqdm.auto import tqdm

    with tqdm(total=chases, unit=" chases") as bar:
        for result in results:
            bar.update(len(result[0]))
            yield result


def _play_packed(packed: bytes, numbers: range) -> list[Any]:
    return _play(_latest.get(packed) or _keep(packed, pickle.loads(packed)[1]), numbers)


def _keep(packed: bytes, plays: Sequence[Play[T]]) -> Sequence[Play[T]]:
    _latest.clear()
    _latest[packed] = plays
    return plays


def _play(plays: Sequence[Play[T]], numbers: range) -> list[T]:
    return [finished(play(numbers)) for play in plays]
