"""One vehicle's move, a step at a time, with the checks and collisions on the way."""

from collections import deque
from functools import lru_cache
from itertools import accumulate

from chaselib.core.records.checks import altered
from chaselib.grid import places
from chaselib.grid.data import TURN_STEP, Speed, is_tight
from chaselib.grid.rules.checks import braking_check, pilot_check
from chaselib.grid.rules.collisions import hit_creature, hit_object, hit_vehicle
from chaselib.grid.rules.harm import damage_condition, shake
from chaselib.grid.rules.routes import Course
from chaselib.grid.rules.scene import Scene
from chaselib.grid.state.encounter import Track
from chaselib.grid.state.geometry import LEFT, RIGHT, TURNS, Pose, Tile
from chaselib.grid.state.ground import Ground, to_exit
from chaselib.grid.state.pieces import Hazard, Obstacle, Person, Piece, Vehicle

CONDITION_DAMAGE, FORCED_MOVEMENT, LOSS_OF_CONTROL = (
    "Condition damage",
    "Forced movement",
    "Loss of control",
)
SPINS = {"Spin left": LEFT, "Spin right": RIGHT}
MISHAPS = (CONDITION_DAMAGE, FORCED_MOVEMENT, *SPINS, LOSS_OF_CONTROL, "Nothing")


