"""The small vocabulary in which terrain rows are written. Each word can read itself out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from chaselib.core.text.words import counted
from chaselib.lattice.data.conditions import SAVE_THRESHOLD, Condition
from chaselib.lattice.data.words import Word, for_turns
from chaselib.lattice.settings import DEFAULTS, Settings
from chaselib.lattice.state.chase import End
from chaselib.lattice.state.effects import MEANINGS, Group, Kind

ZONE: Final = "zone"
SCENE: Final = "scene"


class Who(Word):
    """Counted from the vehicle that tried the feature. A timer on `SELF` covers its side."""

    SELF = "self"
    OWN_VEHICLE = "own-vehicle"
    RIVAL = "rival"
    BOTH_LEADS = "both-leads"
    EVERY_VEHICLE = "every-vehicle"


@dataclass(frozen=True)
class Timer:
    kind: Kind
    who: Who = Who.SELF
    turns: int | Literal["zone", "scene"] = ZONE
    only: Group = Group.ANYONE

    def length(self, settings: Settings) -> int | None:
        if isinstance(self.turns, int):
            return self.turns
        return settings.zone_turns if self.turns == ZONE else None

    def span(self, settings: Settings) -> str:
        turns = self.length(settings)
        if turns is None:
            return "for the scene"
        return for_turns(turns) + (" (assumed)" if self.turns == ZONE else "")

    def told(self, holder: str, settings: Settings) -> str:
        """What it does to `holder` or, if that is empty, to both sides."""
        span = self.span(settings)
        if self.kind is Kind.STALL:
            return f"{holder} stalls {span}"
        if self.only is Group.ANYONE:
            return f"{holder or 'everyone'} gets {MEANINGS[self.kind]} {span}"
        among = f" on {holder}" if holder else ""
        return f"{self.only.label}{among} get {MEANINGS[self.kind]} {span}"


@dataclass(frozen=True)
class Harm:
    """`dice` d6 of collision damage to the vehicle, a condition, or both in one hit."""

    dice: int = 0
    condition: Condition | None = None


@dataclass(frozen=True)
class Injury:
    """1D6 of damage to the driver."""


@dataclass(frozen=True)
class Check:
    """A roll for each driver named. One who fails suffers `otherwise`, as its `SELF`."""

    who: Who
    roll: Literal["Pilot roll", "Body Save"]
    threshold: int
    otherwise: Consequence
    only: Group = Group.ANYONE


@dataclass(frozen=True)
class Prompt:
    """Something only the GM can settle."""

    text: str


@dataclass(frozen=True)
class Finish:
    """Asylum for a quarry, or detention for either side's vehicle."""

    kind: End


@dataclass(frozen=True)
class BreakOff:
    """The rival may give up the chase rather than lose the steps."""


Consequence: TypeAlias = Timer | Harm | Injury | Check | Prompt | Finish | BreakOff

BASE_FAILURE: tuple[Consequence, ...] = (
    Check(Who.SELF, "Body Save", SAVE_THRESHOLD, Harm(condition=Condition.TIRE_BLOWN)),
)


@dataclass(frozen=True)
class Row:
    """A feature. A pass gains the usual ground, or `steps` in all, and then the `benefit`.

    Drivers that it `favors` roll with Advantage. Those it is `known_to` skip the roll, and
    they alone get its `steps`. `note` is our reading of a gap in the row, or a warning.
    """

    name: str
    scene: str
    benefit: tuple[Consequence, ...]
    failure: tuple[Consequence, ...]
    steps: int | None = None
    favors: Group | None = None
    known_to: Group | None = None
    note: str = ""

    def on_pass(self, settings: Settings = DEFAULTS) -> str:
        usual = settings.exploit_gain
        gain = usual if self.steps is None or self.known_to else self.steps
        parts = [f"Gain {counted(gain, 'step')}." if gain else "Win back the ceded step."]
        if self.known_to:
            parts.append(f"{_capital(self.known_to.label)} skip the roll and gain {self.steps}.")
        if self.favors:
            parts.append(f"{_capital(self.favors.label)} roll this Exploit with Advantage.")
        return " ".join([*parts, describe(self.benefit, settings)]).strip()

    def on_failure(self, settings: Settings = DEFAULTS) -> str:
        return describe(self.failure, settings)


_SIDES = {Who.SELF: "your side", Who.OWN_VEHICLE: "your vehicle", Who.RIVAL: "the rival side"}
_DRIVERS = {
    Who.SELF: "you make",
    Who.RIVAL: "the rival makes",
    Who.BOTH_LEADS: "each Lead driver makes",
    Who.EVERY_VEHICLE: "every driver makes",
}
_FIXED = {
    Injury(): "1D6 damage to the driver",
    BreakOff(): "the rival may break off rather than lose the steps",
    Finish(End.ASYLUM): "a quarry wins asylum",
    Finish(End.DETAINED): "the HIA detains your vehicle",
}


def describe(consequences: tuple[Consequence, ...], settings: Settings = DEFAULTS) -> str:
    return " ".join(f"{_capital(_phrase(each, settings))}." for each in consequences)


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _phrase(each: Consequence, settings: Settings, *, nested: bool = False) -> str:
    match each:
        case Timer():
            if nested and each.kind is Kind.STALL:
                return f"a stall {each.span(settings)}"
            return each.told(_SIDES.get(each.who, ""), settings)
        case Harm(dice, condition):
            parts = [f"{dice}D6 Structural damage" if dice else "", condition and condition.label]
            return " and ".join(part for part in parts if part)
        case Check(who, roll, threshold, otherwise, only):
            limit = "" if only is Group.ANYONE else f" (only {only.label})"
            failure = _phrase(otherwise, settings, nested=True)
            return (
                f"{_DRIVERS[who]} a {roll} at Threshold {threshold}{limit}. If it fails: {failure}"
            )
        case Prompt(text):
            return text
    return _FIXED[each]
