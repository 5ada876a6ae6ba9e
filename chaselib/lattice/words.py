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
        typed = hyphenated(value)
        for word in cls:
            if typed in (word.value, hyphenated(word.name), hyphenated(word.label)):
                return word
        raise InputError(f"{cls.__name__} must be one of {', '.join(cls)}, not {value!r:.40}.")

    @property
    def label(self) -> str:
        words = self.value.split("-")
        return " ".join(word.upper() if word in _INITIALS else word.title() for word in words)


def hyphenated(typed: object) -> str:
    return "-".join(str(typed).lower().replace("_", " ").split())


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def tidy(instance: object, **kinds: type[Word]) -> None:
    """In a frozen dataclass's `__post_init__`, turn typed text in these fields into words."""
    for field, kind in kinds.items():
        value = getattr(instance, field)
        if type(value) is kind or value is None:
            continue
        many = isinstance(value, tuple | list)
        object.__setattr__(instance, field, tuple(map(kind, value)) if many else kind(value))
