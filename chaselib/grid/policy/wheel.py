"""Choosing a Speed and a path. Every cost is in tiles: how long a detour would be as bad."""

from functools import cached_property, lru_cache
from math import inf

from chaselib.grid.data import SPEEDS, Speed
from chaselib.grid.policy import worth
from chaselib.grid.policy.outlook import Outlook
from chaselib.grid.policy.paths import Path, layout_of, paths
from chaselib.grid.policy.plans import flight_speed, pursuit_speed
from chaselib.grid.policy.ramming import gain_by_collision, risk_of_seizure
from chaselib.grid.policy.ways import break_in
from chaselib.grid.policy.weights import Weights
from chaselib.grid.rules.checks import braking_dc, piloting
from chaselib.grid.rules.collisions import softened
from chaselib.grid.rules.driving import ChangeSpeed, Coast, Drive, cannot_drive
from chaselib.grid.rules.scene import Action
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Hazard, Obstacle, Person, Seat, Side, Vehicle

_change, _drive = lru_cache(maxsize=256)(ChangeSpeed), lru_cache(maxsize=1024)(Drive)
_DEAD_STOP, _ACCIDENT, _ESCAPE = 60, 20, 40
_COMPELLED = 100
"""What a temperament adds to a path that it favors, or takes from one that it shuns."""


def wheel_action(state: Encounter, weights: Weights) -> Action | None:
    vehicle = state.acting_vehicle
    if vehicle is None or vehicle.stage == "moved":
        return None
    driver = state.driver(vehicle)
    if driver is None or cannot_drive(state, vehicle):
        return Coast(vehicle.id) if state.must_move(vehicle) else None
    judge = _Judge(state, vehicle, driver, weights)
    changes: list[ChangeSpeed | None] = [None]
    if vehicle.stage == "waiting":
        faster = [] if vehicle.side is Side.BYSTANDER else [_change(vehicle.id, 1)]
        changes = [*faster, None, _change(vehicle.id, -1)]
    least, best, steps = inf, None, ""
    for change in changes:
        speed = vehicle.speed.shifted(change.change) if change else vehicle.speed
        if judge.might_beat(speed, least) and not (change and change.refusal(state)):
            cost, path = judge.best(speed)
            if cost < least or (cost == least and change is None):
                least, best, steps = cost, change, path
    if best or not (steps or state.must_move(vehicle)):
        return best
    return _drive(vehicle.id, steps, judge.shakes())


