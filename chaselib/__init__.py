"""Vehicle chase rules for tabletop role-playing games, one package a game."""

from chaselib.registry import LISTED as _LISTED
from chaselib.registry import game, register

__all__ = ["GAMES", "game", "register"]

GAMES: tuple[str, ...]
"""The key of each game."""


def __getattr__(name: str) -> tuple[str, ...]:
    # Read on each use, so that it has any game that was registered since.
    if name != "GAMES":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return tuple(_LISTED)
