"""The base of every fixed vocabulary in the game."""

from functools import cached_property

from chaselib.core.text import words
from chaselib.core.text.words import counted

_INITIALS = {"bvhi", "hia", "ntc", "nvs", "pit"}


class Word(words.Word):
    """A choice that is stored in lower case with hyphens, and labeled in title case."""

    @cached_property
    def label(self) -> str:
        parts = self.value.split("-")
        return " ".join(word.upper() if word in _INITIALS else word.title() for word in parts)


def for_turns(turns: int) -> str:
    """How long an effect lasts. It always covers the rest of the Turn in which it starts."""
    return f"for {counted(turns, 'Turn')}" if turns else "for the rest of this Turn"
