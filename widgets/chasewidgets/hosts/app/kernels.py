"""Gives each page a kernel, up to a limit, and keeps one ready so that no page waits for Python."""

import asyncio
from datetime import UTC, datetime, timedelta
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

# Each takes about 60 MB.
MOST_PAGES = 16

# Long enough for the page that took the last spare to come to life first.
_REFILL_SECONDS = 1.0
# A page that has not joined its kernel by now was left before it had loaded.
_ABANDONED = timedelta(seconds=15)
_WARM_UP = "import chasewidgets.ui.widget.traits, chasewidgets.lattice; del chasewidgets"


class SpareKernelManager(AsyncMappingKernelManager):
    """Each page still gets a kernel of its own, which no other page has used."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._spare: asyncio.Task[str] | None = None
        self._refill: asyncio.TimerHandle | None = None
        self._given: set[str] = set()
        # Pages that arrive together are served in turn, so none slips past the limit.
        self._turn = asyncio.Lock()

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        async with self._turn:
            await self._make_room()
            spare, self._spare = self._spare, None
            kernel_id = await spare if spare else ""
            if kernel_id not in self:
                kernel_id = await self._start(options)
            self._given.add(kernel_id)
        # The time that it stood spare must not count as idleness.
        self._kernel(kernel_id).last_activity = datetime.now(UTC)
        if self._refill:
            self._refill.cancel()
        self._refill = asyncio.get_running_loop().call_later(
            _REFILL_SECONDS, self._start_spare, options
        )
        return kernel_id

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self._given:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    async def _make_room(self) -> None:
        self._given.intersection_update(self.list_kernel_ids())
        if len(self._given) < MOST_PAGES:
            return
        abandoned = next(filter(self._is_abandoned, self._given), None)
        if not abandoned:
            raise HTTPError(503)
        await self.shutdown_kernel(abandoned, now=True)  # type: ignore[no-untyped-call]

    def _is_abandoned(self, kernel_id: str) -> bool:
        quiet: timedelta = datetime.now(UTC) - self._kernel(kernel_id).last_activity
        return not self._kernel_connections.get(kernel_id) and quiet > _ABANDONED

    def _kernel(self, kernel_id: str) -> Any:
        return self.get_kernel(kernel_id)

    def _start_spare(self, options: dict[str, Any]) -> None:
        warm = {**options, "extra_arguments": [f"--IPKernelApp.exec_lines={_WARM_UP}"]}
        self._spare = self._spare or asyncio.create_task(self._start(warm))

    async def _start(self, options: dict[str, Any]) -> str:
        kernel_id: str = await super().start_kernel(**options)
        return kernel_id
