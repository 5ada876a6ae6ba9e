"""What a game says about itself: its rulings, glossary, puzzles and sources."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Ruling:
    """A place where the game's text left a gap, and what fills it.

    A "ruling" picks between readings of the text. An "assumed" value stands in for one the
    text lacks. A "house" rule adds something the text never had. `key` is stored in saves
    and is the anchor on the game's rulings page, so it never changes. `rule` is the place in
    the book that the ruling settles, and `decisive` says that it can change who wins.
    """

    key: str
    name: str
    rule: str
    text_says: str
    we_chose: str
    why: str
    kind: Literal["ruling", "assumed", "house"] = "ruling"
    decisive: bool = False


@dataclass(frozen=True)
class Term:
    """A glossary entry. `rule` is the place in the book that explains it in full."""

    name: str
    meaning: str
    rule: str


@dataclass(frozen=True)
class Puzzle:
    """A position with one clearly best choice, which turns on a rule of the chapter `key`.

    `change` is the JSON of its difference from the start of a `sample`. `choices` are what
    `person` may pick from, each as a save remembers it, with the answer first.
    """

    key: str
    name: str
    story: str
    why: str
    sample: str
    person: str
    choices: tuple[str, ...]
    change: str


@dataclass(frozen=True)
class Source:
    """A place in a game's original text, by its headings. Not every one has an `address`."""

    name: str
    address: str = ""
