"""The cards with which the search answers, as data. Each game makes its own from its settings."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple


class Answer(NamedTuple):
    """The card for a `place` in the book.

    `at` has a yes or a no, with its reason, for each pattern of words that a question may hold,
    such as a Position or a Speed. It has a `name` if it is one of several that share a section.
    """

    place: str
    facts: Mapping[str, str]
    at: Mapping[str, str] = {}
    name: str = ""


def action(
    place: str, who: str, where: str, roll: str, then: str, at: Mapping[str, str] | None = None
) -> Answer:
    return Answer(place, {"Who": who, "Where": where, "Roll": roll, "Then": then}, at or {})


def ruled(is_allowed: bool, why: str) -> str:
    return f"{'Yes' if is_allowed else 'No'}. {why}"


def by_place(answers: Iterable[Answer]) -> dict[str, Any]:
    """As the JSON that `search.js` draws, under each place and then each name."""
    found: dict[str, Any] = {}
    for place, facts, at, name in answers:
        found.setdefault(place, {})[name] = {"facts": dict(facts), "at": dict(at)}
    return found
