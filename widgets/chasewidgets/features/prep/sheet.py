"""A prepared chase in words: its cast, its start, and the run sheet that holds them all."""

import re
from datetime import date
from math import sqrt
from typing import Any

from chaselib.core.game import Game
from chaselib.core.gm import prep
from chaselib.core.gm.beats import beats_of
from chaselib.core.records.editing import in_words, slot_at
from chasewidgets.features.play.beat_words import contents, moment
from chasewidgets.ui.layout import badge, heading, muted
from chasewidgets.ui.markup import Child, Node, Raw, el, render

_BLOCK = re.compile("<(?:li|dd|div|p)[ >]|\n")
_LETTERS_A_LINE, _LINES_A_PAGE, _SMALLEST = 36, 118, 0.62


def day(prepared: prep.Prepared) -> str:
    if not prepared.date:
        return ""
    when = date.fromisoformat(prepared.date)
    return f"{when.day} {when:%B} {when.year}"


def opening(game: Game[Any, Any], start: Any) -> str:
    beat_rules = prep.beat_rules_of(game)
    gap = beat_rules.gap(start)
    return "" if gap is None else f"The gap at the start: {beat_rules.gap_words(gap)}."


def cast(game: Game[Any, Any], whole: Any) -> Node:
    beat_rules, people = prep.beat_rules_of(game), game.people(whole)
    late = {each.id: beat for beat in beats_of(whole) for each in beat_rules.cast_of(beat)}

    def crew(key: str | None) -> str:
        aboard = (each for each in people if each.aboard == key)
        return ", ".join(f"{each.name} (player)" if each.player else each.name for each in aboard)

    rides = (
        el(
            "li",
            el("b", el("bdi", ride.name)),
            (" ", badge(ride.side.capitalize(), "accent"), " "),
            ride.id in late and badge(f"Joins with “{late[ride.id].name}”", "warn"),
            el("div", crew(ride.id)),
            el("div.detail", beat_rules.stats(whole, ride.id)),
        )
        for ride in game.vehicles(whole)
    )
    return el(
        "ul.cast-list", rides, crew(None) and el("li", el("b", "On foot"), el("div", crew(None)))
    )


def beat_lines(game: Game[Any, Any], whole: Any, number: int) -> Child:
    beat = beats_of(whole)[number]
    title = heading(el("bdi", beat.name), " ", el("span.detail", moment(game, whole, beat)))
    return title, contents(game, beat)


def run_sheet(game: Game[Any, Any], prepared: prep.Prepared) -> Node:
    start, whole = prepared.start, prep.gathered(game, prepared.start)
    settings = slot_at(start, ("settings",)).children()
    limits = (
        f" {slot.label}: {in_words(slot.value)}."
        for slot in settings
        if slot.path[-1] in game.chase_settings and slot.value and slot.value != "none"
    )
    beats = (el("li", beat_lines(game, whole, number)) for number in range(len(start.beats)))
    sheet = (
        el("div.sheet-title", el("bdi", prepared.name)),
        muted(" · ".join(filter(None, (game.name, day(prepared), "For the GM’s eyes")))),
        prepared.about and el("p.notes", prepared.about),
        el("p", opening(game, start), limits),
        cast(game, whole),
        start.notes and (heading("Notes"), el("p.notes", start.notes, dir="auto")),
        el("ul.beat-list", beats),
    )
    drawn = render(sheet).html
    return el("div.stack.run-sheet", Raw(drawn), style=f"--fit:{_fit(drawn):.2f}")


def _fit(html: str) -> float:
    """The scale at which a sheet fills one page of paper. Smaller print would be unreadable."""
    lines = len(_BLOCK.findall(html)) + len(re.sub("<[^>]*>", "", html)) / _LETTERS_A_LINE
    return max(_SMALLEST, min(1, sqrt(_LINES_A_PAGE / lines)))
