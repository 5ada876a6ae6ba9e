"""The Track drawn as a road: the pursuer holds the left edge, and the quarry slides ahead of it."""

from collections.abc import Sequence

from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.state.chase import Chase
from chasewidgets.lattice.board.looks import SCENERY, look_of
from chasewidgets.ui.art.figures import Look, side_view
from chasewidgets.ui.art.scenery import backdrop
from chasewidgets.ui.markup import Child, Node, el

_SUPPORTS_DRAWN = 3


def road(position: Position, quarry: Sequence[Look], pursuer: Sequence[Look], scenery: str) -> Node:
    """`quarry` and `pursuer` are each side's vehicles, the Lead first."""
    stops = (el("span", stop.label, data_here=stop is position) for stop in TRACK)
    return el(
        "div.lattice-road",
        el("div.lattice-names", _names(Side.PURSUER, pursuer), _names(Side.QUARRY, quarry)),
        el(
            "div.lattice-way",
            el(
                "div.scene.lattice-tarmac",
                backdrop(scenery),
                el("div.lattice-lines"),
                _pack(Side.PURSUER, pursuer, 0),
                _pack(Side.QUARRY, quarry, position.gap + 1),
                style=f"--travel:{position.gap}",
                data_scenery=scenery,
            ),
            el("div.lattice-stops", el("span"), stops),
            role="img",
            aria_label=f"The Track is at {position.label}.",
        ),
        data_position=position,
        data_key="road",
    )


def chase_road(chase: Chase) -> Node:
    """The road for a chase in play. Vehicles that have stopped are left off it."""
    quarry, pursuer = _running(chase, Side.QUARRY), _running(chase, Side.PURSUER)
    return road(chase.position, quarry, pursuer, SCENERY[chase.terrain])


def _running(chase: Chase, side: Side) -> list[Look]:
    vehicles = chase.running(side) or [v for v in chase.vehicles if v.side is side][:1]
    return [look_of(chase, v) for v in sorted(vehicles, key=lambda v: not chase.is_lead(v))]


def _names(side: Side, looks: Sequence[Look]) -> Node:
    lead, *supports = [look.name for look in looks] or ["Nobody"]
    escort: Child = supports and el("span.detail", f"with {', '.join(supports)}")
    return el("div", el("small", side.label), el("b", lead), escort, data_side=side)


def _pack(side: Side, looks: Sequence[Look], column: int) -> Node:
    return el(
        "div.lattice-pack",
        el("div.lattice-supports", map(side_view, looks[1 : 1 + _SUPPORTS_DRAWN])),
        map(side_view, looks[:1]),
        style=f"--column:{column}",
        data_side=side,
    )
