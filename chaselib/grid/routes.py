"""What a path costs and meets, and every path on offer. Nothing here rolls dice."""

from __future__ import annotations

from typing import NamedTuple

from chaselib.core.errors import InputError, Refusal
from chaselib.grid import places
from chaselib.grid.geometry import BACK, FORWARD, LEFT, RIGHT, TURNS, Pose, Tile
from chaselib.grid.ground import Ground, to_exit
from chaselib.grid.pieces import Hazard, Obstacle, Piece, Vehicle
from chaselib.grid.state import Encounter
from chaselib.grid.tables import (
    TURN_LIMITS,
    TURN_STEP,
    Speed,
    can_damage,
    is_tight,
    momentum,
    turn_cost,
)

MAX_STEPS = 60
HALF_CIRCLE = 180


class Route(NamedTuple):
    """A path as it will go if every check is passed and everything breakable breaks."""

    path: str
    poses: tuple[Pose, ...]
    cost: int = 0
    degrees: int = 0
    met: tuple[Piece, ...] = ()
    crashes: bool = False
    """Its last step is into an object that is sure to stop the vehicle."""
    overlaps: bool = False
    """It ends on top of another vehicle, and so will fall back to a free tile."""
    exits: bool = False
    off_board: bool = False

    @property
    def end(self) -> Pose:
        return self.poses[-1]

    @property
    def collisions(self) -> list[Piece]:
        return [piece for piece in self.met if not isinstance(piece, Hazard)]


def read_path(path: str) -> str:
    """Steps as people type them: `"ff l f"` is `"FFLF"`."""
    steps = "".join(path.replace(",", " ").split()).upper()
    if len(steps) > MAX_STEPS:
        raise InputError(f"A path has at most {MAX_STEPS} steps.")
    if set(steps) - {FORWARD, BACK, LEFT, RIGHT}:
        raise InputError(
            "A path is made of F (forward), B (back), L and R (turn 45°). No step goes sideways."
        )
    return steps


class Course:
    """One vehicle's choices for one move, from where it stands and at its present Speed."""

    def __init__(self, state: Encounter, key: str) -> None:
        self.state = state
        self.vehicle = state.vehicle(key)
        self.speed = state.speed(self.vehicle)
        self.points = self.vehicle.points.at(self.speed)
        self.limit = TURN_LIMITS[self.speed]
        self.onward = BACK if self.vehicle.reversing else FORWARD
        self._momentum = momentum(self.vehicle.size, self.speed)
        self._ground = Ground(state, without=key)
        self._surveys: dict[Pose, tuple[list[Piece], bool, bool, bool, bool]] = {}

    def step_cost(self, pose: Pose, step: str) -> int:
        if step in TURNS:
            return turn_cost(TURN_STEP) if self.points else 0
        settings = self.state.settings
        return settings.diagonal_cost if pose.heading % 2 else settings.tile_cost

    def straight_on(self, pose: Pose, points: int) -> str:
        """The path of a vehicle that nobody steers."""
        return self.onward * (points // self.step_cost(pose, self.onward))

    def unspent(self, route: Route) -> int:
        """The points that the driver will have to brake away."""
        ended = route.crashes or route.overlaps or route.exits
        return 0 if ended else max(0, self.points - route.cost)

    def is_tight(self, route: Route) -> bool:
        return is_tight(self.speed, route.degrees)

    def plan(self, path: str) -> Route:
        route = Route("", (self.vehicle.pose,))
        for step in read_path(path):
            if route.crashes or route.off_board:
                break
            route = self._extend(route, step)
        return route

    def refusal(self, route: Route) -> Refusal | None:
        name, speed = self.vehicle.name, self.speed
        travel = set(route.path) - set(TURNS)
        if speed is Speed.STOPPED and travel:
            return Refusal(f"{name} is Stopped, so it has no Momentum Points.", places.POINTS)
        if speed is Speed.STOPPED and route.collisions:
            return Refusal(f"{route.collisions[0].name} leaves no room to turn.", places.OVERLAP)
        if travel - {self.onward}:
            return Refusal(f"{name} must stop before it changes direction.", places.FACING)
        if self.limit is not None and route.degrees > self.limit:
            reason = (
                f"At {speed} Speed the limit is {self.limit}°, and this turns {route.degrees}°."
            )
            return Refusal(reason, places.TURNING)
        if route.cost > self.points:
            reason = f"That costs {route.cost} Momentum Points, and {name} has {self.points}."
            return Refusal(reason, places.POINTS)
        if route.off_board:
            return Refusal("That path leaves the board.", places.ENDINGS)
        return None

    def reachable(self) -> dict[Tile, list[Route]]:
        """For each tile that the anchor can reach, the safest route to each facing, best first."""
        best: dict[Pose, Route] = {}
        for route in sorted(self._legal_routes(), key=self.risk):
            best.setdefault(route.end, route)
        by_tile: dict[Tile, list[Route]] = {}
        for pose, route in best.items():
            by_tile.setdefault(pose.tile, []).append(route)
        return by_tile

    def risk(self, route: Route) -> tuple[int, int, int, int]:
        return len(route.collisions), self.unspent(route), len(route.met), route.degrees

    def _legal_routes(self) -> list[Route]:
        limit = HALF_CIRCLE if self.limit is None else self.limit
        found: list[Route] = []
        frontier = [self.plan("")]
        while frontier:
            found += frontier
            # Routes that agree on these have the same future, so only the safest goes on.
            merged: dict[tuple[Pose, int, int], Route] = {}
            for route in frontier:
                for longer in self._next_steps(route, limit):
                    key = (longer.end, longer.cost, longer.degrees)
                    if key not in merged or len(longer.met) < len(merged[key].met):
                        merged[key] = longer
            frontier = list(merged.values())
        return found

    def _next_steps(self, route: Route, limit: int) -> list[Route]:
        if route.crashes:
            return []
        steps = (self.onward, *TURNS) if route.degrees < limit else (self.onward,)
        options = [
            self._extend(route, step)
            for step in steps
            if route.cost + self.step_cost(route.end, step) <= self.points
        ]
        return [r for r in options if not r.off_board and (self.points or not r.collisions)]

    def _extend(self, route: Route, step: str) -> Route:
        pose = route.end.after(step)
        pieces, *flags = self._surveys.get(pose) or self._survey(pose)
        return Route(
            route.path + step,
            (*route.poses, pose),
            route.cost + self.step_cost(route.end, step),
            route.degrees + (TURN_STEP if step in TURNS else 0),
            route.met + tuple(p for p in pieces if p not in route.met) if pieces else route.met,
            *flags,
        )

    def _survey(self, pose: Pose) -> tuple[list[Piece], bool, bool, bool, bool]:
        """What lies under a pose, then the four flags of a `Route` that ends there."""
        tiles = self.vehicle.tiles_at(pose)
        pieces = self._ground.on(tiles)
        self._surveys[pose] = survey = (
            pieces,
            any(isinstance(p, Obstacle) and not can_damage(self._momentum, p.mass) for p in pieces),
            any(isinstance(p, Vehicle) for p in pieces),
            to_exit(self.state, tiles) == 0,
            not self._ground.holds(tiles),
        )
        return survey
