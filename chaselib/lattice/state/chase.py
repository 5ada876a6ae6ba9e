"""The whole state of a chase."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from textwrap import shorten
from typing import Annotated, Any

from chaselib.core.endings import Ends, Verdict
from chaselib.core.errors import InputError
from chaselib.core.game import Cast
from chaselib.core.gm import beats as core_beats
from chaselib.core.records.checks import Checked, Keyed, assembled
from chaselib.core.records.schema import MAX_VEHICLES, Bounds, Id, Internal, Label, Name
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.data.words import Word
from chaselib.lattice.settings import DEFAULTS, Settings
from chaselib.lattice.state.effects import Effect, Kind
from chaselib.lattice.state.indexes import Roster
from chaselib.lattice.state.people import Person
from chaselib.lattice.state.vehicles import Vehicle

MAX_FEATURES = 30
MAX_TURNS = 99_999
_NO_SUPPORTS = Kind.NO_SUPPORTS


class Phase(Word):
    MOVE = "move"
    ACTION = "action"
    OVER = "over"


class Terrain(Word):
    URBAN = "urban"
    HIGHWAY = "highway"
    INDUSTRIAL = "industrial"
    TUNNEL = "tunnel"
    BORDER = "border"


@dataclass(frozen=True)
class Feature(Checked, Keyed):
    """Something to Exploit: a row of a terrain table or, with no `terrain`, the base rule."""

    name: Name
    terrain: Terrain | None = None
    row: Annotated[int, Bounds(1, 6)] = 1
    used_by: Annotated[tuple[Side, ...], Bounds(0, 2), Label("Used by", "feature-once")] = ()


class Stance(Word):
    """What a Lead driver did with the Move Phase."""

    ROLLED = "rolled"
    FORWENT = "forwent"
    STALLED = "stalled"


@dataclass(frozen=True)
class Plan(Checked, Keyed):
    """A Lead driver's Move Phase, and the maneuver that is still to be resolved."""

    driver: Id
    stance: Stance
    maneuver: Maneuver | None = None
    feature: Feature | None = None


class Cost(Word):
    PRIMARY = "primary"
    MINOR = "minor"
    FREE = "free"


class Tag(Word):
    """What later rules in the Turn need to know about an act."""

    NONE = "none"
    LEANED_OUT = "leaned-out"
    SWIVEL = "swivel"
    SURGE = "surge"
    SURGE_MANEUVER = "surge-maneuver"
    NUDGE = "nudge"
    DONE = "done"


@dataclass(frozen=True)
class Act(Checked, Keyed):
    """Something a person did this Turn.

    `slot` names the allowance of actions that it drew on, and `target` is what they fired on.
    `support` is whether they acted for a Support then, whatever their vehicle has become since.
    """

    person: Id
    vehicle: Id
    cost: Cost
    slot: Annotated[str, Bounds(0, 40)] = ""
    tag: Tag = Tag.NONE
    target: Id | None = None
    support: bool = False


@dataclass(frozen=True, eq=False)
class Ledger:
    """This Turn so far. Anyone missing from `primaries` still has their one Primary Action."""

    plans: dict[str, Plan]
    primaries: dict[str, int]
    done: tuple[str, ...] = ()
    slotted: tuple[Act, ...] = ()
    tags: tuple[tuple[str, Tag], ...] = ()


@lru_cache(maxsize=256)
def _opening_ledger(plans: tuple[Plan, ...]) -> Ledger:
    spent = {plan.driver: 0 for plan in plans if plan.stance is not Stance.FORWENT}
    return Ledger({plan.driver: plan for plan in reversed(plans)}, spent)


@lru_cache(maxsize=4096)
def _ledger_after(old: Ledger, act: Act) -> Ledger:
    gained = (act.tag is Tag.SURGE) - (act.cost is Cost.PRIMARY)
    return Ledger(
        old.plans,
        {**old.primaries, act.person: old.primaries.get(act.person, 1) + gained},
        (*old.done, act.person) if act.tag is Tag.DONE else old.done,
        (*old.slotted, act) if act.slot else old.slotted,
        (*old.tags, (act.person, act.tag)),
    )


def _ledger(plans: tuple[Plan, ...], acts: tuple[Act, ...]) -> Ledger:
    return reduce(_ledger_after, acts, _opening_ledger(plans))


class End(Word):
    ESCAPE = "escape"
    INTERCEPT = "intercept"
    DISABLED = "disabled"
    STOPPED = "stopped"
    HIJACKED = "hijacked"
    ASYLUM = "asylum"
    DETAINED = "detained"
    TURN_LIMIT = "turn-limit"
    NEGOTIATED = "negotiated"


@dataclass(frozen=True)
class Ending(Verdict):
    """A verdict in this game's own words."""

    winner: Side | None
    kind: End


@dataclass(frozen=True)
class Beat(core_beats.Beat):
    vehicles: Annotated[tuple[Vehicle, ...], Bounds(0, MAX_VEHICLES)] = ()


