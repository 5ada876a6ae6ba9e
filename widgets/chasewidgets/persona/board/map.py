"""The map in meters, drawn as SVG with north at the top."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from chaselib.persona.rules.crashes import compass
from chaselib.persona.rules.moving import allowance
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import MAP_LIMIT, Point, Route
from chaselib.persona.state.profiles import Body, Thing
from chasewidgets.persona.board.looks import look_of
from chasewidgets.ui.art.figures import top_view
from chasewidgets.ui.art.terrain import PERIOD, ground, prop, road
from chasewidgets.ui.controls import at_point
from chasewidgets.ui.markup import Child, Node, el

WIDTH, HEIGHT = 400, 280
_MARGIN = 4
_NARROWEST = 36
_SMALLEST_TOKEN = 7
_SMALLEST_BODY = 12
_LABEL_LENGTH = 16
_LINE, _LETTER = 14, 8
"""The room that a name takes, in drawing units."""
_ROAD_METRES = 9


@dataclass(frozen=True)
class Frame:
    """The part of the map on show. `scale` is drawing units to the meter."""

    centre: Point
    scale: float

    @classmethod
    def around(cls, circles: Sequence[tuple[Point, float]]) -> Frame:
        """The closest view that holds every circle, given as a center and a radius."""
        xs = [at.x + side * (r + _MARGIN) for at, r in circles for side in (-1, 1)] or [0]
        ys = [at.y + side * (r + _MARGIN) for at, r in circles for side in (-1, 1)] or [0]
        metres = max(_NARROWEST, max(xs) - min(xs), (max(ys) - min(ys)) * WIDTH / HEIGHT)
        return cls(Point((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2), WIDTH / metres)

    def draw(self, at: Point) -> tuple[float, float]:
        x = WIDTH / 2 + (at.x - self.centre.x) * self.scale
        return round(x, 1), round(HEIGHT / 2 - (at.y - self.centre.y) * self.scale, 1)

    def read(self, x: float, y: float) -> Point:
        east = self.centre.x + (x - WIDTH / 2) / self.scale
        north = self.centre.y - (y - HEIGHT / 2) / self.scale
        return Point(*(max(-MAP_LIMIT, min(MAP_LIMIT, metres)) for metres in (east, north)))


def frame_for(state: Encounter, mover: Body | None = None, *, close: bool = False) -> Frame:
    """Everyone who is still going, and room for `mover` to move. `close` shows only the mover."""
    going = [t for t in state.on_the_ground() if isinstance(t, Body) and t.alive]
    near = [
        thing
        for thing in state.on_the_ground()
        if thing in going or any(state.gap(thing, body) < _NARROWEST / 2 for body in going)
    ]
    circles = [] if close and mover else [(thing.at, state.radius(thing)) for thing in near]
    if mover:
        reach, farthest = (allowance(mover, state.settings, run=run) for run in (False, True))
        circles += [(mover.at, reach), (mover.at.step(mover.facing, farthest), 0)]
    return Frame.around(circles)


def draw_map(
    state: Encounter,
    frame: Frame,
    *overlay: Child,
    before: Encounter | None = None,
    tap: Callable[[Point], object] | None = None,
    tool: Child = None,
) -> Node:
    """`before` is the state one step ago, from which tire marks are drawn."""
    things, scenery = state.on_the_ground(), "city" if state.vehicles else "country"
    across = WIDTH / frame.scale
    step = next(n * 10**p for p in range(7) for n in (1, 2, 5) if n * 10**p > across / PERIOD)
    drawn = el(
        "svg.persona-map",
        _ground(frame, scenery, step),
        _tracks(before, state, frame) if before else None,
        overlay,
        (_token(state, thing, frame) for thing in things),
        _labels(state, things, frame),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=_in_words(state),
        on=at_point(lambda x, y: tap(frame.read(x, y))) if tap else None,
        key="map",
        data_scenery=scenery,
    )
    return el("div.map.persona-board", drawn, el("small", f"↑ N · squares of {step} m"), tool)


def reach_rings(state: Encounter, mover: Body, frame: Frame) -> Iterator[Node]:
    x, y = frame.draw(mover.at)
    for run in (True, False):
        radius = round(allowance(mover, state.settings, run=run) * frame.scale, 1)
        yield el("circle.persona-reach", cx=x, cy=y, r=radius, data_run=run)


def planned(state: Encounter, mover: Body, route: Route, frame: Frame, *, crash: bool) -> Node:
    stops = [frame.draw(route.start), *(frame.draw(end) for _, end in route.legs)]
    (x, y), radius = stops[-1], max(_SMALLEST_TOKEN, state.radius(mover) * frame.scale)
    return el(
        "g.persona-plan",
        el("polyline", points=" ".join(f"{x},{y}" for x, y in stops)),
        el("circle", cx=x, cy=y, r=round(radius, 1)),
        data_crash=crash,
    )


def _ground(frame: Frame, scenery: str, step: int) -> Child:
    """It is pinned to the world, and reaches past the frame's sides for a map that is wider."""
    corner, span = frame.read(-WIDTH / 2, 0), step * PERIOD
    x, y = frame.draw(Point(corner.x // span * span, math.ceil(corner.y / span) * span))
    place = f"translate({x} {y}) scale({step * frame.scale:.3f})"
    eastward = road(f"M{x} {frame.draw(Point())[1]}H{2 * WIDTH}", _ROAD_METRES * frame.scale)
    return el("g", ground(scenery, 3 * PERIOD, 2 * PERIOD), transform=place), eastward


def _tracks(before: Encounter, state: Encounter, frame: Frame) -> Iterator[Node]:
    for old in before.on_the_ground():
        if old.id in state and (now := state.place(state.find(old.id, Thing))) != old.at:
            (x1, y1), (x2, y2) = frame.draw(old.at), frame.draw(now)
            yield el("line.persona-track", x1=x1, y1=y1, x2=x2, y2=y2)


def _radius(state: Encounter, thing: Thing, frame: Frame) -> float:
    smallest = _SMALLEST_BODY if isinstance(thing, Body) else _SMALLEST_TOKEN
    return round(max(smallest, state.radius(thing) * frame.scale), 1)


def _token(state: Encounter, thing: Thing, frame: Frame) -> Node:
    x, y = frame.draw(thing.at)
    size = _radius(state, thing, frame) / 10
    body = thing if isinstance(thing, Body) else None
    if body:
        figure: Child = el("circle.persona-footprint", r=10), top_view(look_of(state, body))
    else:
        figure = el("g", prop(thing.name, "pillar", 2, 2), transform="scale(9.5)")
    turn = body.facing if body else 0
    return el(
        "g.persona-token",
        figure,
        style=f"transform:translate({x}px,{y}px) rotate({turn}deg) scale({size:.2f})",
        data_key=thing.id,
        data_side=body and body.side,
        data_stopped=body and not body.mobile,
    )


def _labels(state: Encounter, things: Sequence[Thing], frame: Frame) -> Iterator[Node]:
    """Each name goes on the side away from its nearest neighbor, or else where there is room."""
    written: list[tuple[float, float, float]] = []
    for thing in things:
        (x, y), radius = frame.draw(thing.at), _radius(state, thing, frame)
        name = thing.name if len(thing.name) <= _LABEL_LENGTH else f"{thing.name[:_LABEL_LENGTH]}…"
        others = (other for other in things if other is not thing)
        nearest = min(others, key=lambda other: thing.at.distance(other.at), default=thing)
        above = (round(thing.at.y), thing.at.x) > (round(nearest.at.y), nearest.at.x)
        half = len(name) * _LETTER / 2
        x = min(WIDTH - half, max(half, x)) if 0 <= x <= WIDTH else x
        taken = [v for u, v, room in written if abs(x - u) < half + room]
        lines = (
            y - radius - 4 - out if is_over else y + radius + 11 + out
            for out in count(0, _LINE)
            for is_over in (above, not above)
        )
        y = next(each for each in lines if all(abs(each - v) >= _LINE for v in taken))
        written.append((x, y, half))
        faint = not isinstance(thing, Body)
        yield el("text.persona-name", name, x=x, y=round(y, 1), data_faint=faint)


def _in_words(state: Encounter) -> str:
    things = state.on_the_ground()
    first = state.mover(state.current) if state.current else next(iter(things), None)
    if first is None:
        return "An empty map."
    others = (
        f"{other.name} is {state.gap(first, other)} m {compass(first.at.heading(other.at))}."
        for other in things
        if other.id != first.id
    )
    return " ".join([f"Map. From {first.name}:", *others])
