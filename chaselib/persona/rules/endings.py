"""How a chase ends: the rules propose, and the GM has the last word."""

from typing import Annotated

from chaselib.core.errors import InputError
from chaselib.core.game import MAX_REASON, Winner
from chaselib.core.schema import Bounds
from chaselib.persona import places
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.state.encounter import Encounter, Ending
from chaselib.persona.state.profiles import Body, Creature, Side, Vehicle

_SIDES: tuple[Side, Side] = ("quarry", "pursuer")
_STOPS: dict[tuple[bool, bool], Ending] = {
    (True, False): "The quarry is stopped",
    (False, True): "The pursuit is stopped",
    (True, True): "Both sides are stopped",
}
"""By whether the quarry, and whether the pursuit, is stopped."""
ESCAPE: Ending = "The quarry escapes"


def _people(state: Encounter, side: Side) -> list[Creature]:
    return [c for c in state.creatures if c.side == side and not c.rideable]


def _rides(state: Encounter, side: Side) -> list[Body]:
    """A side's own vehicles and mounts, and any others that carry its people."""
    carrying = {c.aboard for c in state.creatures if c.side == side}
    rides: list[Body] = [*state.vehicles, *[c for c in state.creatures if c.rideable]]
    return [ride for ride in rides if ride.side == side or ride.id in carrying]


def runners(state: Encounter, side: Side) -> list[Body]:
    """Where a side is: with each of its people, on foot or not. With no people, its vehicles."""
    people = _people(state, side)
    if not people:
        return [ride for ride in _rides(state, side) if ride.mobile]
    return [state.mover(person) for person in people if person.alive]


def is_stopped(state: Encounter, side: Side) -> bool:
    """Whether it has nobody left, or has lost the use of everything that it drove or rode."""
    going = runners(state, side)
    if any(body.mobile and (isinstance(body, Vehicle) or state.operator(body)) for body in going):
        return False
    rides = _rides(state, side)
    return not going or (bool(rides) and not any(_at_hand(state, ride, side) for ride in rides))


def _at_hand(state: Encounter, ride: Body, side: Side) -> bool:
    bolted = isinstance(ride, Creature) and ride.stampede is not None
    operator = state.operator(ride)
    return ride.mobile and not bolted and (operator is None or operator.side == side)


def lead(state: Encounter) -> int | None:
    """The shortest gap from a pursuer to the quarry, while both sides have someone left."""
    pursuers = runners(state, "pursuer")
    gaps = (state.gap(quarry, other) for quarry in runners(state, "quarry") for other in pursuers)
    return min(gaps, default=None)


def _has_escaped(state: Encounter) -> bool:
    gap = lead(state)
    return gap is not None and gap >= state.settings.escape_gap


def _stopped(state: Encounter) -> tuple[bool, bool]:
    return is_stopped(state, "quarry"), is_stopped(state, "pursuer")


def standing(state: Encounter) -> Ending | None:
    """The confirmed ending, or as much of the proposed one as is still true."""
    ending = state.ending
    if ending is None or state.over:
        return ending
    if ending == ESCAPE:
        return ending if _has_escaped(state) else None
    quarry, pursuit = _stopped(state)
    return _STOPS.get(
        (quarry and ending != _STOPS[False, True], pursuit and ending != _STOPS[True, False])
    )


def propose_escape(scene: Scene) -> None:
    if not standing(scene.state) and _has_escaped(scene.state):
        _propose(scene, ESCAPE)


def review(scene: Scene) -> None:
    """Only the action that stops a side proposes it, so that a dismissal sticks."""
    state = scene.state
    if state.over:
        return
    ending, now = standing(state), _stopped(state)
    if any(now):
        was = _stopped(scene.began)
        fresh = now[0] and not was[0], now[1] and not was[1]
        if any(fresh):
            # A side that was never in the scene has not been stopped.
            both = all(now) and all(_people(state, s) or _rides(state, s) for s in _SIDES)
            ending = _STOPS[now if both else fresh]
    if ending == state.ending:
        return
    if ending:
        _propose(scene, ending)
    else:
        _play_on(scene)


def _propose(scene: Scene, ending: Ending) -> None:
    scene.set(ending=ending, ended_in=scene.began.round)
    scene.log(f"{ending}, if the GM agrees.", places.ENDING, "escape", kind="prompt")


def _play_on(scene: Scene) -> None:
    scene.set(ending=None, over=False, ended_in=0, reason="", winner=None)
    scene.log("The chase goes on.", places.ENDING)


class Settle(Action):
    """Confirm the proposed ending, or dismiss it and play on."""

    confirm: bool
    place = places.ENDING

    def label(self, state: Encounter) -> str:
        return "End the chase" if self.confirm else "Play on"

    def perform(self, scene: Scene) -> None:
        ending = standing(scene.state)
        if not self.confirm:
            _play_on(scene)
        elif ending is None:
            raise InputError("No ending has been proposed.")
        else:
            scene.set(ending=ending, over=True)
            scene.log(f"{ending}.", places.ENDING, kind="ending")


class EndChase(Action):
    """The GM ends the chase at once, for a reason of their own."""

    reason: Annotated[str, Bounds(1, MAX_REASON)]
    winner: Winner = None
    place = places.ENDING

    def label(self, state: Encounter) -> str:
        return "End the chase"

    def perform(self, scene: Scene) -> None:
        if not self.reason.strip():
            raise InputError("Say why the chase ends.")
        scene.set(
            ending="The GM ends the chase",
            over=True,
            ended_in=scene.began.round,
            reason=self.reason,
            winner=self.winner,
        )
        scene.log(self.reason, places.ENDING, kind="ending")
