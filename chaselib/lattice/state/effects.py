"""Effects that outlast the action that caused them."""

from dataclasses import dataclass
from typing import Annotated

from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.records.schema import Bounds, Label, Name, Refers
from chaselib.lattice.data.builds import Frame
from chaselib.lattice.data.harmonics import Tradition
from chaselib.lattice.data.track import Side
from chaselib.lattice.data.words import Word
from chaselib.lattice.state.people import Faction, Lineage
from chaselib.lattice.state.vehicles import Vehicle


class Kind(Word):
    STALL = "stall"
    MOVE_ADVANTAGE = "move-advantage"
    MOVE_DISADVANTAGE = "move-disadvantage"
    MOVE_LESS_ONE = "move-less-one"
    MOVE_LESS_TWO = "move-less-two"
    NO_GAIN = "no-gain"
    UNDERGROUND = "underground"
    SCREENED = "screened"
    WALLED = "walled"
    NARROW = "narrow"
    NO_SUPPORTS = "no-supports"
    GROUND_SENSE_OFF = "ground-sense-off"
    DATA_DARK = "data-dark"
    OBSCURING = "obscuring"
    JAMMED = "jammed"
    STATIC = "static"
    FORESIGHT = "foresight"
    WHITE_NOISE = "white-noise"
    OBSCURED = "obscured"
    NO_NAVIGATION = "no-navigation"
    SIGNAL_KEPT = "signal-kept"
    SIGNAL_LOST = "signal-lost"


MEANINGS = {
    Kind.STALL: "no Move Phase roll and no maneuver",
    Kind.MOVE_ADVANTAGE: "Advantage on Move Phase rolls",
    Kind.MOVE_DISADVANTAGE: "Disadvantage on Move Phase rolls",
    Kind.MOVE_LESS_ONE: "−1D on Move Phase rolls",
    Kind.MOVE_LESS_TWO: "−2D on Move Phase rolls",
    Kind.NO_GAIN: "a ban on gaining ground by any means",
    Kind.UNDERGROUND: "concealment (Disadvantage on rolls to detect it)",
    Kind.SCREENED: "a screen (Disadvantage on incoming fire)",
    Kind.WALLED: "protection (Disadvantage on an incoming PIT or Forced Stop)",
    Kind.NARROW: "+1 Threshold on maneuvers",
    Kind.NO_SUPPORTS: "no help from its Supports",
    Kind.GROUND_SENSE_OFF: "no Ground-Sense",
    Kind.DATA_DARK: "a Ghost's cover from tracking",
    Kind.OBSCURING: "Advantage on Obscurement",
    Kind.JAMMED: "Disadvantage on Technical rolls",
    Kind.STATIC: "−1D on Technical rolls",
    Kind.FORESIGHT: "two questions from each Probability-Read",
    Kind.WHITE_NOISE: "cover from tracking, and from Harmonics at Contact",
    Kind.OBSCURED: "a veil (Disadvantage on rolls to detect it)",
    Kind.NO_NAVIGATION: "dead navigation (no Pilot-Assist and no NTC tracking)",
    Kind.SIGNAL_KEPT: "a signal to follow",
    Kind.SIGNAL_LOST: "no signal (Disadvantage on the Move Phase roll)",
}

MOVE_DICE = {Kind.MOVE_LESS_ONE: -1, Kind.MOVE_LESS_TWO: -2}
SIGNALS = (Kind.SIGNAL_KEPT, Kind.SIGNAL_LOST)
MOVE_KINDS = frozenset(
    {Kind.STALL, Kind.MOVE_ADVANTAGE, Kind.MOVE_DISADVANTAGE, *SIGNALS, *MOVE_DICE}
)
"""The kinds that matter only in a Move Phase."""


class Group(Word):
    """Whom a terrain row singles out. Each value reads on from "only"."""

    ANYONE = "anyone"
    HALFLINGS = "halfling-drivers"
    NOT_HALFLINGS = "drivers-who-are-not-halflings"
    DARK_SIGHTED = "halfling-or-hia-drivers"
    NOT_DARK_SIGHTED = "drivers-who-are-neither-halfling-nor-hia"
    TECTONIC = "tectonic-drivers"
    NOT_MARGINAL = "drivers-without-marginal-harmonics"
    HIA = "hia-vehicles-and-drivers"
    GRID_FACTIONS = "nvs-or-ntc-vehicles-and-drivers"
    STRIKE_RUNNERS = "strike-runners"
    NOT_HEAVY = "vehicles-other-than-a-heavy-transport"
    QUARRY = "the-quarry"

    @property
    def label(self) -> str:
        """The group as it reads in a sentence."""
        names = ("Halfling", "Tectonic", "Marginal", "Harmonics", "Strike", "Runner", "Heavy")
        text = self.value.replace("-", " ")
        for name in (*names, "Transport", "HIA", "NVS", "NTC"):
            text = text.replace(name.lower(), name)
        return text

    def includes(self, vehicle: Vehicle) -> bool:
        if self is Group.ANYONE:
            return True
        driver, model = vehicle.driver, vehicle.build.model
        faction = driver.faction if driver else Faction.NONE
        halfling = driver is not None and driver.lineage is Lineage.HALFLING
        return {
            Group.HALFLINGS: halfling,
            Group.NOT_HALFLINGS: not halfling,
            Group.DARK_SIGHTED: halfling or faction is Faction.HIA,
            Group.NOT_DARK_SIGHTED: not halfling and faction is not Faction.HIA,
            Group.TECTONIC: driver is not None and driver.practices(Tradition.TECTONIC),
            Group.NOT_MARGINAL: driver is None or not driver.practices(Tradition.MARGINAL),
            Group.HIA: Faction.HIA in (faction, model.maker),
            Group.GRID_FACTIONS: bool({faction, model.maker} & {Faction.NVS, Faction.NTC}),
            Group.STRIKE_RUNNERS: model.frame is Frame.STRIKE_RUNNER,
            Group.NOT_HEAVY: model.frame is not Frame.HEAVY_TRANSPORT,
            Group.QUARRY: vehicle.side is Side.QUARRY,
        }[self]


_ANYONE = Group.ANYONE


@dataclass(frozen=True)
class Effect(Checked, Keyed):
    """It sticks to one vehicle if it names one, else to a side, else to everyone.

    It starts at once, and lasts `turns` more Turns after this one; with None, the whole scene.
    """

    kind: Kind
    source: Name
    turns: Annotated[int | None, Bounds(0, 99), Label("Turns left after this one", "durations")]
    side: Side | None = None
    vehicle: Annotated[
        str | None, Bounds(1, 80), Label("Only the vehicle with this id"), Refers()
    ] = None
    only: Group = Group.ANYONE

    def __str__(self) -> str:
        only = "" if self.only is Group.ANYONE else f", for {self.only.label}"
        return f"{self.source}: {MEANINGS[self.kind]}{only}"

    def touches(self, vehicle: Vehicle) -> bool:
        return (
            self.vehicle in (None, vehicle.id)
            and self.side in (None, vehicle.side)
            and (self.only is _ANYONE or self.only.includes(vehicle))
        )
