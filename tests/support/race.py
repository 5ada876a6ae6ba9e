"""A very small game, for testing what the real ones share."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from chaselib.core import Scenario
from chaselib.core.action import BaseScene
from chaselib.core.dice import Dice, Question, Request
from chaselib.core.errors import Refusal
from chaselib.core.events import Event, Outcome
from chaselib.core.records.schema import Bounds, Id, Label, Name
from tests.support import gallop


class Paint(StrEnum):
    RED = "red"
    BLUE = "blue"


@dataclass(frozen=True)
class Car:
    id: Id
    name: Name
    distance: Annotated[int, Bounds(0, 999_999), Label("Distance run")] = 0
    stripes: tuple[Paint, ...] = ()
    fuel: float | None = 1.5
    parked: bool = False


@dataclass(frozen=True)
class Settings:
    laps: int = 1


@dataclass(frozen=True)
class Race:
    cars: Annotated[tuple[Car, ...], Bounds(1, 3)]
    paint: Paint = Paint.RED
    settings: Settings = Settings()


START = Race((Car("a", "Ant"), Car("b", "Bee", parked=True)))


def apply(race, index, dice, /, *, override=False):
    """Drive the car at `index` by two dice and then one more. A 12 may be doubled or named."""
    car = race.cars[index]
    scene = BaseScene(race, dice)
    scene.enforce(Refusal("It is parked.", "race#parking") if car.parked else None, override)
    first = dice.roll(Request(car.name, "Drive", Dice((6, 6))))
    second = dice.roll(Request(car.name, "Coast", Dice((6,))))
    run = first.result + second.result
    if first.result == 12:
        answer = dice.choose(Question(car.name, "Double?", ("No", "Yes"), figure_up_to=99))
        run = int({"No": run, "Yes": 2 * run}.get(answer, answer))
    moved = replace(car, distance=car.distance + run)
    cars = (*race.cars[:index], moved, *race.cars[index + 1 :])
    event = Event(f"{car.name} moves.", "race#moving", f"By {run}.", (first, second))
    return Outcome(replace(race, cars=cars), (*scene.events, event))


class RaceGame(gallop.Gallop):
    """The race has a field of every type. What it lacks of a game is never asked for here."""

    key, state_type = "race", Race
    scenarios = {"sprint": Scenario("Sprint", "Two cars.", START)}  # noqa: RUF012
    apply = staticmethod(apply)

    def verdict(self, state):
        return None

    def put_in_order(self, scene):
        return scene.outcome()

    def up(self, state):
        return ()

    def public(self, state):
        return state

    def round(self, state):
        return 1

    people = vehicles = up


GAME = RaceGame()
