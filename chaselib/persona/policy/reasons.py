"""Why our tactics do what they do, in a line."""

from chaselib.persona import actions as do
from chaselib.persona.state.encounter import Encounter
from chaselib.persona.state.profiles import DRIVER_SEAT

_REASONS: dict[type, str] = {
    do.Attack: "Of the attacks on hand, that one should do most to stop the other side.",
    do.Soothe: "A stampeding mount takes no orders.",
    do.TakeSeat: "That seat needs someone in it.",
    do.ClearJam: "The weapon is no use until it is cleared.",
    do.GetIn: "Nobody can keep up on foot.",
    do.MountUp: "Nobody can keep up on foot.",
}


def reason(state: Encounter, action: do.Action) -> str:
    if isinstance(action, do.GetIn | do.TakeSeat):
        who = state.creature(action.who)
        if isinstance(action, do.GetIn) and who.side != state.vehicle(action.vehicle).side:
            return "Nobody escapes from a boarder, and the fight inside is their best chance."
        driver = who.aboard and state.operator(state.mover(who))
        if isinstance(action, do.TakeSeat) and driver and DRIVER_SEAT in (who.seat, action.seat):
            return "The new Driver evades better, or moves at a better point in the round."
    if not isinstance(action, do.Move):
        return _REASONS.get(type(action), "")
    if action.ram:
        return "A ram should do more harm than a shot, even after the recoil."
    hunting = state.creature(action.who).side == "pursuer"
    if hunting:
        return "That closes the gap, and keeps the quarry in range."
    if action.run:
        return "A Run covers more ground than a Move, and only the gap gets the quarry away."
    return "A Run would not get them clear, and a Move keeps the pursuers within range."
