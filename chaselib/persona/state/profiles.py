"""What stands on the map: vehicles, people, mounts and scenery.

Injuries are kept as a list and their effects are derived, so a GM who removes one gets the
AP or Handling back. Every default is a sample of ours: the rules print no profiles.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, TypeAlias

from chaselib.core.errors import InputError
from chaselib.core.gm.harm import Wearing
from chaselib.core.gm.temperament import Temperament
from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, GroupId, Id, Label, Name, Unseen
from chaselib.core.text.mentions import Named
from chaselib.persona.data.injuries import Injury, Location
from chaselib.persona.settings import SHEET, Settings
from chaselib.persona.state.geometry import Point
from chaselib.persona.state.wounds import Wounds

DRIVER_SEAT = 0
MAX_CREW = 30
MAX_STRESS = 9999
MAX_INJURIES = 200
MAX_AILMENTS = 20
MAX_MOVE = 9999
MAX_WEAPONS = 12
ORIGIN = Point()
NO_WOUNDS = Wounds()
SAMPLE_WOUNDS = Wounds(2, 3, 1)

Side: TypeAlias = Literal["quarry", "pursuer", "bystander"]
Score: TypeAlias = Annotated[int, Bounds(0, 200)]
Note: TypeAlias = Annotated[str, Bounds(0, 200)]
WeaponIndex: TypeAlias = Annotated[int, Bounds(0, MAX_WEAPONS - 1)]
Seat: TypeAlias = Annotated[int, Bounds(0, 300), Label("Seat (0 drives, then the Gunners)")]


@dataclass(frozen=True)
class Weapon(Checked):
    """A weapon, spell or art. `seat` says who fires one that is built into a vehicle."""

    name: Name
    damage: Annotated[int, Bounds(0, 999)]
    range: Annotated[int, Bounds(1, 9999), Label("Range in meters")] = 2
    kind: Literal["melee", "ballistic", "spell", "aura"] = "ballistic"
    seat: Seat = DRIVER_SEAT
    status: Literal["ready", "jammed", "destroyed"] = "ready"
    fired: Annotated[bool, Label("Used this round")] = False

    @property
    def magical(self) -> bool:
        return self.kind in ("spell", "aura")

    def damage_with(self, degrees: int) -> int:
        return self.damage + degrees


@dataclass(frozen=True)
class Skills(Checked):
    """A creature's test targets, with training and focus already counted in."""

    operate: Score = 40
    mounted: Annotated[Score, Label("Operate (Mounted)")] = 40
    melee: Score = 40
    ballistic: Score = 40
    spells: Annotated[Score, Label("Spells and arts")] = 40
    balance: Annotated[Score, Label("Acrobatics (Balance)")] = 40
    leaping: Annotated[Score, Label("Acrobatics (Leaping)")] = 40
    dodge: Annotated[Score, Label("Acrobatics (Dodge)")] = 40
    anticipate: Score = 30
    animals: Annotated[Score, Label("Survival (Animals)")] = 30
    command: Annotated[Score, Label("Authority (Command)")] = 30
    resistance: Annotated[Score, Label("Resistance to ailments")] = 40


@dataclass(frozen=True, kw_only=True)
class Thing(Checked, Keyed, Named):
    """Anything that can be driven into. By itself it is scenery."""

    id: Id
    name: Name
    at: Annotated[Point, Label("Place on the map")] = ORIGIN
    size: Annotated[int, Bounds(1, 50)] = 1
    toughness: Annotated[int, Bounds(0, 999), Label("Toughness", "toughness-bonus")] = 30

    @property
    def toughness_now(self) -> int:
        return self.toughness

    def toughness_bonus(self, settings: Settings = SHEET) -> int:
        return self.toughness_now // settings.toughness_step


@dataclass(frozen=True, kw_only=True)
class Body(Thing, Wearing):
    """Anything that moves and can be wounded."""

    side: Side = "bystander"
    wounds: Annotated[Wounds, Label("Wounds left")] = SAMPLE_WOUNDS
    armour: Annotated[int, Bounds(0, 99), Label("AP")] = 0
    speed: Annotated[int, Bounds(0, 99), Label("Speed or Agility Bonus")] = 3
    facing: Annotated[int, Bounds(0, 359), Label("Facing (0 is north, 90 east)")] = 0
    weapons: Annotated[tuple[Weapon, ...], Bounds(0, MAX_WEAPONS)] = ()
    traits: Note = ""
    affinities: Annotated[Note, Label("Elemental Affinities")] = ""
    ailments: Annotated[tuple[Name, ...], Bounds(0, MAX_AILMENTS)] = ()
    moved: Annotated[bool, Label("Has moved this round")] = False
    hidden: Annotated[bool, Label("Hide its stats from players")] = False
    unhurt: Annotated[Wounds, Label("Wounds when unhurt (noted at its first hit)")] = NO_WOUNDS
    unseen: Unseen = False
    origin: GroupId = ""

    wears_down = ("wounds.light", "wounds.heavy", "wounds.deadly")

    def worn_from(self, sheet: Self) -> Self:
        return self if self.wounds == sheet.wounds else replace(self, unhurt=sheet.full_wounds)

    @property
    def full_wounds(self) -> Wounds:
        return self.wounds | self.unhurt

    @property
    def alive(self) -> bool:
        return self.wounds.deadly > 0

    @property
    def mobile(self) -> bool:
        return self.alive

    @property
    def armour_now(self) -> int:
        return self.armour


