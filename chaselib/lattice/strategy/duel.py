"""The part of a chase that the solver models: two Leads, their drivers and a few features."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from chaselib.core.errors import InputError, whole_number
from chaselib.lattice.actions import ROLL, Declaration
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.terrain_tables import row_of
from chaselib.lattice.data.track import Position, Side
from chaselib.lattice.rules.driving import feature_for
from chaselib.lattice.rules.economy import band_rank
from chaselib.lattice.rules.monitoring import is_piercing
from chaselib.lattice.rules.turn import pending_maneuvers
from chaselib.lattice.state.chase import Chase, Feature, Phase
from chaselib.lattice.state.effects import MOVE_DICE, MOVE_KINDS, Effect, Kind
from chaselib.lattice.state.people import Person, Seat
from chaselib.lattice.state.vehicles import Vehicle

MAX_FEATURES = 3
MAX_ROWS = 2

LEFT_OUT = (
    "Supports, except for someone in one who is piercing the monitoring gap",
    "gunfire, charges, boarding and everything else that passengers do, but a standing Assist",
    "Adrenaline Surges, Nudges and other Harmonics",
    "injuries to people",
    "features that have yet to turn up, and whatever a terrain row leaves to the GM",
)


class Clock(NamedTuple):
    """An effect on one side's Lead. `turns` counts as it does in `Effect`.

    Clocks of one kind add up only if their `stack` differs.
    """

    kind: Kind
    side: Side
    turns: int | None
    stack: str = ""


class Pending(NamedTuple):
    """A declared maneuver, with the name of its feature if it has one."""

    side: Side
    maneuver: Maneuver
    feature: str


class Situation(NamedTuple):
    """All that can change in a duel, but for damage. The last three belong to an Action Phase.

    `features` names those left to the quarry, then to the pursuer, newest first. `first` is the
    side whose driver acts first, or None until initiative is rolled.
    """

    position: Position
    timers: tuple[Clock, ...]
    features: tuple[tuple[str, ...], ...]
    first: Side | None
    began_at: Position | None = None
    ceded: Side | None = None
    pending: tuple[Pending, ...] = ()

    def in_force(self, *, moving: bool) -> tuple[Clock, ...]:
        """The timers that bear on a Move Phase roll, or on anything else, without their clocks."""
        return tuple(
            Clock(kind, side, None)
            for kind, side, *_ in self.timers
            if moving or kind not in MOVE_KINDS
        )

    def starting(self, *timers: Clock) -> Situation:
        return self._replace(timers=_merged((*self.timers, *timers)))

    def using_feature(self, side: Side, name: str) -> Situation:
        left = (
            tuple(each for each in names if own is not side or each != name)
            for own, names in zip(Side, self.features, strict=True)
        )
        return self._replace(features=tuple(left))

    def next_turn(self) -> Situation:
        ticked = tuple(
            timer if timer.turns is None else timer._replace(turns=timer.turns - 1)
            for timer in self.timers
            if timer.turns != 0
        )
        return Situation(self.position, ticked, self.features, self.first)


_STACKING = {*MOVE_DICE, Kind.STATIC}
_NOT_FOR_DRIVERS = {
    Kind.SCREENED,
    Kind.NO_SUPPORTS,
    Kind.GROUND_SENSE_OFF,
    Kind.OBSCURING,
    Kind.FORESIGHT,
}


def timers_of(chase: Chase, *effects: Effect) -> tuple[Clock, ...]:
    """What some effects come to for the two Leads."""
    return tuple(
        Clock(e.kind, side, e.turns, f"{e.source} {e.only} {e.side}" if e.kind in _STACKING else "")
        for e in effects
        for side in Side
        if e.kind not in _NOT_FOR_DRIVERS and e.touches(lead_of(chase, side))
    )


def _merged(timers: tuple[Clock, ...]) -> tuple[Clock, ...]:
    """In a fixed order, and only the longest of any repeats, so that equals compare equal."""
    ordered = sorted(timers, key=lambda t: (t.kind, t.side, t.stack, t.turns is None, t.turns))
    return tuple({(timer.kind, timer.side, timer.stack): timer for timer in ordered}.values())


def lead_of(chase: Chase, side: Side) -> Vehicle:
    lead = chase.lead(side)
    if lead is None:
        raise InputError(f"The {side} has no vehicle running, so there is nothing to solve.")
    return lead


def driver_of(lead: Vehicle) -> Person:
    driver = lead.driver
    if driver is None:
        raise InputError(f"Nobody is driving {lead.name}, and the solver needs two drivers.")
    return driver


def duel(chase: Chase, features: int | None = None) -> Chase:
    """The chase as the solver sees it. `features` gives each side that many, in place of its own.

    What is left out is in `LEFT_OUT`.
    """
    if chase.ending or chase.phase is Phase.OVER:
        raise InputError("This chase has reached an ending, so there is nothing to solve.")
    leads = tuple(_alone(chase, vehicle) for vehicle in chase.vehicles if chase.is_lead(vehicle))
    drivers = [driver_of(lead_of(chase, side)).id for side in Side]
    if features is None:
        kept = features_kept(chase)
    else:
        kept = plain_features(whole_number("The number of features", features, 0, MAX_FEATURES))
    named = {feature.name: feature for feature in kept}
    plans = tuple(
        replace(plan, feature=plan.feature and named.get(plan.feature.name, next(iter(kept), None)))
        for plan in chase.plans
        if plan.driver in drivers
    )
    effects = tuple(
        e for e in chase.effects if e.kind not in _NOT_FOR_DRIVERS and any(map(e.touches, leads))
    )
    return replace(chase, vehicles=leads, features=kept, effects=effects, plans=plans)


def piercers_outside_the_leads(chase: Chase) -> list[Person]:
    return [p for p, v in chase.people() if is_piercing(chase, p, v) and not chase.is_lead(v)]


def _alone(chase: Chase, lead: Vehicle) -> Vehicle:
    """A Lead that needs no Support. Piercing works from any seat, so a piercer rides along."""
    crew = [replace(p, piercing=False) if p is lead.driver and p.piercing else p for p in lead.crew]
    if lead.side is Side.PURSUER:
        crew += [replace(p, seat=Seat.PASSENGER) for p in piercers_outside_the_leads(chase)[:1]]
    return replace(lead, crew=tuple(crew))


def features_kept(chase: Chase) -> tuple[Feature, ...]:
    """The newest features in reach, any that is declared first. Too many rows become plain."""
    declared = {plan.feature.name for plan in chase.plans if plan.feature}
    in_reach = [f for f in reversed(chase.features) if len(f.used_by) < len(Side)]
    first = sorted(in_reach, key=lambda feature: feature.name not in declared)[:MAX_FEATURES]
    rows = [feature for feature in first if feature.terrain][:MAX_ROWS]
    return tuple(
        feature if feature in rows else Feature(feature.name, used_by=feature.used_by)
        for feature in chase.features
        if feature in first
    )


def plain_features(count: int) -> tuple[Feature, ...]:
    """Features on the base rule, which both sides have still to use."""
    return tuple(Feature(f"Feature {number}") for number in range(1, count + 1))


def choices(chase: Chase, side: Side) -> list[Declaration]:
    """The declarations that differ, legal or not: one Exploit for each row, and one for none."""
    exploits = {
        row_of(feature): Declaration(Maneuver.EXPLOIT, feature.name if number else "")
        for number, feature in reversed(list(enumerate(chase.features_for(side))))
    }
    found = [ROLL]
    for maneuver in Maneuver:
        found += exploits.values() if maneuver is Maneuver.EXPLOIT else [Declaration(maneuver)]
    return found


def situation_of(chase: Chase) -> Situation:
    """Where a duel stands."""
    timers = _merged(timers_of(chase, *chase.effects))
    features = tuple(tuple(f.name for f in chase.features_for(side)) for side in Side)
    opening = Situation(chase.position, timers, features, first_to_act(chase))
    if chase.phase is Phase.MOVE:
        return opening
    pending = tuple(
        Pending(chase.find(action.person)[1].side, action.maneuver, feature.name if feature else "")
        for action in pending_maneuvers(chase)
        for feature in (feature_for(chase, action),)
    )
    return opening._replace(
        began_at=chase.began_at or chase.position, ceded=chase.ceded, pending=pending
    )


def first_to_act(chase: Chase) -> Side | None:
    drivers = [(driver_of(lead), lead.side) for lead in chase.vehicles]
    if any(driver.player and driver.initiative is None for driver, _ in drivers):
        return None
    return min(drivers, key=lambda seat: band_rank(seat[0]))[1]


def effects_of(timers: tuple[Clock, ...]) -> tuple[Effect, ...]:
    return tuple(Effect(kind, kind.label, turns, side) for kind, side, turns, _ in timers)
