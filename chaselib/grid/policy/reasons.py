"""Why our tactics do what they do, in a line."""

from chaselib.grid.rules.boarding import Hijack, LatchOn, TakeSeat
from chaselib.grid.rules.crew import Attack, Mode, Support
from chaselib.grid.rules.driving import ChangeSpeed, Drive
from chaselib.grid.rules.routes import Course
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import BailOut, Disembark, Embark
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Side, Vehicle

_REASONS: dict[type, str] = {
    LatchOn: "The other vehicle is in reach, and the leap is worth the risk of a fall.",
    BailOut: "They will shoot better from the ground than from a moving seat.",
    Disembark: "They will shoot better from the ground than from a moving seat.",
    Embark: "They are more use aboard than on foot.",
    Hijack: "Taking the wheel would end the chase.",
    TakeSeat: "Nobody is driving.",
    Support: "Their own side needs patching up more than it needs another shot.",
}


def reason(state: Encounter, action: Action) -> str:
    if isinstance(action, Attack):
        if action.mode is Mode.CALLED:
            return "Its Condition should give out before its Hull."
        return "That is the nearest enemy that they can hit."
    if isinstance(action, ChangeSpeed) and action.change < 0:
        return "At a lower Speed the crew shoots better, and the driver takes fewer risks."
    if isinstance(action, ChangeSpeed):
        return "A higher Speed gives more Momentum Points, and the way ahead allows it."
    if isinstance(action, Drive) and action.evasive:
        return "Swerving makes a boarder Hold On, or fall."
    if isinstance(action, Drive):
        met = Course(state, action.vehicle).plan(action.path).met
        side = state.vehicle(action.vehicle).side
        if any(isinstance(each, Vehicle) and each.side is side.enemy for each in met):
            return "A collision should do more for their side than for the other."
        hunting = side is Side.PURSUER
        return f"That is the quickest safe way {'to the quarry' if hunting else 'onward'}."
    return _REASONS.get(type(action), "")
