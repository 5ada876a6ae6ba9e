"""The Move: on foot, in the saddle or at the wheel."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from chaselib.core.dice.terms import Sum
from chaselib.core.errors import Refusal, whole_number
from chaselib.core.records.checks import altered
from chaselib.core.records.schema import Bounds
from chaselib.persona import places
from chaselib.persona.rules import crashes, ground, targets
from chaselib.persona.rules.limits import (
    no_action,
    no_driving,
    no_footing,
    no_move,
    no_orders,
    out_of_turn,
)
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.settings import SHEET, Settings
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point, Route, angle_between
from chaselib.persona.state.profiles import Body, Creature, Vehicle

TURN_ANGLE = 90
MAX_WAYPOINTS = 20


def allowance(body: Body, settings: Settings = SHEET, *, run: bool) -> int:
    """The meters in one Move or one Run."""
    return body.speed * (settings.run_pace if run else settings.move_pace)


def turning_cost(size: int, angle: int, settings: Settings = SHEET) -> int:
    """The meters that a vehicle spends to turn through `angle` degrees."""
    return size * math.ceil(angle / TURN_ANGLE) if size >= settings.slow_turning_size else 0


def _too_short(mover: Body, route: Route) -> bool:
    """Whether momentum would carry it farther."""
    return isinstance(mover, Vehicle) and mover.ran and round(route.length) < mover.speed


class Move(Action):
    """Move `who`, or what they drive or ride, through the waypoints of `path`.

    An empty path stays put, which is how to brake. `face` is a last turn on the spot.
    """

    who: str
    path: tuple[Point, ...] = ()
    run: bool = False
    ram: bool = False
    reverse: bool = False
    face: Annotated[int | None, Bounds(0, 359)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_number("The number of waypoints", len(self.path), 0, MAX_WAYPOINTS)

    def mover(self, state: Encounter) -> Body:
        return state.mover(state.creature(self.who))

    def route(self, state: Encounter) -> Route:
        return Route(self.mover(state).at, *self.path)

    def cost(self, state: Encounter) -> Sum:
        distance = Sum((("distance", round(self.route(state).length)),), " m")
        return distance.plus("turning", self.turning(state))

    def turning(self, state: Encounter) -> int:
        """The meters that go on turning."""
        mover = self.mover(state)
        if not isinstance(mover, Vehicle) or mover.size < state.settings.slow_turning_size:
            return 0
        route = self.route(state)
        facings = [
            mover.facing,
            *(heading + (180 if self.reverse else 0) for heading in route.headings()),
        ]
        if self.face is not None:
            facings.append(self.face)
        angle = sum(angle_between(*turn) for turn in pairwise(facings))
        return turning_cost(mover.size, angle, state.settings)

    def brakes(self, state: Encounter) -> bool:
        return _too_short(self.mover(state), self.route(state))

    def strains(self, state: Encounter) -> bool:
        """Whether Crippled Movement could cut it short, so that the test is worth making."""
        mover = self.mover(state)
        if not (isinstance(mover, Vehicle) and mover.hindered):
            return False
        return self.cost(state).total * state.settings.hindered > allowance(
            mover, state.settings, run=self.run
        )

    def label(self, state: Encounter) -> str:
        metres = round(self.route(state).length)
        if self.ram:
            met = ground.in_the_way(state, self.mover(state), self.route(state))
            return f"Ram {', '.join(thing.name for _, thing in met)}".strip()
        if self.brakes(state):
            return f"Brake in {metres} m" if metres else "Brake to a stop"
        if not metres:
            return "Stay put" if self.face is None else f"Face {crashes.compass(self.face)}"
        return f"{'Run' if self.run else 'Reverse' if self.reverse else 'Move'} {metres} m"

    def rule(self, state: Encounter) -> str:
        return places.RAM if self.ram else places.BRAKING if self.brakes(state) else places.MOVING

    def test(self, state: Encounter) -> Sum | None:
        mover = self.mover(state)
        if isinstance(mover, Vehicle) and (self.ram or self.brakes(state) or self.strains(state)):
            return targets.operate(state.creature(self.who), mover, state.settings)
        return None

    def blows(self, state: Encounter) -> tuple[Body, list[tuple[Sum, int]]] | None:
        mover, aim = self.mover(state), self.test(state)
        if not (self.ram and aim and isinstance(mover, Vehicle)) or self.strains(state):
            return None
        met = [thing for _, thing in ground.in_the_way(state, mover, self.route(state))]
        if len(met) != 1 or not isinstance(met[0], Body):
            return None
        return met[0], [(aim, crashes.ram_damage(mover, state.settings).total)]

    def can_spin(self, state: Encounter) -> bool:
        mover = self.mover(state)
        return isinstance(mover, Vehicle) and not mover.spun

    def refusals(self, state: Encounter) -> Iterator[Refusal]:
        who, mover = state.creature(self.who), self.mover(state)
        yield from out_of_turn(state, who)
        if isinstance(mover, Vehicle):
            yield from self._driving_refusals(state, who, mover)
        elif self.ram:
            yield Refusal("Only a vehicle can ram.", places.RAM)
        yield from no_orders(mover)
        yield from no_footing(mover)
        yield from no_move(who)
        if mover.moved:
            yield Refusal(f"{mover.name} has already moved this round.", places.SEATS)
        if self._takes_action(state):
            yield from no_action(who)
        cost, limit = self.cost(state), allowance(mover, state.settings, run=self.run)
        if cost.total > limit:
            pace = "Run" if self.run else "Move"
            rule = places.TURNING if self.turning(state) else places.MOVING
            yield Refusal(f"Too far: {cost}, and a {pace} is {limit} m.", rule)

    def _driving_refusals(
        self, state: Encounter, who: Creature, vehicle: Vehicle
    ) -> Iterator[Refusal]:
        yield from no_driving(who, vehicle)
        if self.ram and self.run and state.settings.run_takes_action:
            yield Refusal("A Run takes the Action that a ram needs.", places.RAM)
        if self.ram and not ground.in_the_way(state, vehicle, self.route(state)):
            yield Refusal("There is nothing on that path to ram.", places.RAM)

    def _takes_action(self, state: Encounter) -> bool:
        return self.ram or (self.run and state.settings.run_takes_action)

    def perform(self, scene: Scene) -> None:
        state = scene.state
        who, mover = state.creature(self.who), self.mover(state)
        scene.update(who.id, moved=True, acted=who.acted or self._takes_action(state))
        scene.update(mover.id, moved=True)
        if self.run:
            scene.log(f"{mover.ref} Runs.", places.MOVING, "run-cost")
        limit = allowance(mover, scene.settings, run=self.run)
        if self.path and limit != allowance(mover, run=self.run):
            scene.log(f"At this table, {mover.ref} may go {limit} m.", places.MOVING, "paces")
            scene.confide(mover.id)
        if isinstance(mover, Vehicle):
            self._drive(scene, who, mover)
        else:
            walk(scene, mover, self.route(state))

    def _drive(self, scene: Scene, driver: Creature, vehicle: Vehicle) -> None:
        state = scene.state
        route, target = self.route(state), targets.operate(driver, vehicle, scene.settings)
        tests: list[int] = []
        cause, reverse = None, self.reverse
        if turning := self.turning(state):
            text = f"{vehicle.ref} spends {turning} m on turning."
            scene.log(text, places.TURNING, "part-turns", *scene.bent("slow-turns"))
        elif scene.bent("slow-turns") and self.turning(altered(state, settings=SHEET)):
            scene.log(f"At this table, {vehicle.ref} turns for free.", places.TURNING, "slow-turns")
        if self.strains(state):
            tests.append(scene.test(driver, "nursing the Motives", target, places.INJURIES))
            if tests[-1] < 0:
                route = self._hindered(scene, vehicle, route)
        if _too_short(vehicle, route):
            tests.append(scene.test(driver, "braking", target, places.BRAKING))
            if tests[-1] < 0:
                reverse = self.reverse if route.legs else vehicle.backing
                route, cause = self._skid(scene, vehicle, route), tests[-1]
        if self.ram:
            cause = scene.test(driver, "ramming", target, places.RAM)
            tests.append(cause)
        scene.update(vehicle.id, ran=self.run and bool(route.legs))
        clear = crashes.travel(scene, vehicle.id, route, cause, ram=self.ram, reverse=reverse)
        if not route.legs:
            scene.log(f"{vehicle.ref} stands still.", places.MOVING)
        if clear and self.face is not None and all(degrees > 0 for degrees in tests):
            scene.update(vehicle.id, facing=self.face)
        if tests:
            crashes.spin_if_failed(scene, vehicle.id, min(tests))

    def _hindered(self, scene: Scene, vehicle: Vehicle, route: Route) -> Route:
        turning = self.turning(scene.state)
        scene.log(f"{vehicle.ref} is Hindered.", places.INJURIES, "hindered")
        return route.cut(
            allowance(vehicle, scene.settings, run=self.run) // scene.settings.hindered - turning
        )

    def _skid(self, scene: Scene, vehicle: Vehicle, route: Route) -> Route:
        scene.log(f"{vehicle.ref} cannot stop in time.", places.BRAKING, "failed-brakes")
        heading = route.headings()[-1] if route.legs else vehicle.course
        return route.extended(heading, vehicle.speed - route.length)


def walk(scene: Scene, creature: Body, route: Route) -> None:
    """People and mounts pull up unhurt at whatever stops them."""
    for metres, thing in ground.in_the_way(scene.state, creature, route):
        if crashes.stops(creature, thing):
            route = route.cut(metres)
            break
    route = ground.to_clear_ground(scene.state, creature, route)
    heading = route.headings()[-1] if route.legs else creature.facing
    scene.update(creature.id, at=route.end, facing=heading)
    text = (
        f"{creature.ref} moves {crashes.way(route)}."
        if route.legs
        else f"{creature.ref} stays put."
    )
    scene.log(text, places.RIDING if scene.state.operator(creature) else places.TURNS)


def ahead(state: Encounter, who: str, *, run: bool) -> Move:
    """Straight on, as far as a Move or a Run goes."""
    mover = state.mover(state.creature(who))
    return Move(
        who, (mover.at.step(mover.facing, allowance(mover, state.settings, run=run)),), run=run
    )


def towards(state: Encounter, who: str, goal: Point, *, run: bool, ram: bool = False) -> Move:
    """Straight for `goal`, and as far as the meters left after turning will go."""
    mover = state.mover(state.creature(who))
    whole = Move(who, (goal,), run, ram)
    route, turning = whole.route(state), whole.turning(state)
    return Move(
        who, (route.cut(allowance(mover, state.settings, run=run) - turning).end,), run, ram
    )
