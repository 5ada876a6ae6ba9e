"""A vehicle's card."""

from collections.abc import Callable
from typing import NamedTuple

from chaselib.lattice.data.conditions import Condition
from chaselib.lattice.rules.pools import move_pool
from chaselib.lattice.state.chase import Chase
from chaselib.lattice.state.people import Attribute, Person, Seat
from chaselib.lattice.state.vehicles import Status, Vehicle
from chasewidgets.features.play.marks import secrecy_words
from chasewidgets.features.play.roster import ride_card, rider
from chasewidgets.lattice.board.looks import look_of
from chasewidgets.ui.layout import badge, meter
from chasewidgets.ui.markup import Child, Node, el


class Rider(NamedTuple):
    id: str
    name: str
    notes: str

    def label(self) -> Node:
        return rider(self.name, self.notes and (" ", el("small", self.notes)))


def vehicle_card(
    chase: Chase,
    vehicle: Vehicle,
    tools: Child = None,
    seat: Callable[[Rider], Node] | None = None,
    *,
    public: bool = False,
) -> Node:
    """`seat` draws each of the crew, where they are more than a name to read."""
    role = "Lead" if chase.is_lead(vehicle) else "Support" if vehicle.running else "Out"
    if not public and (words := secrecy_words(vehicle)):
        role += f" · {words}"
    secret, full = public and vehicle.hidden, vehicle.build.model.health
    stats = el("small", "Stats hidden" if secret else _stats(chase, vehicle))
    crew = (Rider(p.id, p.name, _notes(p, secret=public and p.hidden)) for p in vehicle.crew)
    return ride_card(
        look_of(chase, vehicle),
        el("small", f"{vehicle.side.label} {role}"),
        not (secret or vehicle.on_foot) and meter("Health", vehicle.health, full),
        el("div.riders", stats, (badge(each, "bad") for each in _troubles(chase, vehicle))),
        crew=map(seat or Rider.label, crew),
        tool=tools,
    )


def _troubles(chase: Chase, vehicle: Vehicle) -> tuple[str, ...]:
    conditions = vehicle.conditions(chase.settings)
    if Condition.DISABLED in conditions:
        return (Condition.DISABLED.label,)
    others = {
        vehicle.status.label: vehicle.status is not Status.RUNNING,
        "Disrupted": vehicle.disrupted,
        "No driver": vehicle.running and vehicle.driver is None,
    }
    return (*(each.label for each in conditions), *(name for name, on in others.items() if on))


def _stats(chase: Chase, vehicle: Vehicle) -> str:
    build, driver = vehicle.build, vehicle.driver
    parts = [f"Defense {build.defense(chase.settings)}", f"Armor {build.armor}"]
    if driver and vehicle.running:
        parts.insert(0, f"Move {move_pool(chase, driver, vehicle).size}D")
    return " · ".join(parts)


def _notes(person: Person, *, secret: bool) -> str:
    if not person.health:
        return "down"
    words = [] if secret else [f"♥{person.health}"]
    if person.seat is not Seat.PASSENGER:
        words.insert(0, "drives" if person.seat is Seat.DRIVER else "boarder")
    if not secret:
        hurts = ((each, person.condition(each).dice) for each in Attribute)
        words += [f"{attribute.label} −{dice}D" for attribute, dice in hurts if dice]
        states = {"Stressed": person.stressed, "piercing": person.piercing}
        words += [name for name, on in states.items() if on]
        words += filter(None, [secrecy_words(person)])
    if person.plane_walking:
        words.append("Plane-Walking")
    return " ".join(words)
