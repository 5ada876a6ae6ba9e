"""A vehicle in a chase: its build, its crew and the state it is in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Literal

from chaselib.core.errors import InputError
from chaselib.core.gm.harm import Wearing
from chaselib.core.gm.temperament import Temperament
from chaselib.core.records.checks import Checked, Keyed, assembled, list_of, one_of_kind
from chaselib.core.records.schema import Bounds, GroupId, Id, Label, Name, Unseen
from chaselib.core.repeats import kept
from chaselib.core.text.mentions import Named
from chaselib.lattice.data.builds import Build, Model
from chaselib.lattice.data.conditions import Condition, from_health
from chaselib.lattice.data.modifications import DISPENSER_CHARGES
from chaselib.lattice.data.track import Side
from chaselib.lattice.data.words import Word
from chaselib.lattice.settings import DEFAULTS, Settings
from chaselib.lattice.state.people import Person, Seat

MAX_CREW = 30
MAX_TIRES = 8


class Status(Word):
    RUNNING = "running"
    STOPPED = "stopped"
    HIJACKED = "hijacked"
    DETAINED = "detained"


_RUNNING = Status.RUNNING


@dataclass(frozen=True)
class Vehicle(Checked, Keyed, Named, Wearing):
    """A vehicle in a chase, with its crew and its damage. `new_vehicle` makes a fresh one."""

    id: Id
    name: Name
    side: Side
    build: Build
    health: Annotated[int, Bounds(0, 999), Label("Structural Health")]
    crew: Annotated[tuple[Person, ...], Bounds(0, MAX_CREW)] = ()
    lead: Annotated[bool, Label("Named as Lead")] = False
    status: Status = Status.RUNNING
    tires_blown: Annotated[int, Bounds(0, MAX_TIRES)] = 0
    engine_hit: Annotated[bool, Label("Engine Hit")] = False
    frame_bent: Annotated[bool, Label("Frame Compromised by terrain", "repeat-conditions")] = False
    disrupted: Annotated[bool, Label("Electronics disrupted", "disruption")] = False
    uses_grid: Annotated[bool, Label("Relies on the NTC grid", "ghost-check")] = True
    loaded: Annotated[bool, Label("Fixed Hardpoint is loaded")] = True
    charges: Annotated[
        int, Bounds(0, DISPENSER_CHARGES), Label("Charges, if it has a dispenser")
    ] = DISPENSER_CHARGES
    hidden: Annotated[bool, Label("Hide its stats from the players")] = False
    unseen: Unseen = False
    origin: GroupId = ""
    temperament: Temperament = "none"

    wears_down = ("health", "charges")
    lasting = ("tires_blown", "engine_hit", "frame_bent")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.health > self.build.model.health:
            full = self.build.model.health
            raise InputError(f"{self.name}'s Structural Health must be from 0 to {full}.")
        if sum(person.seat is Seat.DRIVER for person in self.crew) > 1:
            raise InputError(f"{self.name} can have only one driver.")

    @property
    def running(self) -> bool:
        """Whether it is still in the chase."""
        return self.health > 0 and self.status is _RUNNING

    @property
    def damaged(self) -> bool:
        return self.health < self.build.model.health or bool(self.conditions())

    @property
    def on_foot(self) -> bool:
        return self.build.on_foot

    @kept
    def driver(self) -> Person | None:
        """Whoever is at the wheel and fit to drive."""
        for person in self.crew:
            if person.at_the_wheel and not person.plane_walking:
                return person
        return None

    def side_of(self, person: Person) -> Side:
        return self.side.rival if person.boarder else self.side

    def scratched(self, changes: Mapping[str, object]) -> Vehicle:
        """An unchecked `replace`, for what the rules do to it or to those aboard."""
        fields = {**vars(self), **changes}
        fields.pop("_hash", None)
        if "crew" in changes:
            fields.pop("driver", None)
        return assembled(Vehicle, fields)

    def conditions(self, settings: Settings = DEFAULTS) -> tuple[Condition, ...]:
        return _conditions(
            self.health,
            self.build.model.health,
            settings.health_marks,
            self.frame_bent,
            self.engine_hit,
            self.tires_blown > 0,
        )

    def electronics_work(self, settings: Settings = DEFAULTS) -> bool:
        return not self.disrupted and Condition.SYSTEMS_FAILURE not in self.conditions(settings)


@lru_cache(maxsize=2048)
def _conditions(
    health: int,
    full: int,
    marks: Literal["round-up", "exact"],
    bent: bool,
    engine_hit: bool,
    flat: bool,
) -> tuple[Condition, ...]:
    found = from_health(health, full, Settings(health_marks=marks))
    if bent and Condition.FRAME_COMPROMISED not in found:
        found = (Condition.FRAME_COMPROMISED, *found)
    if engine_hit:
        found = (Condition.ENGINE_HIT, *found)
    return (Condition.TIRE_BLOWN, *found) if flat else found


def new_vehicle(
    key: str, build: Build | Model, side: str, crew: Sequence[Person], name: str = ""
) -> Vehicle:
    """An undamaged vehicle whose id is `key`. The first of the crew drives.

    Each person's id becomes `key.id`, so one ready crew can fill several vehicles.
    """
    built = build if isinstance(build, Build) else Build(build)
    people = [one_of_kind("Each of the crew", Person, each) for each in list_of("The crew", crew)]
    seated = tuple(
        replace(person, id=f"{key}.{person.id}", seat=Seat.PASSENGER if index else Seat.DRIVER)
        for index, person in enumerate(people)
    )
    name = one_of_kind("The name", str, name).strip() or built.model.name
    return Vehicle(key, name, Side(side), built, built.model.health, seated)
