"""What stands on the board: vehicles, people, objects and hazards."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import Annotated, Literal, TypeAlias

from chaselib.core.errors import InputError
from chaselib.core.gm.harm import Wearing
from chaselib.core.gm.temperament import Temperament
from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import (
    Bounds,
    GroupId,
    Id,
    Internal,
    Label,
    Name,
    Refers,
    Roomy,
    Unseen,
)
from chaselib.core.repeats import kept
from chaselib.core.text.mentions import Named
from chaselib.core.text.words import Word
from chaselib.grid.data import Cover, Mass, Size, Speed, action_points
from chaselib.grid.settings import Amount
from chaselib.grid.state.geometry import Facing, Pose, Tile, footprint

MAX_BOARD = 100
MAX_POINTS = 20

Column: TypeAlias = Annotated[int, Roomy(1, MAX_BOARD), Label("Column")]
Row: TypeAlias = Annotated[int, Roomy(1, MAX_BOARD), Label("Row")]
Span: TypeAlias = Annotated[int, Roomy(1, MAX_BOARD)]
Bonus: TypeAlias = Annotated[int, Roomy(-99, 99)]
Full: TypeAlias = Annotated[int, Roomy(1, 999)]
Left: TypeAlias = Annotated[int, Roomy(0, 999)]
Budget: TypeAlias = Annotated[int, Roomy(1, MAX_POINTS)]
Initiative: TypeAlias = Annotated[int, Roomy(-999, 999)]


class Side(Word):
    """Who is fleeing, who is chasing, and who is just there."""

    QUARRY = "Quarry"
    PURSUER = "Pursuer"
    BYSTANDER = "Bystander"

    @kept
    def enemy(self) -> Side | None:
        return {Side.QUARRY: Side.PURSUER, Side.PURSUER: Side.QUARRY}.get(self)


class Seat(Word):
    """A place in or on a vehicle."""

    DRIVER = "Driver"
    GUNNER = "Gunner"
    PASSENGER = "Passenger"
    RIDER = "External rider"


@dataclass(frozen=True)
class Points(Checked):
    """The Momentum Points that a vehicle generates at each Speed."""

    low: Budget = 4
    medium: Budget = 7
    high: Budget = 9

    def at(self, speed: Speed) -> int:
        return (0, self.low, self.medium, self.high)[speed.rank]


@dataclass(frozen=True)
class Weapon(Checked):
    """A mounted weapon, which gives its vehicle one gunner seat."""

    name: Name
    dice: Annotated[Amount, Label("Damage dice", "stat-blocks")] = 2
    offline: bool = False
    range: Annotated[Span, Label("Range in tiles", "ranges")] = 20


@dataclass(frozen=True)
class Vehicle(Checked, Keyed, Named, Wearing):
    """A stat block and its place on the board. The default figures are ours.

    Size, side, facing, Speed and cover can be given as words: `size="large", speed="low"`.
    """

    id: Id
    name: Name
    size: Size = Size.MEDIUM
    side: Side = Side.QUARRY
    x: Column = 1
    y: Row = 1
    facing: Facing = Facing.EAST
    speed: Speed = Speed.STOPPED
    reversing: bool = False
    length: Annotated[int, Roomy(1, 12)] = 2
    width: Annotated[int, Roomy(1, 4)] = 1
    pivot: Annotated[int, Roomy(0, 11), Label("Anchor, in tiles behind the nose", "reverse")] = 0
    points: Annotated[Points, Label("Momentum Points", "stat-blocks")] = Points()
    handling: Bonus = 0
    hull: Left = 30
    max_hull: Annotated[Full, Label("Full Hull", "stat-blocks")] = 30
    condition: Left = 20
    max_condition: Annotated[Full, Label("Full Condition", "stat-blocks")] = 20
    evasion: Amount = 8
    cover: Annotated[Cover, Label("Cover for those inside", "stat-blocks")] = Cover.HALF
    passenger_seats: Amount = 3
    weapons: Annotated[tuple[Weapon, ...], Bounds(0, 8), Label("Mounted weapons")] = ()
    hidden: bool = False
    weaving: Annotated[bool, Label("Making an evasive maneuver")] = False
    stage: Annotated[Literal["waiting", "speed set", "moved"], Label("This round")] = "waiting"
    uncontrolled: Annotated[bool, Internal()] = False
    slot: Annotated[Initiative, Label("Initiative when it has no driver", "unpaid")] = 0
    unseen: Unseen = False
    origin: GroupId = ""
    temperament: Temperament = "none"

    wears_down = ("hull", "condition")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.pivot >= self.length:
            raise InputError(f"The anchor of {self.name} must be one of its own tiles.")

    @property
    def pose(self) -> Pose:
        return Pose(self.x, self.y, self.facing.rank)

    @kept
    def tiles(self) -> tuple[Tile, ...]:
        return footprint(self.length, self.width, self.pivot, (self.x, self.y, self.facing.rank))

    def tiles_at(self, pose: Pose) -> tuple[Tile, ...]:
        return footprint(self.length, self.width, self.pivot, pose)

    @kept
    def working(self) -> bool:
        return self.hull > 0 and self.condition > 0

    @property
    def damaged(self) -> bool:
        return self.condition < self.max_condition

    def condition_within(self, percent: int) -> bool:
        return self.condition * 100 <= self.max_condition * percent


@dataclass(frozen=True)
class Person(Checked, Keyed, Named, Wearing):
    """A character or creature. Its tile counts only on foot, and its seat only aboard."""

    id: Id
    name: Name
    side: Side = Side.BYSTANDER
    x: Column = 1
    y: Row = 1
    aboard: Annotated[str, Bounds(0, 80), Internal(), Refers()] = ""
    seat: Seat = Seat.PASSENGER
    mount: Annotated[int, Roomy(1, 8), Label("Mounted weapon number, as a gunner")] = 1
    initiative: Initiative = 10
    agility: Annotated[int, Roomy(1, 20), Label("AGI")] = 5
    pilot: Bonus = 0
    athletics: Bonus = 0
    attack: Annotated[Bonus, Label("Attack bonus (attribute and weapon skill)")] = 2
    aid: Annotated[Bonus, Label("Repair and Medical Aid bonus")] = 2
    weapon_dice: Annotated[Amount, Label("Personal weapon damage dice", "stat-blocks")] = 1
    evasion: Amount = 10
    health: Left = 20
    max_health: Annotated[Full, Label("Full health", "stat-blocks")] = 20
    ap_spent: Annotated[Amount, Label("AP spent")] = 0
    perk: Annotated[bool, Label("A perk lets them act while driving")] = False
    prone: bool = False
    incapacitated: bool = False
    assisted: bool = False
    acted: Annotated[bool, Label("Has had a turn this round")] = False
    player: Annotated[bool, Label("A player’s character")] = False
    hidden: Annotated[bool, Label("Stats are hidden from the players")] = False
    weapon_range: Annotated[Span, Label("Personal weapon range in tiles", "ranges")] = 12
    braced: bool = False
    this_turn: Annotated[Literal["", "acted", "took the wheel"], Internal()] = ""
    """The last thing that they did in the turn that they are taking."""
    weapon_name: Annotated[str, Bounds(0, 80), Label("Name of the personal weapon")] = ""
    unseen: Unseen = False
    origin: GroupId = ""

    wears_down = ("health",)

    @kept
    def able(self) -> bool:
        return self.health > 0 and not self.incapacitated

    @kept
    def ap(self) -> int:
        return max(0, action_points(self.agility) - self.ap_spent)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return () if self.aboard else ((self.x, self.y),)

    def sits(self, seat: Seat) -> bool:
        return bool(self.aboard) and self.seat is seat


@dataclass(frozen=True)
class Area(Checked, Keyed, Named):
    """A rectangle of tiles, placed by its northwest corner."""

    id: Id
    name: Name
    x: Column = 1
    y: Row = 1
    columns: Span = 1
    rows: Span = 1

    @kept
    def tiles(self) -> tuple[Tile, ...]:
        columns, rows = range(self.x, self.x + self.columns), range(self.y, self.y + self.rows)
        return tuple(product(columns, rows))


@dataclass(frozen=True)
class Obstacle(Area):
    """An object, with Mass and Integrity."""

    mass: Mass = Mass.LIGHT
    integrity: Annotated[Full, Label("Integrity", "stat-blocks")] = 5


@dataclass(frozen=True)
class Hazard(Area):
    """Rubble, oil or clutter: it can be driven over, with a Pilot check."""


Piece: TypeAlias = Vehicle | Person | Obstacle | Hazard
