"""Drivers and passengers."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal, TypeAlias

from chaselib.core.errors import InputError
from chaselib.core.gm.harm import Wearing
from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, GroupId, Id, Label, Name, Unseen
from chaselib.core.repeats import kept
from chaselib.core.text.mentions import Named
from chaselib.lattice.data.harmonics import DISCIPLINES, Discipline, Tradition
from chaselib.lattice.data.words import Word

Score: TypeAlias = Annotated[int, Bounds(1, 12)]
Talent: TypeAlias = Annotated[int, Bounds(0, 12)]
Terms: TypeAlias = list[tuple[str, int]]

THREAT_BASE_HEALTH = 20
DEFENSE_DIVISOR = 3


class Attribute(Word):
    BODY = "body"
    SPEED = "speed"
    WIT = "wit"


class Severity(Word):
    NONE = "none"
    MINOR = "minor"
    MODERATE = "moderate"
    MAJOR = "major"

    @kept
    def dice(self) -> int:
        """The dice that a personal Condition takes off its Attribute."""
        return self.rank


class Seat(Word):
    DRIVER = "driver"
    PASSENGER = "passenger"
    BOARDER = "boarder"


class Band(Word):
    """A place in the initiative order. Non-player characters act in the middle."""

    TOP = "top"
    MIDDLE = "middle"
    BOTTOM = "bottom"


class Lineage(Word):
    HUMAN = "human"
    HALFLING = "halfling"
    OTHER = "other"


class Faction(Word):
    NONE = "none"
    BVHI = "bvhi"
    HIA = "hia"
    NTC = "ntc"
    NVS = "nvs"


_CONDITIONS = {attribute: f"{attribute}_condition" for attribute in Attribute}


@cache
def _terms(attribute: Attribute, score: int, severity: Severity) -> Terms:
    terms = [(attribute.label, score)]
    if severity is not Severity.NONE:
        terms.append((f"{severity.label} Condition", -min(score, severity.dice)))
    return terms


def default_pilot(speed: int) -> int:
    """The Pilot Talent of someone who was never given one."""
    return max(1, speed // 2)


def defense(speed: int, armor: int = 0) -> int:
    return 1 + (speed + armor) // DEFENSE_DIVISOR


@dataclass(frozen=True)
class Person(Checked, Keyed, Named, Wearing):
    """Someone in a vehicle. A boarder belongs to the side that the vehicle does not."""

    id: Id
    name: Name
    seat: Seat = Seat.PASSENGER
    player: Annotated[bool, Label("Player character")] = False
    initiative: Band | None = None
    health: Annotated[int, Bounds(0, 999), Label("Health", "personal-values")] = 22
    body: Score = 2
    speed: Score = 3
    wit: Score = 2
    pilot: Annotated[int | None, Bounds(0, 12), Label("Pilot", "default-pilot")] = None
    focus: Annotated[str, Bounds(0, 80), Label("Pilot Focus: vehicle type")] = ""
    focus_dice: Annotated[int, Bounds(0, 6), Label("Pilot Focus: dice")] = 0
    precision: Talent = 0
    technical: Talent = 0
    athletics: Talent = 0
    acrobatics: Talent = 0
    fortitude: Talent = 0
    melee: Talent = 0
    notice: Talent = 0
    armor: Talent = 0
    body_condition: Severity = Severity.NONE
    speed_condition: Severity = Severity.NONE
    wit_condition: Severity = Severity.NONE
    lineage: Lineage = Lineage.HUMAN
    faction: Faction = Faction.NONE
    weapon: Annotated[int, Bounds(0, 20), Label("Gun rating (0: none)", "weapon-ratings")] = 1
    charges: Annotated[int, Bounds(0, 20), Label("Breaching Charges", "personal-values")] = 0
    white_noise: Annotated[bool, Label("Carries a White Noise Generator")] = False
    burn_suit: Annotated[bool, Label("Wears a Burn Suit")] = False
    surges: Annotated[int, Bounds(0, 20), Label("Adrenaline Surges left", "surge-uses")] = 1
    can_pierce: Annotated[bool, Label("Has Network Presence or a Hearth-Net Deck")] = False
    piercing: Annotated[bool, Label("Is piercing monitoring gaps", "ghost-check")] = False
    disciplines: Annotated[tuple[Discipline, ...], Bounds(0, 12)] = ()
    harmonics: Annotated[int, Bounds(1, 30), Label("Harmonics pool", "harmonics-values")] = 5
    nudges: Annotated[int, Bounds(0, 20), Label("Nudges left", "harmonics-values")] = 2
    nudge_on: Annotated[Literal["move-phase", "every-roll", "never"], Label("Offer a Nudge on")] = (
        "move-phase"
    )
    stressed: bool = False
    plane_walking: Annotated[bool, Label("Plane-Walking")] = False
    hidden: Annotated[bool, Label("Hide their stats from the players, in any vehicle")] = False
    weapon_name: Annotated[str, Bounds(0, 80), Label("Name of the gun")] = ""
    unseen: Unseen = False
    origin: GroupId = ""

    wears_down = ("health", "charges")
    lasting = ("body_condition", "speed_condition", "wit_condition")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.name.strip():
            raise InputError("A person needs a name.")

    @kept
    def pilot_dice(self) -> int:
        return default_pilot(self.speed) if self.pilot is None else self.pilot

    @kept
    def rank(self) -> int:
        """Their band's place in the initiative order."""
        return (self.initiative or Band.MIDDLE).rank

    @kept
    def boarder(self) -> bool:
        return self.seat is Seat.BOARDER

    @kept
    def at_the_wheel(self) -> bool:
        return self.seat is Seat.DRIVER and self.can_drive

    @kept
    def awake(self) -> bool:
        """Neither down nor away on a Plane-Walk."""
        return self.health > 0 and not self.plane_walking

    @property
    def can_drive(self) -> bool:
        return self.health > 0 and Severity.MAJOR not in (self.speed_condition, self.body_condition)

    @kept
    def defense(self) -> int:
        """Defense before cover."""
        return defense(max(0, self.speed - self.speed_condition.dice), self.armor)

    def condition(self, attribute: Attribute) -> Severity:
        severity: Severity = getattr(self, _CONDITIONS[attribute])
        return severity

    def terms(self, attribute: Attribute) -> Terms:
        """An Attribute as pool terms, less its personal Condition."""
        return self._terms[attribute].copy()

    @kept
    def _terms(self) -> dict[Attribute, Terms]:
        return {
            a: _terms(a, getattr(self, a), getattr(self, name)) for a, name in _CONDITIONS.items()
        }

    def practices(self, tradition: Tradition) -> bool:
        return any(DISCIPLINES[known].tradition is tradition for known in self.disciplines)
