"""A vehicle or mount as it looks now, from the side or from above."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple, TypeAlias
from zlib import crc32

from chasewidgets.ui.art.shapes import SHAPES, Outline
from chasewidgets.ui.markup import Child, Node, el

Mark: TypeAlias = Literal["tire", "smoke", "bent", "sparks", "fire", "skid", "flipped", "rider"]

WORST = 3
_SCARS = ("m-6-2l5 3m-3-4l5 3", "m5-3l-2 3 3 1-2 3", "m-12-1l3 2-2 2m21-4l3 3m0-3l-3 3")
_PUFFS = ((0, -8, 2.5), (-6, -12, 3.5), (-14, -15, 4.5))
_FLAME = "m-4 0q-4-5 0-9 0 3 2 3-1-5 3-8-1 5 3 8t0 6z"
_SPARKS = "m-7-7l-3-4 3 1-2-5M{x} {y}m9-6l3-4-3 0 3-5"
_PERSON = "M-2-12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M0-10l-1 5 4 2v3M-1-5l-3 5M0-9l5 1M0-9l-5-1"


class Look(NamedTuple):
    """All that a picture is drawn from. `wear` runs from 0 to `WORST`."""

    shape: str
    side: str
    wear: int = 0
    marks: frozenset[Mark] = frozenset()
    out: bool = False
    boarders: int = 0
    name: str = ""
    id: str = ""


def ride_tag(key: str) -> str:
    """Marks a figure on the page. An id may be made from a name, and so is never sent itself."""
    return f"{crc32(key.encode()):x}"


def wear_of(left: int, full: int) -> int:
    """Any loss shows, and it gets worse with each third that is gone."""
    return max(0, min(WORST, ceil(WORST * (full - left) / full))) if full > 0 else 0


def marks_of(holds: Mapping[Mark, object]) -> frozenset[Mark]:
    return frozenset(mark for mark, on in holds.items() if on)


@lru_cache(maxsize=256)
def side_view(look: Look) -> Node:
    """Only a picture: whatever it shows is also in words beside it."""
    shape = SHAPES[look.shape]
    wheels = (
        el("ellipse.wheel", cx=x, cy=32 - squashed, rx=radius, ry=squashed)
        for n, (x, radius) in enumerate(shape.wheels)
        for squashed in [radius - 2 * (n == 0 and "tire" in look.marks)]
    )
    rider = "rider" in look.marks and el("path.limbs", d=_PERSON, transform="translate(31 15)")
    boarders = (
        el("g.boarder", el("path", d=_PERSON, transform=f"translate({12 + 11 * n} 15)"))
        for n in range(min(look.boarders, WORST))
    )
    parts = el(
        "g.hull",
        shape.lines and el("path.limbs", d=shape.lines),
        el("path.paint", d=shape.body),
        shape.glass and el("path.glass", d=shape.glass),
        wheels,
        rider,
        _scars(look, shape, *shape.heart),
    )
    skid = "skid" in look.marks and el("path.skid", d="M10 31q-5-4-9-1t-9-1M9 26q-5-4-9-1")
    fumes = _fumes(look, shape, shape.heart[0] + 12, shape.heart[1] - 3)
    return _figure("svg", look, skid, parts, fumes, boarders, box="0 0 64 32")


@lru_cache(maxsize=256)
def top_view(look: Look) -> Node:
    """A group for a map: 10 wide and 20 long, facing up."""
    shape = SHAPES[look.shape]
    body, glass = shape.above
    lamps = len(shape.wheels) > 1 and look.shape != "bike"
    return _figure(
        "g",
        look,
        "skid" in look.marks and el("path.skid", d="M-3 10q-4 3-1 6t-2 5M3 10q-4 3-1 6t-2 5"),
        el("path.paint", d=body),
        glass and el("path.glass", d=glass),
        lamps and el("path.lamps", d="M-3-9h1.5M3-9h-1.5"),
        el("g", _scars(look, shape, 0, 0), transform="rotate(90) scale(.6)"),
        el("g", _fumes(look, shape, 0, 0), transform="translate(0 -5) scale(.5 -.6)"),
        (el("circle.boarder", cx=(-4, 4)[n % 2], cy=7 - n, r=2) for n in range(look.boarders)),
    )


def _figure(tag: str, look: Look, *parts: Child, box: str | None = None) -> Node:
    return el(
        f"{tag}.figure",
        parts,
        viewBox=box,
        aria_hidden="true",
        data_shape=look.shape,
        data_side=look.side.lower(),
        data_wear=look.wear or None,
        data_marks=" ".join(sorted(look.marks)) or None,
        data_out=look.out,
        data_ride=ride_tag(look.id) if look.id else None,
    )


def _scars(look: Look, shape: Outline, x: int, y: int) -> Child:
    cuts = [*_SCARS[: 1 if shape.alive and look.wear else look.wear]]
    if "bent" in look.marks:
        cuts.append("m0-6l-3 4 4 2-3 3 2 3")
    spec = "path.wounds" if shape.alive else "path.scars"
    return cuts and el(spec, d="".join(f"M{x} {y}{cut}" for cut in cuts))


def _fumes(look: Look, shape: Outline, x: int, y: int) -> Child:
    if shape.alive:
        return None
    puffs = _PUFFS[: WORST if "smoke" in look.marks else look.wear * (look.wear > 1)]
    return (
        (el("circle.smoke", cx=x + dx, cy=y + dy, r=r) for dx, dy, r in puffs),
        "fire" in look.marks and el("path.fire", d=f"M{x} {y}{_FLAME}"),
        "sparks" in look.marks and el("path.sparks", d=f"M{x - 14} {y}" + _SPARKS.format(x=x, y=y)),
    )
