"""Why our tactics do what they do, in a line for the GM."""

from chaselib.veil import actions as do
from chaselib.veil.state.chase import Chase

_REASONS: dict[type, str] = {
    do.Attack: "That shot should take the largest share of a target's Health.",
    do.Board: "They are level, and boarding could end the chase.",
    do.Ram: "They are level, and this crew likes to ram.",
    do.Force: "They are level, so the rival can be pushed toward a Hazard.",
    do.Stunt: "The gap is too small to Break Away, so they leave a Hazard behind them.",
    do.BreakAway: "The gap is wide enough to get away.",
    do.BreakOff: "They hold the Advantage, so they can leave the dogfight.",
    do.Engage: "Their guns bear best in a dogfight.",
    do.TakeControls: "Nobody is at the controls.",
    do.ManeuveringTest: "They need Hits to hold their Speed and gain Position.",
}


def reason(state: Chase, action: do.Action) -> str:
    if isinstance(action, do.TakeControls) and state.locate(action.person)[0].operator:
        return "The operator has no AP left for a maneuver that could end the chase."
    return _REASONS.get(type(action), "")
