"""Why our tactics do what they do, in a line."""

from chaselib.persona import actions as do
from chaselib.persona.state.encounter import Encounter

_REASONS: dict[type, str] = {
    do.Attack: "Of the attacks on hand, that one should wound the most.",
    do.Soothe: "A stampeding mount takes no orders.",
    do.TakeSeat: "That seat needs someone in it.",
    do.ClearJam: "The weapon is no use until it is cleared.",
    do.GetIn: "Nobody can keep up on foot.",
    do.MountUp: "Nobody can keep up on foot.",
}


def reason(state: Encounter, action: do.Action) -> str:
    if not isinstance(action, do.Move):
        return _REASONS.get(type(action), "")
    if action.ram:
        return "A ram should do more harm than a shot, even after the recoil."
    hunting = state.creature(action.who).side == "pursuer"
    if hunting:
        return "That closes the gap, and keeps the quarry in range."
    if action.run:
        return "A Run covers more ground than a Move, and only the gap gets the quarry away."
    return "That opens the gap, without the risk of a Run."
