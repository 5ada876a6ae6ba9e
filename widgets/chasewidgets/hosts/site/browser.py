"""What the site's workers run. One holds the panels, one steps their jobs and one runs cells.

Each call from the page names a function in `_CALLS`. Jobs and their values cross as pickles.
"""

from __future__ import annotations

import base64
import itertools
import json
import pickle
import random
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from time import monotonic
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chasewidgets.ui.panel import Job, Panel

# The longest that a job goes on competing with a tap for the processor.
_STEP_SECONDS = 0.015

_panels: dict[int, Panel] = {}
_jobs: dict[int, tuple[Panel, Job]] = {}
_running: dict[int, Iterator[object]] = {}
_job_numbers = itertools.count()


def wake() -> Callable[[str], str]:
    """Make a restored snapshot ready, and return the function that answers the page."""
    # The snapshot froze the generator: without this, every visit would roll the same dice.
    random.seed()
    sys.meta_path.append(_NumpyOnDemand())
    return _answer


class _NumpyOnDemand:
    """Fetches numpy when something first imports it. Most pages never do."""

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name != "numpy":
            return None
        from zipfile import ZipFile  # Late, since a first visit has no use for it.

        ZipFile("/numpy.zip").extractall("/unpacked")  # Reading it fetches it.
        return PathFinder.find_spec(name, ["/unpacked"])


def _answer(request: str) -> str:
    name, *arguments = json.loads(request)
    return json.dumps(_CALLS[name](*arguments))


def _create(number: int, source: str, options: dict[str, Any]) -> None:
    _panels[number] = resolve_name(source)(**options)


def _dispatch(number: int, message: dict[str, Any]) -> dict[str, Any]:
    panel = _panels[number]
    return _with_jobs(panel, panel.dispatch(message))


def _is_wanted(number: int) -> bool:
    """A canceled job is forgotten as it is found."""
    if _jobs[number][1].cancelled:
        del _jobs[number]
    return number in _jobs


def _deliver(number: int, step: dict[str, str]) -> dict[str, Any] | None:
    if not _is_wanted(number):
        return None
    panel, job = _jobs[number]
    if "value" in step:
        return _with_jobs(panel, panel.deliver(job, _unpack(step["value"])))
    del _jobs[number]
    error = RuntimeError(step["error"]) if "error" in step else None
    return _with_jobs(panel, panel.finish(job, error))


def _with_jobs(panel: Panel, reply: object) -> dict[str, Any]:
    started = {next(_job_numbers): job for job in panel.take_jobs()}
    _jobs.update({number: (panel, job) for number, job in started.items()})
    return {"reply": reply, "jobs": [[number, job.spare] for number, job in started.items()]}


def _work(number: int) -> str | None:
    """It is packed only as it starts, since the next tap often makes it needless."""
    return _pack(_jobs[number][1].work) if _is_wanted(number) else None


def _step(number: int, work: str) -> dict[str, str]:
    """Run a job to a value, or to a pause once its time is up. Only its first step has `work`."""
    deadline = monotonic() + _STEP_SECONDS
    try:
        if number not in _running:
            _running[number] = iter(_unpack(work)())
        while (value := next(_running[number])) is None:
            if monotonic() > deadline:
                return {"pause": ""}
        return {"value": _pack(value)}
    except StopIteration:
        return {}
    except Exception as error:
        return {"error": str(error)}


def _drop(number: int) -> None:
    _running.pop(number, None)


def _run_cell(source: str) -> str:
    # Imported late, so that pages with no cell in use never load it.
    from chasewidgets.hosts.site.cells import run_cell

    return run_cell(source, sys.stdout)


def _pack(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def _unpack(text: str) -> Any:
    return pickle.loads(base64.b64decode(text))


_CALLS: dict[str, Callable[..., object]] = {
    "create": _create,
    "dispatch": _dispatch,
    "is_wanted": _is_wanted,
    "work": _work,
    "deliver": _deliver,
    "step": _step,
    "drop": _drop,
    "run_cell": _run_cell,
}
