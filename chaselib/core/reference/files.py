"""Reading the data files in a game's `reference` folder. See docs/rulings.md."""

import pkgutil
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from chaselib.core.errors import InputError
from chaselib.core.records.codec import decode
from chaselib.core.reference import Puzzle, Ruling, Source, Term

T = TypeVar("T")
_JSON = ("change",)
"""Fields whose braces quote nothing."""


def read_rulings(package: str, figures: Mapping[str, object]) -> dict[str, Ruling]:
    """By key. `figures` has what the text may quote from the rules, as in `{settings.cover}`."""
    return {each.key: each for each in _read(package, "rulings.toml", Ruling, "key", figures)}


def read_glossary(package: str, figures: Mapping[str, object]) -> tuple[Term, ...]:
    return tuple(_read(package, "glossary.toml", Term, "name", figures))


def read_puzzles(package: str, figures: Mapping[str, object]) -> dict[str, Puzzle]:
    return {each.key: each for each in _read(package, "puzzles.toml", Puzzle, "key", figures)}


def read_sources(package: str, game: str) -> dict[str, tuple[Source, ...]]:
    """By place in the book. A section with none is our own."""
    chapters = _entries(package, "sources.toml")
    addresses = chapters.pop("addresses")
    return {
        f"{game}/{chapter}#{section}": tuple(
            Source(name, addresses.get(name, addresses.get("*", ""))) for name in names
        )
        for chapter, sections in chapters.items()
        for section, names in sections.items()
    }


def _entries(package: str, file: str) -> dict[str, Any]:
    try:
        return tomllib.loads((pkgutil.get_data(package, file) or b"").decode("utf-8-sig"))
    except ValueError as error:
        raise InputError(f"{package.replace('.', '/')}/{file} cannot be read: {error}") from None


def _read(
    package: str, file: str, record: type[T], title: str, figures: Mapping[str, object]
) -> Iterator[T]:
    """The name in brackets above each entry goes into its field called `title`."""
    where = f"{package.replace('.', '/')}/{file}"
    for name, fields in _entries(package, file).items():
        try:
            filled = fields | {k: _filled(v, figures) for k, v in fields.items() if k not in _JSON}
            yield decode(record, filled | {title: name})
        except (KeyError, AttributeError) as error:
            raise InputError(f"[{name}] in {where} quotes an unknown figure: {error}") from None
        except ValueError as error:
            raise InputError(f"[{name}] in {where} cannot be read: {error}") from None


def _filled(value: Any, figures: Mapping[str, object]) -> Any:
    if not isinstance(value, str):
        return value
    return " ".join(line.strip() for line in value.strip().splitlines()).format_map(figures)
