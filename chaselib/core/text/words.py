"""Fixed vocabularies that read as people type them, and numbers as the book prints them."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import Self

from chaselib.core.errors import InputError


class Word(StrEnum):
    """A choice that ignores case and spacing: `Position(" Near ")` is `Position.NEAR`."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        typed = hyphenated(value) if isinstance(value, str) else None
        for word in cls:
            if typed in (hyphenated(word.value), hyphenated(word.name), hyphenated(word.label)):
                return word
        raise InputError(f"{cls.__name__} must be one of {', '.join(cls)}, not {value!r:.40}.")

    @cached_property
    def rank(self) -> int:
        """Its place in the list, from 0."""
        return list(type(self)).index(self)

    @property
    def label(self) -> str:
        return self._value_


def hyphenated(typed: object) -> str:
    return "-".join(str(typed).lower().replace("_", " ").split())


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def listed(names: Sequence[str]) -> str:
    """Such as "Ash, Bo and Cy"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