@dataclass(frozen=True, kw_only=True)
class Creature(Body):
    """A person or a mount. `aboard` is the id of the vehicle or mount that carries them."""

    skills: Skills = Skills()
    initiative: Annotated[int, Bounds(-99, 999)] = 0
    stress: Annotated[int, Bounds(0, MAX_STRESS)] = 0
    aboard: Id | None = None
    seat: Seat = DRIVER_SEAT
    rideable: Annotated[bool, Label("Is a mount")] = False
    bestial: bool = False
    bolts: Annotated[Literal["away", "towards"], Label("Stampedes away or towards")] = "away"
    stampede: Annotated[int | None, Bounds(0, 359), Label("Heading of its stampede")] = None
    acted: Annotated[bool, Label("Has used the Action")] = False
    tried_soothing: Annotated[bool, Label("Has tried to soothe the mount")] = False
    done: Annotated[bool, Label("Has finished this round")] = False
    player: Annotated[bool, Label("Is a player's character")] = False
    prone: Annotated[bool, Label("Is knocked down", "knockdown")] = False
    slipped: Annotated[bool, Label("Has failed a jump this round")] = False
    evasions: Annotated[int, Bounds(0, 99), Label("Evasions used this round")] = 0

    lasting = ("stress", "ailments")


@dataclass(frozen=True, kw_only=True)
class Vehicle(Body):
    """A vehicle's profile, with what has happened to it since the chase began."""

    handling: Annotated[int, Bounds(-9, 9)] = 0
    crew: Annotated[int, Bounds(1, MAX_CREW), Label("Crew (seats in all)")] = 1
    gunners: Annotated[int, Bounds(0, MAX_CREW), Label("Gunner seats")] = 0
    open_topped: bool = False
    injuries: Annotated[tuple[Injury, ...], Bounds(0, MAX_INJURIES)] = ()
    last_move: Annotated[int, Bounds(0, MAX_MOVE), Label("Meters in its last move")] = 0
    ran: Annotated[bool, Label("Its last move was a Run")] = False
    spun: Annotated[bool, Label("Has spun out this round")] = False
    flipped: Annotated[bool, Label("On its roof")] = False
    reversed: Annotated[bool, Label("Its last move was in reverse")] = False
    temperament: Temperament = "none"

    lasting = ("injuries", "ailments")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.gunners >= self.crew:
            raise InputError(
                f"Every vehicle has a Driver, so {self.name} needs a Crew of at least "
                f"{self.gunners + 1} to seat {self.gunners} Gunners."
            )
        for weapon in self.weapons:
            if weapon.seat >= self.crew:
                raise InputError(
                    f"One of the crew must work each weapon, but {weapon.name} is at seat "
                    f"{weapon.seat} and the seats of {self.name} end at {self.crew - 1}."
                )

    @property
    def toughness_now(self) -> int:
        return self.toughness // (2 if Injury.STRUCTURAL_COLLAPSE in self.injuries else 1)

    @property
    def armour_now(self) -> int:
        return max(0, self.armour - self.injuries.count(Injury.SHEARING))

    @property
    def handling_now(self) -> int:
        return self.handling - self.injuries.count(Injury.CONTROL_DAMAGE)

    @property
    def backing(self) -> bool:
        """Whether it is still going backward."""
        return self.reversed and bool(self.ran or self.last_move)

    @property
    def course(self) -> int:
        """The heading that it keeps if left to itself."""
        return (self.facing + 180) % 360 if self.backing else self.facing

    @property
    def exposed(self) -> bool:
        return self.open_topped or Injury.EXPOSURE in self.injuries

    @property
    def hindered(self) -> bool:
        return Injury.CRIPPLED_MOVEMENT in self.injuries

    @property
    def mobile(self) -> bool:
        return self.alive and not self.flipped and Injury.IMMOBILE not in self.injuries

    @property
    def armed(self) -> bool:
        return any(weapon.status != "destroyed" for weapon in self.weapons)

    def weak_at(self, location: Location) -> bool:
        holed = location is Location.CHASSIS and Injury.ENGINE_DAMAGE in self.injuries
        return holed or location is Location.COCKPIT

    def role(self, seat: int) -> str:
        if seat == DRIVER_SEAT:
            return "Driver"
        return "Gunner" if seat <= self.gunners else "Passenger"
