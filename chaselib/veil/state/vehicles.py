"""A vehicle, the people aboard it and their weapons."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import Annotated, Self, TypeAlias

from chaselib.core.dice.terms import Sum
from chaselib.core.endings import Winner
from chaselib.core.gm.harm import Wearing
from chaselib.core.gm.temperament import Temperament
from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, GroupId, Id, Internal, Label, Name, Roomy, Unseen
from chaselib.core.text.mentions import Named
from chaselib.core.text.words import Word
from chaselib.veil.data.dice import MAX_HANDLING, MAX_TARGET, success_target
from chaselib.veil.data.tables import (
    DEFAULT_AP,
    INITIATIVE_DIVISOR,
    MAX_GRIT,
    MAX_SPEED,
    Arc,
    Cover,
    Mount,
)

MAX_POSITION = 9_999
MAX_CREW = 20
MAX_DAMAGE = 999_999
MAX_HAZARDS = 60
MAX_WEAPONS = 10
_ANY_ARC = tuple(Arc)
_USUAL_ARCS = {Mount.FIXED: (Arc.FRONT,), Mount.PINTLE: (Arc.FRONT, Arc.SIDE)}

Count: TypeAlias = Annotated[int, Roomy(0, 999)]
Amount: TypeAlias = Annotated[int, Roomy(0, MAX_DAMAGE)]
Score: TypeAlias = Annotated[int, Bounds(0, MAX_TARGET)]
Bands: TypeAlias = Annotated[int, Roomy(0, MAX_SPEED)]
Speed: TypeAlias = Annotated[int, Bounds(0, MAX_SPEED)]


class Side(Word):
    """Vehicles on different sides are hostile."""

    QUARRY = "Quarry"
    PURSUERS = "Pursuers"
    THIRD_PARTY = "Third party"

    @property
    def role(self) -> Winner:
        """What every game calls this side. A third party has no such name."""
        return "quarry" if self is Side.QUARRY else "pursuer" if self is Side.PURSUERS else None


class Zone(Word):
    TRACK = "On the track"
    DOGFIGHT = "In the dogfight"
    ESCAPED = "Escaped"


_TRACK, _ESCAPED, _DOGFIGHT = Zone.TRACK, Zone.ESCAPED, Zone.DOGFIGHT


class Consequence(Word):
    COLLISION = "Collision"
    UNCONTROLLED = "Uncontrolled"
    LOSE_POSITION = "Lose a Position"
    OTHER = "The GM decides"


class Origin(Word):
    SCENE = "The scene"
    STUNT = "A Stunt"
    FORCE = "A Force"


@dataclass(frozen=True)
class Hazard(Checked):
    """An obstacle that costs Handling Hits to avoid."""

    name: Name
    cost: Annotated[int, Bounds(1, 9), Label("Handling Hit Cost")]
    consequence: Consequence = Consequence.COLLISION
    origin: Origin = Origin.SCENE


@dataclass(frozen=True)
class Weapon(Checked, Keyed):
    """A personal or mounted weapon. `range` is in meters, and it fires only into `arcs`.

    Unless they are listed, a Fixed weapon covers the Front, and a pintle the Front and Side.
    """

    name: Name
    range: Annotated[int, Bounds(1, 99_999), Label("Range in meters")]
    damage: Count
    mount: Mount = Mount.PERSONAL
    arcs: Annotated[tuple[Arc, ...], Bounds(0, len(Arc)), Label("Fire Arcs")] = _ANY_ARC

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.arcs is _ANY_ARC and self.mount in _USUAL_ARCS:
            object.__setattr__(self, "arcs", _USUAL_ARCS[self.mount])

    def bears(self, arc: Arc | None) -> bool:
        """Whether it can fire into an arc. None is a dogfight with no Advantage."""
        return self.mount == Mount.TURRET if arc is None else arc in self.arcs


@dataclass(frozen=True)
class Person(Checked, Keyed, Named, Wearing):
    """Someone aboard a vehicle, with their targets, AP and Grit."""

    id: Id
    name: Name
    agility: Score = 20
    instinct: Score = 20
    skill: Annotated[Score, Label("Driving, Boating or Piloting")] = 20
    attack: Annotated[Score, Label("Attack target")] = 55
    defense: Annotated[Score, Label("Active Defense target (0 for none)", "active-defense")] = 40
    cover: Annotated[Cover, Label("Cover of their seat", "seat-cover")] = Cover.LIGHT
    weapons: Annotated[tuple[Weapon, ...], Bounds(0, MAX_WEAPONS)] = ()
    ap_a_round: Annotated[int, Bounds(0, 12), Label("AP each round")] = DEFAULT_AP
    grit: Annotated[int, Bounds(0, MAX_GRIT)] = 0
    ap: Annotated[Count, Label("AP left")] = 0
    spent: Annotated[Count, Label("AP spent this turn")] = 0
    attacks: Annotated[Count, Label("Attacks made this round")] = 0
    bought_ap: Annotated[bool, Label("Has bought AP with Grit this round")] = False
    player: Annotated[bool, Label("A player's character")] = False
    hidden: Annotated[bool, Label("Stats hidden from players, whatever the vehicle")] = False
    side: Annotated[Side | None, Label("Side, if not that of the vehicle")] = None
    unseen: Unseen = False
    origin: GroupId = ""

    @property
    def vehicle_target(self) -> Sum:
        return _vehicle_target(self.agility, self.instinct, self.skill)

    @property
    def initiative_bonus(self) -> int:
        return ceil((self.agility + self.instinct) / INITIATIVE_DIVISOR)


@lru_cache(maxsize=1024)
def _vehicle_target(agility: int, instinct: int, skill: int) -> Sum:
    if not agility and not instinct:  # known only by the total
        return success_target("Target", skill)
    return success_target("Agility", agility).plus("Instinct", instinct).plus("Skill", skill)


@dataclass(frozen=True)
class ThisRound(Checked, Keyed):
    """All that a vehicle forgets when a new round starts."""

    hits: Annotated[Count, Label("Handling Hits to spend")] = 0
    banked: Annotated[Count, Label("Hits left over for Hazards", "leftover-hits")] = 0
    accelerated: Annotated[Count, Label("Speed Bands gained")] = 0
    changed_position: bool = False
    tested_on_pass: Annotated[Count, Label("Pass of its last Maneuvering Test")] = 0
    acted_on_pass: Annotated[Count, Label("Pass of its last finished turn")] = 0
    broke_off: Annotated[bool, Label("Left a dogfight")] = False


@dataclass(frozen=True)
class Vehicle(Checked, Named, Wearing):
    """A vehicle with its crew. Whoever has `operator_id` is at the controls."""

    id: Id
    name: Name
    side: Side = Side.QUARRY
    position: Annotated[int, Bounds(-MAX_POSITION, MAX_POSITION)] = 0
    speed: Annotated[Speed, Label("Current Speed")] = 0
    top_speed: Annotated[Bands, Label("Listed Speed", "vehicle-stats")] = 4
    acceleration: Annotated[Bands, Label("Acceleration", "vehicle-stats")] = 1
    handling: Annotated[int, Bounds(0, MAX_HANDLING), Label("Handling", "vehicle-stats")] = 2
    health: Annotated[Amount, Label("Health", "vehicle-stats")] = 30
    armor: Annotated[Amount, Label("Armor", "vehicle-stats")] = 2
    stabilization: Annotated[Count, Label("Evade penalty that its gunners ignore")] = 0
    weapons: Annotated[tuple[Weapon, ...], Bounds(0, MAX_WEAPONS), Label("Mounted weapons")] = ()
    crew: Annotated[tuple[Person, ...], Bounds(0, MAX_CREW)] = ()
    operator_id: Annotated[Id | None, Internal()] = None
    player: Annotated[bool, Label("Run by players")] = False
    grouped: Annotated[bool, Label("Shares Initiative with grouped allies")] = False
    hidden: Annotated[bool, Label("Stats hidden from players")] = False
    zone: Annotated[Zone, Label("Where it is")] = Zone.TRACK
    uncontrolled: bool = False
    evade: Annotated[Count, Label("Hits in Evade")] = 0
    steady: Annotated[bool, Label("Holding Steady")] = False
    hazards: Annotated[tuple[Hazard, ...], Bounds(0, MAX_HAZARDS), Label("Hazards ahead")] = ()
    initiative: Count = 0
    needs_initiative: Annotated[bool, Label("Rolls Initiative next round")] = True
    now: Annotated[ThisRound, Label("This round")] = ThisRound()
    damaged: Annotated[bool, Label("Has taken damage")] = False
    surface_only: Annotated[bool, Label("Cannot fly or dive, so cannot dogfight")] = False
    front_cover: Annotated[Cover | None, Label("Cover against the Front", "seat-cover")] = None
    side_cover: Annotated[Cover | None, Label("Cover against the Side", "seat-cover")] = None
    rear_cover: Annotated[Cover | None, Label("Cover against the Rear", "seat-cover")] = None
    unseen: Unseen = False
    prize: Annotated[bool, Label("The one that the pursuers are after", "endings")] = False
    origin: GroupId = ""
    temperament: Temperament = "none"

    wears_down = ("health",)

    def worn_from(self, sheet: Self) -> Self:
        return replace(self, damaged=self.damaged or self.health < sheet.health)

    def cover_for(self, person: Person, arc: Arc | None) -> Cover:
        """The bodywork's Cover against a shot from one of its arcs, or else the seat's."""
        fore_or_aft = {Arc.FRONT: self.front_cover, Arc.REAR: self.rear_cover}
        return fore_or_aft.get(arc or Arc.SIDE, self.side_cover) or person.cover

    @property
    def guns(self) -> tuple[Weapon, ...]:
        """Every weapon aboard."""
        return (*self.weapons, *[weapon for person in self.crew for weapon in person.weapons])

    def side_of(self, person: Person) -> Side:
        return person.side or self.side

    def hides(self, person: Person) -> bool:
        """Whether the stats of someone aboard are kept from the players."""
        return not person.player and (self.hidden or person.hidden)

    @property
    def operator(self) -> Person | None:
        for person in self.crew:
            if person.id == self.operator_id:
                return person
        return None

    @property
    def vehicle_target(self) -> Sum:
        """The Success Target of a Vehicle Test. An empty seat has no terms."""
        return self.operator.vehicle_target if self.operator else Sum()

    @property
    def wrecked(self) -> bool:
        return self.health == 0

    @property
    def in_play(self) -> bool:
        return self.zone is not _ESCAPED and self.health > 0

    @property
    def on_track(self) -> bool:
        return self.zone is _TRACK and self.health > 0

    @property
    def dogfighting(self) -> bool:
        return self.zone is _DOGFIGHT and self.health > 0

    @property
    def owes_toll(self) -> bool:
        """Whether the turn with the compulsory Test and the reserved Hits has yet to end."""
        return self.on_track and not self.now.acted_on_pass and not self.now.broke_off
