"""Events on the page: what happened, with its dice, its rule and the rulings that decided it."""

from collections.abc import Iterable

from chaselib.core.events import Event
from chaselib.core.gm.beats import READ_ALOUD
from chaselib.core.gm.opposition import SUMMARY
from chasewidgets.book.rulings import Rulings
from chasewidgets.ui.art.tray import tray
from chasewidgets.ui.layout import badge, details, rule_link
from chasewidgets.ui.markup import Child, Node, el

_BADGES = {
    "override": badge("Override", "warn"),
    "prompt": badge("GM decides", "warn"),
    "ending": badge("Ending", "accent"),
}


def events_view(events: Iterable[Event], rulings: Rulings) -> Node:
    """Whatever follows a summary is folded under it."""
    lines: list[Child] = []
    waiting = iter(events)
    for event in waiting:
        lines.append(_event(event, rulings))
        if event.topic == SUMMARY:
            lines.append(details("Roll by roll", events_view(waiting, rulings)))
    return el("div.events", lines)


def _event(event: Event, rulings: Rulings) -> Node:
    words = (
        _BADGES.get(event.kind),
        el("span.aloud", event.text) if event.topic == READ_ALOUD else event.text,
        event.detail and el("span.detail", event.detail),
        rule_link(event.rule),
        event.rulings and marks(event.rulings, rulings),
    )
    return el("div.event", map(tray, event.rolls), el("p", ((word, " ") for word in words if word)))


def marks(keys: Iterable[str], rulings: Rulings) -> Node:
    """Grouped by kind, so that the style sheet can name each kind once and keep the rest small."""
    known = rulings.by_key
    ordered = sorted(keys, key=lambda key: known[key].kind if key in known else "")
    return el("span.marks", ((rulings.mark(key, brief=True), " ") for key in ordered))


def spoken(events: Iterable[Event]) -> str:
    return " ".join(event.text for event in events)
