"""What a path costs and meets, and every path on offer. Nothing here rolls dice."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from chaselib.core.errors import InputError, Refusal
from chaselib.core.records.checks import one_of_kind
from chaselib.grid import places
from chaselib.grid.data import TURN_LIMITS, TURN_STEP, Speed, can_damage, is_tight, momentum
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import BACK, FORWARD, LEFT, RIGHT, TURNS, Pose, Tile
from chaselib.grid.state.ground import Ground, to_exit
from chaselib.grid.state.pieces import Hazard, Obstacle, Piece, Vehicle

MAX_STEPS = 60
HALF_CIRCLE = 180


class Route(NamedTuple):
    """A path as it will go if every check is passed and everything breakable breaks."""

    path: str
    start: Pose
    end: Pose
    cost: int = 0
    degrees: int = 0
    met: tuple[Piece, ...] = ()
    trouble: tuple[int, int] = (0, 0)
    """How many of `met` are collisions, then how many there are in all."""
    crashes: bool = False
    """Its last step is into an object that is sure to stop the vehicle."""
    overlaps: bool = False
    """It ends on top of another vehicle, and so will fall back to a free tile."""
    exits: bool = False
    off_board: bool = False

    @property
    def poses(self) -> list[Pose]:
        return list(accumulate(self.path, Pose.after, initial=self.start))

    @property
    def collisions(self) -> list[Piece]:
        return [piece for piece in self.met if not isinstance(piece, Hazard)]


class _Leg(NamedTuple):
    """One step from a pose: where it leads, its price, and what lies there."""

    letter: str
    end: Pose
    cost: int
    degrees: int
    tiles: tuple[Tile, ...]
    pieces: list[Piece]
    flags: tuple[bool, bool, bool, bool]
    """The last four fields of a `Route` that ends with this step."""


def read_path(path: str) -> str:
    """Steps as people type them: `"ff l f"` is `"FFLF"`."""
    steps = "".join(one_of_kind("A path", str, path).replace(",", " ").split()).upper()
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
        self.state = one_of_kind("The chase", Encounter, state)
        self.vehicle = state.vehicle(key)
        self.speed = state.speed(self.vehicle)
        self.points = self.vehicle.points.at(self.speed)
        self.limit = TURN_LIMITS[self.speed]
        self.onward = BACK if self.vehicle.reversing else FORWARD
        self._momentum = momentum(self.vehicle.size, self.speed)
        self.ground = Ground(state, without=key)
        vehicle, settings = self.vehicle, state.settings
        self._legs, self._forks = _known_legs(
            (state.columns, state.rows),
            (settings.exit_edge, settings.tile_cost, settings.diagonal_cost, settings.turn_points),
            (vehicle.length, vehicle.width, vehicle.pivot, bool(self.points), self.onward),
        )

    def step_cost(self, pose: Pose, step: str) -> int:
        if step in TURNS:
            return self.state.settings.turn_points if self.points else 0
        settings = self.state.settings
        return settings.diagonal_cost if pose.heading % 2 else settings.tile_cost

    def straight_on(self, pose: Pose, points: int) -> str:
        """The path of a vehicle that nobody steers."""
        return self.onward * (points // self.step_cost(pose, self.onward))

    def unspent(self, route: Route) -> int:
        """The points that the driver will have to brake away."""
        ended = route.crashes or route.exits
        return 0 if ended else max(0, self.points - route.cost)

    def is_tight(self, route: Route) -> bool:
        return is_tight(self.speed, route.degrees)

    def plan(self, path: str) -> Route:
        route = Route("", self.vehicle.pose, self.vehicle.pose)
        for step in read_path(path):
            if route.crashes or route.off_board:
                break
            route = _extend(route, self._step(route.end, step))
        return route

    def carried_on(self, route: Route) -> Route:
        """The route, then straight on until the points or the board run out."""
        spare = self.points - route.cost
        onward = self.straight_on(route.end, spare) if spare > 0 else ""
        longer = self.plan((route.path + onward)[:MAX_STEPS])
        return self.plan(longer.path[:-1]) if longer.off_board else longer

    def room_ahead(self, pose: Pose, wanted: int) -> int:
        """How many of the next `wanted` tiles come before a dead stop or the wrong edge."""
        for tiles in range(wanted):
            leg = self._step(pose, self.onward)
            crashes, _, exits, off_board = leg.flags
            if crashes or off_board:
                return tiles
            if exits:
                break
            pose = leg.end
        return wanted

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
        for route in sorted(self.routes(), key=self.risk):
            best.setdefault(route.end, route)
        by_tile: dict[Tile, list[Route]] = {}
        for pose, route in best.items():
            by_tile.setdefault(pose.tile, []).append(route)
        return by_tile

    def risk(self, route: Route) -> tuple[int, int, int, int]:
        collisions, met = route.trouble
        return collisions, self.unspent(route), met, route.degrees

    def routes(self) -> list[Route]:
        """The legal routes, less those that only reach the same end with more trouble."""
        limit = HALF_CIRCLE if self.limit is None else self.limit
        found: list[Route] = []
        frontier = [self.plan("")]
        while frontier and len(frontier[0].path) <= MAX_STEPS:
            found += frontier
            # Routes that agree on these have the same future, so only the safest goes on.
            merged: dict[tuple[Pose, int, int], Route] = {}
            for route in (route for route in frontier if not route.crashes):
                for step in self._steps_from(route.end, route.degrees < limit):
                    cost = route.cost + step.cost
                    if cost > self.points:
                        continue
                    key = (step.end, cost, route.degrees + step.degrees)
                    rival = merged.get(key)
                    if rival is None or route.trouble < rival.trouble:
                        longer = _extend(route, step)
                        if rival is None or longer.trouble < rival.trouble:
                            merged[key] = longer
            frontier = list(merged.values())
        return found

    def _steps_from(self, pose: Pose, may_turn: bool) -> list[_Leg]:
        """The steps that stay on the board. A Stopped vehicle also needs room to turn."""
        fork = self._forks.get((pose, may_turn))
        if fork is None:
            letters = (self.onward, *TURNS) if may_turn else (self.onward,)
            legs = [leg for each in letters if not (leg := self._open_step(pose, each)).flags[-1]]
            fork = self._forks[pose, may_turn] = legs, {tile for leg in legs for tile in leg.tiles}
        legs, tiles = fork
        if self.ground.is_bare(tiles):
            return legs
        steps = [*map(self._on_the_board, legs)]
        if not self.points:
            return [s for s in steps if all(isinstance(p, Hazard) for p in s.pieces)]
        return steps

    def _step(self, pose: Pose, letter: str) -> _Leg:
        return self._on_the_board(self._open_step(pose, letter))

    def _open_step(self, pose: Pose, letter: str) -> _Leg:
        leg = self._legs.get((pose, letter))
        if leg is None:
            leg = self._legs[pose, letter] = self._over_open_ground(pose, letter)
        return leg

    def _on_the_board(self, leg: _Leg) -> _Leg:
        """The same step, with whatever lies there now."""
        if self.ground.is_bare(leg.tiles):
            return leg
        pieces = self.ground.on(leg.tiles)
        crashes = overlaps = False
        for piece in pieces:
            crashes |= isinstance(piece, Obstacle) and not can_damage(self._momentum, piece.mass)
            overlaps |= isinstance(piece, Vehicle)
        return _Leg(*leg[:-2], pieces, (crashes, overlaps, *leg.flags[2:]))

    def _over_open_ground(self, pose: Pose, letter: str) -> _Leg:
        end = pose.after(letter)
        tiles = self.vehicle.tiles_at(end)
        flags = False, False, to_exit(self.state, tiles) == 0, not self.ground.holds(tiles)
        degrees = TURN_STEP if letter in TURNS else 0
        return _Leg(letter, end, self.step_cost(pose, letter), degrees, tiles, [], flags)


@lru_cache(maxsize=16)
def _known_legs(
    *_alike: object,
) -> tuple[dict[tuple[Pose, str], _Leg], dict[tuple[Pose, bool], tuple[list[_Leg], set[Tile]]]]:
    """Steps over open ground, shared by every course with the same board, prices and footprint.

    The second has all the steps from a pose together, with every tile that they touch.
    """
    return {}, {}


def _extend(route: Route, step: _Leg) -> Route:
    met, trouble = route.met, route.trouble
    for piece in step.pieces:
        if all(piece.id != known.id for known in met):
            met += (piece,)
            trouble = trouble[0] + (not isinstance(piece, Hazard)), len(met)
    path, cost = route.path + step.letter, route.cost + step.cost
    degrees = route.degrees + step.degrees
    return Route(path, route.start, step.end, cost, degrees, met, trouble, *step.flags)
