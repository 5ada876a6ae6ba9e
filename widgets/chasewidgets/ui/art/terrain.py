"""What the maps are drawn on, and what stands on them. One unit is one square."""

import re
from functools import lru_cache
from random import Random

from chasewidgets.ui.markup import Node, el

PERIOD = 16
"""The ground repeats after this many squares, so that a map can slide it along."""

_CRACK, _TUFT = "l.25 .1 .1 .2 .3 .05m-.4-.25l.2-.15", "l-.1-.2m.15 .2v-.3m.05 .3l.12-.2"
_STONES = "l.1-.1 .12 .08-.08 .1zm.35 .2l.07-.07 .06 .08z"
_LITTER = {"waste": (_CRACK, _TUFT, _STONES), "city": (_CRACK, _STONES), "country": (_TUFT,)}
_WORDS = {
    "building": "building|house|shed|shop|tower",
    "barricade": "barricade|roadblock|gate",
    "fence": "fence|railing",
    "wall": "barrier|wall",
    "crates": "crates?|box(es)?|stall|cart",
    "trees": "trees?|bush(es)?|hedge",
    "sand": "sand|mud|dunes?",
    "water": "water|puddle|river|ice|oil",
}


@lru_cache(maxsize=8)
def ground(scenery: str, columns: int, rows: int) -> list[Node]:
    """Squared ground from the origin. Goes in an element whose `data_scenery` colors it."""
    random = Random(0)
    spots = [(random.uniform(0, PERIOD), random.uniform(0, PERIOD)) for _ in range(20)]
    marks = _LITTER[scenery]
    litter = (
        f"M{left + x:.1f} {top + y:.1f}{marks[n % len(marks)]}"
        for left in range(0, columns, PERIOD)
        for top in range(0, rows, PERIOD)
        for n, (x, y) in enumerate(spots)
        if left + x < columns - 1 and top + y < rows
    )
    lines = [f"M{x} 0v{rows}" for x in range(columns)] + [f"M0 {y}h{columns}" for y in range(rows)]
    soil = el("rect.soil", width=columns, height=rows)
    return [soil, el("path.litter", d="".join(litter)), el("path.squares", d="".join(lines))]


def road(line: str, width: float) -> Node:
    """Only a picture: no game here gives a road any effect."""
    layers = (el(f"path.{layer}", d=line) for layer in ("verge", "tarmac", "dashes"))
    return el("g.road", layers, style=f"--girth:{width:g}px")


@lru_cache(maxsize=256)
def prop(name: str, otherwise: str, width: float, height: float) -> Node:
    """Scenery from above, around the origin. A word in its name says what it looks like."""
    named = (key for key, words in _WORDS.items() if re.search(rf"\b({words})\b", name.lower()))
    long, short = max(width, height), min(width, height)
    return el(
        "g.prop",
        el("rect", x=-long / 2, y=-short / 2, width=long, height=short),
        el("path", d=f"M{0.1 - long / 2:g} 0H{long / 2 - 0.1:g}"),
        data_prop=next(named, otherwise),
        style=f"--girth:{short:g}px",
        transform=height > width and "rotate(90)",
    )
