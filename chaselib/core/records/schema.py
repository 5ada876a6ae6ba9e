"""Notes on a state's fields that saving checks and the GM's editor shows.

A state is frozen dataclasses of `int`, `float`, `bool`, `str`, `StrEnum`, `Literal` of strings,
`X | None`, `tuple[X, ...]` and other such dataclasses. Notes go in `Annotated`:

    health: Annotated[int, Bounds(0, 999), Label("Structural Health")]
"""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

MAX_VEHICLES = 50
MAX_NAME_LENGTH = 80


@dataclass(frozen=True)
class Bounds:
    """The range of a number, or of the length of a string or tuple."""

    low: int
    high: int


@dataclass(frozen=True)
class Roomy(Bounds):
    """Bounds whose top is only the most that a save holds. More plays, but cannot be saved.

    The length of a tuple is always bounded in this way.
    """


@dataclass(frozen=True)
class Label:
    """What a GM calls the field, where its name does not say. `ruling` is a ruling's key."""

    text: str
    ruling: str = ""


@dataclass(frozen=True)
class House:
    """A setting whose default is the game's own number. Any other value is a house rule.

    `taught_in` is the number's place in the book, if its ruling stands elsewhere.
    """

    taught_in: str = ""


@dataclass(frozen=True)
class Internal:
    """Bookkeeping, such as an id, that is saved but not offered for editing."""


@dataclass(frozen=True)
class Refers:
    """The id of a vehicle or a person. It is cleared if they are kept from the players."""


Name: TypeAlias = Annotated[str, Bounds(1, MAX_NAME_LENGTH)]
Id: TypeAlias = Annotated[str, Bounds(1, MAX_NAME_LENGTH), Internal(), Refers()]
GroupId: TypeAlias = Annotated[str, Bounds(0, MAX_NAME_LENGTH), Internal()]
"""The id, in the group, of the opponent or the vehicle that this one was made from."""
Unseen: TypeAlias = Annotated[bool, Label("Hide from the players altogether")]
