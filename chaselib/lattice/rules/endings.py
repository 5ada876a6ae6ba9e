"""Moving the Track, losing vehicles, and the endings that follow from either."""

from chaselib.lattice import places
from chaselib.lattice.data.track import Position, Side, shifted
from chaselib.lattice.rules.monitoring import suppressed
from chaselib.lattice.rules.scene import Scene
from chaselib.lattice.state.chase import Chase, End, Ending
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.vehicles import Status, Vehicle


def propose(scene: Scene, ending: Ending, *rulings: str) -> None:
    """Put an ending to the GM. The first stands, unless both sides are now out."""
    chase = scene.state
    if not any(vehicle.running for vehicle in chase.vehicles):
        reason = "Neither side has a vehicle left, so neither has won."
        ending, rulings = Ending(End.DISABLED, reason, None, places.DISABLED), ("driverless",)
    elif chase.ending:
        return
    scene.set(ending=ending)
    scene.say(ending.reason, ending.rule, *rulings, kind="ending")


def escape(scene: Scene, reason: str, *rulings: str) -> None:
    propose(
        scene, Ending(End.ESCAPE, reason, Side.QUARRY, places.ESCAPE), "escape-timing", *rulings
    )


def slips_away(chase: Chase) -> bool:
    """Whether automatic escape is due, when its moment comes."""
    return chase.position is Position.SEPARATED and suppressed(chase)


def escape_if_suppressed(scene: Scene) -> None:
    if slips_away(scene.state):
        escape(
            scene, "The quarry escapes: at Separated there is no signal to follow.", "suppression"
        )


def may_gain(chase: Chase, side: Side) -> bool:
    lead = chase.lead(side)
    return lead is not None and not chase.sources(Kind.NO_GAIN, lead)


def landing(chase: Chase, side: Side, steps: int) -> Position:
    """Where `steps` in a side's favor lead, within every limit on what it may gain."""
    lead = chase.lead(side)
    if lead and not may_gain(chase, side):
        return chase.position
    capped_from = (chase.began_at or chase.position) if lead and lead.engine_hit else None
    return shifted(chase.position, side, steps, capped_from)


def shift(scene: Scene, side: Side, steps: int, rule: str, *rulings: str) -> None:
    start, end = scene.state.position, landing(scene.state, side, steps)
    free = shifted(start, side, steps)
    text = f"The Track holds at {end.label}."
    if end is not start:
        scene.set(position=end)
        text = f"The Track moves from {start.label} to {end.label}."
    if end is not free and not may_gain(scene.state, side):
        text, rulings = f"The {side} may not gain ground. {text}", (*rulings, "no-gain")
    elif end is not free:
        text, rulings = f"{text} Engine Hit limits the gain.", (*rulings, "engine-cap")
    scene.say(text, rule, *rulings, topic="track")
    if end is Position.SEPARATED and end is not start:
        if scene.state.settings.escape == "on-arrival":
            escape(scene, "The quarry escapes on reaching Separated.")
        elif scene.state.settings.automatic_escape == "on-arrival":
            escape_if_suppressed(scene)


def take_out(
    scene: Scene, vehicle: Vehicle, status: Status, kind: End, reason: str, rule: str, *rulings: str
) -> None:
    """Put a vehicle out of the chase by some means other than damage."""
    was_lead = scene.state.is_lead(vehicle)
    scene.update_vehicle(vehicle.id, status=status)
    if scene.state.ending or scene.state.running(vehicle.side):
        scene.say(reason, rule, *rulings, "losing-a-vehicle")
    ending = Ending(kind, reason, vehicle.side.rival, rule, vehicle.id)
    carry_on_without(scene, vehicle, ending, *rulings, was_lead=was_lead)


def carry_on_without(
    scene: Scene, lost: Vehicle, ending: Ending, *rulings: str, was_lead: bool
) -> None:
    """Find a new Lead or, if `lost` was its side's last vehicle, propose the ending."""
    others = sorted(scene.state.running(lost.side), key=lambda vehicle: vehicle.driver is None)
    if not others:
        propose(scene, ending, *rulings)
    elif was_lead:
        heir = _choose_lead(scene, lost.side, others)
        name_lead(scene, heir)
        scene.say(f"{heir.name} takes over as Lead.", places.LOSING_A_LEAD, "losing-a-vehicle")


def _choose_lead(scene: Scene, side: Side, candidates: list[Vehicle]) -> Vehicle:
    if len(candidates) == 1:
        return candidates[0]
    options = tuple(f"{number}. {v.name}" for number, v in enumerate(candidates, 1))
    answer = scene.ask(side.label, "Which vehicle takes over as Lead?", *options)
    return candidates[options.index(answer)]


def name_lead(scene: Scene, lead: Vehicle) -> None:
    for vehicle in scene.state.vehicles:
        if vehicle.side is lead.side and vehicle.lead != (vehicle.id == lead.id):
            scene.update_vehicle(vehicle.id, lead=not vehicle.lead)


def no_vehicles_left(chase: Chase, side: Side, reason: str) -> Ending:
    if side is Side.QUARRY and chase.position is Position.CONTACT:
        return Ending(
            End.INTERCEPT, f"Intercepted at Contact. {reason}", side.rival, places.INTERCEPT
        )
    return Ending(End.DISABLED, reason, side.rival, places.DISABLED)