class Move:
    """Speed, and so Momentum, is fixed when the move begins."""

    def __init__(self, scene: Scene, course: Course) -> None:
        self.scene = scene
        self.course = course
        self.speed = self.course.speed
        self.unspent = self.course.points
        self.poses = [self.course.vehicle.pose]
        self.steps: deque[tuple[str, bool]] = deque()
        """Each step to come, and whether the driver chose it."""
        self.degrees = 0
        self.met: set[str] = set()
        self.losers: list[Vehicle] = []
        self.halted = False
        self._surveyed = scene.state, self.course.ground

    @property
    def vehicle(self) -> Vehicle:
        return self.scene.state.vehicle(self.course.vehicle.id)

    @property
    def driver(self) -> Person | None:
        vehicle = self.vehicle
        return None if vehicle.uncontrolled else self.scene.state.driver(vehicle)

    def _ground(self) -> Ground:
        """Other vehicles stay put during a move, so only people and objects can outdate this."""
        (then, ground), now = self._surveyed, self.scene.state
        if now.people is not then.people or now.obstacles is not then.obstacles:
            ground = Ground(now, without=self.course.vehicle.id)
            self._surveyed = now, ground
        return ground

    def drive(self, path: str, *, evasive: bool) -> None:
        self._expect(path)
        self.steps.extend((step, True) for step in path)
        if evasive:
            self._weave()
        self._follow()
        if self._must_brake():
            self._brake()
            self._follow()
        self._come_to_rest()

    def coast(self) -> None:
        self._lose_control()
        self._follow()
        self._come_to_rest()

    def _expect(self, path: str) -> None:
        poses = accumulate(path, Pose.after, initial=self.poses[-1])
        self.scene.keep_clear.update(*map(self.course.vehicle.tiles_at, poses))

    def _follow(self) -> None:
        checked = None
        while self.steps and not self.halted:
            step, chosen = self.steps.popleft()
            if chosen:
                self.unspent -= self.course.step_cost(self.poses[-1], step)
            self._enter(self.poses[-1].after(step))
            if chosen and step in TURNS and not self.halted:
                self._turned()
            if checked is not (checked := self.scene.state):
                self.halted |= self.speed is not Speed.STOPPED and not self.vehicle.working
        self._catch_up()

    def _catch_up(self) -> None:
        """Open ground is crossed on paper. The piece moves before anything happens to it."""
        if self.vehicle.pose != self.poses[-1]:
            _place(self.scene, self.vehicle, self.poses[-1])

    def _enter(self, pose: Pose) -> None:
        scene, tiles, ground = self.scene, self.course.vehicle.tiles_at(pose), self._ground()
        if not ground.holds(tiles):
            self._catch_up()
            self._reach_edge()
            return
        scene.keep_clear.update(tiles)
        if ground.is_bare(tiles):
            self.poses.append(pose)
            return
        pieces = [piece for piece in ground.on(tiles) if piece.id not in self.met]
        if self.speed is Speed.STOPPED:
            self.halted = bool(ground.solids(tiles))
            pieces = []
        for piece in pieces:
            if isinstance(piece, Obstacle) and not self.halted:
                self._catch_up()
                self._hit_object(piece)
        if self.halted:
            return
        self.poses.append(pose)
        for piece in pieces:
            self._catch_up()
            self._meet(piece)

    def _reach_edge(self) -> None:
        self.halted = True
        if to_exit(self.scene.state, self.vehicle.tiles) != 0:
            self.scene.change(self.vehicle, speed=Speed.STOPPED)
            text = f"{self.vehicle.ref} halts at the board’s edge. The GM says what lies beyond."
            self.scene.log(text, places.ENDINGS, "escape", kind="prompt")

    def _hit_object(self, target: Obstacle) -> None:
        mitigated = self._pilot(f"Mitigate the collision with {target.ref}") is True
        if not hit_object(self.scene, self.vehicle, self.speed, target, mitigated=mitigated):
            self.scene.change(self.vehicle, speed=Speed.STOPPED)
            self.halted = True

    def _meet(self, piece: Piece) -> None:
        self.met.add(piece.id)
        scene = self.scene
        if isinstance(piece, Hazard):
            self._risk(f"Cross {piece.ref}")
        elif isinstance(piece, Person):
            hit_creature(scene, self.vehicle, self.speed, piece)
            self._risk(f"Ram {piece.ref}")
        elif isinstance(piece, Vehicle):
            controlled = self.driver is not None
            loser = hit_vehicle(scene, self.vehicle, self.speed, piece, controlled=controlled)
            self.losers += [loser] if loser else []

    def _turned(self) -> None:
        was_tight = is_tight(self.speed, self.degrees)
        self.degrees += TURN_STEP
        if is_tight(self.speed, self.degrees) and not was_tight:
            self._catch_up()
            self._risk("Tight turn", "tight-turns")
            shake(self.scene, self.vehicle, self.speed)

    def _pilot(self, why: str, *rulings: str) -> bool | None:
        """Roll a Pilot check, if anyone is in control to make it."""
        driver = self.driver
        if driver is None:
            return None
        vehicle = altered(self.vehicle, speed=self.speed)
        check = pilot_check(driver, vehicle, self.scene.settings, why)
        return self.scene.passes(check, places.PILOT_CHECKS, *rulings, "pilot-checks")

    def _risk(self, why: str, *rulings: str) -> None:
        if self._pilot(why, *rulings) is False:
            self._mishap()

    def _weave(self) -> None:
        passed = self._pilot("Evasive maneuver", "combat-values")
        self.scene.change(self.vehicle, weaving=bool(passed))
        if passed is False:
            self._mishap()
        shake(self.scene, self.vehicle, self.speed)

    def _mishap(self) -> None:
        scene, vehicle = self.scene, self.vehicle
        mishap = scene.ask("GM", f"What does the failed check cost {vehicle.ref}?", *MISHAPS)
        marks = ["mishaps", "damage-dice"] if mishap == FORCED_MOVEMENT else ["mishaps"]
        scene.log(f"The cost to {vehicle.ref}: {mishap.lower()}.", places.FAILURE, *marks)
        if mishap == CONDITION_DAMAGE:
            damage_condition(scene, vehicle, scene.settings.mishap_dice, places.FAILURE)
        elif mishap == FORCED_MOVEMENT:
            self.steps.extendleft([(self.course.onward, False)] * scene.settings.forced_tiles)
        elif mishap in SPINS:
            self.steps.appendleft((SPINS[mishap], False))
        elif mishap == LOSS_OF_CONTROL:
            self._lose_control()

    def _must_brake(self) -> bool:
        left = self.unspent > 0 and not self.halted
        return left and to_exit(self.scene.state, self.vehicle.tiles) != 0

    def _brake(self) -> None:
        scene, vehicle, driver = self.scene, self.vehicle, self.driver
        check = driver and braking_check(driver, vehicle, scene.settings, self.unspent)
        if not (check and scene.passes(check, places.BRAKING, "braking")):
            text = f"{vehicle.ref} skids on, out of control."
            detail = f"Momentum Points unspent: {self.unspent}."
            scene.log(text, places.BRAKING, "mishaps", detail=detail)
            self._lose_control()

    def _lose_control(self) -> None:
        path = self.course.straight_on(self.poses[-1], max(0, self.unspent))
        self.scene.change(self.vehicle, uncontrolled=True)
        self._expect(path)
        self.steps = deque((step, False) for step in path)
        self.unspent = 0

    def _come_to_rest(self) -> None:
        scene, vehicle = self.scene, self.vehicle
        ground = self._ground()
        if len(self.poses) > 1 and ground.solids(vehicle.tiles):
            while len(self.poses) > 1 and ground.solids(vehicle.tiles_at(self.poses[-1])):
                self.poses.pop()
            text = f"{vehicle.ref} cannot end on an occupied tile, and falls back to a free one."
            scene.log(text, places.OVERLAP, "braking")
        self._catch_up()
        scene.change(vehicle, stage="moved")
        scene.set(mover=vehicle.id, trail=_trail(*map(vehicle.tiles_at, self.poses)))
        for loser in self.losers:
            _knock_round(scene, scene.state.vehicle(loser.id))


@lru_cache(maxsize=1024)
def _trail(*footprints: tuple[Tile, ...]) -> tuple[Track, ...]:
    return tuple(Track(*tile) for tile in sorted(set().union(*footprints)))


def _place(scene: Scene, vehicle: Vehicle, pose: Pose) -> None:
    scene.change(vehicle, x=pose.x, y=pose.y, facing=pose.facing)


def _knock_round(scene: Scene, vehicle: Vehicle) -> None:
    ground = Ground(scene.state, without=vehicle.id)
    poses = {name: vehicle.pose.after(step) for name, step in SPINS.items()}
    room = [name for name, pose in poses.items() if ground.is_free(vehicle.tiles_at(pose))]
    if not room:
        return
    answer = scene.ask("GM", f"Does the collision turn {vehicle.ref}?", "No change", *room)
    if answer in poses:
        _place(scene, vehicle, poses[answer])
        text = f"{vehicle.ref} is knocked round to face {poses[answer].facing}."
        scene.log(text, places.VEHICLES, "vehicle-collisions")
