"""The GM's hand on the board: adding, moving and removing pieces."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from chaselib.core.errors import InputError, Refusal, described, whole_number
from chaselib.core.records.checks import list_of, one_of_kind
from chaselib.core.records.schema import MAX_VEHICLES
from chaselib.core.text.words import counted
from chaselib.grid import places
from chaselib.grid.data import FOOTPRINTS
from chaselib.grid.rules.driving import hand_on
from chaselib.grid.rules.harm import put_down, vacate
from chaselib.grid.rules.scene import SHELVES, Action, Scene
from chaselib.grid.rules.seats import SEAT_RULES, capacity, no_room, sit
from chaselib.grid.state.encounter import MAX_PIECES, Encounter
from chaselib.grid.state.ground import Ground
from chaselib.grid.state.pieces import Hazard, Person, Piece, Seat, Vehicle


def wrong_footprint(vehicle: Vehicle) -> Refusal | None:
    fewest, most = FOOTPRINTS[vehicle.size]
    area = vehicle.length * vehicle.width
    if fewest <= area <= (most or area):
        return None
    allowed = f"{fewest} to {most}" if most else f"at least {fewest}"
    return Refusal(f"A {vehicle.size} vehicle covers {allowed} tiles, not {area}.", places.SIZES)


def _off_board(state: Encounter, piece: Piece) -> InputError | None:
    if all(1 <= x <= state.columns and 1 <= y <= state.rows for x, y in piece.tiles):
        return None
    size = f"{state.columns} columns and {state.rows} rows"
    return InputError(f"{piece.name} does not fit on the board there: it has {size}.")


def _crowded(ground: Ground, piece: Piece) -> Iterator[Refusal]:
    for other in [] if isinstance(piece, Hazard) else ground.solids(piece.tiles):
        if other.id != piece.id:
            yield Refusal(f"{piece.name} cannot share a tile with {other.name}.", places.OVERLAP)


def _no_space(state: Encounter, piece: Piece) -> Refusal | None:
    if error := _off_board(state, piece):
        raise error
    return next(_crowded(Ground(state), piece), None)


def _overfull(piece: Piece) -> Iterator[Refusal]:
    for track in ("Hull", "Condition", "health"):
        left, full = (getattr(piece, lead + track.lower(), 0) for lead in ("", "max_"))
        if left > full:
            reason = f"{piece.name} cannot have {left} {track}, as full {track} is {full}."
            yield Refusal(reason, places.DAMAGE)


def _overloaded(state: Encounter, vehicle: Vehicle) -> Iterator[Refusal]:
    for seat in Seat:
        if len(state.crew(vehicle, seat)) > (room := capacity(state, vehicle, seat)):
            seats = counted(room, f"{seat.lower()} place")
            yield Refusal(
                f"{vehicle.name} has {seats}, and more people than that.", SEAT_RULES[seat]
            )
    if vehicle.working and vehicle.speed.rank > (top := state.top_speed(vehicle)).rank:
        yield Refusal(
            f"{vehicle.name} is too damaged to pass {top} Speed (assumed).", places.DAMAGE
        )


def objections(state: Encounter) -> tuple[Refusal | InputError, ...]:
    """What the rules would never have led to, though an edit or an old save can hold it."""
    ground = Ground(state)
    found: list[Refusal | InputError | None] = []
    for piece in state.pieces:
        found += (_off_board(state, piece), *_crowded(ground, piece), *_overfull(piece))
    for vehicle in state.vehicles:
        found += (wrong_footprint(vehicle), *_overloaded(state, vehicle))
    return tuple(filter(None, found))


class Add(Action):
    """Bring in a piece. A vehicle may come with its crew."""

    piece: Piece
    crew: tuple[Person, ...] = ()
    begins_turn = False

    def __post_init__(self) -> None:
        if type(self.piece) not in SHELVES:
            wanted = "a Vehicle, Person, Obstacle or Hazard"
            raise InputError(f"The piece must be {wanted}, not {described(self.piece)}.")
        crew = (one_of_kind("Each of the crew", Person, p) for p in list_of("The crew", self.crew))
        object.__setattr__(self, "crew", tuple(crew))

    def refusal(self, state: Encounter) -> Refusal | None:
        piece = self.piece
        shelf = SHELVES[type(piece)]
        limit = MAX_VEHICLES if isinstance(piece, Vehicle) else MAX_PIECES
        if len(getattr(state, shelf)) >= limit or len(state.people + self.crew) > MAX_PIECES:
            raise InputError(
                f"A board holds {MAX_VEHICLES} vehicles, and {MAX_PIECES} of each other piece."
            )
        if isinstance(piece, Person) and piece.aboard:
            return no_room(state, state.vehicle(piece.aboard), piece.seat)
        crowded = _no_space(state, piece)
        return (
            (wrong_footprint(piece) if isinstance(piece, Vehicle) else None)
            or crowded
            or next(_overfull(piece), None)
        )

    def perform(self, scene: Scene) -> None:
        if _under_way(scene.state) and (actor := scene.state.actor):
            scene.set(turn=actor.id)  # A newcomer waits for the turn in hand.
        for piece in (self.piece, *self.crew):
            shelf = SHELVES[type(piece)]
            arrival = replace(piece, aboard="") if isinstance(piece, Person) else piece
            longer: dict[str, Any] = {shelf: (*getattr(scene.state, shelf), arrival)}
            scene.state = replace(scene.state, **longer)  # Unlike `set`, this refuses a taken id.
            if isinstance(piece, Person) and piece.aboard:
                sit(
                    scene,
                    scene.state.person(piece.id),
                    scene.state.vehicle(piece.aboard),
                    piece.seat,
                )
            scene.log(f"{piece.ref} is added.", "")


class Place(Action):
    """Put a piece on a tile. This is also how people walk. It leaves them standing."""

    piece: str
    x: int
    y: int
    begins_turn = False

    def refusal(self, state: Encounter) -> Refusal | None:
        whole_number("The column", self.x, 1, state.columns)
        whole_number("The row", self.y, 1, state.rows)
        piece = replace(state.piece(self.piece), x=self.x, y=self.y)
        return _no_space(state, replace(piece, aboard="") if isinstance(piece, Person) else piece)

    def perform(self, scene: Scene) -> None:
        piece = scene.state.piece(self.piece)
        if isinstance(piece, Person):
            put_down(scene, piece, (self.x, self.y))
            scene.change(piece, prone=False)
        else:
            scene.change(piece, x=self.x, y=self.y)
        scene.log(f"{piece.ref} is now at column {self.x}, row {self.y}.", "")


class Remove(Action):
    """Take a piece off the board. A vehicle takes its own crew, but no player or boarder."""

    piece: str
    begins_turn = False

    def takes_along(self, state: Encounter) -> list[Person]:
        piece = state.piece(self.piece)
        crew = state.crew(piece) if isinstance(piece, Vehicle) else []
        return [p for p in crew if p.side is state.vehicle(p.aboard).side and not p.player]

    def perform(self, scene: Scene) -> None:
        before, piece = scene.state, scene.state.piece(self.piece)
        leavers = (*self.takes_along(before), piece)
        if isinstance(piece, Person):
            vacate(scene, piece)
        for person in before.crew(piece) if isinstance(piece, Vehicle) else ():
            if person not in leavers:
                put_down(scene, person)
                scene.log(f"{person.ref} is left on foot.", "")
        for leaver in leavers:
            scene.remove(leaver)
            scene.log(f"{leaver.ref} is removed.", "")
        if before.mover == piece.id:
            scene.set(mover="", trail=())
        was_last = before.actor and scene.state.actor is None and _under_way(scene.state)
        if was_last or any(leaver.id == before.turn for leaver in leavers):
            hand_on(scene)


def _under_way(state: Encounter) -> bool:
    """Whether anyone has had a turn this round."""
    return any(p.acted for p in state.people) or any(v.stage == "moved" for v in state.vehicles)
