"""The chase at a glance: the road, the dogfight, and a line for each vehicle."""

from collections.abc import Callable, Iterator

from chaselib.core.text.words import signed
from chaselib.veil.data.dice import count_hits
from chaselib.veil.rules.roster import initiative_order
from chaselib.veil.rules.track import gap, nearest_hostile
from chaselib.veil.state.chase import Chase
from chaselib.veil.state.vehicles import Person, Vehicle, Zone
from chasewidgets.features.play.marks import secrecy_badge
from chasewidgets.features.play.roster import ride_card, ride_cards, rider
from chasewidgets.ui.layout import badge, muted
from chasewidgets.ui.markup import Child, Node, el
from chasewidgets.veil.board.looks import look_of
from chasewidgets.veil.board.road import road
from chasewidgets.veil.board.sky import sky


def status(chase: Chase) -> Child:
    if chase.over or not chase.round:
        return el("b", "The chase is over" if chase.over else "Ready to start")
    acting = el("span", f"{chase.acting.name} to act") if chase.acting else None
    return el("b", f"Round {chase.round}, Pass {chase.pass_number}"), " ", acting


def scene(chase: Chase) -> Child:
    reference, environment = chase.reference, chase.environment
    if reference is None:
        return None
    return muted(
        el("b", f"Safe Speed {chase.safe_speed}"),
        f" ({environment}). Reference: {reference.name}. Outlines show next round.",
    )


def ways_to_end(chase: Chase) -> Child:
    """What would end the chase from here."""
    ways = [
        f"{each.name} can try to Break Away at a gap of "
        f"{chase.settings.break_away_gap} (now {gap(each, rival)})."
        for each in chase.track
        if each.id == chase.reference_id and (rival := nearest_hostile(chase, each))
    ]
    if chase.engagements:
        ways.append("A pilot with the Advantage over every opponent can Break Off.")
    if arrival := chase.settings.destination_round:
        ways.append(f"The quarry arrives in round {arrival}.")
    caught = "a vehicle is boarded, the quarry is caught at a stop, or " if chase.track else ""
    return not chase.over and muted(" ".join([*ways, f"It ends if {caught}a side is wrecked."]))


def board(chase: Chase, *notes: Child, tool: Callable[[Vehicle], Child] = lambda _: None) -> Child:
    stage = el("div.stage", road(chase), scene(chase), sky(chase))
    return stage, el("div.cast", roster(chase, masked=False, tool=tool), notes)


def roster(
    chase: Chase, *, masked: bool, tool: Callable[[Vehicle], Child] = lambda _: None
) -> Node:
    """The vehicles, in Initiative order."""
    listed = [*initiative_order(chase), *(each for each in chase.vehicles if not each.in_play)]
    return ride_cards(_card(chase, each, masked, tool(each)) for each in listed)


def _card(chase: Chase, vehicle: Vehicle, masked: bool, tool: Child) -> Node:
    def line(person: Person) -> Child:
        if masked and vehicle.hides(person):
            return not vehicle.hidden and rider(person.name)
        left = f"{person.ap if chase.round else person.ap_a_round}\u00a0AP"
        left += f", {person.grit} Grit" if person.grit else ""
        return rider(person.name, el("small", f"({left})"), not masked and secrecy_badge(person))

    order = chase.round > 0 and el("small", f"Initiative {vehicle.initiative}")
    stats = (
        el("b", f"Health {vehicle.health}"),
        f" · Armor {vehicle.armor} · Speed {vehicle.speed} of {vehicle.top_speed}",
        f" · Acceleration {vehicle.acceleration} · Handling {vehicle.handling}",
    )
    return ride_card(
        look_of(chase, vehicle),
        (order, _badges(chase, vehicle), not masked and secrecy_badge(vehicle)),
        el("small", "Stats hidden" if masked and vehicle.hidden else stats),
        crew=map(line, vehicle.crew),
        tool=tool,
        up=vehicle.id == chase.turn_id,
    )


def _badges(chase: Chase, vehicle: Vehicle) -> Iterator[Node]:
    if not vehicle.in_play:
        yield badge("Escaped", "good") if vehicle.zone == Zone.ESCAPED else badge("Wrecked", "bad")
        return
    if vehicle.uncontrolled:
        yield badge("Uncontrolled", "bad")
    if vehicle.evade:
        yield badge(f"Evade {signed(-chase.settings.evade_penalty * vehicle.evade)}", "accent")
    if vehicle.steady:
        yield badge("Holding Steady", "accent")
    if vehicle.now.banked:
        yield badge(f"{count_hits(vehicle.now.banked)} for Hazards")
    for hazard in vehicle.hazards:
        yield badge(f"Hazard: {count_hits(hazard.cost)}", "warn")
    for pair in chase.boardings:
        if pair.holds(vehicle.id):
            other = chase.vehicle(pair.other(vehicle.id)).name
            yield badge(f"{'Tethered to' if pair.tethered else 'Alongside'} {other}", "warn")
    if vehicle.on_track and vehicle.id == chase.reference_id:
        nearest = nearest_hostile(chase, vehicle)
        if nearest and gap(vehicle, nearest) >= chase.settings.break_away_gap:
            yield badge("Far enough to Break Away", "good")
