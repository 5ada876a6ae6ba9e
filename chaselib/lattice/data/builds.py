"""Stat blocks: the stock vehicles, and a vehicle with modifications fitted."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from chaselib.core.errors import InputError
from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, Internal, Label, Name
from chaselib.lattice.data.modifications import MAX_ARMOR, MODIFICATIONS, Mod, Slot
from chaselib.lattice.data.track import Side
from chaselib.lattice.data.words import Word
from chaselib.lattice.settings import DEFAULTS, Settings
from chaselib.lattice.state.people import Faction, defense


class Frame(Word):
    """The kinds of vehicle that some rule singles out."""

    STANDARD = "standard"
    HEAVY_TRANSPORT = "heavy-transport"
    STRIKE_RUNNER = "strike-runner"
    ON_FOOT = "on-foot"


class Facing(Word):
    FORWARD = "forward"
    REAR = "rear"

    @property
    def serves(self) -> Side:
        return Side.PURSUER if self is Facing.FORWARD else Side.QUARRY


@dataclass(frozen=True)
class Model(Checked):
    """A stock or homebrew vehicle. Built-in features fill no slot."""

    name: Annotated[Name, Label("Name of the model")]
    speed_rating: Annotated[int, Bounds(0, 12), Label("Speed Rating")]
    health: Annotated[int, Bounds(1, 999), Label("Full Structural Health")]
    armor: Annotated[int, Bounds(0, 12)]
    cover: Annotated[bool, Label("Gives its crew Partial Cover", "cover")] = True
    seats: Annotated[int, Bounds(1, 20), Label("Seats", "personal-values")] = 5
    frame: Frame = Frame.STANDARD
    maker: Faction = Faction.NONE
    built_in: Annotated[tuple[Mod, ...], Bounds(0, 15), Internal()] = ()


STANDARD = Model("Standard Ground Vehicle", speed_rating=2, health=30, armor=1)
HEAVY = Model(
    "BVHI Heavy Transport",
    speed_rating=1,
    health=60,
    armor=3,
    seats=8,
    frame=Frame.HEAVY_TRANSPORT,
    maker=Faction.BVHI,
    built_in=(Mod.SONG_SMITHED,),
)
STRIKE_RUNNER = Model(
    "NVS Strike Runner",
    speed_rating=3,
    health=20,
    armor=0,
    cover=False,
    seats=4,
    frame=Frame.STRIKE_RUNNER,
    maker=Faction.NVS,
)
GHOST = Model(
    "HIA Ghost-Class Vehicle",
    speed_rating=2,
    health=25,
    armor=1,
    maker=Faction.HIA,
    built_in=(Mod.SILENT_RUNNING, Mod.SHIELDING),
)
STOCK = {"standard": STANDARD, "heavy": HEAVY, "strike-runner": STRIKE_RUNNER, "ghost": GHOST}

# A house rule. Damage goes to the runner, so this Structural Health never changes.
ON_FOOT = Model("On foot", speed_rating=0, health=1, armor=0, cover=False, frame=Frame.ON_FOOT)


@dataclass(frozen=True)
class Build(Checked, Keyed):
    """A model and its modifications. One that breaks the garage's rules cannot be made."""

    model: Model
    mods: Annotated[tuple[Mod, ...], Bounds(0, len(Slot)), Label("Modifications")] = ()
    black_market: Annotated[bool, Label("The tune is black-market", "black-market-tune")] = False
    facing: Annotated[Facing, Label("The hardpoint faces", "mounts")] = Facing.FORWARD

    def __post_init__(self) -> None:
        super().__post_init__()
        for index, mod in enumerate(self.mods):
            if reason := clash(self.model, self.mods[:index], mod):
                raise InputError(reason)

    def has(self, mod: Mod) -> bool:
        return mod in self.mods or mod in self.model.built_in

    @cached_property
    def on_foot(self) -> bool:
        return self.model.frame is Frame.ON_FOOT

    @cached_property
    def armor(self) -> int:
        return self.model.armor + (Mod.ARMORED_SHELL in self.mods)

    @cached_property
    def speed_rating(self) -> int:
        change = (Mod.PERFORMANCE_TUNE in self.mods) - (Mod.ARMORED_SHELL in self.mods)
        return max(0, self.model.speed_rating + change)

    @cached_property
    def armed(self) -> bool:
        """Whether it has any Weapons Mount."""
        fitted = (*self.mods, *self.model.built_in)
        return any(MODIFICATIONS[mod].slot is Slot.WEAPONS_MOUNT for mod in fitted)

    @cached_property
    def off_grid(self) -> bool:
        """Whether NTC monitoring cannot see it, as it cannot see a Ghost."""
        return self.has(Mod.SHIELDING) or self.has(Mod.SUPPRESSOR)

    def defense(self, settings: Settings = DEFAULTS) -> int:
        counts = settings.vehicle_defense == "with-armor"
        return defense(self.speed_rating, self.armor if counts else 0)


def clash(model: Model, fitted: tuple[Mod, ...], mod: Mod) -> str:
    """Why `mod` cannot join those already fitted, or an empty string."""
    slot = MODIFICATIONS[mod].slot
    if model.frame is Frame.ON_FOOT:
        return f"{mod.label} needs a vehicle."
    if mod in model.built_in:
        return f"The {model.name} has {mod.label} built in, and cannot take a second."
    if mod in fitted:
        return f"{mod.label} is already fitted."
    if {Mod.PILOT_ASSIST, Mod.SHIELDING} <= {mod, *fitted, *model.built_in}:
        return f"{Mod.PILOT_ASSIST.label} cannot work inside a {Mod.SHIELDING.label}."
    for other in fitted:
        if MODIFICATIONS[other].slot is slot:
            return f"{mod.label} and {other.label} both need the {slot.label} slot."
    if mod is Mod.ARMORED_SHELL and model.armor >= MAX_ARMOR:
        return f"{mod.label} cannot raise Armor past {MAX_ARMOR}."
    return ""
