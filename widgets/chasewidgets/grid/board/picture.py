"""The board as SVG, one unit to a tile."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from chaselib.core.records.schema import MAX_VEHICLES
from chaselib.grid.data import TURN_STEP, Mass
from chaselib.grid.rules.routes import Course, Route
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.geometry import HEADINGS, Pose, Tile
from chaselib.grid.state.pieces import Hazard, Obstacle, Person, Vehicle
from chasewidgets.grid.board.looks import look_of
from chasewidgets.ui.art.figures import Look, top_view
from chasewidgets.ui.art.terrain import ground, prop, road
from chasewidgets.ui.markup import Child, Handler, Node, el

_MARKS = {
    "clear": ".08 .08h.84v.84h-.84z",
    "brake": ".38 .38h.24v.24h-.24z",
    "crash": ".36 .36l.28 .28m0 -.28l-.28 .28",
}
_KEY = {"clear": "all points spent", "brake": "needs braking", "crash": "collision"}
_CLOSE_UP = (20, 15)
_RULER = 0.7
_ROAD = 6
_PROPS = {
    Mass.LIGHT: "fence",
    Mass.MEDIUM: "crates",
    Mass.HEAVY: "wall",
    Mass.IMMOVABLE: "building",
}


class Window(NamedTuple):
    """The tiles on show."""

    x: int
    y: int
    columns: int
    rows: int


def close_up(state: Encounter, centre: Tile, *, wide: bool = False) -> Window:
    rows = min(_CLOSE_UP[1], state.rows)
    columns = min(max(_CLOSE_UP[0], 2 * rows * wide), state.columns)
    x = max(1, min(centre[0] - columns // 2, state.columns - columns + 1))
    y = max(1, min(centre[1] - rows // 2, state.rows - rows + 1))
    return Window(x, y, columns, rows)


def around(state: Encounter) -> Window:
    """As much of the board's length as holds every vehicle, for those who only watch."""
    xs = [vehicle.x for vehicle in state.vehicles] or [1]
    columns = min(state.columns, max(_CLOSE_UP[0], 2 * state.rows, max(xs) - min(xs) + 10))
    x = max(1, min((max(xs) + min(xs) - columns) // 2, state.columns - columns + 1))
    return Window(x, 1, columns, state.rows)


def focus(state: Encounter, actor: Actor | None) -> Tile:
    """Where the action is: on whoever is acting, looking the way that they are going."""
    vehicle = state.ride(actor) if isinstance(actor, Person) else actor
    if vehicle is None:
        return (actor.x, actor.y) if actor else (1, 1)
    east, south = HEADINGS[vehicle.facing.rank]
    ahead = vehicle.points.at(state.speed(vehicle)) // 2 if state.must_move(vehicle) else 0
    ahead *= -1 if vehicle.reversing else 1
    return vehicle.x + east * ahead, vehicle.y + south * ahead


def draw(
    state: Encounter,
    window: Window | None = None,
    *,
    under: Child = None,
    over: Child = None,
    on_tap: Handler | None = None,
) -> Node:
    """`under` goes beneath the vehicles and people, and `over` on top of them."""
    window = window or Window(1, 1, state.columns, state.rows)
    x, y, columns, rows = window
    actor = state.actor
    up = {actor.id, getattr(actor, "aboard", "")} if actor and not state.over else set()
    walkers = [person for person in state.people if not person.aboard]
    return el(
        "svg.grid-board",
        _land(state.columns, state.rows, state.settings.exit_edge),
        # A box may show more columns than the window has, but never more rows.
        (_area(a) for a in (*state.hazards, *state.obstacles) if y - a.rows < a.y < y + rows),
        el("path.grid-trail", d=_marks("clear", ((t.x, t.y) for t in state.trail))),
        under,
        (_vehicle(v, look_of(state, v), v.id in up) for v in state.vehicles),
        (_person(person, person.id in up) for person in walkers),
        _names([*state.vehicles, *walkers]),
        over,
        _ruler(window),
        viewBox=f"{x - _RULER} {y - _RULER} {columns + _RULER} {rows + _RULER}",
        style=f"aspect-ratio:{columns + _RULER}/{rows + _RULER}",
        on=on_tap,
        key="board",
        data_scenery="waste",
        role="img",
        aria_label=f"The board, {state.columns} by {state.rows} tiles. {_in_words(state)}",
    )


def framed(board: Node, wide: Window, near: Window) -> Node:
    """A `board` of the `wide` window, which is cropped to the `near` one where room is short."""
    across, down = wide.columns + _RULER, wide.rows + _RULER
    sizes = f"--wide:{across};--near:{near.columns + _RULER};--down:{down}"
    return el("div.map.grid-frame", board, style=f"{sizes};--crop:{near.x - wide.x}")


def lights(course: Course, reachable: Mapping[Tile, list[Route]]) -> tuple[Node, Node]:
    """Where the move can end: the marks for open ground, then those for on top of things."""
    tiles: dict[str, list[Tile]] = {kind: [] for kind in _MARKS}
    for tile, (best, *_) in reachable.items():
        kind = "crash" if best.collisions else "brake" if course.unspent(best) else "clear"
        tiles[kind].append(tile)
    clear, brake, crash = (el(f"path.grid-{k}", d=_marks(k, lit)) for k, lit in tiles.items())
    return el("g", clear, brake), crash


def legend() -> Node:
    def swatch(kind: str) -> Node:
        mark = el(f"path.grid-{kind}", d=_marks(kind, [(0, 0)]))
        return el("svg", mark, viewBox="0 0 1 1", aria_hidden="true")

    return el("div.grid-legend", (el("span", swatch(kind), text) for kind, text in _KEY.items()))


def ghost(vehicle: Vehicle, route: Route) -> Node:
    """The path being planned, and the vehicle at its end."""
    line = " ".join(f"{pose.x + 0.5},{pose.y + 0.5}" for pose in route.poses)
    look = "g.grid-ghost.grid-danger" if route.collisions else "g.grid-ghost"
    body = el("path", d=_hull(vehicle, route.end), style=_placed(vehicle, route.end))
    return el(look, el("polyline", points=line), body)


def cursor(tile: Tile) -> Node:
    return el("rect.grid-cursor", x=tile[0], y=tile[1], width=1, height=1)


def _marks(kind: str, tiles: Iterable[Tile]) -> str:
    return "".join(f"M{x} {y}m{_MARKS[kind]}" for x, y in tiles)


@lru_cache(maxsize=8)
def _land(columns: int, rows: int, edge: str) -> Node:
    parts = ground("waste", columns, rows), _way_out(columns, rows, edge)
    return el("g", parts, transform="translate(1 1)")


def _way_out(columns: int, rows: int, edge: str) -> Child:
    """A road across the board, and a finishing line along the edge that it leaves by."""
    eastward, southward = f"M0 {rows / 2}h{columns}", f"M{columns / 2} 0v{rows}"
    way, finish = {
        "north": (southward, f"M0 .5h{columns}"),
        "south": (southward, f"M0 {rows - 0.5}h{columns}"),
        "west": (eastward, f"M.5 0v{rows}"),
        "east": (eastward, f"M{columns - 0.5} 0v{rows}"),
    }.get(edge, ("", ""))
    return way and (road(way, min(_ROAD, columns - 1, rows - 1)), el("path.grid-exit", d=finish))


@lru_cache(maxsize=512)
def _area(area: Hazard | Obstacle) -> Node:
    usual = _PROPS[area.mass] if isinstance(area, Obstacle) else "rubble"
    inset = 0.5 if usual == "fence" else 0.12
    longest = max(area.columns, area.rows)
    x, y = area.x + area.columns / 2, area.y + area.rows / 2
    drawn = prop(area.name, usual, area.columns - inset, area.rows - inset)
    angle = -90 if area.rows > area.columns else 0
    words = area.name if len(area.name) <= 5 * longest else area.name.split()[0][: 5 * longest]
    label = longest > 1 and _text(words, x, y, "text.grid-small", angle)
    placed = el("g", drawn, transform=f"translate({x:g} {y:g})")
    return el("g.grid-hazard" if usual == "rubble" else "g", placed, label, data_key=area.id)


def _centre(tiles: Sequence[Tile]) -> tuple[float, float]:
    xs, ys = zip(*tiles, strict=True)
    return round(sum(xs) / len(xs) + 0.5, 2), round(sum(ys) / len(ys) + 0.5, 2)


def _placed(vehicle: Vehicle, pose: Pose) -> str:
    x, y = _centre(vehicle.tiles_at(pose))
    return f"transform:translate({x}px,{y}px) rotate({pose.heading * TURN_STEP}deg)"


def _reach(vehicle: Vehicle, pose: Pose) -> tuple[float, float]:
    """Half the body's width and length. Diagonal tiles are farther apart, and lanes closer."""
    stretch = sqrt(2) if pose.heading % 2 else 1
    across, along = (vehicle.width - 1) / stretch + 0.74, (vehicle.length - 1) * stretch + 0.92
    return round(across / 2, 2), round(along / 2, 2)


def _hull(vehicle: Vehicle, pose: Pose) -> str:
    side, end = _reach(vehicle, pose)
    return f"M0 {-end}L{side} {0.35 - end:.2f}V{end}H{-side}V{0.35 - end:.2f}z"


def _piece(actor: Actor, up: bool, *parts: Node) -> Node:
    return el("g", parts, data_key=actor.id, data_side=actor.side.lower(), data_up=up)


@lru_cache(maxsize=4 * MAX_VEHICLES)
def _vehicle(vehicle: Vehicle, look: Look, up: bool) -> Node:
    pose = vehicle.pose
    side, end = _reach(vehicle, pose)
    figure = el("g", top_view(look), transform=f"scale({(side + 0.06) / 5:.3f} {end / 10:.3f})")
    body = el("g.grid-piece", figure, style=_placed(vehicle, pose))
    footprint = el("path.grid-footprint", d=_marks("clear", vehicle.tiles))
    return _piece(vehicle, up, footprint, body)


def _person(person: Person, up: bool) -> Node:
    rx, ry = (0.42, 0.2) if person.prone else (0.3, 0.3)
    x, y = person.x + 0.5, person.y + 0.5
    body = el("ellipse.grid-body", cx=x, cy=y, rx=rx, ry=ry, data_out=not person.able)
    return _piece(person, up, body)


def _names(actors: list[Actor]) -> Iterator[Node]:
    """Each name goes above its piece, or below if someone else, or another name, is there."""
    taken = {tile for actor in actors for tile in actor.tiles}
    for actor in actors:
        tiles = actor.tiles
        top, bottom = min(y for _, y in tiles), max(y for _, y in tiles)
        crowded = top == 1 or any((x, top - 1) in taken for x, _ in tiles)
        x, line = _centre(tiles)[0], bottom + 1 if crowded else top - 1
        taken.update((int(x) + across, line) for across in range(-2, 3))
        yield _text(actor.name[:14], x, line + (0.3 if crowded else 0.7))


def _text(words: Child, x: float, y: float, spec: str = "text", angle: int = 0) -> Node:
    """Set large and scaled down, since browsers misplace type that is under a pixel high."""
    return el(spec, words, transform=f"translate({x:g} {y:g}) rotate({angle}) scale(.04)")


@lru_cache(maxsize=8)
def _ruler(window: Window) -> Child:
    x, y, columns, rows = window
    left, top, middle = x - _RULER, y - _RULER, _RULER / 2
    every = 1 if columns <= 2 * _CLOSE_UP[1] else 5
    across = (n for n in range(x, x + columns) if n % every == 0)
    down = (n for n in range(y, y + rows) if n % every == 0)
    above = el("rect", x=left, y=top, width=columns + _RULER, height=_RULER)
    beside = el("rect", x=left, y=top, width=_RULER, height=rows + _RULER)
    return (
        el("g.grid-ruler", above, (_text(n, n + 0.5, top + middle) for n in across)),
        el("g.grid-ruler.grid-rows", beside, (_text(n, left + middle, n + 0.5) for n in down)),
    )


def _in_words(state: Encounter) -> str:
    return " ".join(
        f"{v.name}: column {v.x}, row {v.y}, facing {v.facing}." for v in state.vehicles
    )
