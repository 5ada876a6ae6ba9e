"""Choosing a Speed and a path."""

from chaselib.grid.data import Speed
from chaselib.grid.policy import worth
from chaselib.grid.policy.paths import Path, layout_of, paths
from chaselib.grid.policy.ways import break_in
from chaselib.grid.policy.weights import COMPELLED, Lure, Option, Pick, luring
from chaselib.grid.rules.checks import braking_dc, piloting
from chaselib.grid.rules.collisions import impact_dice, softened
from chaselib.grid.rules.driving import ChangeSpeed, Drive
from chaselib.grid.rules.scene import Action
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Hazard, Obstacle, Person, Seat, Side, Vehicle

_WORN_OUT, _DEAD_STOP, _ACCIDENT, _ESCAPE, _SKID = 33, 60, 20, 40, 3
"""In tiles: the detour that is as bad, or as good. `_SKID` is for each point left unspent."""
_ALL_BUT_SURE = 0.85
_SLIGHT = 4
"""A risk that is no reason to think again about a Speed."""
_TILE = 0.5
"""What a tile is worth, on the scale of an `Option`."""


class Wheel:
    """One driver's choices, as things stand."""

    def __init__(self, state: Encounter, vehicle: Vehicle, driver: Person) -> None:
        self.state, self.vehicle, self.driver = state, vehicle, driver
        self.settings, self.layout = state.settings, layout_of(state)
        self.skill = piloting(driver, vehicle, state.settings).total
        self.is_hunting = vehicle.side is Side.PURSUER

    def act(self, pick: Pick, others: list[Option]) -> Action | None:
        """Their best, or that of `others`. It is None if they would stay where they are."""
        options, checked = [*self._speeds(), *others], set()
        while True:
            chosen = pick(self.state, self.driver, options)
            if not isinstance(speed := chosen.choice, Speed):
                instead: Action = chosen.choice
                return instead
            # Paths are slow to find, so they are sought only for a Speed that would be chosen.
            ways = self._ways(speed)
            least = min(risk for _, risk in ways)
            if least <= _SLIGHT or speed in checked:
                break
            checked.add(speed)
            lures = *chosen.lures, (Lure.NO_SAFE_PATH, min(3, least / 8))
            options[options.index(chosen)] = Option(speed, chosen.worth - _TILE * least, lures)
        if speed is not self.vehicle.speed:
            return ChangeSpeed.reused(self.vehicle.id, speed.rank - self.vehicle.speed.rank)
        steps = pick(self.state, self.driver, [self._option(speed, *way) for way in ways]).choice
        if steps or self.state.must_move(self.vehicle):
            return Drive.reused(self.vehicle.id, steps, self._shakes())
        return None

    def _ways(self, speed: Speed) -> list[tuple[Path, float]]:
        """Each path with its risk, in tiles. That leaves out a ram, which may be what is wanted."""
        found, costs = paths(self.layout, self.vehicle.id, speed), dict[str, float]()
        ways, mishap = [], self._mishap(speed)
        for path in found:
            met = path.meets
            risk = met.tight * mishap + (met.unspent and self._braking(met.unspent))
            for key in met.pieces:
                if key not in costs:
                    costs[key] = 0 if key in met.rams else self._meeting(key, speed)
                risk += costs[key]
            ways.append((path, risk))
        return ways

    def _speeds(self) -> list[Option]:
        vehicle, options = self.vehicle, [Option(self.vehicle.speed)]
        if vehicle.stage != "waiting":
            return options
        # A vehicle that lives to close in goes as fast as the way allows.
        is_keen = self.is_hunting and vehicle.temperament in ("rammer", "boarder")
        for change, lure in ((1, Lure.FASTER), (-1, Lure.SLOWER)):
            is_idle = vehicle.side is Side.BYSTANDER and change > 0
            if not (is_idle or ChangeSpeed.reused(vehicle.id, change).refusal(self.state)):
                speed = vehicle.speed.shifted(change)
                options.append(
                    Option(speed, 5 * change) if is_keen else luring(speed, change, lure)
                )
        return options

    def _shakes(self) -> bool:
        """Whether to swerve, so that a boarder has to Hold On."""
        riders = self.state.crew(self.vehicle, Seat.RIDER)
        foes = [p.side is not self.vehicle.side for p in riders if p.able]
        return bool(foes) and all(foes) and self.vehicle.speed is not Speed.STOPPED

    def _option(self, speed: Speed, path: Path, risk: float) -> Option:
        met, temperament = path.meets, self.vehicle.temperament
        value = _TILE * (path.gained + _ESCAPE * met.exits - risk)
        value += met.in_reach * (1 if self.is_hunting else -1)
        value += COMPELLED * (met.alongside and self.is_hunting and temperament == "boarder")
        for rival in map(self.state.vehicle, met.rams):
            crew = self.state.crew(rival)
            has_friend = any(p.side is self.vehicle.side and p.able for p in crew)
            if has_friend or temperament in ("cautious", "boarder"):
                value -= COMPELLED
            elif temperament == "rammer":
                value += COMPELLED
            elif self._is_futile(rival, speed):
                value -= COMPELLED
        lures = (
            (Lure.GROUND, max(-3, min(3, path.gained / 4))),
            (Lure.RISK, min(2, risk / 8)),
            (Lure.RAM, bool(met.rams)),
            (Lure.ALONGSIDE, met.alongside),
            (Lure.IN_REACH, met.in_reach),
        )
        return Option(path.steps, value, lures)

    def _is_futile(self, rival: Vehicle, speed: Speed) -> bool:
        """Whether even a ram that went well would wreck their vehicle, and not the other."""
        settings, speed = self.settings, max(speed, rival.speed, key=lambda tier: tier.rank)
        dealt, taken = (impact_dice(each.size, speed, settings) for each in (self.vehicle, rival))
        own = worth.harm(softened(taken), settings.damage_die, self.vehicle.hull)
        return own > _ALL_BUT_SURE and worth.harm(dealt, settings.damage_die, rival.hull) < 0.5

    def _braking(self, unspent: int) -> float:
        fails = 1 - worth.passes(braking_dc(unspent, self.settings) - self.skill)
        return fails * _SKID * (1 + unspent)

    def _damage(self, dice: int) -> float:
        return _WORN_OUT * worth.harm(dice, self.settings.damage_die, self.vehicle.condition)

    def _fails(self, speed: Speed) -> float:
        return 1 - worth.passes(self.settings.pilot_dc.at(speed) - self.skill)

    def _mishap(self, speed: Speed) -> float:
        return self._fails(speed) * self._damage(self.settings.mishap_dice)

    def _meeting(self, key: str, speed: Speed) -> float:
        piece = self.state.piece(key)
        if isinstance(piece, Obstacle):
            dice, fails = self.settings.condition_dice.at(speed), self._fails(speed)
            stopped = break_in(self.vehicle.size, speed, piece, self.settings) or _DEAD_STOP
            return stopped + fails * self._damage(dice) + (1 - fails) * self._damage(softened(dice))
        is_foe = isinstance(piece, Person) and piece.side is self.vehicle.side.enemy
        return self._mishap(speed) if is_foe or isinstance(piece, Hazard) else _ACCIDENT
