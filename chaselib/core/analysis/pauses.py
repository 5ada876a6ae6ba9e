"""Long work that pauses often, so that whoever runs it can put a tap first, or drop it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Paused: TypeAlias = Generator[None, None, T]
"""Yields None at each pause, and returns its result."""


def finished(work: Paused[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
