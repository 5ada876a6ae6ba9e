"""The driver's turn: pay, set the Speed, move, and hand on."""

from chaselib.core.errors import Refusal, whole_number
from chaselib.core.records.checks import altered_again
from chaselib.core.repeats import asked_twice
from chaselib.grid import places
from chaselib.grid.data import DRIVER_AP, TURN_STEP_COST, Speed
from chaselib.grid.rules.checks import Check, pilot_check
from chaselib.grid.rules.movement import Move
from chaselib.grid.rules.routes import Course, Route
from chaselib.grid.rules.scene import Action, Scene, cannot_act
from chaselib.grid.settings import bent
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Vehicle


def _owes(state: Encounter, vehicle: Vehicle, change: int) -> bool:
    return vehicle.stage == "waiting" and (
        bool(change) or state.speed(vehicle) is not Speed.STOPPED
    )


def _moved_already(vehicle: Vehicle) -> Refusal | None:
    if vehicle.stage == "moved":
        return Refusal(f"{vehicle.name} has moved this round.", places.TURN_ORDER)
    return None


def cannot_drive(state: Encounter, vehicle: Vehicle, change: int = 0) -> Refusal | None:
    driver = state.driver(vehicle)
    if not vehicle.working:
        return Refusal(f"{vehicle.name} is too damaged to drive.", places.DAMAGE)
    if driver is None:
        return Refusal(f"Nobody is fit to drive {vehicle.name}.", places.UNCONTROLLED)
    owes = _owes(state, vehicle, change)
    fee = state.settings.driver_ap if owes else 0
    unable = _moved_already(vehicle) or cannot_act(state, driver, fee, places.DRIVER_AP)
    return unable or (_too_late(driver, change) if owes else None)


def _too_late(driver: Person, change: int) -> Refusal | None:
    """Paying and setting the Speed open the turn. A new driver may still pay to steer."""
    if change and driver.this_turn:
        reason = f"Speed is set at the start of the turn, and {driver.name} has already acted."
        return Refusal(reason, places.CHANGING_SPEED)
    if driver.this_turn == "acted":
        reason = (
            f"Driving is paid for at the start of the turn, and {driver.name} has already acted."
        )
        return Refusal(reason, places.DRIVER_AP)
    return None


def _pay(scene: Scene, vehicle: Vehicle, change: int = 0) -> None:
    driver, fee = scene.state.driver(vehicle), scene.settings.driver_ap
    if driver and _owes(scene.state, vehicle, change):
        scene.spend(driver, fee)
        scene.log(
            f"{driver.ref} spends {fee} AP to drive.", places.DRIVER_AP, *bent((fee, DRIVER_AP))
        )
    if vehicle.stage == "waiting":
        scene.change(vehicle, stage="speed set", weaving=False)


class ChangeSpeed(Action):
    """Go up or down one tier. To maintain Speed, just `Drive`."""

    vehicle: str
    change: int
    reverse: bool = False
    """Pull away backward."""

    def refusal(self, state: Encounter) -> Refusal | None:
        vehicle = state.vehicle(self.vehicle)
        whole_number("A change of Speed", self.change, -len(Speed), len(Speed))
        return cannot_drive(state, vehicle, self.change) or self._out_of_range(state, vehicle)

    def _out_of_range(self, state: Encounter, vehicle: Vehicle) -> Refusal | None:
        speed, top = vehicle.speed, state.top_speed(vehicle)
        if vehicle.stage != "waiting" or abs(self.change) > 1:
            reason = "Speed changes once, by one tier, at the start of the turn."
            return Refusal(reason, places.CHANGING_SPEED)
        if self.change and speed.shifted(self.change) is speed:
            return Refusal(f"{vehicle.name} is already at {speed}.", places.SPEEDS)
        if self.change > 0 and speed.rank >= top.rank:
            return Refusal(
                f"{vehicle.name} is too damaged to pass {top} Speed (assumed).", places.DAMAGE
            )
        if self.reverse and speed is not Speed.STOPPED:
            return Refusal(f"{vehicle.name} must stop before it reverses.", places.FACING)
        return None

    def test(self, state: Encounter) -> Check | None:
        vehicle = state.vehicle(self.vehicle)
        driver = state.driver(vehicle)
        if driver and vehicle.damaged and self.change:
            return pilot_check(driver, vehicle, state.settings, "Change Speed while damaged")
        return None

    def perform(self, scene: Scene) -> None:
        vehicle, check = scene.state.vehicle(self.vehicle), self.test(scene.state)
        _pay(scene, vehicle, self.change)
        if check and not scene.passes(check, places.CHANGING_SPEED, "damaged-speed"):
            scene.log(f"{vehicle.ref} stays at {vehicle.speed}.", places.CHANGING_SPEED)
            return
        speed = vehicle.speed.shifted(self.change)
        kept = vehicle.reversing and Speed.STOPPED not in (vehicle.speed, speed)
        scene.change(vehicle, speed=speed, reversing=self.reverse or kept)
        result = "stops" if speed is Speed.STOPPED else f"goes to {speed} Speed"
        backwards = " in reverse" if self.reverse else ""
        scene.log(f"{vehicle.ref} {result}{backwards}.", places.CHANGING_SPEED)


