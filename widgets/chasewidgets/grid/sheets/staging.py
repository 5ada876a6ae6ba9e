"""The moments that the chapters' examples start from."""

from dataclasses import replace
from typing import Any

from chaselib.grid import samples
from chaselib.grid.data import Speed
from chaselib.grid.settings import Edge, Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Hazard, Person, Seat

_FIRST = 99
_AHEAD: dict[str, Any] = {"x": 10, "y": 7}
_MOTH: dict[str, dict[str, Any]] = {
    "inside": {},
    "riding": {"seat": Seat.RIDER},
    "on foot": {"aboard": "", "x": 7, "y": 6},
}


def road(
    up: str = "juno", ahead: str = "", moth: str = "inside", edge: Edge = "none", **car: Any
) -> Encounter:
    """The roadblock's two vehicles on a bare road, with `up` to act and `car` changed.

    `ahead` stands in Rustbucket's way: a sample object, "Rubble", "Ghoul" or "Gun truck".
    `moth` is "inside", "riding" or "on foot", and the quarry escapes by `edge`.
    """
    start = samples.roadblock()
    rustbucket, truck = start.vehicles
    crews = (replace(p, initiative=_FIRST) if p.id == up else p for p in start.people if p.aboard)
    crews = (replace(p, **_MOTH[moth]) if p.id == "moth" else p for p in crews)
    in_the_way = replace(truck, x=12, y=7, speed=Speed.LOW) if ahead == truck.name else truck
    return replace(
        start,
        vehicles=(replace(rustbucket, **car), in_the_way),
        people=(*crews, *([Person("ghoul", ahead, **_AHEAD)] if ahead == "Ghoul" else [])),
        obstacles=(samples.block(ahead, **_AHEAD),) if ahead in samples.OBJECTS else (),
        hazards=(Hazard("rubble", ahead, **_AHEAD),) if ahead == "Rubble" else (),
        settings=Settings(exit_edge=edge),
    )


def on_the_roof() -> Encounter:
    """Tick has latched on to the water van, and is up."""
    start = samples.alongside()
    aboard = replace(start.person("tick"), aboard="water van", seat=Seat.RIDER)
    return replace(start, people=tuple(aboard if p.id == "tick" else p for p in start.people))
