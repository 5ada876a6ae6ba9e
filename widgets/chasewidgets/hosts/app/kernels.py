"""Keeps one kernel ready, so that a page does not wait a second for Python to start."""

import asyncio
from datetime import UTC, datetime
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

# Long enough for the page that took the last spare to come to life first.
_REFILL_SECONDS = 1.0
_WARM_UP = "import chasewidgets.hosts.kernel, chasewidgets.lattice; del chasewidgets"


class SpareKernelManager(AsyncMappingKernelManager):
    """Each page still gets a kernel of its own, which no other page has used."""

    _spare: asyncio.Task[str] | None = None
    _refill: asyncio.TimerHandle | None = None

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        spare, self._spare = self._spare, None
        kernel_id = await spare if spare else ""
        if kernel_id not in self:
            kernel_id = await self._start(options)
        # The time that it stood spare must not count as idleness.
        self.get_kernel(kernel_id).last_activity = datetime.now(UTC)  # type: ignore[attr-defined]
        if self._refill:
            self._refill.cancel()
        self._refill = asyncio.get_running_loop().call_later(
            _REFILL_SECONDS, self._start_spare, options
        )
        return kernel_id

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        spare = self._spare
        if not (spare and spare.done() and spare.result() == kernel_id):
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    def _start_spare(self, options: dict[str, Any]) -> None:
        warm = {**options, "extra_arguments": [f"--IPKernelApp.exec_lines={_WARM_UP}"]}
        self._spare = asyncio.create_task(self._start(warm))

    async def _start(self, options: dict[str, Any]) -> str:
        kernel_id: str = await super().start_kernel(**options)
        return kernel_id
