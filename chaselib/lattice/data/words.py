"""The base of every fixed vocabulary in the game."""

from functools import cached_property

from chaselib.core.text import words

_INITIALS = {"bvhi", "hia", "ntc", "nvs", "pit"}


class Word(words.Word):
    """A choice that is stored in lower case with hyphens, and labeled in title case."""

    @cached_property
    def label(self) -> str:
        parts = self.value.split("-")
        return " ".join(word.upper() if word in _INITIALS else word.title() for word in parts)
