"""Vehicles, objects and scenarios of our own making. The game prints none."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from chaselib.core.errors import InputError, whole_number
from chaselib.core.records.checks import customized
from chaselib.grid.data import Cover, Mass, Size, Speed
from chaselib.grid.settings import Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.geometry import Facing
from chaselib.grid.state.pieces import Hazard, Obstacle, Person, Points, Seat, Side, Vehicle, Weapon

__all__ = ["convoy", "getaway", "roadblock", "yard"]


def _model(name: str, size: Size, hull: int, condition: int, **stats: Any) -> Vehicle:
    durability: dict[str, Any] = {"hull": hull, "max_hull": hull}
    durability |= {"condition": condition, "max_condition": condition}
    return Vehicle(name.lower(), name, size, **durability, **stats)


MODELS = {
    model.name: model
    for model in (
        _model(
            "Motorcycle", Size.SMALL, 15, 14, length=1, points=Points(5, 8, 10), handling=2,
            evasion=10, cover=Cover.NONE, passenger_seats=1,
        ),
        _model("Car", Size.MEDIUM, 30, 20, handling=1),
        _model("Pickup", Size.MEDIUM, 35, 22, length=3, weapons=(Weapon("machine gun"),)),
        _model(
            "Van", Size.LARGE, 45, 26, width=2, points=Points(3, 6, 8), handling=-1, evasion=6,
            passenger_seats=6,
        ),
        _model(
            "Tank", Size.MASSIVE, 90, 40, length=3, width=2, points=Points(3, 6, 8), handling=-2,
            evasion=4, cover=Cover.FULL, passenger_seats=1, weapons=(Weapon("cannon", 5),),
        ),
    )
}  # fmt: skip

OBJECTS = {
    name: Obstacle(name.lower(), name, mass=mass, integrity=integrity)
    for name, mass, integrity in (
        ("Fence", Mass.LIGHT, 3),
        ("Barricade", Mass.MEDIUM, 10),
        ("Parked car", Mass.MEDIUM, 15),
        ("Concrete barrier", Mass.HEAVY, 20),
        ("Building", Mass.IMMOVABLE, 999),
    )
}


def vehicle(model: str, name: str, side: Side, x: int, y: int, **changes: Any) -> Vehicle:
    if model not in list(MODELS):
        raise InputError(f"The model must be one of {', '.join(MODELS)}, not {model!r:.40}.")
    return customized(MODELS[model], id=name.lower(), name=name, side=side, x=x, y=y, **changes)


def crew(name: str, ride: Vehicle, seat: Seat, initiative: int, **changes: Any) -> Person:
    trained = Person(name.lower(), name, ride.side, aboard=ride.id, seat=seat, agility=6)
    usual: dict[str, Any] = {"pilot": 3, "athletics": 2, "player": ride.side is Side.QUARRY}
    return customized(trained, initiative=initiative, **usual | changes)


def block(kind: str, x: int, y: int, columns: int = 1, rows: int = 1) -> Obstacle:
    sample = OBJECTS[kind]
    return replace(sample, id=f"{sample.id}-{x}-{y}", x=x, y=y, columns=columns, rows=rows)


def yard() -> Encounter:
    """One car, and one of everything to hit."""
    car = vehicle("Car", "Rustbucket", Side.QUARRY, 3, 6, speed=Speed.LOW)
    parked = vehicle("Van", "Old van", Side.BYSTANDER, 11, 10, facing=Facing.WEST)
    return Encounter(
        14,
        11,
        (car, parked),
        (crew("Juno", car, Seat.DRIVER, 15), Person("ghoul", "Ghoul", x=9, y=4)),
        (
            block("Fence", 9, 6, 1, 2),
            block("Barricade", 4, 10, 2, 1),
            block("Concrete barrier", 13, 5, 1, 3),
            block("Building", 6, 1, 3, 2),
        ),
        (Hazard("rubble", "Rubble", 6, 8, 2, 1),),
    )


def pile_up() -> Encounter:
    """The yard at a speed that breaks things."""
    start = yard()
    car, van = start.vehicles
    return replace(start, vehicles=(replace(car, speed=Speed.MEDIUM), replace(van, x=8, y=11)))


def roadblock(attack: int = 2) -> Encounter:
    """A car runs a raiders' checkpoint with a gun truck on its tail. `attack` is its gunner's."""
    car = vehicle("Car", "Rustbucket", Side.QUARRY, 7, 7, speed=Speed.MEDIUM)
    truck = vehicle("Pickup", "Gun truck", Side.PURSUER, 3, 8, speed=Speed.MEDIUM, hidden=True)
    return Encounter(
        28,
        14,
        (car, truck),
        (
            crew("Juno", car, Seat.DRIVER, 16),
            crew("Moth", car, Seat.PASSENGER, 12),
            crew("Brick", truck, Seat.DRIVER, 14, pilot=2),
            crew("Sprocket", truck, Seat.GUNNER, 10, attack=attack),
            Person(
                "lookout", "Lookout", Side.PURSUER, 19, 6, initiative=8, athletics=3, hidden=True
            ),
        ),
        (
            block("Building", 5, 1, 6, 3),
            block("Building", 15, 1, 5, 4),
            block("Building", 8, 12, 5, 3),
            block("Building", 17, 12, 6, 3),
            block("Barricade", 18, 7, 1, 2),
            block("Concrete barrier", 18, 5),
            block("Fence", 18, 9, 1, 3),
        ),
        (Hazard("rubble", "Rubble", 22, 5, 2, 3),),
        Settings(exit_edge="east"),
    )


def convoy() -> Encounter:
    """Two bikes try to board a van before it crosses the flats."""
    van = vehicle("Van", "Water van", Side.QUARRY, 8, 7, speed=Speed.MEDIUM)
    red = vehicle("Motorcycle", "Red bike", Side.PURSUER, 3, 5, speed=Speed.MEDIUM)
    black = vehicle("Motorcycle", "Black bike", Side.PURSUER, 2, 10, speed=Speed.MEDIUM)
    return Encounter(
        44,
        14,
        (van, red, black),
        (
            crew("Odell", van, Seat.DRIVER, 15),
            crew("Wren", van, Seat.PASSENGER, 9),
            crew("Flint", red, Seat.DRIVER, 13),
            crew("Tick", red, Seat.PASSENGER, 12, agility=8, athletics=4),
            crew("Ash", black, Seat.DRIVER, 11),
        ),
        (block("Concrete barrier", 24, 7, 1, 2), block("Building", 31, 1, 4, 4)),
        (Hazard("sand", "Soft sand", 15, 10, 5, 3), Hazard("scrap", "Scrap", 33, 8, 3, 3)),
        Settings(exit_edge="east"),
    )


def alongside() -> Encounter:
    """The convoy a moment later, with Tick about to jump."""
    start = convoy()
    van, red, _ = start.vehicles
    vehicles = (replace(van, stage="moved"), replace(red, x=8, y=6, stage="moved"))
    people = tuple(replace(p, acted=p.sits(Seat.DRIVER)) for p in start.people[:-1])
    return replace(start, vehicles=vehicles, people=people)


def getaway(quarry_pilot: int = 3, pursuer_pilot: int = 3, extra_points: int = 0) -> Encounter:
    """Two like cars on a cluttered road, the pursuer first. `extra_points` speeds the quarry."""
    stock = MODELS["Car"].points
    extra_points = whole_number("The extra points", extra_points, 1 - stock.low, 99)
    points = Points(*(n + extra_points for n in (stock.low, stock.medium, stock.high)))
    car = vehicle("Car", "Getaway car", Side.QUARRY, 12, 4, speed=Speed.LOW, points=points)
    chaser = vehicle("Car", "Chase car", Side.PURSUER, 3, 4, speed=Speed.LOW)
    return Encounter(
        60,
        7,
        (car, chaser),
        (
            crew("Juno", car, Seat.DRIVER, 15, pilot=quarry_pilot),
            crew("Brick", chaser, Seat.DRIVER, 18, pilot=pursuer_pilot),
        ),
        hazards=tuple(Hazard(f"rubble-{x}", "Rubble", x, 1, 1, 7) for x in range(15, 60, 12)),
        settings=Settings(exit_edge="east", escape_gap=20),
    )


def crewed(ride: Vehicle, initiative: int) -> tuple[Person, ...]:
    """A driver, and a gunner for each mounted weapon."""
    seats = (Seat.DRIVER, *(Seat.GUNNER for _ in ride.weapons))
    return tuple(
        crew(f"{ride.name[:60]} {seat.lower()}", ride, seat, initiative - n, id=f"{ride.id}/{n}")
        for n, seat in enumerate(seats)
    )


def line_up(board: Encounter, quarry: Sequence[str], pursuers: Sequence[str]) -> Encounter:
    """Put crewed vehicles of these models in two ranks at the west end of an empty board."""
    vehicles: list[Vehicle] = []
    people: list[Person] = []
    for side, models, x, first in ((Side.QUARRY, quarry, 10, 20), (Side.PURSUER, pursuers, 3, 10)):
        top = (board.rows - 2 * len(models)) // 2 + 1
        if top < 1 or x > board.columns:
            raise InputError("The board is too small for those vehicles.")
        for n, model in enumerate(models):
            name = f"{model} {len(vehicles) + 1}"
            vehicles.append(vehicle(model, name, side, x, top + 2 * n, speed=Speed.LOW))
            people += crewed(vehicles[-1], first - n)
    return replace(board, vehicles=tuple(vehicles), people=tuple(people))


SCENARIOS: dict[str, Callable[[], Encounter]] = {
    "The roadblock": partial(roadblock, 4),
    "Bikes and a water van": convoy,
    "A two-car getaway": getaway,
    "The practice yard": yard,
}
