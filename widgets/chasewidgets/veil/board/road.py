"""The track as a road: a lane for each vehicle, and an arrow to where Speed takes it next."""

from collections import Counter
from collections.abc import Callable
from math import ceil

from chaselib.core.text.words import signed
from chaselib.veil.rules.outlook import forecast
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Vehicle
from chasewidgets.ui.art.figures import Look, side_view
from chasewidgets.ui.art.scenery import backdrop
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.veil.board.looks import look_of, scenery_of

_MIN_SPAN = 4
_MAX_TICKS = 7


def metres(distance: int) -> str:
    return f"{distance / 1000:g} km" if distance >= 1000 else f"{distance} m"


def road(chase: Chase) -> Child:
    track = chase.track
    if not track:
        return None
    now = {each.id: chase.position(each) for each in track}
    later = now if chase.over else forecast(chase).positions
    low, high = min(*now.values(), *later.values()), max(*now.values(), *later.values())
    low = min(low, high - _MIN_SPAN)
    cells = high - low + 1

    def across(position: int) -> float:
        return (position - low + 0.5) / cells

    step = ceil(cells / _MAX_TICKS)
    ticks = (
        el(
            "span.veil-tick",
            el("b", signed(at)),
            metres(abs(at) * chase.scale.metres),
            style=f"left:{across(at):.1%}",
        )
        for at in range(ceil(low / step) * step, high + 1, step)
    )
    shared = (
        el("span.veil-shared", style=f"left:{across(at):.1%};width:{1 / cells:.1%}")
        for at, count in Counter(now.values()).items()
        if count > 1
    )
    lanes = (_lane(chase, each, now[each.id], later[each.id], across) for each in track)
    words = " ".join(
        f"{each.name}: Position {signed(now[each.id])}, Speed {each.speed}, "
        f"next round {signed(later[each.id])}."
        for each in track
    )
    grid = f"--cell:{100 / cells:.3f}%" if cells <= 40 else "--cell:100%"
    scenery = scenery_of(chase)
    return el(
        "div.scene.veil-road",
        backdrop(scenery),
        el("div.veil-lanes", shared, lanes, style=grid),
        el("div.veil-axis", ticks),
        role="img",
        aria_label=words,
        style=f"--travel:{chase.round % 6}",
        data_scenery=scenery,
    )


def _lane(
    chase: Chase, vehicle: Vehicle, now: int, later: int, across: Callable[[int], float]
) -> Node:
    here, there = across(now), across(later)
    look = look_of(chase, vehicle)
    arrow = now != later and (
        el(
            "span.veil-trail",
            style=f"left:{min(here, there):.1%};width:{abs(there - here):.1%}",
        ),
        el(
            "span.veil-car.veil-ghost",
            side_view(Look(look.shape, look.side)),
            style=f"left:{there:.1%}",
        ),
    )
    acting = vehicle.id == chase.turn_id
    # Sliding a label by its own share of the road keeps it inside both edges.
    label = el(
        "span.veil-name",
        acting and "▶ ",
        el("b", vehicle.name),
        f" · Speed {vehicle.speed}",
        style=f"left:{here:.1%};transform:translateX(-{here:.1%})",
    )
    car = el("span.veil-car", side_view(look), style=f"left:{here:.1%}")
    return el("div.veil-lane", label, car, arrow, data_key=vehicle.id, data_side=look.side.lower())
