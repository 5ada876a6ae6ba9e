"""The base of every fixed vocabulary in the game."""

from __future__ import annotations

from chaselib.core import words

_INITIALS = {"bvhi", "hia", "ntc", "nvs", "pit"}


class Word(words.Word):
    """A choice that is stored in lower case with hyphens, and labelled in title case."""

    @property
    def label(self) -> str:
        parts = self.value.split("-")
        return " ".join(word.upper() if word in _INITIALS else word.title() for word in parts)


def tidy(instance: object, **kinds: type[Word]) -> None:
    """In a frozen dataclass's `__post_init__`, turn typed text in these fields into words."""
    for field, kind in kinds.items():
        value = getattr(instance, field)
        if type(value) is kind or value is None:
            continue
        many = isinstance(value, tuple | list)
        object.__setattr__(instance, field, tuple(map(kind, value)) if many else kind(value))
