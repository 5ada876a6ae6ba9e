"""Play asks some questions twice running, such as whether an action is legal."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")


def asked_twice(work: Callable[[A, B], T]) -> Callable[[A, B], T]:
    """Give the last answer again for the very same two records, which need not be hashed."""
    last: tuple[A, B, T] | None = None

    @wraps(work)
    def answer(one: A, other: B) -> T:
        nonlocal last
        held = last
        if held is None or held[0] is not one or held[1] is not other:
            held = last = one, other, work(one, other)
        return held[2]

    return answer
