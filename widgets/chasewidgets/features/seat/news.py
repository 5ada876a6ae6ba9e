"""What just happened and whose turn it is, as players are told."""

from collections.abc import Collection, Iterator, Sequence

from chaselib.core.events import Event
from chaselib.core.gm.beats import READ_ALOUD
from chasewidgets.ui.art.tray import tray
from chasewidgets.ui.markup import Child, el

_BRIEF = 3


def last_roll(steps: Sequence[Sequence[Event]], people: Collection[str]) -> Child:
    """The latest two of one step. Those by any of these ids come before a vehicle's damage."""
    rolled = next(filter(None, ([r for e in step for r in e.rolls] for step in steps)), [])
    return map(tray, ([roll for roll in rolled if roll.by in people] or rolled)[-2:])


def read_aloud(steps: Sequence[Sequence[Event]]) -> Child:
    texts = (event.text for step in steps for event in step if event.topic == READ_ALOUD)
    return (text := next(texts, "")) and el("blockquote.seat-aloud", el("span.aloud", text))


def latest(steps: Sequence[Sequence[Event]], people: Collection[str]) -> Child:
    """The newest step's dice, first line and last few, to sit above a player's actions."""
    lines = (texts[:1] + texts[1:][-_BRIEF:] for texts in _told(steps[:1]))
    brief = (el("p.detail", " ".join(texts)) for texts in lines)
    return read_aloud(steps[:1]), last_roll(steps[:1], people), brief


def log(steps: Sequence[Sequence[Event]]) -> Child:
    told = [el("div.step", (el("p", text) for text in texts)) for texts in _told(steps)]
    return told and el("div.events", told, role="log", aria_label="What just happened")


def _told(steps: Sequence[Sequence[Event]]) -> Iterator[list[str]]:
    return filter(None, ([e.text for e in step if e.topic != READ_ALOUD] for step in steps))
