"""A card for each vehicle and its crew, and one for those on foot."""

from collections.abc import Callable
from functools import lru_cache

from chaselib.core.records.schema import MAX_VEHICLES
from chaselib.grid.data import Speed, momentum
from chaselib.grid.state.encounter import Actor, Encounter
from chaselib.grid.state.pieces import Person, Vehicle
from chasewidgets.features.play.marks import secrecy_badge
from chasewidgets.features.play.roster import ride_card, ride_cards, rider
from chasewidgets.grid.board.looks import look_of
from chasewidgets.ui.art.figures import Look
from chasewidgets.ui.layout import badge, meter
from chasewidgets.ui.markup import Child, Node, el


def roster(
    state: Encounter, edit: Callable[[Actor], Child] = lambda _: None, *, public: bool = False
) -> Node:
    """A `public` one has no one's health, and no gauges for a hidden vehicle."""

    def line(person: Person) -> Node:
        health = el("small", f"{person.health}/{person.max_health}")
        return rider(
            person.name,
            el("small", (person.seat if person.aboard else person.side).lower()),
            not person.able and badge("Incapacitated", "bad"),
            person.prone and badge("Prone", "warn"),
            person.braced and badge("Braced"),
            not public and (health, secrecy_badge(person), edit(person)),
            up=person.id == state.turn,
        )

    def card(vehicle: Vehicle) -> Node:
        notes = (
            el("small", vehicle.side.lower()),
            not vehicle.working and badge("Disabled" if vehicle.hull else "Wrecked", "bad"),
            vehicle.uncontrolled and badge("Uncontrolled", "warn"),
            vehicle.weaving and badge("Evasive"),
            secrecy_badge(vehicle),
        )
        return ride_card(
            look_of(state, vehicle),
            notes,
            not (public and vehicle.hidden) and _gauges(vehicle),
            el("small", f"{vehicle.size} Size, {_pace(state, vehicle)}"),
            crew=map(line, state.crew(vehicle)),
            tool=edit(vehicle),
        )

    cards = [card(vehicle) for vehicle in state.vehicles]
    if walkers := [line(person) for person in state.people if not person.aboard]:
        cards.append(ride_card(Look("walker", "bystander", name="On foot"), None, crew=walkers))
    return ride_cards(cards)


def _pace(state: Encounter, vehicle: Vehicle) -> str:
    speed = state.speed(vehicle)
    if speed is Speed.STOPPED:
        return speed
    pace = f"{speed} Speed, {momentum(vehicle.size, speed)} Momentum"
    return f"{pace}, in reverse" if vehicle.reversing else pace


@lru_cache(maxsize=2 * MAX_VEHICLES)
def _gauges(vehicle: Vehicle) -> Node:
    hull = meter("Hull", vehicle.hull, vehicle.max_hull)
    condition = meter("Condition", vehicle.condition, vehicle.max_condition)
    return el("div.prospects", hull, condition)
