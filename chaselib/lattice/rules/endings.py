"""Moving the Track, losing vehicles, and the endings that follow from either."""

from collections.abc import Iterator
from math import inf

from chaselib.core import endings
from chaselib.core.text.mentions import concerning
from chaselib.lattice import places
from chaselib.lattice.data.track import Position, Side, shifted
from chaselib.lattice.rules.monitoring import suppressed
from chaselib.lattice.rules.scene import Scene
from chaselib.lattice.state.chase import Chase, End, Ending
from chaselib.lattice.state.effects import Kind
from chaselib.lattice.state.vehicles import Status, Vehicle

LOSSES = (End.INTERCEPT, End.DISABLED, End.STOPPED, End.HIJACKED, End.DETAINED)
"""The endings in which a side has lost its last vehicle."""
_NOBODY_LEFT = Ending.reached(
    End.DISABLED, None, "Neither side has a vehicle left, so neither has won.", places.DISABLED
)


def reached(chase: Chase, before: Chase) -> Iterator[Ending]:
    """The rules propose an ending as it happens. Only a loss can also come about by an edit."""
    sides = chase.roster.leads.keys()
    met = (each for each in (chase.ending, *chase.dismissed) if each and each.kind in LOSSES)
    losses = [each for each in met if sides == {each.winner} - {None}]
    if not losses and (lost := before.roster.leads.keys() - sides):
        side = min(lost)
        gone = no_vehicles_left(chase, side, f"The {side} has no vehicle left.")
        losses = [gone if sides else _NOBODY_LEFT]
    if chase.ending and chase.ending.kind not in LOSSES and sides and _stands(chase, before):
        yield chase.ending
    yield from losses


def _stands(chase: Chase, before: Chase) -> bool:
    if chase.has_met(End.TURN_LIMIT):
        return chase.turn >= (chase.settings.turn_limit or inf)
    if chase.has_met(End.ESCAPE) and before.ending:
        return chase.position in (before.position, Position.SEPARATED)
    return True


def propose(scene: Scene, ending: Ending, *rulings: str) -> None:
    """Put an ending to the GM. The first stands, unless both sides are now out."""
    chase = scene.state
    if not chase.roster.leads:
        ending, rulings = _NOBODY_LEFT, ("driverless",)
    if not chase.ending or (ending is _NOBODY_LEFT and not chase.over and chase.ending != ending):
        endings.propose(scene, ending, *rulings)


def escape(scene: Scene, reason: str, *rulings: str) -> None:
    propose(
        scene,
        Ending.reached(End.ESCAPE, Side.QUARRY, reason, places.ESCAPE),
        "escape-timing",
        *rulings,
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
    return lead is not None and not (chase.effects and chase.sources(Kind.NO_GAIN, lead))


def landing(chase: Chase, side: Side, steps: int) -> Position:
    """Where `steps` in a side's favor lead, within every limit on what it may gain."""
    lead = chase.lead(side)
    if lead and not may_gain(chase, side):
        return chase.position
    capped_from = (chase.began_at or chase.position) if lead and lead.engine_hit else None
    return shifted(chase.position, side, steps, capped_from)


def shift(scene: Scene, side: Side, steps: int, rule: str, *rulings: str) -> None:
    start, end = scene.state.position, landing(scene.state, side, steps)
    if end is not start:
        scene.set(position=end)
    if scene.is_read:
        text, marks = _shift_in_words(scene.state, start, side, steps)
        scene.log(text, rule, *rulings, *marks, topic="track")
    if end is not start and end is Position.SEPARATED:
        if scene.state.settings.escape == "on-arrival":
            escape(scene, "The quarry escapes on reaching Separated.")
        elif scene.state.settings.automatic_escape == "on-arrival":
            escape_if_suppressed(scene)


def _shift_in_words(chase: Chase, start: Position, side: Side, steps: int) -> tuple[str, list[str]]:
    end = chase.position
    moves = "holds at" if end is start else f"moves from {start.label} to"
    text = f"The Track {moves} {end.label}."
    if end is shifted(start, side, steps):
        return text, []
    if may_gain(chase, side):
        return f"{text} Engine Hit limits the gain.", ["engine-cap"]
    return f"The {side} may not gain ground. {text}", ["no-gain"]


def take_out(
    scene: Scene, vehicle: Vehicle, status: Status, kind: End, reason: str, rule: str, *rulings: str
) -> None:
    """Put a vehicle out of the chase by some means other than damage."""
    was_lead = scene.state.is_lead(vehicle)
    scene.update_vehicle(vehicle.id, status=status)
    if scene.state.ending or scene.state.running(vehicle.side):
        scene.log(reason, rule, *rulings, "losing-a-vehicle")
    ending = Ending.reached(kind, vehicle.side.rival, concerning(vehicle.id) + reason, rule)
    carry_on_without(scene, vehicle, ending, *rulings, was_lead=was_lead)


def carry_on_without(
    scene: Scene, lost: Vehicle, ending: Ending, *rulings: str, was_lead: bool
) -> None:
    """Find a new Lead or, if `lost` was its side's last vehicle, propose the ending."""
    others = sorted(scene.state.running(lost.side), key=lambda vehicle: vehicle.driver is None)
    if not others:
        propose(scene, ending, *rulings)
    elif was_lead:
        heir = _choose_lead(scene, lost, others)
        name_lead(scene, heir)
        scene.log(f"{heir.ref} takes over as Lead.", places.LOSING_A_LEAD, "losing-a-vehicle")


def _choose_lead(scene: Scene, lost: Vehicle, candidates: list[Vehicle]) -> Vehicle:
    if len(candidates) == 1:
        return candidates[0]
    options = tuple(f"{number}. {v.name}" for number, v in enumerate(candidates, 1))
    text = concerning(*(each.id for each in candidates)) + "Which vehicle takes over as Lead?"
    answer = scene.ask(concerning(lost.id) + lost.side.label, text, *options)
    return candidates[options.index(answer)]


def name_lead(scene: Scene, lead: Vehicle) -> None:
    for vehicle in scene.state.vehicles:
        if vehicle.side is lead.side and vehicle.lead != (vehicle.id == lead.id):
            scene.update_vehicle(vehicle.id, lead=not vehicle.lead)


def no_vehicles_left(chase: Chase, side: Side, reason: str) -> Ending:
    if side is Side.QUARRY and chase.position is Position.CONTACT:
        reason = f"Intercepted at Contact. {reason}"
        return Ending.reached(End.INTERCEPT, side.rival, reason, places.INTERCEPT)
    return Ending.reached(End.DISABLED, side.rival, reason, places.DISABLED)