@dataclass(frozen=True)
class Chase(Checked, Cast, Ends):
    """A chase at one moment: its vehicles, the Track, running effects and settings.

    `began_at`, `ceded`, `plans` and `acts` belong to the present Turn. `ceded` is the side that
    really lost a step by not rolling. With `turn_closed`, only an ending holds up the next Turn.
    """

    vehicles: Annotated[tuple[Vehicle, ...], Bounds(0, MAX_VEHICLES)]
    position: Position = Position.FAR
    terrain: Terrain = Terrain.URBAN
    turn: Annotated[int, Bounds(1, MAX_TURNS)] = 1
    phase: Phase = Phase.MOVE
    features: Annotated[tuple[Feature, ...], Bounds(0, MAX_FEATURES)] = ()
    effects: Annotated[tuple[Effect, ...], Bounds(0, 999), Label("Running effects")] = ()
    settings: Settings = DEFAULTS
    ending: Annotated[Ending | None, Internal()] = None
    began_at: Annotated[Position | None, Internal()] = None
    ceded: Annotated[Side | None, Internal()] = None
    plans: Annotated[tuple[Plan, ...], Bounds(0, 2), Internal()] = ()
    acts: Annotated[tuple[Act, ...], Bounds(0, 20_000), Internal()] = ()
    beats: Annotated[tuple[Beat, ...], Bounds(0, core_beats.MAX_BEATS), Internal()] = ()
    notes: core_beats.Notes = ""
    dismissed: Annotated[tuple[Ending, ...], Internal()] = ()
    turn_closed: Annotated[bool, Internal()] = False

    def _standing(self) -> str:
        return f", {self.phase.capitalize()} Phase, at {self.position.label}"

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.vehicles) > MAX_VEHICLES:
            raise InputError(f"A chase holds at most {MAX_VEHICLES} vehicles.")
        ids = [vehicle.id for vehicle in self.vehicles]
        for effect in self.effects:
            if effect.vehicle is not None and effect.vehicle not in ids:
                raise InputError(f"{effect.source} is on an unknown vehicle, {effect.vehicle!r}.")
        ids += [person.id for vehicle in self.vehicles for person in vehicle.crew]
        if len(set(ids)) < len(ids):
            repeated = next(key for key in ids if ids.count(key) > 1)
            raise InputError(f"Two vehicles or people share the id {repeated!r}.")

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.vehicles)

    @cached_property
    def ledger(self) -> Ledger:
        return _ledger(self.plans, self.acts)

    def altered(self, **changes: Any) -> Chase:
        """An unchecked `replace`, for the rules. It keeps the indexes that still hold."""
        values = self.__dict__ | changes
        if "vehicles" in changes and "roster" not in changes:
            values["roster"] = Roster(values["vehicles"])
        if "acts" in changes or "plans" in changes:
            values["ledger"] = _ledger(values["plans"], values["acts"])
        return assembled(Chase, values)

    def after(self, act: Act) -> Chase:
        values = self.__dict__.copy()
        values["acts"], values["ledger"] = (*self.acts, act), _ledger_after(self.ledger, act)
        return assembled(Chase, values)

    def vehicle(self, key: str) -> Vehicle:
        try:
            return self.roster.vehicles[key]
        except (KeyError, TypeError):
            raise _unknown("No vehicle", key, self.roster.vehicles) from None

    def people(self) -> Iterator[tuple[Person, Vehicle]]:
        return iter(self.roster.seats.values())

    def find(self, key: str) -> tuple[Person, Vehicle]:
        """A person, and the vehicle they are in."""
        try:
            return self.roster.seats[key]
        except (KeyError, TypeError):
            raise _unknown("Nobody", key, self.roster.seats) from None

    def target(self, key: str) -> tuple[Person | None, Vehicle]:
        """The person that an id names, if it names one, and the vehicle either way."""
        vehicles, seats = self.roster.vehicles, self.roster.seats
        try:
            return seats.get(key) or (None, vehicles[key])
        except (KeyError, TypeError):
            raise _unknown("No vehicle or person", key, [*vehicles, *seats]) from None

    def person(self, key: str) -> Person:
        return self.find(key)[0]

    def running(self, side: Side) -> tuple[Vehicle, ...]:
        return tuple([v for v in self.vehicles if v.side == side and v.running])

    def lead(self, side: Side) -> Vehicle | None:
        """The running vehicle named as Lead or, failing that, the side's first."""
        return self.roster.leads.get(side)

    def is_lead(self, vehicle: Vehicle) -> bool:
        return vehicle.id in self.roster.leading

    def plan(self, person: str) -> Plan | None:
        return self.ledger.plans.get(person)

    def sources(self, kind: Kind, vehicle: Vehicle) -> tuple[str, ...]:
        """The names of whatever puts this kind of effect on a vehicle."""
        found: tuple[str, ...] = ()
        for effect in self.effects:
            if effect.kind is kind and effect.touches(vehicle):
                found += (effect.source,)
        return found

    def sits_out(self, vehicle: Vehicle) -> bool:
        """Whether terrain keeps a Support from doing anything to the chase."""
        if not self.effects or self.is_lead(vehicle):
            return False
        return bool(self.sources(_NO_SUPPORTS, vehicle))

    def navigates(self, vehicle: Vehicle) -> bool:
        """Whether a vehicle's NTC tracking and Pilot-Assist are online."""
        dark = self.sources(Kind.NO_NAVIGATION, vehicle)
        return vehicle.electronics_work(self.settings) and not dark

    def features_for(self, side: Side) -> tuple[Feature, ...]:
        """The features that a side has yet to use, newest first."""
        return tuple([f for f in reversed(self.features) if side not in f.used_by])


def _unknown(nothing: str, key: str, ids: Iterable[str]) -> InputError:
    listed = shorten(", ".join(ids), 200, placeholder=" …") or "none"
    return InputError(f"{nothing} in this chase has the id {key!r:.90}. The ids are: {listed}.")
