"""Naming a vehicle or a person in a sentence, so that the sentence keeps their id.

The rules write `f"{driver.ref} brakes."`. Whatever logs or asks it calls `resolved`, which gives
the plain words and the ids. Only words that somebody typed ever have names looked for in them.
"""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from typing import TypeAlias

from chaselib.core.repeats import kept

Concerns: TypeAlias = tuple[str, ...] | None
"""The ids that a text names. None says that it holds typed words, which may name anyone."""

# Unicode keeps these two code points for a program's own use.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_MENTION = re.compile(f"{_OPEN}((?:[0-9a-f]{{6}})*){_CLOSE}")
_APOSTROPHES = str.maketrans("\u2019\u2018`", "'''")


class Named:
    """A vehicle, a person or a piece of scenery."""

    id: str
    name: str

    @kept
    def ref(self) -> str:
        """The name, for the text of an event, a roll or a question."""
        return concerning(self.id) + self.name


@lru_cache(maxsize=1024)
def concerning(*ids: str) -> str:
    """Mentions that show no name, for a sentence that tells of someone without naming them."""
    spelled = ("".join(f"{ord(letter):06x}" for letter in key) for key in ids if key)
    return "".join(f"{_OPEN}{each}{_CLOSE}" for each in spelled)


def typed(words: str) -> str:
    """Words that came from the GM, and not from the rules."""
    return f"{_OPEN}{_CLOSE}{words}"


def again(text: str, concerns: Concerns) -> str:
    """The reverse of `resolved`, to quote a text in a longer one."""
    return typed(text) if concerns is None else concerning(*concerns) + text


@lru_cache(maxsize=4096)
def resolved(text: str) -> tuple[str, Concerns]:
    """The words alone, and whom they concern, in order."""
    parts = _MENTION.split(text)
    ids = [
        "".join(chr(min(0x10FFFF, int(each[n : n + 6], 16))) for n in range(0, len(each), 6))
        for each in parts[1::2]
    ]
    return "".join(parts[::2]), tuple(dict.fromkeys(ids)) if all(ids) else None


def names_any(text: str, wanted: Collection[str], others: Collection[str] = ()) -> bool:
    """Whether typed words hold one of the `wanted` names, in any case or spacing.

    A longer name among the `others` comes first, so that "Cop 2" does not name Cop.
    """
    sought = {*map(_folded, wanted)} - {""}
    if not sought:
        return False
    longest_first = sorted(sought | {*map(_folded, others)} - {""}, key=len, reverse=True)
    names = "|".join(map(re.escape, longest_first))
    return not sought.isdisjoint(re.findall(rf"(?<!\w)(?:{names})(?!\w)", _folded(text)))


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_APOSTROPHES).casefold().split())
