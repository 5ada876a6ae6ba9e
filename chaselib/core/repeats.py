"""Play asks some questions twice running, such as whether an action is legal."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import TYPE_CHECKING, TypeVar

A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")


class kept(cached_property[T]):  # noqa: N801 - a decorator
    """A `cached_property` for short-lived records. Python 3.11's is slowed by a lock."""

    if not TYPE_CHECKING:  # Its types are its parent's.

        def __get__(self, record, owner=None):
            if record is None:
                return self
            value = record.__dict__[self.attrname] = self.func(record)
            return value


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
