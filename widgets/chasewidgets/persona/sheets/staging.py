"""The moments that the chapters' examples start from."""

from dataclasses import replace
from typing import Any

from chaselib.persona import samples
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import Thing, Vehicle


def mika_driving(
    ahead: Thing | None = None, up: str = "mika", model: Vehicle = samples.HATCHBACK, **changes: Any
) -> Encounter:
    """Mika and Jun in a vehicle that faces east, with `up` to act and `ahead` 10 m on."""
    car = replace(model, side="quarry", facing=90, **changes)
    crew = (
        samples.person("Mika", "quarry", 12, 50, aboard=car.id),
        samples.person("Jun", "quarry", 13 if up == "jun" else 11, 50, aboard=car.id, seat=1),
    )
    scenery = (replace(ahead, at=Point(10, 0)),) if ahead else ()
    return Encounter(vehicles=(car,), creatures=crew, scenery=scenery)


def jun_on_foot() -> Encounter:
    """Jun is up, and standing beside a horse."""
    horse = replace(samples.HORSE, side="quarry", at=Point(2, 0))
    return Encounter(creatures=(samples.person("Jun", "quarry", 12, 50), horse))


def under_fire(**hatchback: Any) -> Encounter:
    """The same, with Goro up first at the weapons of a gun truck."""
    start = mika_driving(**hatchback)
    truck = replace(samples.GUN_TRUCK, side="pursuer", at=Point(-20, 0), facing=90)
    goro = samples.person("Goro", "pursuer", 20, aboard=truck.id, seat=1)
    return replace(start, vehicles=(*start.vehicles, truck), creatures=(*start.creatures, goro))
