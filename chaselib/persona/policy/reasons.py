"""Why our tactics do what they do, in a line for the GM."""

from chaselib.persona import actions as do
from chaselib.persona.state.encounter import Encounter

_REASONS: dict[type, str] = {
    do.Attack: "Of their attacks, that one should wound the most.",
    do.Soothe: "A stampeding mount takes no orders.",
    do.TakeSeat: "That seat needs someone in it.",
    do.ClearJam: "The weapon is no use until it is cleared.",
    do.GetIn: "They cannot keep up on foot.",
    do.MountUp: "They cannot keep up on foot.",
}


def reason(state: Encounter, action: do.Action) -> str:
    if not isinstance(action, do.Move):
        return _REASONS.get(type(action), "")
    if action.ram:
        return "A ram should do more harm than a shot, even after the recoil."
    hunting = state.creature(action.who).side == "pursuer"
    return (
        "That keeps the quarry in range." if hunting else "That is their best chance to get clear."
    )
