"""The whole state of a scene, and the questions that rules ask of it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Annotated, TypeVar

from chaselib.core.endings import Dismissed, Ending, Ends
from chaselib.core.errors import InputError
from chaselib.core.game import Cast
from chaselib.core.gm import beats as core_beats
from chaselib.core.records.checks import Checked, altered
from chaselib.core.records.schema import MAX_VEHICLES, Bounds, Internal, Label, Refers
from chaselib.persona.settings import SHEET, Settings
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.profiles import DRIVER_SEAT, Body, Creature, Thing, Vehicle

MAX_CREATURES = 200
MAX_SCENERY = 200
MAX_ROUNDS = 99_999
GROUPS: dict[type, str] = {Vehicle: "vehicles", Creature: "creatures", Thing: "scenery"}
KIND_NAMES = {Vehicle: "a vehicle", Creature: "a person or mount", Body: "able to take wounds"}

Kind = TypeVar("Kind", bound=Thing)


@dataclass(frozen=True)
class Beat(core_beats.Beat):
    vehicles: Annotated[tuple[Vehicle, ...], Bounds(0, MAX_VEHICLES)] = ()
    creatures: Annotated[tuple[Creature, ...], Bounds(0, MAX_CREATURES)] = ()


@dataclass(frozen=True)
class Encounter(Checked, Cast, Ends):
    """Everything on the map."""

    vehicles: Annotated[tuple[Vehicle, ...], Bounds(0, MAX_VEHICLES)] = ()
    creatures: Annotated[
        tuple[Creature, ...], Bounds(0, MAX_CREATURES), Label("People and mounts")
    ] = ()
    scenery: Annotated[tuple[Thing, ...], Bounds(0, MAX_SCENERY)] = ()
    round: Annotated[int, Bounds(1, MAX_ROUNDS)] = 1
    ending: Ending = None
    dismissed: Dismissed = ()
    settings: Annotated[Settings, Label("Assumed values")] = SHEET
    begun: Annotated[str, Internal(), Refers()] = ""
    """The id of whoever has begun their turn, and so keeps it whoever joins."""
    beats: Annotated[tuple[Beat, ...], Bounds(0, core_beats.MAX_BEATS), Internal()] = ()
    notes: core_beats.Notes = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self._by_id) != len(self.vehicles) + len(self.creatures) + len(self.scenery):
            raise InputError("Two things on the map share an id.")
        taken = set()
        for creature in self.creatures:
            if creature.aboard is None:
                continue
            if creature.aboard not in self:
                raise InputError(
                    f"Nothing on the map has the id {creature.aboard!r:.40}, yet {creature.name} "
                    "is aboard it."
                )
            carrier = self.find(creature.aboard, Body)
            if creature.rideable or (isinstance(carrier, Creature) and not carrier.rideable):
                raise InputError(f"{creature.name} cannot ride {carrier.name}.")
            seat = (carrier.id, creature.seat if isinstance(carrier, Vehicle) else DRIVER_SEAT)
            if seat in taken:
                raise InputError(f"{creature.name} is in a seat of {carrier.name} that is taken.")
            taken.add(seat)

    @cached_property
    def _by_id(self) -> dict[str, Thing]:
        return {thing.id: thing for thing in (*self.vehicles, *self.creatures, *self.scenery)}

    def with_changed(self, thing: Thing) -> Encounter:
        """The chase with `thing` in place of the one that has its id."""
        group, id = GROUPS[type(thing)], thing.id
        members = tuple([thing if old.id == id else old for old in getattr(self, group)])
        changed = altered(self, **{group: members})
        vars(changed)["_by_id"] = self._by_id | {id: thing}  # Quicker than indexing afresh.
        return changed

    def __contains__(self, id: str) -> bool:
        return id in self._by_id

    def find(self, id: str, kind: type[Kind]) -> Kind:
        thing = self._by_id.get(id) if isinstance(id, str) else None
        if isinstance(thing, kind):
            return thing
        if thing is None:
            raise InputError(f"Nothing on the map has the id {id!r:.40}.")
        raise InputError(f"{thing.name} is not {KIND_NAMES[kind]}.")

    def vehicle(self, id: str) -> Vehicle:
        return self.find(id, Vehicle)

    def creature(self, id: str) -> Creature:
        return self.find(id, Creature)

    def occupants(self, carrier: Thing) -> list[Creature]:
        return sorted((c for c in self.creatures if c.aboard == carrier.id), key=lambda c: c.seat)

    def crew(self, carrier: Thing) -> list[Creature]:
        """The occupants who are still on their feet."""
        return [creature for creature in self.occupants(carrier) if creature.alive]

    def free_seat(self, carrier: Thing) -> int:
        taken = {occupant.seat for occupant in self.occupants(carrier)}
        return next(seat for seat in count() if seat not in taken)

    def operator(self, carrier: Thing) -> Creature | None:
        """A vehicle's Driver or a mount's rider."""
        riding = isinstance(carrier, Creature)
        for c in self.creatures:
            if c.aboard == carrier.id and (riding or c.seat == DRIVER_SEAT) and c.alive:
                return c
        return None

    def mover(self, body: Body) -> Body:
        """What moves when `body` does: their vehicle, their mount or themselves."""
        if isinstance(body, Creature) and body.aboard is not None:
            return self.find(body.aboard, Body)
        return body

    def is_hidden(self, body: Body) -> bool:
        """Whether its stats are kept from the players. A vehicle hides its crew."""
        player = isinstance(body, Creature) and body.player
        return not player and (body.hidden or self.mover(body).hidden)

    def mount_of(self, body: Body) -> Creature | None:
        mover = self.mover(body)
        return mover if isinstance(mover, Creature) and mover.id != body.id else None

    def _outermost(self, thing: Thing) -> Thing:
        return self.mover(thing) if isinstance(thing, Creature) else thing

    def place(self, thing: Thing) -> Point:
        return self._outermost(thing).at

    def radius(self, thing: Thing) -> float:
        return self._outermost(thing).size * self.settings.width / 2

    def gap(self, first: Thing, second: Thing) -> int:
        """Whole meters of clear ground between two things."""
        a, b = self._outermost(first), self._outermost(second)
        return max(0, round(a.at.distance(b.at) - (a.size + b.size) * self.settings.width / 2))

    def on_the_ground(self) -> list[Thing]:
        """All that takes up room on the map."""
        walkers = [c for c in self.creatures if c.aboard is None and c.alive]
        return [*self.scenery, *self.vehicles, *walkers]

    def turn_order(self) -> list[Creature]:
        """Highest initiative first. A ridden mount shares its rider's turn."""
        ridden = {c.aboard for c in self.creatures if c.alive}
        acting = [c for c in self.creatures if c.alive and c.id not in ridden]
        return sorted(acting, key=lambda creature: -creature.initiative)

    def waiting(self) -> list[Creature]:
        """Those who have yet to finish this round, starting with the one whose turn it is."""
        waiting = [creature for creature in self.turn_order() if not creature.done]
        return sorted(waiting, key=lambda creature: creature.id != self.begun)

    @cached_property
    def current(self) -> Creature | None:
        """Whose turn it is."""
        return next(iter(self.waiting()), None)
