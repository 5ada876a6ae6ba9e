"""A record that travels: as a stored document, as a file, or inside a link."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import unquote

from chaselib.core.errors import InputError, whole_number
from chaselib.core.history import compact_json
from chaselib.core.records.codec import decode, encode
from chaselib.core.storage.link_dictionary import DICTIONARY

T = TypeVar("T")

MAX_BYTES = 1_000_000
MAX_LINK_LENGTH = 30_000
LINK_MARK = "open="


@dataclass(frozen=True)
class FileFormat(Generic[T]):
    """One kind of record, such as a "character", of one game. It is checked as a save is.

    One that holds a chase is at version 2, and has an `upgrade` for what version 1 holds.
    """

    kind: str
    game: str
    record: type[T]
    upgrade: Callable[[Any], Any] | None = None

    @property
    def version(self) -> int:
        return 2 if self.upgrade else 1

    def document(self, value: T) -> dict[str, Any]:
        head = {"format": format_of(self.kind), "version": self.version, "game": self.game}
        document = head | {"holds": encode(value)}
        decode(self.record, document["holds"])
        if len(compact_json(document)) >= MAX_BYTES - 2:
            raise InputError(f"A {self.kind} holds at most {MAX_BYTES // 1_000_000} MB.")
        return document

    def read(self, document: Any) -> T:
        check_format(document, self.kind, self.version)
        if document.get("game") != self.game:
            other = f"{document.get('game')!r:.40}"
            raise InputError(f"That {self.kind} is for the game {other}, not {self.game!r}.")
        try:
            holds = document.get("holds")
            if self.upgrade and document["version"] == 1:
                holds = self.upgrade(holds)
            return decode(self.record, holds)
        except InputError as error:
            raise InputError(f"That {self.kind} cannot be opened: {error}") from None

    def dumps(self, value: T) -> str:
        return compact_json(self.document(value)) + "\n"

    def pack(self, value: T) -> str:
        """What follows the `#` of a link. It ends in spare letters, which a chat app keeps."""
        deflater = zlib.compressobj(9, zdict=DICTIONARY)
        packed = deflater.compress(compact_json(self.document(value)).encode()) + deflater.flush()
        token = urlsafe_b64encode(packed + bytes(3 + -len(packed) % 3)).decode()
        if len(token) > MAX_LINK_LENGTH:
            raise InputError(f"This {self.kind} is too large for a link. Export it as a file.")
        return LINK_MARK + token


def format_of(kind: str) -> str:
    return f"chaselib-{kind.replace(' ', '-')}"


def check_format(document: Any, kind: str, version: int) -> None:
    """Refuse what is not a document of this kind, or is of a later version."""
    found = document.get("format") if isinstance(document, dict) else None
    if found != format_of(kind):
        ours = isinstance(found, str) and found.startswith("chaselib")
        what = f"a {found!r:.40} file" if ours else "not from chaselib"
        raise InputError(f"That is not a {kind}: it is {what}.")
    if whole_number("Its version", document.get("version"), 1, 999_999) > version:
        raise InputError(f"That {kind} was made by a newer chaselib, so update this one.")


def too_large(limit: int) -> InputError:
    return InputError(f"That file is over the limit of {limit // 1_000_000} MB.")


def parsed(data: bytes | bytearray | str) -> Any:
    """The JSON in any of our files."""
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise InputError(_why_not_json(error)) from None
    except (ValueError, RecursionError):
        raise InputError("That is not a chaselib file: it is not readable as JSON text.") from None


def _why_not_json(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "That file is empty."
    if text.lower().endswith(".json"):
        return "That is a file's name. Pass its contents, such as path.read_bytes()."
    if not text.startswith("{"):
        return "That is not a chaselib file: it is not JSON."
    nothing_follows = not any(mark in error.doc[error.pos :] for mark in ",]}")
    if error.msg.startswith("Unterminated") or (nothing_follows and error.msg != "Extra data"):
        return f"That file is cut short: it breaks off at line {error.lineno}."
    return f"That file is damaged at line {error.lineno}, column {error.colno}: {error.msg}."


def unpacked(link: str) -> Any:
    """The document in a link, even one that was wrapped, quoted or given trailing punctuation."""
    if len(link) > 2 * MAX_LINK_LENGTH:
        raise InputError(f"That link is over the limit of {MAX_LINK_LENGTH:,} characters.")
    _, mark, tail = re.sub(r"[\s>]", "", unquote(link)).partition(LINK_MARK)
    if not mark:
        raise InputError("That link holds nothing to open. Copy the whole of it.")
    token = re.sub(r"[^\w-]", "", tail, flags=re.ASCII)
    inflater = zlib.decompressobj(zdict=DICTIONARY)  # A link that was made without it ignores it.
    try:
        data = inflater.decompress(urlsafe_b64decode(token[: len(token) // 4 * 4]), MAX_BYTES)
    except zlib.error:
        raise InputError("That link is damaged. Ask for it again.") from None
    if len(data) == MAX_BYTES:
        raise InputError(f"That link holds more than the limit of {MAX_BYTES // 1_000_000} MB.")
    if not inflater.eof:
        raise InputError("That link is cut short. Copy the whole of it, or ask for it again.")
    return parsed(data)
