"""Tactics for everyone on the board, so that chases can be run in bulk."""

from collections.abc import Collection

from chaselib.grid.policy import crew
from chaselib.grid.policy.weights import Option, Pick, best
from chaselib.grid.policy.wheel import Wheel
from chaselib.grid.rules.boarding import Hijack, Sabotage, may_react
from chaselib.grid.rules.crew import Support
from chaselib.grid.rules.driving import Coast, EndTurn, cannot_drive
from chaselib.grid.rules.endings import SettleEnding
from chaselib.grid.rules.scene import Action
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person

_END_TURN = EndTurn()
_NOTHING_TO_LOSE = Support, Hijack, Sabotage
"""These are never worse than doing nothing, so the network is not asked."""
POLICY = (
    "A driver weighs each Speed and path by the ground that it gains, against what its checks and "
    "collisions could cost. The quarry heads for the exit edge, or away, and a pursuer heads for "
    "the quarry. Either may ram, draw alongside, or slow down so that its crew can shoot. People "
    "shoot at the vehicle or driver that is quickest to stop, Assist a gunner, Latch On to hijack "
    "or sabotage, change seats or get out for a better shot, and patch up a worn vehicle or a "
    "fallen friend. What each of these is worth at any moment was learned by playing many chases "
    "of all kinds. A driver swerves to shake off a boarder. Nobody walks, and a failed Pilot check "
    "costs Condition."
)


def next_action(state: Encounter, players: Collection[str] = (), pick: Pick = best) -> Action:
    """What `POLICY` does now. It takes no reaction for any of the `players`."""
    if state.proposal:
        return SettleEnding(confirm=True)
    if state.mover and (leap := _reaction(state, players, pick)):
        return leap
    person, vehicle = state.actor, state.acting_vehicle
    if vehicle and vehicle.stage != "moved":
        if isinstance(person, Person) and not cannot_drive(state, vehicle):
            is_free = vehicle.stage == "waiting" and state.must_move(vehicle)
            others = crew.ways_out(state, person) if is_free else []
            if action := Wheel(state, vehicle, person).act(pick, others):
                return action
        elif state.must_move(vehicle):
            return Coast(vehicle.id)
    if isinstance(person, Person) and person.able:
        return _crew_action(state, person, pick)
    return _END_TURN


def _reaction(state: Encounter, players: Collection[str], pick: Pick) -> Action | None:
    """A leap at the vehicle that has just driven past."""
    mover = [each for each in state.vehicles if each.id == state.mover]
    for person in state.people if mover else ():
        is_ours = may_react(person, mover[0]) and person.id not in players
        if is_ours and (leaps := crew.leaps(state, person, mover)):
            leap: Action | None = pick(state, person, [Option(None), *leaps]).choice
            if leap:
                return leap
    return None


def _crew_action(state: Encounter, person: Person, pick: Pick) -> Action:
    if person.this_turn and not (person.ap and state.settings.action_ap):
        return _END_TURN  # Free attacks would never run out.
    if urgent := crew.duty(state, person):
        return urgent
    shots, chores = crew.attacks(state, person), crew.chores(state, person)
    is_idle = not (shots or any(isinstance(each.choice, _NOTHING_TO_LOSE) for each in chores))
    options = [*[Option(_END_TURN)] * is_idle, *shots, *chores, *crew.ways_out(state, person)]
    action: Action = pick(state, person, options).choice
    return action
