"""Why our tactics do what they do, in a line."""

from chaselib.veil import actions as do
from chaselib.veil.state.chase import Chase

_REASONS: dict[type, str] = {
    do.Attack: "That shot should do most toward wrecking a vehicle that matters.",
    do.Board: "They are level, and boarding could end the chase.",
    do.Ram: "They are level, and a Ram should cost the rival more than it costs them.",
    do.Force: "They are level, so the rival can be pushed toward a Hazard.",
    do.Stunt: "The gap is too small to Break Away, so they leave a Hazard behind them.",
    do.BreakAway: "The gap is wide enough to get away.",
    do.BreakOff: "They hold the Advantage, so they can leave the dogfight.",
    do.Engage: "Their guns bear best in a dogfight.",
    do.TakeControls: "Nobody is at the controls.",
    do.BuyAP: "One more AP pays for something that could decide the chase.",
    do.FaceHazard: "A Hazard that is not dealt with takes its full toll when the turn ends.",
    do.ManeuveringTest: "They need Hits to hold their Speed and gain Position.",
}


def reason(state: Chase, action: do.Action) -> str:
    if isinstance(action, do.TakeControls):
        vehicle, person = state.locate(action.person)
        if vehicle.operator and person.vehicle_target.total > vehicle.vehicle_target.total:
            return "They are the better driver."
        if vehicle.operator and vehicle.now.tested_on_pass:
            return "They have the AP for a maneuver, and only the operator can make one."
        if vehicle.operator:
            return "They make the Maneuvering Test, so that the better driver keeps the AP to act."
    if isinstance(action, do.Ram) and state.vehicle(action.vehicle).temperament == "rammer":
        return "They are level, and this crew likes to ram."
    if isinstance(action, do.Attack) and _skips_the_test(state, action):
        return "That shot is worth more than the Maneuvering Test that the same AP would buy."
    if isinstance(action, do.Spend):
        return _bought(action)
    return _REASONS.get(type(action), "")


def _skips_the_test(state: Chase, attack: do.Attack) -> bool:
    vehicle, gunner = state.locate(attack.person)
    return gunner is vehicle.operator and vehicle.owes_toll and not vehicle.now.tested_on_pass


def _bought(spend: do.Spend) -> str:
    if spend.position:
        return "Position is what Break Away and Board both turn on, and Hits cannot be saved."
    if spend.speed > 0:
        return "A faster vehicle gains Position at the start of every round, for nothing."
    if spend.speed:
        return "Less Speed means a smaller toll in Hits, and less risk of a crash or an overshoot."
    if spend.steady:
        return "Shots from a vehicle that does not Hold Steady are much harder."
    return "A spare Hit is lost when the turn ends, and Evade spoils the other side’s aim."
