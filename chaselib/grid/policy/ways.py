"""How far a driver has to go, by the best way round or through what is there."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import product
from typing import TypeAlias, TypeVar

from chaselib.grid.data import Size, Speed
from chaselib.grid.odds import smash
from chaselib.grid.settings import Edge, Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import BACK, HEADINGS, TURNS, Pose, Tile, between, footprint
from chaselib.grid.state.ground import to_exit
from chaselib.grid.state.pieces import Obstacle, Vehicle

_Place = TypeVar("_Place", bound=Hashable)
_Tolls: TypeAlias = tuple[tuple[tuple[Tile, ...], int | None], ...]
"""The tiles of each object, and the detour that is as bad as going through it, if it can be."""

_DENTS, TURN = 6, 1.5
"""The detours, in tiles, that are as bad as the damage from an object, and as a step of turning."""
_NO_WAY = 10_000


@lru_cache(maxsize=1024)
def break_in(size: Size, speed: Speed, obstacle: Obstacle, settings: Settings) -> float | None:
    """The detour, in tiles, that is as bad as the risk of being stopped. None if that is sure."""
    chance = smash(size, speed, obstacle.mass, obstacle.integrity, settings)
    return 1 + 10 * float(1 - chance) if chance else None


def _tolls(state: Encounter, vehicle: Vehicle) -> _Tolls:
    risks = ((o, break_in(vehicle.size, Speed.MEDIUM, o, state.settings)) for o in state.obstacles)
    return tuple((tuple(o.tiles), round(risk) + _DENTS if risk else None) for o, risk in risks)


def way_out(state: Encounter, vehicle: Vehicle) -> Callable[[Pose], float] | None:
    """To the exit edge, with room for the whole vehicle and for its turns, if there is a way."""
    if state.settings.exit_edge == "none":
        return None
    board = state.columns, state.rows, state.settings.exit_edge
    ways = _ways_out(board, (vehicle.length, vehicle.width, vehicle.pivot), _tolls(state, vehicle))
    return (lambda pose: ways.get(pose, _NO_WAY)) if vehicle.pose in ways else None


def way_round(
    state: Encounter, vehicle: Vehicle, goals: tuple[Tile, ...]
) -> Callable[[Tile], float] | None:
    """To the `goals`, if an object is in the way and there is a way past it."""
    line = set(between(vehicle.pose.tile, goals[0]))
    if all(line.isdisjoint(obstacle.tiles) for obstacle in state.obstacles):
        return None
    ways = _ways_round(state.columns, state.rows, _tolls(state, vehicle), goals)
    return (lambda tile: ways.get(tile, _NO_WAY)) if vehicle.pose.tile in ways else None


@lru_cache(maxsize=32)
def _ways_out(
    board: tuple[int, int, Edge], shape: tuple[int, int, int], tolls: _Tolls
) -> dict[Pose, float]:
    columns, rows, edge = board
    ground, empty = (
        _ground(columns, rows, tolls),
        Encounter(columns, rows, settings=Settings(exit_edge=edge)),
    )

    @cache
    def toll(pose: Pose) -> float | None:
        """Shared out, since an object lies under each tile of the vehicle's length in turn."""
        found = [ground.get(tile) for tile in footprint(*shape, pose)]
        return None if None in found else max(each or 0 for each in found) / shape[0]

    def leading_to(pose: Pose) -> Iterator[tuple[Pose, float]]:
        for step, cost in ((BACK, 1), *((turn, TURN) for turn in TURNS)):
            if toll(before := pose.after(step)) is not None:
                yield before, cost + (toll(pose) or 0)

    near = (tile for tile in ground if (to_exit(empty, [tile]) or 0) < max(shape))
    poses = (Pose(*tile, heading) for tile in near for heading in range(len(HEADINGS)))
    ends = (p for p in poses if toll(p) is not None and to_exit(empty, footprint(*shape, p)) == 0)
    return _search(ends, leading_to)


@lru_cache(maxsize=256)
def _ways_round(
    columns: int, rows: int, tolls: _Tolls, goals: tuple[Tile, ...]
) -> dict[Tile, float]:
    ground = _ground(columns, rows, tolls)

    def leading_to(tile: Tile) -> list[tuple[Tile, float]]:
        (x, y), cost = tile, 1 + (ground.get(tile) or 0)
        return [(near, cost) for u, v in HEADINGS if ground.get(near := (x + u, y + v)) is not None]

    return _search(goals, leading_to)


def _ground(columns: int, rows: int, tolls: _Tolls) -> dict[Tile, int | None]:
    bare = dict.fromkeys(product(range(1, columns + 1), range(1, rows + 1)), 0)
    return bare | {tile: toll for tiles, toll in tolls for tile in tiles if tile in bare}


def _search(
    ends: Iterable[_Place], leading_to: Callable[[_Place], Iterable[tuple[_Place, float]]]
) -> dict[_Place, float]:
    """Dijkstra's, backwards from the `ends`."""
    ways = dict.fromkeys(ends, 0.0)
    queue = [(0.0, end) for end in ways]
    while queue:
        far, place = heappop(queue)
        for before, cost in leading_to(place) if far == ways[place] else ():
            if far + cost < ways.get(before, _NO_WAY):
                ways[before] = far + cost
                heappush(queue, (far + cost, before))
    return ways
