"""How far a driver has to go from any tile, by the best way round or through what is there."""

from collections.abc import Callable
from functools import cache, lru_cache
from heapq import heappop, heappush

from chaselib.core.records.checks import altered
from chaselib.grid.data import Size, Speed
from chaselib.grid.odds import smash
from chaselib.grid.settings import Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import HEADINGS, Tile, between, distance
from chaselib.grid.state.ground import to_exit
from chaselib.grid.state.pieces import Obstacle, Side, Vehicle

HAZARD = 4
"""The detour, in tiles, that is as bad for the quarry as a Pilot check."""
_NO_WAY = 10_000


@lru_cache(maxsize=1024)
def break_in(size: Size, speed: Speed, obstacle: Obstacle, settings: Settings) -> float | None:
    """The detour, in tiles, that is as bad as hitting this. None if it cannot be broken."""
    chance = smash(size, speed, obstacle.mass, obstacle.integrity, settings)
    return 4 + 10 * float(1 - chance) if chance else None


def tiles_to_go(state: Encounter, vehicle: Vehicle) -> Callable[[Tile], float]:
    """To the quarry for a pursuer, and to the exit for the quarry, which otherwise just flees."""
    others = tuple(
        t for v in state.vehicles if v.side is vehicle.side.enemy and v.working for t in v.tiles
    )
    start, hunting = vehicle.pose.tile, vehicle.side is Side.PURSUER and bool(others)
    leaving = vehicle.side is Side.QUARRY and state.settings.exit_edge != "none"

    def direct(tile: Tile) -> float:
        if leaving:
            return to_exit(state, [tile]) or 0
        apart = distance([tile], others) if others else 0
        return apart if hunting else -apart

    line = set(between(start, others[0])) if hunting else set()
    if leaving or any(line.intersection(obstacle.tiles) for obstacle in state.obstacles):
        scenery = altered(state, vehicles=(), people=())
        ways = _ways(scenery, vehicle.size, others if hunting else ())
        if start in ways:
            return lambda tile: ways.get(tile, _NO_WAY)
    return cache(direct)


@lru_cache(maxsize=32)
def _ways(scenery: Encounter, size: Size, goals: tuple[Tile, ...]) -> dict[Tile, float]:
    """Dijkstra's search, outwards from `goals` or else from the exit edge."""
    tolls: dict[Tile, float | None] = {
        (x + 1, y + 1): 0 for x in range(scenery.columns) for y in range(scenery.rows)
    }
    for hazard in () if goals else scenery.hazards:
        tolls |= dict.fromkeys(hazard.tiles, HAZARD / min(hazard.columns, hazard.rows))
    for obstacle in scenery.obstacles:
        tolls |= dict.fromkeys(
            obstacle.tiles, break_in(size, Speed.MEDIUM, obstacle, scenery.settings)
        )
    ends = goals or [
        t for t, toll in tolls.items() if toll is not None and to_exit(scenery, [t]) == 0
    ]
    ways = dict.fromkeys(ends, 0.0)
    queue = sorted((0.0, tile) for tile in ends)
    while queue:
        far, (x, y) = heappop(queue)
        onward = far + 1 + (tolls.get((x, y)) or 0)
        for east, south in HEADINGS:
            tile = x + east, y + south
            if onward < ways.get(tile, _NO_WAY) and tolls.get(tile) is not None:
                ways[tile] = onward
                heappush(queue, (onward, tile))
    return ways
