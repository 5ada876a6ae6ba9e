"""The game has no rule for ending a chase, so the engine proposes and the GM decides."""

from typing import Annotated

from chaselib.core.errors import InputError
from chaselib.core.game import MAX_REASON, PURSUER, QUARRY, Verdict, Winner
from chaselib.core.schema import Bounds
from chaselib.grid import places
from chaselib.grid.rules.scene import Action, Scene
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.geometry import distance
from chaselib.grid.state.ground import to_exit
from chaselib.grid.state.pieces import Side, Vehicle

BY_EDGE = "The quarry escapes off the board."
BY_GAP = "The quarry opens the gap and escapes."
PURSUIT_OVER = "The quarry escapes: no pursuing vehicle can go on."
CAUGHT = "The quarry is caught: it has no vehicle that can go on."
BOTH_OUT = "The chase is over: neither side has a vehicle that can go on."
_RESULTS: dict[str, tuple[str | None, str]] = {
    BY_EDGE: (QUARRY, "edge"),
    BY_GAP: (QUARRY, "gap"),
    PURSUIT_OVER: (QUARRY, "pursuers-out"),
    CAUGHT: (PURSUER, "quarry-out"),
    BOTH_OUT: (None, "both-out"),
}
_LOSERS = {
    PURSUIT_OVER: (Side.PURSUER,),
    CAUGHT: (Side.QUARRY,),
    BOTH_OUT: (Side.QUARRY, Side.PURSUER),
}


def verdict(state: Encounter) -> Verdict | None:
    if not (reason := state.ending or state.proposal):
        return None
    if state.awarded:
        return Verdict(None if state.awarded == "neither" else state.awarded, reason, True, "gm")
    winner, kind = _RESULTS.get(reason, (None, "gm"))
    return Verdict(winner, reason, bool(state.ending), kind)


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
        or any(side in _LOSERS.get(each, ()) for each in (before.proposal, *before.dismissed))
    )


def _earned(state: Encounter, before: Encounter) -> str:
    pursuit_over = _has_lost(state, before, Side.PURSUER)
    if _has_lost(state, before, Side.QUARRY):
        actors: tuple[Actor, ...] = (*state.vehicles, *state.people)
        if not any(actor.side is Side.QUARRY for actor in actors):
            return ""
        return BOTH_OUT if pursuit_over else CAUGHT
    quarry = fleeing(state)
    if quarry and all(to_exit(state, vehicle.tiles) == 0 for vehicle in quarry):
        return BY_EDGE
    if pursuit_over and _running(state, Side.QUARRY):
        return PURSUIT_OVER
    # The gap is measured between rounds, so that moving first is no advantage.
    if state.round == before.round:
        return BY_GAP if state.proposal == BY_GAP else ""
    return BY_GAP if 0 < state.settings.escape_gap <= (gap(state) or 0) else ""


def propose_ending(scene: Scene) -> None:
    """A dismissed ending comes back if it is earned afresh, or still holds a whole round later."""
    state, before = scene.state, scene.began
    if state.ending:
        return
    ending = _earned(state, before)
    round_later = state.round > before.round > state.proposed_in
    if ending in state.dismissed and not round_later:
        return
    if state.dismissed:
        scene.set(dismissed=())
    if ending != state.proposal:
        scene.set(proposal=ending, proposed_in=before.round)
        text = f"Proposed ending. {ending}" if ending else "The proposed ending no longer holds."
        scene.log(text, places.ENDINGS, "escape", kind="prompt")


class SettleEnding(Action):
    """Confirm the proposed ending, or dismiss it and play on."""

    confirm: bool
    begins_turn = False

    def perform(self, scene: Scene) -> None:
        state = scene.state
        if not state.proposal:
            raise InputError("No ending has been proposed.")
        if self.confirm:
            scene.set(ending=state.proposal, proposal="")
            scene.log(state.proposal, places.ENDINGS, "escape", kind="ending")
        else:
            scene.set(dismissed=(state.proposal,), proposal="")
            scene.log("The GM plays on.", places.ENDINGS)


class EndChase(Action):
    """End the chase now, for a reason of the GM's own. `winner` is "quarry", "pursuer" or None."""

    reason: Annotated[str, Bounds(1, MAX_REASON)]
    winner: Winner = None
    begins_turn = False

    def perform(self, scene: Scene) -> None:
        awarded = self.winner or "neither"
        scene.set(ending=self.reason, awarded=awarded, proposal="", proposed_in=scene.state.round)
        scene.log(self.reason, places.ENDINGS, kind="ending")
