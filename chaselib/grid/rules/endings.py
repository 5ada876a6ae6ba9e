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
_QUARRY, _PURSUER = Side.QUARRY, Side.PURSUER
_OUT = {_QUARRY: "quarry-out", _PURSUER: "pursuers-out"}


def _running(state: Encounter, side: Side) -> list[Vehicle]:
    """A side's working vehicles, unless all of its people are down."""
    able = [person.able for person in state.people if person.side is side]
    if able and not any(able):
        return []
    return [vehicle for vehicle in state.vehicles if vehicle.side is side and vehicle.working]


def fleeing(state: Encounter) -> list[Vehicle]:
    """The quarry's vehicles that could escape. An empty one carries nobody to safety."""
    return _occupied(state, _running(state, _QUARRY))


def _occupied(state: Encounter, vehicles: list[Vehicle]) -> list[Vehicle]:
    rides = {person.aboard for person in state.people if person.side is _QUARRY}
    return [each for each in vehicles if each.id in rides or not rides]


def gap(state: Encounter) -> int | None:
    """Tiles between the nearest working vehicles of the two sides."""
    pursuers = _running(state, Side.PURSUER)
    return min((distance(q.tiles, p.tiles) for q in fleeing(state) for p in pursuers), default=None)


def _had_any(state: Encounter, before: Encounter, side: Side) -> bool:
    """A side that never had a vehicle has lost nothing."""
    return any(each.side is side for each in before.vehicles) or state.has_met(
        _OUT[side], "both-out"
    )


def _earned(state: Encounter, before: Encounter) -> str:
    running = _running(state, _QUARRY)
    pursuit_over = not _running(state, _PURSUER) and _had_any(state, before, _PURSUER)
    if not running and _had_any(state, before, _QUARRY):
        actors: tuple[Actor, ...] = (*state.vehicles, *state.people)
        if not any(actor.side is _QUARRY for actor in actors):
            return ""
        return "both-out" if pursuit_over else "quarry-out"
    at_the_edge = [each for each in running if to_exit(state, each.tiles) == 0]
    if at_the_edge and (quarry := _occupied(state, running)) and set(quarry) <= set(at_the_edge):
        return "edge"
    if pursuit_over and running:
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
