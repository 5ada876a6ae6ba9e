"""How a card says that its vehicle or person is kept from the players."""

from typing import Any

from chasewidgets.ui.layout import badge
from chasewidgets.ui.markup import Child


def secrecy_words(piece: Any) -> str:
    return "Unseen by players" if piece.unseen else "Stats hidden" if piece.hidden else ""


def secrecy_badge(piece: Any) -> Child:
    return (words := secrecy_words(piece)) and badge(words, "accent")
