"""Moves that are chosen or half rolled, as JSON, so that they outlast the table's reload."""

import sys
from contextlib import suppress
from typing import Any

from chaselib.core.codec import decode, encode
from chaselib.core.errors import InputError, Refusal
from chasewidgets.hosts.share.play import Move, Play


def written(play: Play) -> dict[str, Any]:
    moves = {who: move._replace(action=_packed(move.action)) for who, move in play.moves.items()}
    attempt, held = play.session.attempt, None
    if attempt and (attempt.actions or attempt.players is not None):
        actions, answers = [*map(_packed, attempt.actions)], list(attempt.answers)
        held = attempt.label, actions, attempt.override, attempt.by_hand, answers
    return {"after": _moment(play), "moves": moves, "attempt": held} if moves or held else {}


def resume(play: Play, stored: dict[str, Any]) -> None:
    """Take it all up again, if the chase is where it was."""
    session = play.session
    if stored.get("after") != _moment(play) or session.waiting:
        return
    with suppress(InputError, Refusal, LookupError):  # It may be from another release.
        if stored["attempt"]:
            label, packed, override, by_hand, answers = stored["attempt"]
            session.by_hand = by_hand
            if packed:
                session.act(label, *map(_unpacked, packed), override=override, answers=answers)
            else:
                session.play_opposition(play.game, answers)
        declarers = play.game.declarers(session.state)
        for person, (label, action, real_dice, allowed) in stored["moves"].items():
            # Declarations that are both in have had their moment to be revealed.
            allowed = allowed and person not in declarers
            play.hold(person, Move(label, _unpacked(action), real_dice, allowed))


def _moment(play: Play) -> list[int]:
    history = play.session.history
    return [history.position, *(step.file_bytes for step in history.done[-1:])]


def _packed(action: object) -> list[Any]:
    return [type(action).__module__, type(action).__name__, encode(action)]


def _unpacked(packed: list[Any]) -> Any:
    module, name, fields = packed
    return decode(vars(sys.modules[module])[name], fields)
