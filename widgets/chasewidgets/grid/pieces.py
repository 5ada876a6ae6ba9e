"""The grid game's people and vehicles, for the party and for set-up."""
# ruff: noqa: RUF012 - each is typed as a Mapping

from collections.abc import Sequence
from dataclasses import replace

from chaselib.core.errors import InputError
from chaselib.grid import GAME, samples
from chaselib.grid.rules.scene import Action
from chaselib.grid.rules.seats import no_room
from chaselib.grid.rules.staging import Add, Remove
from chaselib.grid.settings import Settings
from chaselib.grid.state.encounter import Encounter
from chaselib.grid.state.pieces import Person, Seat, Side, Vehicle
from chasewidgets.features.group.pieces import Crewed, Pieces

_PLAIN = Person("new", "Newcomer", agility=6, pilot=3, athletics=2)
_ROAD = Encounter(30, 15, settings=Settings(exit_edge="east"))


class GridPieces(Pieces[Encounter, Action]):
    game = GAME
    blank = _PLAIN
    key_stats = {
        "agility": "AGI",
        "pilot": "Pilot",
        "attack": "Attack",
        "evasion": "Evasion",
        "max_health": "Health",
        "initiative": "Initiative",
    }
    arms = ("weapon_name", "weapon_dice", "weapon_range")
    weapon = samples.MODELS["Pickup"].weapons[0]
    passing = frozenset(
        {"side", "x", "y", "aboard", "seat", "mount", "ap_spent", "prone", "assisted", "acted"}
        | {"braced", "this_turn", "weaving", "stage"}
    )
    follows = {"max_health": "health", "max_hull": "hull", "max_condition": "condition"}
    ruling = "stat-blocks"
    sides = tuple(Side)
    placing = ("x", "y", "facing", "speed")
    standing = ("side", "x", "y")
    scene = ("columns", "rows", "settings.exit_edge", "settings.escape_gap")
    models = samples.MODELS
    model_stats = ("size", "length", "width", "points", "handling", "max_hull", "max_condition")
    ready = {
        "A lone driver": (replace(_PLAIN, name="Driver"),),
        "A driver and a gunner": (
            replace(_PLAIN, name="Driver"),
            replace(_PLAIN, name="Gunner", initiative=9),
        ),
    }
    starts = {"An open road": samples.line_up(_ROAD, ["Car"], ["Car"]), "An empty board": _ROAD}

    def crews(self, state: Encounter) -> list[Crewed]:
        people = sorted(state.people, key=lambda person: tuple(Seat).index(person.seat))
        return [
            Crewed(each, tuple(person for person in people if person.aboard == each.id))
            for each in state.vehicles
        ]

    def staged(self, state: Encounter, crews: Sequence[Crewed]) -> Encounter:
        aboard = [person for crewed in crews for person in _seated(crewed)]
        walking = [person for person in state.people if not person.aboard]
        vehicles = tuple(crewed.vehicle for crewed in crews)
        return replace(state, vehicles=vehicles, people=(*aboard, *walking))

    def arrival(self, crewed: Crewed) -> Action:
        return Add(crewed.vehicle, _seated(crewed))

    def joining(self, state: Encounter, person: Person, vehicle: str) -> Action:
        if not vehicle:
            return Add(person)
        ride = state.vehicle(vehicle)
        free = (seat for seat in Seat if not no_room(state, ride, seat))
        seat = next(free, Seat.PASSENGER)
        return Add(replace(person, side=ride.side, aboard=vehicle, seat=seat))

    def leaving(self, state: Encounter, key: str) -> Action:
        return Remove(key)

    def can_drive(self, person: Person) -> bool:
        return person.able

    def is_wreck(self, vehicle: Vehicle) -> bool:
        return not vehicle.working

    def seats(self, vehicle: Vehicle) -> int:
        return 1 + len(vehicle.weapons) + vehicle.passenger_seats

    def driving(self, person: Person) -> int:
        return person.agility + person.pilot

    def placed(self, vehicle: Vehicle, state: Encounter) -> Vehicle:
        """The nearest spot, in its own column if it can be, with a clear lane on each side."""
        taken = {(x, y + lane) for p in state.pieces for x, y in p.tiles for lane in (-1, 0, 1)}
        board = {(x + 1, y + 1) for x in range(state.columns) for y in range(state.rows)}
        free = board - taken
        for x, y in sorted(free, key=lambda at: (abs(at[0] - vehicle.x), abs(at[1] - vehicle.y))):
            if free.issuperset((moved := replace(vehicle, x=x, y=y)).tiles):
                return moved
        raise InputError("The board is too small for another vehicle.")

    def armed_with(self, person: Person) -> list[str]:
        return [person.weapon_name] if person.weapon_name else []


def _seated(crewed: Crewed) -> tuple[Person, ...]:
    """The driver, then a gunner for each mounted weapon, then the passengers."""
    vehicle: Vehicle = crewed.vehicle
    seats = (Seat.DRIVER, *(Seat.GUNNER for _ in vehicle.weapons))
    return tuple(
        replace(
            person,
            side=vehicle.side,
            aboard=vehicle.id,
            seat=seats[n] if n < len(seats) else Seat.PASSENGER,
            mount=n if 0 < n < len(seats) else 1,
        )
        for n, person in enumerate(crewed.people)
    )


PIECES = GridPieces()
