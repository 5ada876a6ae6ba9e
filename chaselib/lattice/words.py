"""The base of every fixed vocabulary in the game."""

from __future__ import annotations

from enum import StrEnum
from typing import Self

from chaselib.core.errors import InputError

_INITIALS = {"bvhi", "hia", "ntc", "nvs", "pit"}


class Word(StrEnum):
    """A choice that reads as people type it: `Position(" Near ")` is `Position.NEAR`."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        typed = "-".join(str(value).lower().replace("_", " ").split())
        for word in cls:
            if word.value == typed:
                return word
        raise InputError(f"{cls.__name__} must be one of {', '.join(cls)}, not {value!r:.40}.")

    @property
    def label(self) -> str:
        words = self.value.split("-")
        return " ".join(word.upper() if word in _INITIALS else word.title() for word in words)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
