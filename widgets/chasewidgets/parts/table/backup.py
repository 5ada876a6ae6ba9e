"""One file that holds every shelf of a browser. Restoring it only ever adds."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import chaselib
from chaselib.core import prep
from chaselib.core.checks import clean_text
from chaselib.core.errors import InputError, whole_number
from chaselib.core.game import Game
from chaselib.core.history import compact_json
from chaselib.core.names import unused
from chaselib.core.parcels import Parcel, check_format, format_of, parsed
from chaselib.core.schema import MAX_NAME_LENGTH
from chasewidgets.parts.group_rules import rules_parcel
from chasewidgets.parts.party.casting import casting_for
from chasewidgets.parts.party.characters import character_parcel
from chasewidgets.parts.shelf import Document
from chasewidgets.parts.table.autosave import CHASES, history_in
from chasewidgets.parts.table.players import PLAYERS

FORMAT = format_of("backup")
VERSION = 1
MAX_BYTES = 45_000_000  # As base64, it must fit one message to the app.
MAX_DOCUMENTS = 10_000

_FIELDS = ("shelf", "id", "updated", "head", "parts")
_RESTORED = " (restored)"
_MAX_NEW_ID = 60  # A garage car's id is its name.
_LATEST_TIME = 2**50
_PARCELS: dict[str, Callable[[Game[Any, Any]], Parcel[Any]]] = {
    "party": lambda game: character_parcel(game.key, type(casting_for(game.key).blank)),
    "prep": prep.parcel,
    "rules": rules_parcel,
}


def dumps(documents: Iterable[Document]) -> str:
    lines = [
        compact_json({key: each[key] for key in _FIELDS}) for each in _worth_keeping(documents)
    ]
    head = compact_json({"format": FORMAT, "version": VERSION}).removesuffix("}")
    text = head + ',"documents":[\n' + ",\n".join(lines) + "\n]}\n"
    if len(text) + len(lines) + 2 > MAX_BYTES or len(lines) > MAX_DOCUMENTS:  # Allows for CRLF.
        raise InputError(
            f"A backup holds at most {MAX_BYTES // 1_000_000} MB and {MAX_DOCUMENTS:,} things. "
            "Export the longest chases one by one, delete them, and try again."
        )
    return text


def loads(data: bytes) -> tuple[list[Document], list[str]]:
    """The sound documents in a backup, and what is wrong with each of the others."""
    check_format(file := parsed(data), "backup", VERSION)
    listed = file.get("documents")
    if not isinstance(listed, list) or len(listed) > MAX_DOCUMENTS:
        raise InputError(f"A backup must list its documents, at most {MAX_DOCUMENTS:,} of them.")
    sound, faults = [], []
    for number, document in enumerate(listed, 1):
        try:
            sound.append(_checked(document))
        except InputError as error:
            faults.append(f"Item {number}: {error}")
    return _worth_keeping(sound), faults


def newcomers(arriving: Sequence[Document], held: Sequence[Document]) -> list[Document]:
    """The arrivals that a browser lacks. One whose id means something else here gets another."""
    shelves: dict[str, dict[str, Document]] = {}
    for document in held:
        shelves.setdefault(document["shelf"], {})[document["id"]] = document
    added = []
    for document in arriving:
        shelf = shelves.setdefault(document["shelf"], {})
        if document["id"] in shelf and not _same(document, shelf[document["id"]]):
            copy = _renamed(document)
            others = {key for key, other in shelf.items() if not _same(copy, other)}
            document = {**copy, "id": unused(document["id"], others, _MAX_NEW_ID)}
        if document["id"] not in shelf:
            shelf[document["id"]] = document
            added.append(document)
    return added


def _worth_keeping(documents: Iterable[Document]) -> list[Document]:
    """The player view is drawn afresh from its chase. It is markup, so no file may supply it."""
    return [each for each in documents if not each["shelf"].endswith(PLAYERS)]


def _checked(document: Any) -> Document:
    if not isinstance(document, dict) or not all(key in document for key in _FIELDS):
        raise InputError(f"It must have: {', '.join(_FIELDS)}.")
    shelf = clean_text("Its shelf", 1, MAX_NAME_LENGTH, document["shelf"])
    clean_text("Its id", 1, MAX_NAME_LENGTH, document["id"])
    whole_number("Its time", document["updated"], 0, _LATEST_TIME)
    head, parts = document["head"], document["parts"]
    if not isinstance(head, dict) or not isinstance(parts, list):
        raise InputError("Its head must be an object, and its parts a list.")
    if not all(isinstance(part, str) for part in parts):
        raise InputError("Its parts must be text.")
    try:
        json.dumps([head, parts], ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        raise InputError("It holds a broken character or an impossible number.") from None
    game, _, kind = shelf.partition("-")
    if game in chaselib.GAMES and shelf == game + CHASES:
        history_in(document, chaselib.game(game).state_type)
    elif game in chaselib.GAMES and kind in _PARCELS:
        _PARCELS[kind](chaselib.game(game)).read(head)
    return {key: document[key] for key in _FIELDS}


def _same(one: Document, other: Document) -> bool:
    return bool(one["head"] == other["head"] and one["parts"] == other["parts"])


def _renamed(document: Document) -> Document:
    name = document["head"].get("name")
    if not isinstance(name, str):
        return document
    name = name[: MAX_NAME_LENGTH - len(_RESTORED)] + _RESTORED
    return {**document, "head": {**document["head"], "name": name}}