class _Judge:
    """The cost of each path to one driver, as things stand."""

    def __init__(
        self, state: Encounter, vehicle: Vehicle, driver: Person, weights: Weights
    ) -> None:
        self.state, self.vehicle, self.weights = state, vehicle, weights
        self.settings, self.layout = state.settings, layout_of(state)
        self.skill = piloting(driver, vehicle, state.settings).total
        self.hunting, self.fleeing = vehicle.side is Side.PURSUER, vehicle.side is Side.QUARRY
        self.rivals = [v for v in state.vehicles if v.side is vehicle.side.enemy and v.working]
        self.rival = min(self.rivals, key=lambda v: state.apart(vehicle, v), default=None)
        self.wear = weights.pursuer_wear if self.hunting else weights.quarry_wear
        self._costs: dict[tuple[str, Speed], float] = {}

    def might_beat(self, speed: Speed, least: float) -> bool:
        """With no rival in reach, a path is worth no more than the ground that it gains."""
        points = self.vehicle.points.at(speed)
        if self.hunting and self.rival and self._outlook.apart(self.vehicle) <= 2 * points:
            return True
        return self._for_speed(speed) - (points + 1) * self._haste < least

    def best(self, speed: Speed) -> tuple[float, str]:
        found = paths(self.layout, self.vehicle.id, speed)
        cost, steps = min((self._cost(path, speed), path.steps) for path in found)
        return cost + self._for_speed(speed), steps

    def shakes(self) -> bool:
        """Whether to swerve, so that a boarder has to Hold On."""
        riders = self.state.crew(self.vehicle, Seat.RIDER)
        foes = [p.side is not self.vehicle.side for p in riders if p.able]
        return bool(foes) and all(foes) and self.vehicle.speed is not Speed.STOPPED

    def _for_speed(self, speed: Speed) -> float:
        """Going faster than planned, or the ground lost while it gets back up to Speed."""
        points, plan = self.vehicle.points, self._plan
        needed = self.rival.speed if self.hunting and self.rival else plan
        needed = min(needed, plan, key=lambda tier: tier.rank)
        lost = sum(
            points.at(needed) - points.at(each) for each in SPEEDS[speed.rank + 1 : needed.rank]
        )
        return self._haste * (lost + self.weights.off_plan * max(0, speed.rank - plan.rank))

    @cached_property
    def _plan(self) -> Speed:
        """The most Speed that its crew wants."""
        if self.rival is None or self.vehicle.stage != "waiting":
            return Speed.HIGH
        outlook = self._outlook
        return pursuit_speed(outlook, self.vehicle) if self.hunting else flight_speed(outlook)

    def _cost(self, path: Path, speed: Speed) -> float:
        (pieces, tight, unspent, exits, in_reach, alongside), weights = path.meets, self.weights
        cost = -path.gained * self._haste - _ESCAPE * exits
        if self.fleeing and 0 <= path.left <= self.vehicle.points.at(speed.shifted(1)) + 1:
            cost -= weights.last_lap * self._outlook.danger
        for key in pieces:
            if (key, speed) not in self._costs:
                self._costs[key, speed] = self._meeting(key, speed)
            cost += self._costs[key, speed]
        if tight:
            cost += self._risk(speed)
        if unspent:
            fails = 1 - worth.passes(braking_dc(unspent, self.settings) - self.skill)
            cost += fails * weights.skid * (1 + unspent)
        if in_reach:
            cost += -weights.lined_up if self.hunting else weights.exposed
        if alongside and self._outlook.is_slow:
            cost += 2 * weights.alongside * risk_of_seizure(self._outlook, self.vehicle, speed)
        return cost - (self._boarding if alongside else 0)

    @cached_property
    def _haste(self) -> float:
        return 1 + self.weights.under_fire * self._outlook.danger if self.fleeing else 1

    @cached_property
    def _outlook(self) -> Outlook:
        quarry = self.rival if self.hunting and self.rival else self.vehicle
        return Outlook(self.state, quarry, self.weights)

    @cached_property
    def _boarding(self) -> float:
        if self.vehicle.temperament == "boarder":
            return _COMPELLED
        leaps = self._outlook.leaps
        crew = (leaps.get(person.id, 0) for person in self.state.crew(self.vehicle))
        return self.weights.alongside * sum(crew)

    def _damage(self, dice: int) -> float:
        return self.wear * worth.harm(dice, self.settings.damage_die, self.vehicle.condition)

    def _fails(self, speed: Speed) -> float:
        return 1 - worth.passes(self.settings.pilot_dc.at(speed) - self.skill)

    def _risk(self, speed: Speed) -> float:
        return self._fails(speed) * self._damage(self.settings.mishap_dice)

    def _meeting(self, key: str, speed: Speed) -> float:
        piece = self.state.piece(key)
        if isinstance(piece, Hazard):
            return self._risk(speed)
        if isinstance(piece, Obstacle):
            dice, fails = self.settings.condition_dice.at(speed), self._fails(speed)
            stopped = break_in(self.vehicle.size, speed, piece, self.settings) or _DEAD_STOP
            return stopped + fails * self._damage(dice) + (1 - fails) * self._damage(softened(dice))
        if isinstance(piece, Vehicle) and piece in self.rivals:
            return self._collision(piece, max(speed, piece.speed, key=lambda tier: tier.rank))
        is_foe = isinstance(piece, Person) and piece.side is self.vehicle.side.enemy
        return self._risk(speed) if is_foe else _ACCIDENT

    def _collision(self, rival: Vehicle, speed: Speed) -> float:
        vehicle, state = self.vehicle, self.state
        if any(p.side is vehicle.side and p.able for p in state.crew(rival)):
            return _COMPELLED
        if vehicle.temperament in ("rammer", "cautious", "boarder"):
            return -_COMPELLED if vehicle.temperament == "rammer" else _COMPELLED
        if not self.hunting:
            return self.weights.barge * gain_by_collision(self._outlook, rival, speed)
        outlook = self._outlook if rival is self.rival else Outlook(state, rival, self.weights)
        kept = 1 if outlook.is_slow else self.weights.passed_up
        return -self.weights.ram * gain_by_collision(outlook, vehicle, speed, kept)
