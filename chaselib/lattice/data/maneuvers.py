"""The six maneuvers as data, and the pure rules that read their dice."""

from dataclasses import dataclass
from typing import TypeVar

from chaselib.lattice import places
from chaselib.lattice.data.track import TRACK, Position, Side
from chaselib.lattice.data.words import Word
from chaselib.lattice.settings import DEFAULTS, Settings

T = TypeVar("T")

LONG_EVASION = 4
HARD_BRAKE_STEPS = 2
FORCED_STOP_MARGIN = DEFAULTS.forced_stop_margin


class Maneuver(Word):
    EVASIVE_ROUTING = "evasive-routing"
    EXPLOIT = "environment-exploit"
    RAM = "ram"
    PIT = "pit-maneuver"
    HARD_BRAKE = "hard-brake"
    FORCED_STOP = "forced-stop"


class Degree(Word):
    """How well a maneuver's roll went."""

    FUMBLE = "fumble"
    FAIL = "fail"
    STALEMATE = "stalemate"
    PASS = "pass"
    STRONG_PASS = "strong-pass"


@dataclass(frozen=True)
class ManeuverRule:
    """With no `side` either driver may try it. With no `threshold` the rival rolls against it."""

    side: Side | None
    positions: tuple[Position, ...]
    threshold: int | None
    rule: str
    rulings: tuple[str, ...]
    results: dict[Degree, str]
    armor: int = 0


_CLOSE = (Position.CONTACT, Position.NEAR)

MANEUVERS = {
    Maneuver.EVASIVE_ROUTING: ManeuverRule(
        Side.QUARRY,
        (Position.DISTANT, Position.SEPARATED),
        DEFAULTS.evasive_threshold,
        places.EVASIVE_ROUTING,
        ("evasive-routing",),
        {
            Degree.STRONG_PASS: "Pursuers at Disadvantage for two Turns",
            Degree.PASS: "Pursuers at Disadvantage next Turn",
            Degree.FAIL: "No effect",
        },
    ),
    Maneuver.EXPLOIT: ManeuverRule(
        None,
        TRACK,
        DEFAULTS.exploit_threshold,
        places.EXPLOIT,
        ("exploit-gain",),
        {Degree.PASS: "Gain ground", Degree.FAIL: "Body Save or blow a tire"},
    ),
    Maneuver.RAM: ManeuverRule(
        Side.PURSUER,
        (Position.CONTACT,),
        None,
        places.RAM,
        ("ram-damage",),
        {
            Degree.PASS: "The target takes 1D6 for each net success",
            Degree.STALEMATE: "No damage",
            Degree.FAIL: "The rammer takes 1D6",
        },
    ),
    Maneuver.PIT: ManeuverRule(
        Side.PURSUER,
        _CLOSE,
        DEFAULTS.pit_threshold,
        places.PIT,
        ("pit-step",),
        {
            Degree.PASS: "The target makes a Body Save or loses its next roll",
            Degree.FAIL: "No effect",
            Degree.FUMBLE: "The attacker spins and loses its next roll",
        },
    ),
    Maneuver.HARD_BRAKE: ManeuverRule(
        Side.QUARRY,
        _CLOSE,
        DEFAULTS.hard_brake_threshold,
        places.HARD_BRAKE,
        ("hard-brake",),
        {Degree.PASS: "The pursuer overshoots", Degree.FAIL: "Body Save or blow a tire"},
    ),
    Maneuver.FORCED_STOP: ManeuverRule(
        Side.PURSUER,
        (Position.CONTACT,),
        None,
        places.FORCED_STOP,
        (),
        {
            Degree.PASS: "The target is stopped",
            Degree.STALEMATE: "No stop, and no further step",
            Degree.FAIL: "The target gains a step",
        },
        armor=2,
    ),
}


_THRESHOLD_SETTINGS = {
    Maneuver.EVASIVE_ROUTING: "evasive_threshold",
    Maneuver.EXPLOIT: "exploit_threshold",
    Maneuver.PIT: "pit_threshold",
    Maneuver.HARD_BRAKE: "hard_brake_threshold",
}


def table_threshold(maneuver: Maneuver, settings: Settings) -> int | None:
    """A maneuver's Threshold at this table, before terrain. A contest has none."""
    name = _THRESHOLD_SETTINGS.get(maneuver)
    return getattr(settings, name) if name else None


def threshold_result(maneuver: Maneuver, successes: int, threshold: int, wild_face: int) -> Degree:
    if successes < threshold:
        fumbled = maneuver is Maneuver.PIT and successes == 0 and wild_face == 1
        return Degree.FUMBLE if fumbled else Degree.FAIL
    strong = maneuver is Maneuver.EVASIVE_ROUTING and successes >= LONG_EVASION
    return Degree.STRONG_PASS if strong else Degree.PASS


def evasion_turns(result: Degree) -> int:
    """How long a passed Evasive Routing hampers the pursuers."""
    return 2 if result is Degree.STRONG_PASS else 1


def contest_result(maneuver: Maneuver, margin: int, settings: Settings = DEFAULTS) -> Degree:
    """Read a Ram or a Forced Stop. `margin` is the attacker's successes less the target's."""
    if maneuver is Maneuver.RAM:
        needed, reading = 1, str(settings.ram_tie)
    else:
        needed, reading = settings.forced_stop_margin, settings.forced_stop_by_one
    if margin >= needed:
        return Degree.PASS
    if margin < (0 if maneuver is Maneuver.RAM else 1):
        return Degree.FAIL
    if reading in ("target-hurt", "stops"):
        return Degree.PASS
    return Degree.FAIL if reading in ("rammer-hurt", "fails") else Degree.STALEMATE


def ram_dice(margin: int, *, compromised: bool, settings: Settings = DEFAULTS) -> tuple[int, int]:
    """The d6s of damage that a Ram deals to its target, and to the rammer."""
    result = contest_result(Maneuver.RAM, margin, settings)
    if result is Degree.PASS:
        return max(1, margin) + compromised, 0
    return 0, int(result is Degree.FAIL)


def ram_mass(armor: int) -> tuple[str, int]:
    """What a vehicle adds to a Ram's pool."""
    return ("Armor", armor) if armor else ("Armor floor", 1)


def ram_blows(
    margin: int, target: T, rammer: T, *, compromised: bool, settings: Settings = DEFAULTS
) -> list[tuple[T, int]]:
    """Whichever of the two a Ram hurts, with the d6s of damage."""
    dice = ram_dice(margin, compromised=compromised, settings=settings)
    return [(struck, count) for struck, count in zip((target, rammer), dice, strict=True) if count]


def exploit_steps(*, ceded: bool, net: int | None = None, settings: Settings = DEFAULTS) -> int:
    """The steps that a passed Exploit moves. `net` is the total that a terrain row names."""
    gain = settings.exploit_gain if net is None else net
    return gain + ceded if gain else 1


def hard_brake_steps(position: Position) -> int:
    return max(0, min(HARD_BRAKE_STEPS, Position.DISTANT.gap - position.gap))
