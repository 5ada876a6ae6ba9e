"""Rules of thumb for everyone on the board, so that chases can be run in bulk."""

from collections.abc import Collection

from chaselib.grid.policy.crew import counter_leap, crew_action, leap
from chaselib.grid.policy.weights import WEIGHTS, Weights
from chaselib.grid.policy.wheel import wheel_action
from chaselib.grid.rules.driving import EndTurn
from chaselib.grid.rules.endings import SettleEnding
from chaselib.grid.rules.scene import Action
from chaselib.grid.state.encounter import Encounter

_END_TURN = EndTurn()
POLICY = (
    "Drivers weigh each Speed and path by the ground that it gains, against what its checks and "
    "collisions could cost. The quarry heads for the exit edge, or away. It keeps out of a ram's "
    "reach, and stops to fight only if that is quicker than flight. A pursuer rams, draws "
    "alongside, or slows down for its guns, whichever is likeliest to stop the quarry. People "
    "Latch On and hijack when that beats staying put, and a driver swerves to shake them off. "
    "Crews take an empty wheel, patch up a worn vehicle or a fallen friend, and shoot at the "
    "nearest enemy. A gunner calls the shot if that would stop a vehicle sooner. "
    "Nobody walks, and a failed Pilot check costs Condition."
)


def next_action(
    state: Encounter, players: Collection[str] = (), weights: Weights = WEIGHTS
) -> Action:
    """What `POLICY` does now. It takes no reaction for any of the `players`."""
    if state.proposal:
        return SettleEnding(confirm=True)
    return (
        leap(state, players, weights)
        or counter_leap(state, weights)
        or wheel_action(state, weights)
        or crew_action(state, weights)
        or _END_TURN
    )
