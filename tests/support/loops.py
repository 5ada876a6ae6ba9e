"""Coroutines, for tests that share a process with Playwright."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_apart(coroutine):
    """Playwright keeps a loop running on the main thread, so this one gets a thread of its own."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
