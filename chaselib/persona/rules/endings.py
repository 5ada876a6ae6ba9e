"""How a chase ends: the rules propose, and the GM has the last word."""

from collections.abc import Iterator
from typing import Annotated

from chaselib.core import endings
from chaselib.core.endings import MAX_REASON, Verdict, Winner
from chaselib.core.errors import InputError
from chaselib.core.records.schema import Bounds
from chaselib.persona import places
from chaselib.persona.rules.scene import Action, Scene
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import Body, Creature, Side, Vehicle

ENDINGS: dict[str, tuple[Winner, str]] = {
    "escape": ("quarry", "The quarry escapes."),
    "quarry-stopped": ("pursuer", "The quarry is stopped."),
    "pursuit-stopped": ("quarry", "The pursuit is stopped."),
    "both-stopped": (None, "Both sides are stopped."),
}
"""The winner and the reason, for each kind."""
_STOPS: dict[Side, str] = {"quarry": "quarry-stopped", "pursuer": "pursuit-stopped"}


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


def ending_of(kind: str, round: int) -> Verdict:
    return Verdict.reached(kind, *ENDINGS[kind], places.ENDING, round)


def reached(state: Encounter, before: Encounter) -> Iterator[Verdict]:
    """A side that never had anything going has not been stopped. An escape waits for a round."""
    stopped = [side for side in _STOPS if is_stopped(state, side)]
    for side in stopped:
        if state.has_met(_STOPS[side], "both-stopped") or not is_stopped(before, side):
            both = stopped[1:] and all(_people(state, s) or _rides(state, s) for s in stopped)
            yield ending_of("both-stopped" if both else _STOPS[side], before.round)
    if state.round != before.round or state.has_met("escape"):
        gap = lead(state)
        if gap is not None and gap >= state.settings.escape_gap:
            yield ending_of("escape", before.round)


def review(scene: Scene) -> None:
    endings.review(scene, reached(scene.state, scene.began), "escape")


class Settle(Action):
    """Confirm the proposed ending, or dismiss it and play on."""

    confirm: bool
    place = places.ENDING

    def label(self, state: Encounter) -> str:
        return "End the chase" if self.confirm else "Play on"

    def perform(self, scene: Scene) -> None:
        (endings.confirm if self.confirm else endings.dismiss)(scene)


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
        endings.call(scene, Verdict.called("gm", self.winner, self.reason, places.ENDING))
