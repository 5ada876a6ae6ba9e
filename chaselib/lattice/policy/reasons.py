"""Why our tactics do what they do, in a line."""

from chaselib.lattice import actions as act
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.weapons import Aim
from chaselib.lattice.state.chase import Chase

_MANEUVERS = {
    Maneuver.RAM: "A Ram should hurt the quarry more than the rammer.",
    Maneuver.PIT: "A PIT could cost the quarry its next roll.",
    Maneuver.FORCED_STOP: "A Forced Stop would put the quarry out at once.",
    Maneuver.HARD_BRAKE: "A Hard Brake is likelier to open the gap than a roll.",
    Maneuver.EXPLOIT: "The terrain promises more ground than a roll.",
    Maneuver.EVASIVE_ROUTING: "Evasive Routing would hamper the pursuer's next roll.",
}
_AIMS = {
    Aim.PLAIN: "Wearing the rival Lead down is the best use of a shot.",
    Aim.TIRE: "A blown tire would cost their driver dice for the rest of the chase.",
    Aim.ENGINE: "An Engine Hit would cost their driver dice, and limit what they can gain.",
}
_OTHERS: dict[type, str] = {
    act.Assist: "Helping the driver is worth more than any attack from here.",
    act.Board: "From aboard, they can go for the driver, who has no cover there.",
    act.Strike: "The fight is inside the vehicle now, and a blow does the most harm.",
    act.ThrowCharge: "A charge could cost the rival Lead its next roll.",
    act.Disrupt: "The rival Lead relies on its electronics.",
    act.TakeWheel: "Nobody is driving.",
    act.Reload: "The hardpoint hits harder than anything they carry.",
    act.WhiteNoise: "With no signal to follow, the pursuer may lose the trail.",
    act.Pierce: "The pursuer needs a signal to follow.",
    act.Surge: "A second action now is worth more than the Body Condition that it costs.",
    act.Pass: "Nothing that is open to them would help, and some of it could do harm.",
    act.ChangeLead: "This vehicle would now roll better than the old Lead.",
}


_ROLL = "A driver who does not roll hands the rival a step, and no maneuver here is worth that."
_FORGO = "Rolling promises little here, so the Primary Action is better spent on an attack."


def reason(state: Chase, action: act.Action | act.Declaration) -> str:
    if isinstance(action, act.Declaration):
        return _MANEUVERS[action.maneuver] if action.maneuver else _ROLL if action.rolls else _FORGO
    if isinstance(action, act.Perform):
        return _MANEUVERS[action.maneuver]
    if not isinstance(action, act.Shoot):
        return _OTHERS.get(type(action), "")
    if victim := state.target(action.target)[0]:
        return (
            "A boarder is after the wheel." if victim.boarder else "The driver is the weak point."
        )
    return _AIMS[action.aim]
