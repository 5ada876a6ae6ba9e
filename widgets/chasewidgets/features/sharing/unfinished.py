"""Moves that are chosen or half rolled, as JSON, so that they outlast the table's reload."""

from contextlib import suppress
from typing import Any

from chaselib.core.errors import InputError, Refusal
from chasewidgets.features.play.attempt import packed, unpacked
from chasewidgets.features.play.seats import Move
from chasewidgets.features.sharing.play import Play


def written(play: Play) -> dict[str, Any]:
    seats, held = play.session.seats, play.session.unfinished
    chosen = seats.moves | seats.sealed
    moves = {who: move._replace(action=packed(move.action)) for who, move in chosen.items()}
    return {"after": play.session.moment, "moves": moves, "attempt": held} if moves or held else {}


def resume(play: Play, stored: dict[str, Any]) -> None:
    """Take it all up again, if the chase is where it was."""
    session = play.session
    if stored.get("after") != session.moment:
        return
    with suppress(InputError, Refusal, LookupError, ValueError):  # It may be from another release.
        if stored["attempt"]:
            session.cancel()  # The page's own draft lacks any dice that came from a phone.
            session.unfinished = stored["attempt"]
        declarers = play.game.declarers(session.state)
        for person, (label, action, allowed) in stored["moves"].items():
            # Declarations that are both in have had their moment to be revealed.
            play.hold(person, Move(label, unpacked(action), allowed and person not in declarers))
