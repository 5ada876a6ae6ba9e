"""One file that holds every shelf of a browser. Restoring it only ever adds."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import chaselib
from chaselib.core.errors import InputError, whole_number
from chaselib.core.game import Game
from chaselib.core.gm import prep
from chaselib.core.history import compact_json
from chaselib.core.records.checks import clean_text
from chaselib.core.records.codec import encode
from chaselib.core.records.schema import MAX_NAME_LENGTH
from chaselib.core.storage import saves
from chaselib.core.storage.documents import check_format, format_of
from chasewidgets.features.files.autosave import CHASES, history_in
from chasewidgets.features.files.opener import MOST_BYTES
from chasewidgets.features.group.pieces import pieces_of
from chasewidgets.features.group.rules import RulesPacking
from chasewidgets.features.group.stored import Sheets
from chasewidgets.ui.storage.collection import FilePacking, Packing, version_key
from chasewidgets.ui.storage.shelf import UNKEPT, Document

FORMAT = format_of("backup")
VERSION = 1
MAX_DOCUMENTS = 10_000

_FIELDS = ("shelf", "id", "updated", "head", "parts")
_RESTORED = " (restored)"
_LATEST_TIME = 2**50
_PACKINGS: dict[str, Callable[[Game[Any, Any]], Packing[Any]]] = {
    "party": lambda game: Sheets(game.key, character=type(pieces_of(game).blank)),
    "garage": lambda game: pieces_of(game).garage,
    "prep": lambda game: FilePacking(prep.file_format(game)),
    "rules": RulesPacking,
}


class Restoring(NamedTuple):
    """The documents that are `added`, and the names of what is new, the same and different.

    What differs is kept beside the browser's own: a chase as a copy, and anything else `aside`.
    """

    added: list[Document]
    new: list[str]
    same: list[str]
    copied: list[str]
    aside: list[str]


class _Thing(NamedTuple):
    """What a document holds, in today's format. A preference has no `name`.

    Two with one `gist` are the same to a GM.
    """

    identity: str
    name: str
    head: Any
    parts: list[str]
    gist: Any = None

    @property
    def content(self) -> list[Any]:
        return [self.gist or self.head, self.parts]


def dumps(documents: Iterable[Document]) -> str:
    lines = [
        compact_json({key: each[key] for key in _FIELDS}) for each in _worth_keeping(documents)
    ]
    head = compact_json({"format": FORMAT, "version": VERSION}).removesuffix("}")
    text = head + ',"documents":[\n' + ",\n".join(lines) + "\n]}\n"
    if len(text) + len(lines) + 2 > MOST_BYTES or len(lines) > MAX_DOCUMENTS:  # Allows for CRLF.
        raise InputError(
            f"A backup holds at most {MOST_BYTES // 1_000_000} MB and {MAX_DOCUMENTS:,} things. "
            "Export the longest chases one by one, delete them, and try again."
        )
    return text


def read(file: Any) -> tuple[list[Document], list[str]]:
    """The sound documents in a backup, and what is wrong with each of the others."""
    check_format(file, "backup", VERSION)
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


def restoring(arriving: Sequence[Document], held: Sequence[Document]) -> Restoring:
    """It replaces nothing, and a second run of it adds nothing."""
    found = Restoring([], [], [], [], [])
    keys = {(each["shelf"], each["id"]) for each in held}
    versions: dict[tuple[str, str], list[_Thing]] = {}
    wanted = {each["shelf"] for each in arriving}
    for document in (each for each in held if each["shelf"] in wanted):
        with suppress(InputError):
            thing = _thing(document)
            versions.setdefault((document["shelf"], thing.identity), []).append(thing)
    # Whatever is in use goes first, so that a version set aside finds it there.
    things = ((document, _thing(document)) for document in arriving)
    for document, thing in sorted(things, key=lambda pair: pair[0]["id"] != pair[1].identity):
        shelf, key, names = document["shelf"], document["id"], found.new
        known = versions.setdefault((shelf, thing.identity), [])
        if (shelf, key) in keys or key != thing.identity:
            key, names = version_key(thing.identity, thing.content), found.aside
        is_known = any(each.content == thing.content for each in known)
        if is_known or (shelf, key) in keys or (names is found.aside and not thing.name):
            found.same.extend([thing.name] if thing.name else [])
            continue
        known.append(thing)
        head = thing.head
        if names is found.aside and shelf.endswith((CHASES, "-prep")):
            head, names = _renamed(head), found.copied
        names.extend([thing.name] if thing.name else [])
        keys.add((shelf, key))
        found.added.append({**document, "id": key, "head": head, "parts": thing.parts})
    return found


def _thing(document: Document) -> _Thing:
    key, head, parts = document["id"], document["head"], list(document["parts"])
    name, _, kind = document["shelf"].partition("-")
    if name in chaselib.GAMES and document["shelf"] == name + CHASES:
        history = history_in(document, chaselib.game(name).state_type)
        parts = [compact_json(encode(history.start)), *(step.line for step in history.steps)]
        return _Thing(key, history.name or "A chase", saves.header(history), parts)
    if name in chaselib.GAMES and kind in _PACKINGS:
        packing = _PACKINGS[kind](chaselib.game(name))
        record = packing.read(key, head)
        identity, name = packing.identity(key, record), packing.name(record)
        return _Thing(identity, name, packing.document(record), parts, packing.gist(record))
    return _Thing(key, "", head, parts)


def _worth_keeping(documents: Iterable[Document]) -> list[Document]:
    """The player view is drawn afresh from its chase. It is markup, so no file may supply it."""
    return [each for each in documents if not each["shelf"].endswith(UNKEPT)]


def _checked(document: Any) -> Document:
    if not isinstance(document, dict) or not all(key in document for key in _FIELDS):
        raise InputError(f"It must have: {', '.join(_FIELDS)}.")
    clean_text("Its shelf", 1, MAX_NAME_LENGTH, document["shelf"])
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
    _thing(document)
    return {key: document[key] for key in _FIELDS}


def _renamed(head: Any) -> Any:
    if "holds" in head:
        return head | {"holds": _renamed(head["holds"])}
    return head | {"name": head["name"][: MAX_NAME_LENGTH - len(_RESTORED)] + _RESTORED}
