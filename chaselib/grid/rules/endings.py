"""The game has no rule for ending a chase, so the engine proposes and the GM decides."""

from typing import Annotated

from chaselib.core import endings
from chaselib.core.endings import MAX_REASON, Verdict, Winner
from chaselib.core.records.schema import Bounds
from chaselib.grid import places
from chaselib.grid.rules.scene import Action, Scene
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.geometry import distance
from chaselib.grid.state.ground import to_exit
from chaselib.grid.state.pieces import Side, Vehicle

ENDINGS: dict[str, tuple[Winner, str]] = {
    "edge": ("quarry", "The quarry escapes off the board."),
    "gap": ("quarry", "The quarry opens the gap and escapes."),
    "pursuers-out": ("quarry", "The quarry escapes: no pursuing vehicle can go on."),
    "quarry-out": ("pursuer", "The quarry is caught: it has no vehicle that can go on."),
    "both-out": (None, "Neither side has a vehicle that can go on."),
}
"""The winner and the reason, for each kind."""
_OUT = {Side.QUARRY: "quarry-out", Side.PURSUER: "pursuers-out"}


def _running(state: Encounter, side: Side) -> list[Vehicle]:
    """A side's working vehicles, unless all of its people are down."""
    able = [person.able for person in state.people if person.side is side]
    if able and not any(able):
        return []
    return [vehicle for vehicle in state.vehicles if vehicle.side is side and vehicle.working]


def fleeing(state: Encounter) -> list[Vehicle]:
    """The quarry's vehicles that could escape. An empty one carries nobody to safety."""
    rides = {person.aboard for person in state.people if person.side is Side.QUARRY}
    return [v for v in _running(state, Side.QUARRY) if v.id in rides or not rides]


def gap(state: Encounter) -> int | None:
    """Tiles between the nearest working vehicles of the two sides."""
    pursuers = _running(state, Side.PURSUER)
    return min((distance(q.tiles, p.tiles) for q in fleeing(state) for p in pursuers), default=None)


def _has_lost(state: Encounter, before: Encounter, side: Side) -> bool:
    """A side that never had a vehicle has lost nothing."""
    return not _running(state, side) and (
        any(vehicle.side is side for vehicle in before.vehicles)
        or state.has_met(_OUT[side], "both-out")
    )


def _earned(state: Encounter, before: Encounter) -> str:
    pursuit_over = _has_lost(state, before, Side.PURSUER)
    if _has_lost(state, before, Side.QUARRY):
        actors: tuple[Actor, ...] = (*state.vehicles, *state.people)
        if not any(actor.side is Side.QUARRY for actor in actors):
            return ""
        return "both-out" if pursuit_over else "quarry-out"
    quarry = fleeing(state)
    if quarry and all(to_exit(state, vehicle.tiles) == 0 for vehicle in quarry):
        return "edge"
    if pursuit_over and _running(state, Side.QUARRY):
        return "pursuers-out"
    # The gap is measured between rounds, so that moving first is no advantage.
    is_due = state.round != before.round or state.has_met("gap")
    return "gap" if is_due and 0 < state.settings.escape_gap <= (gap(state) or 0) else ""


def ending_of(kind: str, round: int) -> Verdict:
    return Verdict.reached(kind, *ENDINGS[kind], places.ENDINGS, round)


def reached(state: Encounter, before: Encounter) -> list[Verdict]:
    return [ending_of(kind, before.round)] if (kind := _earned(state, before)) else []


class SettleEnding(Action):
    """Confirm the proposed ending, or dismiss it and play on."""

    confirm: bool
    begins_turn = False

    def perform(self, scene: Scene) -> None:
        (endings.confirm if self.confirm else endings.dismiss)(scene)


class EndChase(Action):
    """End the chase now, for a reason of the GM's own. `winner` is "quarry", "pursuer" or None."""

    reason: Annotated[str, Bounds(1, MAX_REASON)]
    winner: Winner = None
    begins_turn = False

    def perform(self, scene: Scene) -> None:
        endings.call(scene, Verdict.called("gm", self.winner, self.reason, places.ENDINGS))
