"""A history as one JSON document. The format is set out in docs/save-format.md."""

from dataclasses import is_dataclass
from typing import Any

from chaselib.core.errors import InputError, described, whole_number
from chaselib.core.events import State
from chaselib.core.game import game_of
from chaselib.core.history import MAX_ACTIONS, MAX_FILE_BYTES, History, compact_json
from chaselib.core.records.checks import clean_text, one_of_kind
from chaselib.core.records.codec import decode, encode
from chaselib.core.records.schema import MAX_NAME_LENGTH
from chaselib.core.storage.documents import parsed, too_large
from chaselib.core.storage.upgrades import Upgrade

FORMAT = "chaselib"
VERSION = 3


def dumps(history: History[Any]) -> str:
    """The text of a save file, one step a line."""
    start = encode(one_of_kind("What is saved", History, history).start)
    try:
        clean_text("Its name", 0, MAX_NAME_LENGTH, history.name)
        decode(type(history.start), start)
    except InputError as error:
        raise InputError(f"That chase cannot be saved. {error}") from None
    steps = ",\n".join(step.line for step in history.steps)
    head = compact_json(header(history) | {"start": start})
    return f'{head.removesuffix("}")},\n"steps":[\n{steps}\n]}}\n'


def loads(data: bytes | str, state_type: type[State]) -> History[State]:
    """Open a save file's contents as a chase of the game that `state_type` belongs to."""
    if not isinstance(data, bytes | bytearray | str):
        wanted = "a file's contents, such as path.read_bytes()"
        raise InputError(f"loads takes {wanted}, not {described(data)}.")
    if not isinstance(state_type, type) or not is_dataclass(state_type):
        wanted = "a game's state class, such as lattice.Chase"
        raise InputError(f"The second argument must be {wanted}, not {described(state_type)}.")
    if len(data) > MAX_FILE_BYTES:
        raise too_large(MAX_FILE_BYTES)
    return restore(
        parsed(data.removeprefix("\ufeff") if isinstance(data, str) else data), state_type
    )


def header(history: History[Any]) -> dict[str, Any]:
    """Everything in a save but its start and its steps."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game_of(type(history.start)).key,
        "name": history.name,
        "position": history.position,
    } | ({"unmarked": history.unmarked} if history.unmarked else {})


def restore(document: Any, state_type: type[State]) -> History[State]:
    game = game_of(state_type)
    _check_kind(document, game.key)
    steps, name = document.get("steps"), document.get("name")
    if isinstance(steps, list) and len(steps) > MAX_ACTIONS:
        raise InputError(f"That chase has {len(steps):,} actions; the limit is {MAX_ACTIONS:,}.")
    part = "its header"
    try:
        if not isinstance(steps, list):
            raise InputError("The list of steps is missing.")
        name = clean_text("The name", 0, MAX_NAME_LENGTH, name)
        position = whole_number("The position", document.get("position"), 0, len(steps))
        unmarked = len(steps) if document["version"] == 1 else document.get("unmarked", 0)
        unmarked = whole_number("The count of unmarked steps", unmarked, 0, len(steps))
        part = "its start"
        upgrade = Upgrade(game) if document["version"] < VERSION else None
        start = document.get("start")
        history = History(upgrade.start(start) if upgrade else decode(state_type, start), name)
        for number, step in enumerate(steps, 1):
            part = f"action {number}"
            history.replay(step, upgrade.patched if upgrade else None)
    except InputError as error:
        raise InputError(f"That chase cannot be opened, because of {part}: {error}") from None
    history.position, history.unmarked = position, unmarked
    return history


def _check_kind(document: Any, game: str) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError("That is not a saved chase: it is JSON, but not from chaselib.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f"That chase has no usable format version: {version!r:.40}.")
    if version > VERSION:
        raise InputError(
            f"That chase was saved by a newer chaselib, in format version {version}. "
            f"This one reads up to version {VERSION}, so update it."
        )
    if document.get("game") != game:
        other = f"{document.get('game')!r:.40}"
        raise InputError(f"That chase is for the game {other}, not {game!r}. Open it at its table.")
