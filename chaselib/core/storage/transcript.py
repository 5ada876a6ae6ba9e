"""A log as Markdown."""

from collections.abc import Iterable, Iterator, Mapping

from chaselib.core.dice import Roll
from chaselib.core.events import Event
from chaselib.core.reference import Ruling
from chaselib.core.text.tables import plain

_TAGS = {"override": "Override", "prompt": "GM decides", "ending": "Ending"}


def transcript(
    title: str, sections: Iterable[tuple[str, Iterable[Event]]], rulings: Mapping[str, Ruling]
) -> str:
    """Each section is a heading and its events."""
    lines = [f"# {plain(title)}"]
    for heading, events in sections:
        lines += ["", f"## {plain(heading)}", ""]
        for event in events:
            lines += _event_lines(event, rulings)
    return "\n".join(lines) + "\n"


def _event_lines(event: Event, rulings: Mapping[str, Ruling]) -> Iterator[str]:
    tag = f"**{_TAGS[event.kind]}:** " if event.kind else ""
    lines = filter(None, map(plain, f"{event.text} {event.detail}".splitlines()))
    yield f"- {tag}" + "  \n  ".join(lines)
    for roll in event.rolls:
        yield f"  - {plain(_roll_words(roll))}"
    for ruling in filter(None, map(rulings.get, event.rulings)):
        yield f"  - {ruling.kind.capitalize()}: {ruling.name}"


def _roll_words(roll: Roll) -> str:
    faces = [str(face) for face in roll.faces]
    if roll.wild and faces:
        faces[0] += " (Wild)"
    parts = (f"{roll.who}, {roll.why}", roll.terms, " ".join(faces))
    return "; ".join(filter(None, parts)) + f" → {roll.result_name} {roll.result}"
