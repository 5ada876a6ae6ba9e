"""Rules of thumb for everyone on the board, so that chases can be run in bulk."""

from collections.abc import Collection

from chaselib.grid.policy.crew import crew_action, leap
from chaselib.grid.policy.wheel import wheel_action
from chaselib.grid.rules.driving import EndTurn
from chaselib.grid.rules.endings import SettleEnding
from chaselib.grid.rules.scene import Action
from chaselib.grid.state.encounter import Encounter

POLICY = (
    "Drivers go as fast as the way ahead allows, steer round walls and hazards, and break through "
    "what they can. The quarry heads for the exit edge, or away. A pursuer rams what it would "
    "outlast, and otherwise draws alongside. Pursuers Latch On at one chance in five or better, "
    "then hijack. Crews take an empty wheel, patch up a worn vehicle or a fallen friend, and shoot "
    "at the nearest enemy. A gunner calls the shot if that would stop a vehicle sooner. "
    "A gun truck that cannot catch the quarry in time holds Medium Speed for its gunner, and any "
    "pursuer stops to shoot at a quarry that has got out to fight. "
    "Nobody walks, and a failed Pilot check costs Condition."
)


def next_action(state: Encounter, players: Collection[str] = ()) -> Action:
    """What `POLICY` does now. It takes no reaction for any of the `players`."""
    if state.proposal:
        return SettleEnding(confirm=True)
    return leap(state, players) or wheel_action(state) or crew_action(state) or EndTurn()
