"""The app's limit on kernels, and its spare."""

import asyncio
from datetime import timedelta

import pytest
from tornado.web import HTTPError

from chasewidgets.hosts.app import kernels
from tests.support.loops import run_apart


class Paper(kernels.SpareKernelManager):
    """Its kernels start and stop as slowly as real ones might, but have no process."""

    started = 0

    async def _start(self, options):
        self.started += 1
        name = f"kernel-{self.started}"
        await asyncio.sleep(0.01)
        self._kernels[name] = type("Kernel", (), {})()
        return name

    async def shutdown_kernel(self, kernel_id, now):
        del self._kernels[kernel_id]


def crowd(manager, pages):
    async def arrive():
        starts = [manager.start_kernel() for _ in range(pages)]
        given = await asyncio.gather(*starts, return_exceptions=True)
        await asyncio.sleep(0.001)
        await manager._spare
        return given

    return run_apart(arrive())


@pytest.fixture
def manager(monkeypatch):
    monkeypatch.setattr(kernels, "_REFILL_SECONDS", 0)
    return Paper()


def test_a_crowd_gets_kernels_up_to_the_limit_and_leaves_one_spare(manager):
    given = crowd(manager, kernels.MOST_PAGES + 3)
    refused = [one.status_code for one in given if isinstance(one, HTTPError)]
    assert refused == [503] * 3
    assert len(set(given[: kernels.MOST_PAGES])) == kernels.MOST_PAGES
    assert len(manager) == kernels.MOST_PAGES + 1


def test_a_page_left_while_loading_gives_up_its_place_and_an_open_one_never_does(manager):
    left, still_open, *_ = crowd(manager, kernels.MOST_PAGES)
    for name in (left, still_open):
        manager.get_kernel(name).last_activity -= timedelta(minutes=1)
    manager._kernel_connections[still_open] = 1
    admitted, refused = crowd(manager, 2)
    assert admitted in manager
    assert refused.status_code == 503
    assert left not in manager
    assert still_open in manager
