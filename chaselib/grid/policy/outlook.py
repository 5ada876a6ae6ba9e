"""A rough forecast of the rest of a chase, quick enough to make at every choice."""

from functools import cached_property
from math import ceil, inf

from chaselib.grid.data import SLOW, Speed
from chaselib.grid.policy.weights import Weights
from chaselib.grid.policy.worth import life_of, seizure, stops, volley
from chaselib.grid.rules.collisions import impact_dice, softened
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.ground import to_exit
from chaselib.grid.state.pieces import Person, Side, Vehicle

LONGEST = 6
"""The most rounds that anyone counts on."""
_CHANGE_OF_LANE = 3
"""The tiles lost in lining up a ram."""


class Outlook:
    """The pursuers' chance of stopping one vehicle, by gunfire, by ramming or by boarding."""

    def __init__(self, state: Encounter, quarry: Vehicle, weights: Weights) -> None:
        self.state, self.quarry, self.weights = state, quarry, weights
        self.life = life_of(quarry.hull, quarry.condition)
        faster = min(quarry.speed.shifted(1), state.top_speed(quarry), key=lambda tier: tier.rank)
        self.pace = quarry.points.at(faster if state.driver(quarry) else quarry.speed.shifted(-1))
        away = to_exit(state, quarry.tiles)
        self.away = inf if away is None else away
        self.rounds = min(LONGEST, self.away / self.pace) if self.pace else LONGEST
        # One that has yet to move may be about to pull away.
        self.is_slow = quarry.speed in SLOW and (state.round > 1 or quarry.stage == "moved")
        self.hunters = [p for p in state.people if p.side is Side.PURSUER and p.able]
        self.working = [v for v in state.vehicles if v.side is Side.PURSUER and v.working]
        self.driven = {v.id: v for v in self.working if state.driver(v)}
        self._apart: dict[str, int] = {}

    @property
    def chance(self) -> float:
        return stops(self.damage, self.life, self.leaps.values())

    @cached_property
    def damage(self) -> float:
        return sum(self.guns.values()) + sum(self.rams.values())

    @cached_property
    def guns(self) -> dict[str, float]:
        return {person.id: self.gunfire(person) for person in self.hunters}

    @cached_property
    def rams(self) -> dict[str, float]:
        cars = self.driven.items()
        return {key: self.ramming(car, life_of(car.hull, car.condition)) for key, car in cars}

    @cached_property
    def leaps(self) -> dict[str, float]:
        riding, later = (
            (p for p in self.hunters if p.aboard in self.driven),
            self.weights.leaps_later,
        )
        return {p.id: later * self.closings[p.aboard] * self.seizure(p) for p in riding}

    @cached_property
    def closings(self) -> dict[str, float]:
        cars = self.driven.items()
        return {key: self.closing(car) * (car.temperament != "cautious") for key, car in cars}

    @cached_property
    def danger(self) -> float:
        """The part of the quarry's Hull that a round of gunfire takes."""
        state, quarry = self.state, self.quarry
        volleys = (volley(state, p, state.speed(p), quarry, self.apart(p)) for p in self.hunters)
        return min(1, sum(volleys) / quarry.hull)

    @cached_property
    def defenders(self) -> list[Person]:
        return [p for p in self.state.crew(self.quarry) if p.able and p.side is self.quarry.side]

    def apart(self, actor: Person | Vehicle) -> int:
        key = (isinstance(actor, Person) and actor.aboard) or actor.id
        if key not in self._apart:
            self._apart[key] = self.state.apart(actor, self.quarry)
        return self._apart[key]

    def gunfire(
        self, person: Person, plan: Speed | None = None, less: int = 0, on_foot: bool = False
    ) -> float:
        """The damage that someone can expect to do, if their vehicle makes for this Speed."""
        state, apart, total = self.state, self.apart(person), 0.0
        car = None if on_foot else self.driven.get(person.aboard)
        speed, rounds = car.speed if car else Speed.STOPPED, self.rounds + 0.5
        for played in range(ceil(rounds)):
            if plan and plan is not speed:
                speed = speed.shifted(1 if plan.rank > speed.rank else -1)
            if car and (played or car.stage != "moved"):
                apart = max(1, apart - car.points.at(speed))
            damage = volley(state, person, speed, self.quarry, apart, less)
            total += min(1, rounds - played) * damage
            if car and plan and 0 < state.settings.escape_gap <= apart:
                break
            apart += self.pace
        return total

    def ramming(self, car: Vehicle, life: float) -> float:
        """The damage that a pursuer can expect to do before it gives out itself."""
        if car.temperament == "boarder" or car.id not in self.driven:
            return 0
        settings = self.state.settings
        dealt, taken = (
            (dice + softened(dice)) * (settings.damage_die + 1) / 4
            for dice in (impact_dice(v.size, Speed.HIGH, settings) for v in (car, self.quarry))
        )
        survives = max(1, self.weights.rams_made * (life / max(1, taken) + 0.5))
        return self.closings[car.id] * min(max(0, self.rounds - 0.5), survives) * dealt

    def seizure(self, person: Person) -> float:
        return seizure(self.state, person, self.quarry, self.quarry.speed, self.weights)

    def closing(self, car: Vehicle, plan: Speed = Speed.HIGH) -> float:
        """How much of a chance a pursuer has to get within reach."""
        points = car.points.at(plan)
        gained = (points - self.pace) * (self.rounds if points > self.pace else 1)
        gained += points * (self._turn(car) < self._turn(self.quarry))
        is_aside = car.x != self.quarry.x and car.y != self.quarry.y
        lag = self.apart(car) - 1 + _CHANGE_OF_LANE * is_aside - gained
        return (1 + self.weights.behind) ** -max(0, lag) if points else 0

    def _turn(self, vehicle: Vehicle) -> tuple[bool, int]:
        """The lower moves next."""
        driver = self.state.driver(vehicle)
        return vehicle.stage == "moved", -(driver.initiative if driver else vehicle.slot)

    def lasts(self, speed: Speed) -> dict[str, float]:
        """The rounds that the quarry's crew would take to wreck each pursuer, from this Speed."""
        rounds = {}
        for car in self.working:
            damage = sum(volley(self.state, p, speed, car, self.apart(car)) for p in self.defenders)
            rounds[car.id] = car.hull / damage if damage else inf
        return rounds
