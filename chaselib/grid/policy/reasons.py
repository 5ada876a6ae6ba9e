"""Why our tactics do what they do, in a line."""

from chaselib.grid.data import Task
from chaselib.grid.rules.boarding import Hijack, LatchOn, Sabotage, TakeSeat
from chaselib.grid.rules.crew import Attack, Mode, Support
from chaselib.grid.rules.driving import ChangeSpeed, Coast, Drive, cannot_drive
from chaselib.grid.rules.routes import Course
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import BailOut, Disembark, Embark
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle

_REASONS: dict[type, str] = {
    LatchOn: "The other vehicle is in reach, and the leap is worth the risk of a fall.",
    BailOut: "They will shoot better from the ground than from a moving seat.",
    Disembark: "They will shoot better from the ground than from a moving seat.",
    Embark: "They are more use aboard than on foot.",
    Hijack: "Taking the wheel would end the chase.",
    Sabotage: "Its Condition should give out before its driver does.",
    Support: "Their own side needs patching up more than it needs another shot.",
}
_SEATS = {
    Seat.DRIVER: "Nobody is driving.",
    Seat.GUNNER: "The mounted weapon has nobody to fire it.",
    Seat.PASSENGER: "They cannot shoot while they drive.",
}


def _for_a_shot(state: Encounter, shot: Attack) -> str:
    if shot.mode is Mode.CALLED:
        return "Its Condition should give out before its Hull."
    target, ride = state.piece(shot.target), state.person(shot.person).aboard
    if not isinstance(target, Person):
        return "That is the enemy that should take the fewest shots to stop."
    if ride and target.aboard == ride:
        return "The fight is aboard now, where there is no cover."
    return "The enemy’s people should give out before their vehicles do."


def reason(state: Encounter, action: Action) -> str:
    if isinstance(action, Attack):
        return _for_a_shot(state, action)
    if isinstance(action, TakeSeat):
        return _SEATS.get(action.seat, "")
    if isinstance(action, Support) and action.task is Task.ASSIST:
        return "The gunner’s shot is worth more than their own."
    if isinstance(action, Coast) and not cannot_drive(state, state.vehicle(action.vehicle)):
        return "Letting it run saves their AP, and it slows afterward."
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