class Drive(Action):
    """Follow a path of F (forward), B (back), L and R (turn 45°), such as `"FFLFF"`."""

    vehicle: str
    path: str
    evasive: bool = False

    def refusal(self, state: Encounter) -> Refusal | None:
        course, route = _planned(state, self)
        refusal = cannot_drive(state, course.vehicle) or course.refusal(route)
        if self.evasive and not course.points:
            return refusal or Refusal("A Stopped vehicle cannot evade.", places.PILOT_CHECKS)
        return refusal

    def perform(self, scene: Scene) -> None:
        course, route = _planned(scene.began, self)
        _pay(scene, scene.state.vehicle(self.vehicle))
        name = course.vehicle.ref
        if course.points:
            turning = f", turning {route.degrees}°" if route.degrees else ""
            scene.log(
                f"{name} drives at {course.speed} Speed{turning}.",
                places.POINTS,
                "tile-cost",
                *(bent((scene.settings.turn_points, TURN_STEP_COST)) if route.degrees else ()),
                detail=f"The path costs {route.cost} of {course.points} Momentum Points.",
            )
        else:
            scene.log(f"{name} turns on the spot.", places.TURNING, "turning")
        Move(scene, course).drive(route.path, evasive=self.evasive)


@asked_twice
def _planned(state: Encounter, drive: Drive) -> tuple[Course, Route]:
    return (course := Course(state, drive.vehicle)), course.plan(drive.path)


class Coast(Action):
    """Let the vehicle run straight on, because nobody pays to control it."""

    vehicle: str

    def refusal(self, state: Encounter) -> Refusal | None:
        vehicle, acting = state.vehicle(self.vehicle), state.acting_vehicle
        if acting is None or acting.id != vehicle.id:
            return Refusal(f"{vehicle.name} moves on its driver’s turn.", places.TURN_ORDER)
        if state.speed(vehicle) is Speed.STOPPED:
            return Refusal(f"{vehicle.name} is Stopped.", places.UNCONTROLLED)
        if vehicle.stage == "speed set" and cannot_drive(state, vehicle) is None:
            # Or Slow Down, then letting go, would shed two tiers in one turn.
            return Refusal(f"{vehicle.name} is paid for and under control.", places.DRIVER_AP)
        return _moved_already(vehicle)

    def perform(self, scene: Scene) -> None:
        vehicle = scene.state.vehicle(self.vehicle)
        scene.change(vehicle, weaving=False)
        text = f"{vehicle.ref} runs straight on with nobody in control."
        scene.log(text, places.UNCONTROLLED, "unpaid", "tile-cost")
        Move(scene, Course(scene.state, vehicle.id)).coast()


class EndTurn(Action):
    """Hand on to whoever is next. An uncontrolled vehicle slows now."""

    def refusal(self, state: Encounter) -> Refusal | None:
        vehicle = state.acting_vehicle
        if vehicle and state.must_move(vehicle):
            return Refusal(f"{vehicle.name} must first spend its Momentum Points.", places.POINTS)
        return None

    def perform(self, scene: Scene) -> None:
        actor, acting = scene.state.actor, scene.state.acting_vehicle
        if acting and scene.state.must_move(acting):
            scene.change(acting, stage="moved")
        if isinstance(actor, Person):
            _close_turn(scene, actor)
        hand_on(scene)


def _close_turn(scene: Scene, person: Person) -> None:
    """A passenger who has done nothing else at High Speed is taken to Brace."""
    braced = False
    if scene.state.must_hold_on(person):
        braced = person.able and (person.braced or not person.this_turn)
        if not person.braced:
            scene.log(
                f"{person.ref} {'braces' if braced else 'holds on'}.", places.BRACE, "bracing"
            )
    scene.change(person, acted=True, ap_spent=0, this_turn="", braced=braced)


def hand_on(scene: Scene) -> None:
    for vehicle in scene.state.vehicles:
        abandoned = vehicle.id == scene.state.mover and not scene.state.driver(vehicle)
        if vehicle.uncontrolled or abandoned:
            _slow(scene, vehicle)
    scene.set(turn="", mover="", trail=())
    if scene.state.actor is None:
        _next_round(scene)
    if scene.is_read and (following := scene.state.actor):
        scene.log(f"{following.ref} is up.", places.TURN_ORDER, topic="turn")


def _slow(scene: Scene, vehicle: Vehicle) -> None:
    speed = vehicle.speed.shifted(-1)
    scene.change(vehicle, speed=speed, uncontrolled=False)
    if speed is not vehicle.speed:
        scene.log(f"Uncontrolled, {vehicle.ref} slows to {speed}.", places.UNCONTROLLED, "unpaid")


def _next_round(scene: Scene) -> None:
    state = scene.state
    scene.set(
        round=state.round + 1,
        people=tuple(altered_again(person, acted=False) for person in state.people),
        vehicles=tuple(altered_again(vehicle, stage="waiting") for vehicle in state.vehicles),
    )
    scene.log(f"Round {scene.state.round} begins.", places.TURN_ORDER, topic="turn")
